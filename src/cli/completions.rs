//! `tefball completions`: prints clap's completion script for a shell, with fixes for zsh and fish.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::options::Cli;

pub fn run(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    let script = match shell {
        // clap's zsh script mistakes a command's name for FILE, so the script is generated without FILE. The first
        // edit offers file names along with the commands. The second completes options after a file name.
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
        // clap's fish script checks whether a command has been typed yet. That check fails after an option that still
        // needs its value, such as `-e`, so it is replaced with fish's own check.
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

/// Returns the parser without the top-level FILE and SECOND arguments.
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

/// Returns clap's script as a string. clap panics if a write fails, so it must not write to standard output itself.
fn generate(shell: Shell, mut command: Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "tefball", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
