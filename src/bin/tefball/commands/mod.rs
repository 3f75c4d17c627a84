//! What each mode of the command line does.

mod completions;
mod export;
mod json;
mod plain;
mod progress;
mod throws;
mod view;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use crate::cli::{Choice, Cli, Command, Display};
use crate::failure::{Failure, warn};
use crate::files::{self, Opened, Origin};
use crate::game::examples::{self, Example};
use crate::{judge, look};

/// The size of a pipe's own buffer.
const OUTPUT_BUFFER: usize = 1 << 16;

pub fn run(cli: Cli) -> Result<(), Failure> {
    if cli.command.is_none() && !cli.plain && !cli.json && io::stdout().is_terminal() {
        match look::why_no_viewer() {
            Some(reason) => warn(&format!("{reason}; here is the plain text")),
            None => {
                return view::run(
                    files::open(origin(cli.file.as_deref(), &cli.choice)?)?,
                    &cli,
                    Display::default(),
                );
            }
        }
    }
    // A roomier pipe lets the game run while its reader reads. Anything but a pipe just refuses.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 4 * OUTPUT_BUFFER);
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout());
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
        Some(Command::New { out, display }) => {
            let blank = view::blank_for(out)?;
            require_a_terminal("new")?;
            view::run(blank, cli, *display)
        }
        Some(Command::Check { file, transcript }) => {
            let transcript = Origin::of(transcript);
            if transcript == Origin::StandardInput
                && file.as_deref().map(Origin::of).as_ref() == Some(&transcript)
            {
                return Err(Failure::Refused(
                    "FILE and TRANSCRIPT cannot both be standard input".into(),
                ));
            }
            judge::run(
                &open_named(file.as_deref(), choice)?,
                &transcript,
                choice,
                out,
            )
        }
        Some(Command::Throws { file }) => throws::run(&open_named(file.as_deref(), choice)?, out),
        Some(Command::Export(options)) => {
            export::run(&open_named(options.file.as_deref(), choice)?, options, cli)
        }
        Some(Command::Completions { shell }) => Ok(completions::run(*shell, out)?),
    }
}

fn require_a_terminal(what: &str) -> Result<(), String> {
    let obstacle = if io::stdout().is_terminal() {
        look::why_no_viewer()
    } else {
        Some("standard output is not a terminal")
    };
    obstacle.map_or(Ok(()), |reason| {
        Err(format!("{what} opens the viewer, but {reason}"))
    })
}

fn origin(file: Option<&Path>, choice: &Choice) -> Result<Origin, Failure> {
    match (file, choice.example) {
        (Some(_), Some(_)) => Err(Failure::Refused(
            "give either a FILE or --example, not both".into(),
        )),
        (Some(path), None) => match path
            .to_str()
            .and_then(examples::named)
            .filter(|_| !path.exists())
        {
            Some(Example { name, .. }) => {
                Err(format!("{name}: there is no such file; for the example, say -e {name}").into())
            }
            None => Ok(Origin::of(path)),
        },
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
            example.name,
            example.kind.name(),
            example.description
        )
    })
}
