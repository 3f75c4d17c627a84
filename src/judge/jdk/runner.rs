//! Running a compiled solution in a copy of its folder. A game runs either in a new `java` process,
//! or much faster in a JVM that stays running, the *harness*.

use std::path::{Path, PathBuf};
use std::slice;
use std::time::Duration;

use tempfile::TempDir;

use super::compiler::USUAL_OPTIONS;
use super::output::WatchedJvm;
use super::process::ChildProcess;
use super::working_folder::WorkingFolder;
use super::{Jdk, JdkError, Run, RunEnd, SourceFile};
use crate::cancel::Cancel;
use crate::files::Bytes;
use crate::game::{Game, java_arguments};

/// How long a program may print nothing before it times out, in a new process and in the harness.
const TIMEOUT: Duration = Duration::from_secs(6);
const HARNESS_TIMEOUT: Duration = Duration::from_millis(1500);
/// After this many games have timed out, the timeouts are cut to a fifth, so that a program that
/// always hangs is marked quickly.
const HANGS_BEFORE_SHORTER_TIMEOUTS: usize = 2;
/// The limit on a game's output is four times the size of the right output, plus this many bytes.
const SPARE_OUTPUT: usize = 128 << 10;
const MAX_OUTPUT: usize = 512 << 20;

/// The places of the solution's classes and of ours, as seen from the folder that the program runs in.
const CLASSES: &str = "../classes";
const TOOLS: &str = "../../classes";
/// The JVM option that starts `Watcher.java` before a program.
const AGENT: &str = "-javaagent:../../watcher.jar";

/// Everything needed to run a Java `main` once: its class, its arguments, its input and its limits.
#[derive(Clone)]
pub struct Launch {
    class: String,
    arguments: Vec<String>,
    map: Option<String>,
    /// The lines to type when the program reads. Once they run out, each further read gets an empty
    /// line.
    pub(super) answers: Vec<String>,
    /// Whether standard error is included in the output. It is for a battle, since its prompts may
    /// go to either stream.
    pub(super) shows_errors: bool,
    pub(super) max_output: usize,
    /// Extra time before a timeout, because a large field takes a long time to draw.
    extra_timeout: Duration,
}

impl Launch {
    /// Runs the `main` of `class` with no arguments. `games` are the games that it will play, each
    /// with its right number of frames; they set the limits.
    pub fn of_main(class: &str, games: &[(&Game, usize)]) -> Self {
        let cells = |game: &Game| (game.size().0 + 2) * (game.size().1 + 1);
        let right_bytes: usize = games
            .iter()
            .map(|(game, frames)| frames * cells(game))
            .sum();
        let largest = games.iter().map(|(game, _)| cells(game)).max().unwrap_or(0);
        Self {
            class: class.into(),
            arguments: Vec::new(),
            map: None,
            answers: Vec::new(),
            shows_errors: false,
            max_output: (SPARE_OUTPUT + 4 * right_bytes).min(MAX_OUTPUT),
            extra_timeout: Duration::from_secs(largest as u64 / 20_000),
        }
    }

    /// Plays one game. For Tefball, `class` is the solution's `PlayingField`; for a battle, it is
    /// the class with `main`.
    pub fn of_game(class: &str, game: &Game, frames: usize, map_line_end: &str) -> Self {
        let launch = Self::of_main(class, &[(game, frames)]);
        let Game::Play(scenario) = game else {
            // Students' loaders expect the course's format: ten characters in every line, with
            // spaces for empty squares.
            let map = game.to_text().replace('.', " ").replace('\n', map_line_end);
            return Self {
                map: Some(map),
                shows_errors: true,
                ..launch
            };
        };
        let mut arguments = vec![
            class.to_owned(),
            format!(
                "new,{},{},{}",
                scenario.num_players, scenario.width, scenario.height
            ),
        ];
        arguments.extend(scenario.players.iter().map(|player| {
            format!(
                "{},{}",
                player.role.java_method(),
                java_arguments(*player).join(",")
            )
        }));
        arguments.push("checkIsValidGame".into());
        // An invalid line-up is only checked and not played, since the rules do not say what
        // playing it would do.
        if scenario
            .to_field()
            .is_ok_and(|field| field.check_is_valid_game())
        {
            arguments.push("playBall".into());
        }
        Self {
            class: "tefball.PlayDriver".into(),
            arguments,
            ..launch
        }
    }

    /// Makes a play's calls a second time, on a second `PlayingField` in the same program.
    pub fn played_twice(mut self) -> Self {
        self.arguments.extend_from_within(1..);
        self.max_output *= 2;
        self
    }

    /// The text of a battle's map, as the program gets it.
    pub fn map(&self) -> Option<&str> {
        self.map.as_deref()
    }

    /// Raises the limit on its output, for a program whose grids are larger than ours.
    pub fn allowing(mut self, bytes: usize) -> Self {
        self.max_output = (self.max_output + bytes).min(MAX_OUTPUT);
        self
    }

