//! The command line: `options` parses it, and this module calls the code of the command that was named.

mod check_transcript;
mod completions;
mod export;
mod game_source;
mod json;
mod lessons;
mod mistake_coverage;
mod mistakes;
mod options;
mod plain;
mod progress;
mod puzzles;
mod report_files;
mod test_solutions;
mod throws;
mod view;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use crate::failure::{Failure, warn};
use crate::files::{self, Origin};
use crate::game::puzzle::bundled;
use crate::game::{Example, examples, lesson, suite};
use crate::terminal::detect;
use game_source::{named_origin, open, origin};
use options::{Cli, CliCommand, PlayOptions};

/// Standard output is written in blocks of this size, which is what a Linux pipe holds.
const OUTPUT_BUFFER: usize = 1 << 16;

/// Runs the program with this process's arguments.
pub fn main() -> ExitCode {
    #[cfg(unix)]
    crate::terminal::signals::survive_file_size_limit();
    match options::parse().and_then(|cli| run(&cli)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(cli: &Cli) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout());
    let outcome = match &cli.command {
        Some(command) => run_command(command, &mut out),
        None => play(&cli.play, &mut out),
    };
    // The signal may mean that the terminal has closed. Flushing would then fail, and that error would hide the signal.
    if matches!(outcome, Err(Failure::Signal(_))) {
        return outcome;
    }
    match out.flush() {
        // A closed pipe normally gives exit code 0, so it must not replace a failure that the command returned.
        Err(error) if outcome.is_ok() || error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error.into())
        }
        _ => outcome,
    }
}

/// Runs `tefball` with no command: opens the viewer if it can, and otherwise prints the game.
fn play(options: &PlayOptions, out: &mut impl Write) -> Result<(), Failure> {
    let wants_viewer = !options.plain && !options.json && io::stdout().is_terminal();
    if wants_viewer {
        match detect::why_no_viewer() {
            None => return view::open_named_games(options),
            Some(reason) => warn(&format!("{reason}; here is the plain text")),
        }
    }
    if options.against.is_some() {
        require_a_terminal("--against")?;
    }
    let game_options = &options.game_options;
    let files = [options.file.as_deref(), options.second.as_deref()];
    if game_source::origins(files, game_options)?.len() > 1 {
        if !wants_viewer {
            return Err(Failure::Refused(
                "only the viewer shows two games; for text give one FILE or --example, not both"
                    .into(),
            ));
        }
        require_a_terminal("a second game")?;
    }

    let opened = open(origin(options.file.as_deref(), game_options)?, game_options)?;
    let rules = options.battle.rules.unwrap_or_default();
    match options.mistake {
        Some(mistake) => mistakes::write_plain(&opened.game, mistake, rules, out),
        None if options.json => json::run(&opened, rules, out),
        None => plain::run(&opened, options, out),
    }
}

fn run_command(command: &CliCommand, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        CliCommand::Examples { suite: false } => Ok(list_examples(examples::ALL, out)?),
        CliCommand::Examples { suite: true } => Ok(list_examples(&suite::ALL, out)?),
        CliCommand::Lessons {
            lesson: None, json, ..
        } => lessons::list(&lesson::bundled::ALL, *json, out),
        CliCommand::Lessons {
            lesson: Some(name),
            json,
            viewer,
        } => {
            let file = lessons::open(name)?;
            if *json {
                return lessons::list(file.source.lesson.as_slice(), true, out);
            }
            require_a_terminal("a lesson")?;
            view::run(file, None, viewer)
        }
        CliCommand::Puzzles {
            puzzle: None, json, ..
        } => puzzles::list(&bundled::ALL, *json, out),
        CliCommand::Puzzles {
            puzzle: Some(name),
            json,
            viewer,
        } => {
            let puzzle = puzzles::find(name)?;
            if *json {
                return puzzles::list(&[puzzle], true, out);
            }
            require_a_terminal("a puzzle")?;
            view::run(files::open(Origin::Puzzle(puzzle))?, None, viewer)
        }
        CliCommand::New {
            out,
            battle,
            viewer,
        } => {
            let blank = view::blank_for(out)?;
            require_a_terminal("new")?;
            view::run(blank, battle.rules, viewer)
        }
        CliCommand::Check(options) => check_transcript::run(options, out),
        CliCommand::Test(options) if options.view => {
            let [folder] = &options.folders[..] else {
                return Err(Failure::Refused("--view takes one folder".into()));
            };
            require_a_terminal("--view")?;
            view::test(folder, test_solutions::plan_of(options)?, options)
        }
        CliCommand::Test(options) => test_solutions::run(options, out),
        CliCommand::Coverage {
            files,
            json,
            game_options,
        } => mistake_coverage::run(files, game_options, *json, out),
        CliCommand::Mistakes => Ok(mistakes::list(out)?),
        CliCommand::Throws { file, game_options } => {
            let origin = named_origin(file.as_deref(), game_options)?;
            throws::run(&open(origin, game_options)?, out)
        }
        CliCommand::Export(options) => export::run(options),
        CliCommand::Completions { shell } => Ok(completions::run(*shell, out)?),
    }
}

/// Fails if the viewer cannot open here. `what` names the command or option that needs it, for the message.
fn require_a_terminal(what: &str) -> Result<(), String> {
    let obstacle = if io::stdout().is_terminal() {
        detect::why_no_viewer()
    } else {
        Some("standard output is not a terminal")
    };
    match obstacle {
        Some(reason) => Err(format!("{what} opens the viewer, but {reason}")),
        None => Ok(()),
    }
}

fn list_examples(examples: &[Example], out: &mut impl Write) -> io::Result<()> {
    let width = examples
        .iter()
        .map(|example| example.name.len() + 2)
        .max()
        .unwrap_or(0);
    examples.iter().try_for_each(|example| {
        writeln!(
            out,
            "{:width$}{:9}{}",
            example.name,
            example.kind.name(),
            example.description
        )
    })
}
