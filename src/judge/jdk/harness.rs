//! Playing many games with one solution, in as few JVMs as it allows. `Harness.java` is the other half.

use std::fmt::Write;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::process::ChildProcess;
use super::{ARCHIVE, Cancel, Jdk, JdkError, archive_option, scratch_folder};
use crate::game::{Game, Kind, java_arguments};
use crate::input::Scenario;

const HARNESS: &str = include_str!("java/Harness.java");
/// The harness gives a game a minute at most. This is only in case the harness itself is stuck.
const TIME_FOR_A_GAME: Duration = Duration::from_secs(65);
/// After this many hangs the harness is told to wait less for the next.
const PATIENT_HANGS: usize = 2;
/// A game may print this much more than four times its right text.
const SPARE_OUTPUT: usize = 256 << 10;
const MAX_OUTPUT: usize = 64 << 20;

/// A solution's sources, and the class to start from.
pub struct JavaProgram {
    pub kind: Kind,
    pub folder: PathBuf,
    /// From `folder`.
    pub sources: Vec<PathBuf>,
    /// `PlayingField`, or a battle's class with `main`, with its package.
    pub class: String,
}

/// What a program did with one game. An exception is part of the output, as Java prints it.
pub struct Run {
    pub output: Vec<u8>,
    pub end: RunEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunEnd {
    Returned,
    Exited,
    TooMuchOutput,
    Hung,
}

impl Jdk {
    /// Spends two seconds on making each later start of javac a third quicker. A JDK before 13 stays as it is.
    pub fn warm_up(&mut self, cancel: Cancel<'_>) -> Result<(), JdkError> {
        let folder = scratch_folder()?;
        fs::write(folder.path().join("Harness.java"), HARNESS)?;
        let options = [archive_option("ArchiveClassesAtExit", &folder)];
        self.compile(
            folder.path(),
            &["Harness.java".into()],
            &options,
            &folder.path().join("classes"),
            cancel,
        )?;
        self.archive = folder.path().join(ARCHIVE).exists().then_some(folder);
        Ok(())
    }

    /// The harness is as much work for javac as a solution, so its classes are kept for the next one.
    fn compile_with_harness(
        &self,
        program: &JavaProgram,
        classes: &Path,
        cancel: Cancel<'_>,
    ) -> Result<(), JdkError> {
        let package = classes.join("tefball/harness");
        if let Some(compiled) = self.harness.get() {
            self.compile(&program.folder, &program.sources, &[], classes, cancel)?;
            fs::create_dir_all(&package)?;
            return Ok(compiled
                .iter()
                .try_for_each(|(name, bytes)| fs::write(package.join(name), bytes))?);
        }
        let source = classes.with_file_name("Harness.java");
        fs::write(&source, HARNESS)?;
        self.compile(
            &program.folder,
            &[&program.sources[..], &[source]].concat(),
            &[],
            classes,
            cancel,
        )?;
        let read = |entry: io::Result<fs::DirEntry>| {
            entry.and_then(|entry| Ok((entry.file_name(), fs::read(entry.path())?)))
        };
        let compiled = fs::read_dir(package)?
            .map(read)
            .collect::<io::Result<_>>()?;
        self.harness.get_or_init(|| compiled);
        Ok(())
    }

    /// Each game comes with the number of frames that it should print. `take` is given each run in turn.
    pub fn play(
        &self,
        program: &JavaProgram,
        games: &[(&Game, usize)],
        map_line_end: &str,
        cancel: Cancel<'_>,
        mut take: impl FnMut(Run),
    ) -> Result<(), JdkError> {
        let scratch = scratch_folder()?;
        let [classes, plays, work] =
            ["classes", "games", "work"].map(|name| scratch.path().join(name));
        self.compile_with_harness(program, &classes, cancel)?;

        fs::create_dir(&plays)?;
        fs::create_dir(&work)?;
        let file = |number: usize, extension: &str| plays.join(format!("{number}.{extension}"));
        for (number, (game, frames)) in games.iter().enumerate() {
            fs::write(file(number, "in"), input_for(game, *frames, map_line_end))?;
        }
        let (mut next, mut hangs) = (0, 0);
        while next < games.len() {
            let log = scratch.path().join("java.log");
            let mut command = self.java(&classes, "tefball.harness.Harness", &work)?;
            command
                .arg(program.kind.name())
                .arg(&program.class)
                .arg(&classes)
                .arg(&plays);
            command.args([
                next.to_string(),
                games.len().to_string(),
                (hangs < PATIENT_HANGS).to_string(),
            ]);
            command
                .stdout(fs::File::create(&log)?)
                .stderr(std::process::Stdio::null());
            ChildProcess::start(command)?
                .wait(TIME_FOR_A_GAME * (games.len() - next) as u32, cancel)?;
            if !file(next, "out").exists() {
                return Err(failure_to_start(&log));
            }
            while let Ok(output) = fs::read(file(next, "out")) {
                let end = match fs::read_to_string(file(next, "end")).as_deref() {
                    Ok("returned") => RunEnd::Returned,
                    Ok("too much output") => RunEnd::TooMuchOutput,
                    Ok("hung") => RunEnd::Hung,
                    _ => RunEnd::Exited,
                };
                hangs += usize::from(end == RunEnd::Hung);
                take(Run { output, end });
                next += 1;
            }
        }
        Ok(())
    }
}

fn failure_to_start(log: &Path) -> JdkError {
    let said = fs::read(log).map(|bytes| {
        String::from_utf8_lossy(&bytes)
            .chars()
            .take(500)
            .collect::<String>()
    });
    JdkError::Failed(
        format!("Java did not start. {}", said.unwrap_or_default())
            .trim()
            .to_owned(),
    )
}

/// The most bytes that the game may print, on a line, and then the game.
fn input_for(game: &Game, frames: usize, map_line_end: &str) -> String {
    let (columns, rows) = game.size();
    let most = (SPARE_OUTPUT + 4 * frames * (columns + 2) * (rows + 1)).min(MAX_OUTPUT);
    format!("{most}\n")
        + &match game {
            Game::Play(scenario) => calls(scenario),
            // The course's loaders need every line at its full length, with spaces for the empty squares.
            Game::Battle(_) => game.to_text().replace('.', " ").replace('\n', map_line_end),
        }
}

fn calls(scenario: &Scenario) -> String {
    let mut text = format!(
        "new {} {} {}\n",
        scenario.num_players, scenario.width, scenario.height
    );
    for player in &scenario.players {
        let numbers = java_arguments(*player).join(" ");
        let _ = writeln!(text, "{} {numbers}", player.role.java_method());
    }
    let is_valid = scenario
        .to_field()
        .is_ok_and(|field| field.check_is_valid_game());
    // The rules do not say what playing an invalid line-up does.
    text + if is_valid { "play\n" } else { "check\n" }
}
