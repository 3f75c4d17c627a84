//! What each mode of the command line does.

mod export;
mod json;
mod plain;
mod throws;
mod view;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use clap::CommandFactory;

use crate::cli::{Choice, Cli, Command};
use crate::failure::{Failure, warn};
use crate::files::{self, Opened, Origin};
use crate::{check, examples};

/// The size of a pipe's own buffer.
const OUTPUT_BUFFER: usize = 1 << 16;

pub fn run(cli: Cli) -> Result<(), Failure> {
    if cli.command.is_none() && !cli.plain && !cli.json && io::stdout().is_terminal() {
        return view::run(origin(cli.file.as_deref(), &cli.choice)?, &cli);
    }
    // A roomier pipe lets the game run while its reader reads. Anything but a pipe just refuses.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 4 * OUTPUT_BUFFER);
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout().lock());
    let outcome = print(&cli, &mut out);
    match out.flush() {
        // An exit code of 1 is news even to a reader that has closed the pipe.
        Err(error) if outcome.is_ok() || error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error.into())
        }
        _ => outcome,
    }
}

fn print(cli: &Cli, out: &mut impl Write) -> Result<(), Failure> {
    let (choice, rules) = (&cli.choice, cli.choice.rules.unwrap_or_default());
    match &cli.command {
        Some(_) if cli.plain || cli.json || cli.file.is_some() => Err(Failure::Refused(
            "a command takes no --plain or --json, and its FILE comes after it".into(),
        )),
        None if cli.json => json::run(&open(cli.file.as_deref(), choice)?, rules, out),
        None => plain::run(&open(cli.file.as_deref(), choice)?, cli, out),
        Some(Command::Examples) => Ok(list_examples(out)?),
        Some(Command::Check { file, transcript }) => {
            let transcript = Origin::of(transcript);
            if transcript == Origin::StandardInput
                && file.as_deref().map(Origin::of).as_ref() == Some(&transcript)
            {
                return Err(Failure::Refused(
                    "FILE and TRANSCRIPT cannot both be standard input".into(),
                ));
            }
            check::run(
                &open_named(file.as_deref(), choice)?,
                &transcript,
                choice,
                out,
            )
        }
        Some(Command::Throws { file }) => throws::run(&open_named(file.as_deref(), choice)?, out),
        Some(Command::Export(options)) => {
            let speed = options.speed.or(cli.viewer.speed).unwrap_or_default();
            export::run(
                &open_named(options.file.as_deref(), choice)?,
                options,
                rules,
                speed,
            )
        }
        Some(Command::Completions { shell }) => {
            // The generator panics on a failed write, so it is given memory to write to.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "tefball", &mut script);
            Ok(out.write_all(&script)?)
        }
    }
}

fn origin(file: Option<&Path>, choice: &Choice) -> Result<Origin, Failure> {
    match (file, choice.example) {
        (Some(_), Some(_)) => Err(Failure::Refused(
            "give either a FILE or --example, not both".into(),
        )),
        (Some(path), None) => Ok(Origin::of(path)),
        (None, example) => Ok(Origin::Example(example.unwrap_or(&examples::ALL[0]))),
    }
}

fn open(file: Option<&Path>, choice: &Choice) -> Result<Opened, Failure> {
    let opened = files::open(origin(file, choice)?)?.pick(choice.game)?;
    opened.warning.as_deref().inspect(|warning| warn(warning));
    Ok(opened)
}

/// For the commands in which falling back on the first example would only hide a slip.
fn open_named(file: Option<&Path>, choice: &Choice) -> Result<Opened, Failure> {
    if file.is_none() && choice.example.is_none() {
        return Err(Failure::Refused(
            "expected a FILE, or --example NAME; see --help".into(),
        ));
    }
    open(file, choice)
}

fn list_examples(out: &mut impl Write) -> io::Result<()> {
    examples::ALL.iter().try_for_each(|example| {
        writeln!(
            out,
            "{:<15}{:<9}{}",
            example.name, example.game, example.description
        )
    })
}
