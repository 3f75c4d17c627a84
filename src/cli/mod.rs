//! What each mode of the command line does.

mod check_transcript;
mod completions;
mod export;
mod game_source;
mod ignored_options;
mod json;
mod mistake_coverage;
mod mistakes;
mod options;
mod plain;
mod progress;
mod puzzles;
mod report_files;
mod signals;
mod test_solutions;
mod throws;
mod view;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Command};

use crate::failure::{Failure, warn};
use crate::files::{self, OpenFile, Origin};
use crate::game::puzzle::bundled;
use crate::game::{Example, examples, lessons, suite};
use crate::terminal::detect;
use game_source::{named_origin, open, origin};
use options::{Cli, CliCommand, GameOptions};

/// The size of a pipe's own buffer.
const OUTPUT_BUFFER: usize = 1 << 16;

/// Runs the program with this process's arguments.
pub fn main() -> ExitCode {
    // Caught, it leaves a write past the file-size limit as an error that can be reported.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    match options::parse().and_then(|(cli, parser, matches)| run(cli, &parser, &matches)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(cli: Cli, parser: &Command, matches: &ArgMatches) -> Result<(), Failure> {
    let warn_of_ignored_options =
        |mode| ignored_options::warn_of_those_given(parser, matches, mode);
    if cli.command.is_none() && !cli.plain && !cli.json && io::stdout().is_terminal() {
        let Some(reason) = detect::why_no_viewer() else {
            warn_of_ignored_options("the viewer");
            return view::open_named_games(&cli);
        };
        warn(&format!("{reason}; here is the plain text"));
    }
    refuse_conflicts(&cli)?;
    warn_of_ignored_options(match &cli.command {
        Some(CliCommand::Test(options)) if options.view => "test --view",
        _ if cli.json => matches.subcommand_name().unwrap_or("--json"),
        _ => matches.subcommand_name().unwrap_or("--plain"),
    });

    // A roomier pipe lets the game run while its reader reads. Anything but a pipe just refuses.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 4 * OUTPUT_BUFFER);
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout());
    let outcome = match &cli.command {
        Some(command) => run_command(command, &cli, &mut out),
        None => print(&cli, &mut out),
    };
    match out.flush() {
        // A closed pipe must not turn an exit code of 1 into 0.
        Err(error) if outcome.is_ok() || error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error.into())
        }
        _ => outcome,
    }
}

fn print(cli: &Cli, out: &mut impl Write) -> Result<(), Failure> {
    let opened = open(
        origin(cli.file.as_deref(), &cli.game_options)?,
        &cli.game_options,
    )?;
    let rules = cli.game_options.rules.unwrap_or_default();
    match cli.mistake {
        Some(mistake) => mistakes::write_plain(&opened.game, mistake, rules, out),
        None if cli.json => json::run(&opened, rules, out),
        None => plain::run(&opened, cli, out),
    }
}

fn refuse_conflicts(cli: &Cli) -> Result<(), Failure> {
    let Some(command) = &cli.command else {
        if cli.viewer.against.is_some() {
            require_a_terminal("--against")?;
        }
        if game_source::origins(
            [cli.file.as_deref(), cli.second.as_deref()],
            &cli.game_options,
        )?
        .len()
            > 1
        {
            if cli.plain || cli.json || !io::stdout().is_terminal() {
                return Err(Failure::Refused("only the viewer shows two games; for text give one FILE or --example, not both".into()));
            }
            require_a_terminal("a second game")?;
        }
        return Ok(());
    };
    if cli.plain || cli.file.is_some() || cli.mistake.is_some() || cli.viewer.against.is_some() {
        return Err(Failure::Refused(
            "a command takes no --plain, --mistake or --against, and its FILE comes after it"
                .into(),
        ));
    }
    if cli.json && !command.takes_json() {
        return Err(Failure::Refused("this command takes no --json".into()));
    }
    Ok(())
}

fn run_command(command: &CliCommand, cli: &Cli, out: &mut impl Write) -> Result<(), Failure> {
    let game_options = &cli.game_options;
    match command {
        CliCommand::Examples { suite } => {
            Ok(list(if *suite { &suite::ALL } else { examples::ALL }, out)?)
        }
        CliCommand::Lessons { name: None, .. } => {
            Ok(lessons::ALL.iter().try_for_each(|lesson| {
                writeln!(
                    out,
                    "{:22}{:9}{}",
                    lesson.name,
                    lesson.game.game().kind().name(),
                    lesson.title
                )
            })?)
        }
        CliCommand::Lessons {
            name: Some(lesson),
            display,
        } => {
            require_a_terminal("a lesson")?;
            view::run(files::open(Origin::Lesson(lesson))?, cli, *display)
        }
        CliCommand::Puzzles { puzzle: None, .. } => puzzles::list(&bundled::ALL, cli.json, out),
        CliCommand::Puzzles {
            puzzle: Some(name),
            display,
        } => {
            let puzzle = puzzles::find(name)?;
            if cli.json {
                return puzzles::list(&[puzzle], true, out);
            }
            require_a_terminal("a puzzle")?;
            view::run(files::open(Origin::Puzzle(puzzle))?, cli, *display)
        }
        CliCommand::New { out, display } => {
            let blank = view::blank_for(out)?;
            require_a_terminal("new")?;
            view::run(blank, cli, *display)
        }
        CliCommand::Check {
            file,
            transcript: Some(transcript),
        } => check_transcript::run(Some(file), transcript, cli, out),
        CliCommand::Check {
            file: transcript,
            transcript: None,
        } => check_transcript::run(None, transcript, cli, out),
        CliCommand::Test(options) if options.view => {
            let [folder] = &options.folders[..] else {
                return Err(Failure::Refused("--view takes one folder".into()));
            };
            require_a_terminal("--view")?;
            view::test(
                folder,
                test_solutions::plan_of(options)?,
                cli,
                options.display,
            )
        }
        CliCommand::Test(options) => test_solutions::run(options, cli.json, out),
        CliCommand::Coverage { files } => mistake_coverage::run(
            &read_all(files, game_options)?,
            game_options.game,
            cli.json,
            out,
        ),
        CliCommand::Mistakes => Ok(mistakes::list(out)?),
        CliCommand::Throws { file } => throws::run(
            &open(named_origin(file.as_deref(), game_options)?, game_options)?,
            out,
        ),
        CliCommand::Export(options) => export::run(options, cli),
        CliCommand::Completions { shell } => Ok(completions::run(*shell, out)?),
    }
}

fn require_a_terminal(what: &str) -> Result<(), String> {
    let obstacle = if io::stdout().is_terminal() {
        detect::why_no_viewer()
    } else {
        Some("standard output is not a terminal")
    };
    obstacle.map_or(Ok(()), |reason| {
        Err(format!("{what} opens the viewer, but {reason}"))
    })
}

fn read_all(files: &[PathBuf], game_options: &GameOptions) -> Result<Vec<OpenFile>, Failure> {
    let given = files
        .iter()
        .map(|file| Some(file.as_path()))
        .chain(files.is_empty().then_some(None));
    given
        .map(|file| game_source::read(named_origin(file, game_options)?, game_options))
        .collect()
}

fn list(examples: &[Example], out: &mut impl Write) -> io::Result<()> {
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
