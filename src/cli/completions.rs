//! `tefball completions`.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::options::Cli;

pub fn run(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    let script = match shell {
        // The generated script would take a subcommand for FILE, so FILE is offered along with them.
        // After a FILE, it starts again with the words that follow.
        Shell::Zsh => generate(shell, without_file())
            .replacen(
                "_describe -t commands 'tefball commands' commands \"$@\"",
                "_describe -t commands 'tefball commands' commands \"$@\"\n    _files",
                1,
            )
            .replacen(
                "        esac\n    ;;\nesac\n}",
                "(*)\n_tefball && ret=0\n;;\n        esac\n    ;;\nesac\n}",
                1,
            ),
        // Its test for "no subcommand yet" fails on an option that still lacks its value.
        Shell::Fish => {
            let command = Cli::command();
            let names: Vec<&str> = command.get_subcommands().map(Command::get_name).collect();
            let condition = format!(
                "-n \"not __fish_seen_subcommand_from {}\" -",
                names.join(" ")
            );
            generate(shell, command.clone())
                .replace("-n \"__fish_tefball_needs_command\" -", &condition)
        }
        _ => generate(shell, Cli::command()),
    };
    out.write_all(script.as_bytes())
}

fn without_file() -> Command {
    let whole = Cli::command();
    let options = whole
        .get_arguments()
        .filter(|argument| !argument.is_positional())
        .cloned();
    let version = whole.get_version().map(|_| env!("CARGO_PKG_VERSION"));
    Command::new("tefball")
        .version(version)
        .args(options)
        .subcommands(whole.get_subcommands().cloned())
}

/// The generator panics on a failed write, so it is given memory to write to.
fn generate(shell: Shell, mut command: Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "tefball", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