    /// Sets how much it may print beyond four times the right output. Less than usual stops an endless game sooner.
    pub fn with_spare_output(mut self, bytes: usize) -> Self {
        self.max_output = self.max_output - SPARE_OUTPUT + bytes.min(SPARE_OUTPUT);
        self
    }

    /// Adds lines to type when the program reads, after any that were added before.
    pub fn typing(mut self, lines: &[&str]) -> Self {
        self.answers
            .extend(lines.iter().map(|&line| line.to_owned()));
        self
    }
}

pub struct Runner<'a> {
    jdk: &'a Jdk,
    cancel: Cancel<'a>,
    harness: Option<WatchedJvm>,
    hangs: usize,
    /// A class of our own that starts the program, and its first arguments. Usually there is none.
    pub launcher: Vec<String>,
    working_folder: WorkingFolder,
    /// The temporary folder. This field comes last, so that the harness is killed before its folder
    /// is deleted.
    scratch: TempDir,
}

impl<'a> Runner<'a> {
    /// `data_files` are copied into the folder that the program runs in.
    pub fn new(
        jdk: &'a Jdk,
        data_files: &[(PathBuf, Bytes)],
        cancel: Cancel<'a>,
    ) -> Result<Self, JdkError> {
        jdk.add_the_usual_tools(cancel)?;
        let scratch = jdk.scratch_folder()?;
        Ok(Self {
            jdk,
            cancel,
            harness: None,
            hangs: 0,
            launcher: Vec::new(),
            working_folder: WorkingFolder::create(scratch.path().join("work"), data_files)?,
            scratch,
        })
    }

    /// The folder above the one that the program runs in.
    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// Compiles sources of the solution. They may use classes that earlier calls compiled.
    pub fn compile(&mut self, sources: &[SourceFile]) -> Result<(), JdkError> {
        self.compile_with(sources, USUAL_OPTIONS)
    }

    /// `options` are for javac, with spaces between them.
    pub fn compile_with(&mut self, sources: &[SourceFile], options: &str) -> Result<(), JdkError> {
        self.reload_classes();
        let classes = self.folder().join("classes");
        self.jdk.compile(
            sources,
            &self.jdk.tool_classes(),
            &classes,
            options,
            self.cancel,
        )
    }

    /// Makes the next game load the solution's classes afresh.
    pub fn reload_classes(&mut self) {
        if let Some(harness) = &mut self.harness {
            harness.process.send("reload\n");
        }
    }

    /// The main class and its arguments.
    fn words_of(&self, launch: &Launch) -> Vec<String> {
        [
            &self.launcher[..],
            slice::from_ref(&launch.class),
            &launch.arguments,
        ]
        .concat()
    }

    /// Runs a game in a new `java` process. Pass `has_full_timeout` to be sure that a timeout is a
    /// real hang and not a shortened wait.
    pub fn launch(&mut self, launch: &Launch, has_full_timeout: bool) -> Result<Run, JdkError> {
        self.prepare_the_folder(launch)?;
        let work = &self.working_folder.path;
        let mut command = self.jdk.java(&[CLASSES, TOOLS, "."], work);
        command.arg(AGENT).args(self.words_of(launch));
        let timeout = if has_full_timeout {
            TIMEOUT
        } else {
            self.shortened(TIMEOUT)
        };
        self.collect(
            &mut WatchedJvm::new(ChildProcess::start(command)?),
            launch,
            timeout,
        )
    }

    /// Runs a game in the harness, which is started if it is not running.
    pub fn run_in_harness(&mut self, launch: &Launch) -> Result<Run, JdkError> {
        self.prepare_the_folder(launch)?;
        let mut harness = match self.harness.take() {
            Some(harness) => harness,
            None => {
                let work = &self.working_folder.path;
                let mut command = self.jdk.java(&[TOOLS], work);
                command.args(["tefball.Harness", CLASSES, "."]);
                WatchedJvm::new(ChildProcess::start(command)?)
            }
        };
        let words = self.words_of(launch).join(" ");
        harness
            .process
            .send(&format!("{} {words}\n", launch.max_output));
        let run = self.collect(&mut harness, launch, self.shortened(HARNESS_TIMEOUT))?;
        if harness.is_idle {
            self.harness = Some(harness);
        }
        Ok(run)
    }

    fn prepare_the_folder(&mut self, launch: &Launch) -> Result<(), JdkError> {
        let map = launch.map.as_deref();
        self.working_folder.prepare(map).or_else(|_| {
            // Windows cannot delete a file that the last game left open in the harness.
            self.harness = None;
            self.working_folder.prepare(map)
        })
    }

    fn shortened(&self, timeout: Duration) -> Duration {
        if self.hangs < HANGS_BEFORE_SHORTER_TIMEOUTS {
            timeout
        } else {
            timeout / 5
        }
    }

    fn collect(
        &mut self,
        jvm: &mut WatchedJvm,
        launch: &Launch,
        timeout: Duration,
    ) -> Result<Run, JdkError> {
        let run = jvm.collect(launch, timeout + launch.extra_timeout, self.cancel)?;
        self.hangs += usize::from(run.end == RunEnd::Hung);
        Ok(run)
    }
}
