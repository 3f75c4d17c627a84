//! Running a compiled solution in a copy of its folder: with the real launcher, or on the quick path.

use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::output::WatchedJvm;
use super::process::ChildProcess;
use super::working_folder::WorkingFolder;
use super::{Jdk, JdkError, Run, RunEnd, SourceFile, scratch_folder};
use crate::cancel::Cancel;
use crate::files::Bytes;
use crate::game::{Game, java_arguments};

/// How long the launcher, and the quick path, wait for a program that prints nothing.
const PATIENCE: Duration = Duration::from_secs(6);
const QUICK_PATIENCE: Duration = Duration::from_millis(1500);
/// After this many hangs both wait a fifth as long, unless a run is being confirmed.
const PATIENT_HANGS: usize = 2;
/// A game may print this much more than four times its right text.
const SPARE_OUTPUT: usize = 128 << 10;
const MAX_OUTPUT: usize = 512 << 20;

/// One start of a `main`.
#[derive(Clone)]
pub struct Launch {
    class: String,
    arguments: Vec<String>,
    map: Option<String>,
    /// The lines that are typed. After them it gets Enter for as long as it asks.
    pub(super) answers: Vec<String>,
    /// Whether standard error counts as output, as it does for someone who watches a battle.
    pub(super) shows_errors: bool,
    pub(super) most_output: usize,
    /// A large field takes long to draw.
    extra_patience: Duration,
}

impl Launch {
    /// A class that is started as it is. Each game comes with the number of frames that it should print.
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
            most_output: (SPARE_OUTPUT + 4 * right_bytes).min(MAX_OUTPUT),
            extra_patience: Duration::from_secs(largest as u64 / 20_000),
        }
    }

    /// `class` is the solution's `PlayingField`, or the one with a battle's `main`.
    pub fn of_game(class: &str, game: &Game, frames: usize, map_line_end: &str) -> Self {
        let launch = Self::of_main(class, &[(game, frames)]);
        let Game::Play(scenario) = game else {
            // The course's loaders need every line at its full length, with spaces for the empty squares.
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
        // The rules do not say what playing an invalid line-up does.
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

    /// Raises the limit on its output, for a program whose grids are larger than ours.
    pub fn allowing(mut self, bytes: usize) -> Self {
        self.most_output = (self.most_output + bytes).min(MAX_OUTPUT);
        self
    }

    /// With these lines typed at its first reads.
    pub fn typing(mut self, lines: &[&str]) -> Self {
        self.answers
            .extend(lines.iter().map(|&line| line.to_owned()));
        self
    }
}

pub struct Runner<'a> {
    jdk: &'a Jdk,
    cancel: Cancel<'a>,
    tools: PathBuf,
    agent: String,
    harness: Option<WatchedJvm>,
    hangs: usize,
    working_folder: WorkingFolder,
    /// It is dropped after the harness that runs in it.
    scratch: TempDir,
}

impl<'a> Runner<'a> {
    /// `data_files` are copied into the folder that the program runs in.
    pub fn new(
        jdk: &'a Jdk,
        data_files: &[(PathBuf, Bytes)],
        cancel: Cancel<'a>,
    ) -> Result<Self, JdkError> {
        let (tools, agent) = jdk.compiled_tools(cancel)?;
        let scratch = scratch_folder()?;
        Ok(Self {
            jdk,
            cancel,
            tools,
            agent,
            harness: None,
            hangs: 0,
            working_folder: WorkingFolder::create(scratch.path().join("work"), data_files)?,
            scratch,
        })
    }

    fn classes(&self) -> PathBuf {
        self.scratch.path().join("classes")
    }

    /// The sources may use the classes of earlier calls.
    pub fn compile(&self, sources: &[SourceFile]) -> Result<(), JdkError> {
        self.jdk
            .compile(sources, None, &self.classes(), self.cancel)
    }

    /// With the real `java`. Only with `is_patient` is a hang sure to be one.
    pub fn launch(&mut self, launch: &Launch, is_patient: bool) -> Result<Run, JdkError> {
        self.working_folder.prepare(launch.map.as_deref())?;
        let work = &self.working_folder.path;
        let mut command = self.jdk.java(&[&self.classes(), &self.tools, work], work)?;
        command
            .arg(&self.agent)
            .arg(&launch.class)
            .args(&launch.arguments);
        let patience = if is_patient {
            PATIENCE
        } else {
            self.shortened(PATIENCE)
        };
        self.collect(
            &mut WatchedJvm::new(ChildProcess::start(command)?),
            launch,
            patience,
        )
    }

    /// In a JVM that has run others before it.
    pub fn run_quickly(&mut self, launch: &Launch) -> Result<Run, JdkError> {
        self.working_folder.prepare(launch.map.as_deref())?;
        let mut harness = match self.harness.take() {
            Some(harness) => harness,
            None => {
                let work = &self.working_folder.path;
                let mut command = self.jdk.java(&[&self.tools], work)?;
                command.arg("tefball.Harness").arg(self.classes()).arg(work);
                WatchedJvm::new(ChildProcess::start(command)?)
            }
        };
        harness.process.send(&format!(
            "{} {} {}\n",
            launch.most_output,
            launch.class,
            launch.arguments.join(" ")
        ));
        let run = self.collect(&mut harness, launch, self.shortened(QUICK_PATIENCE))?;
        if harness.is_idle {
            self.harness = Some(harness);
        }
        Ok(run)
    }

    fn shortened(&self, patience: Duration) -> Duration {
        if self.hangs < PATIENT_HANGS {
            patience
        } else {
            patience / 5
        }
    }

    fn collect(
        &mut self,
        jvm: &mut WatchedJvm,
        launch: &Launch,
        patience: Duration,
    ) -> Result<Run, JdkError> {
        let run = jvm.collect(launch, patience + launch.extra_patience, self.cancel)?;
        self.hangs += usize::from(run.end == RunEnd::Hung);
        Ok(run)
    }
}
