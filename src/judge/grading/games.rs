//! Running a solution on games, and judging the output of each.

use std::io::Cursor;
use std::sync::Arc;

use super::Requirement;
use crate::files::{self, OpenFile, Origin, Source};
use crate::game::{Example, Game, Kind};
use crate::judge::compare::{self, Finding, Fit, Verdict};
use crate::judge::jdk::{JdkError, Launch, MAP, Run, RunEnd, Runner};
use crate::judge::transcript::{self, Expected, Frame, Layout, Stop, Trace, Transcript};
use crate::sim::World;

/// The limit on a battle's output leaves room for this many of its grids in each turn.
const MAX_GRIDS_A_TURN: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum GameOrigin {
    /// A game of the built-in suite.
    Suite,
    /// A game that the marker gave with `--suite`. Nothing of it may reach a student.
    Hidden,
    OwnTest,
    Generated,
    /// A game that is played only to learn something about the program. It is not marked.
    Probe,
}

#[derive(Clone)]
pub struct PlannedGame {
    pub name: String,
    /// For a built-in game, a sentence that says which rule it tests.
    pub description: Option<&'static str>,
    pub requirement: Requirement,
    pub origin: GameOrigin,
    pub source: Source,
    pub game: Game,
    pub(super) expected: Expected,
}

impl PlannedGame {
    pub fn of_example(example: &'static Example) -> Self {
        let file = files::open(Origin::Example(example)).expect("a test reads every example");
        let planned =
            Self::of_file(&file, 1, GameOrigin::Suite).expect("a test plays every example");
        Self {
            description: Some(example.description),
            requirement: example
                .requirement
                .and_then(Requirement::named)
                .unwrap_or(planned.requirement),
            ..planned
        }
    }

    pub fn of_file(file: &OpenFile, number: usize, origin: GameOrigin) -> Result<Self, String> {
        let opened = file.pick(Some(number))?;
        let name = opened.source.title_of(&opened.game);
        if let Some(reason) = why_the_course_excludes_it(&opened.game) {
            return Err(format!("{name}: the course promises not to test {reason}"));
        }
        Self::new(name, opened.game, opened.source, origin)
    }

    /// Plans a game that we generated, and that has no file.
    pub fn made_up(name: &str, game: Game, origin: GameOrigin) -> Self {
        let source = Source::new(
            Origin::Made(name.into()),
            game.to_text().into_bytes().into(),
        );
        Self::new(name.into(), game, source, origin).expect("it was made within the limits")
    }

    fn new(name: String, game: Game, source: Source, origin: GameOrigin) -> Result<Self, String> {
        let expected =
            compare::expected(&game, false).map_err(|error| format!("{name}: {error}"))?;
        let requirement = if game.kind() == Kind::Play {
            Requirement::Mixed
        } else {
            Requirement::Attack
        };
        Ok(Self {
            name,
            description: None,
            requirement,
            origin,
            source,
            game,
            expected,
        })
    }
}

fn why_the_course_excludes_it(game: &Game) -> Option<&'static str> {
    let Game::Play(scenario) = game else {
        return (game.size() != (10, 10)).then_some("a map that is not 10x10");
    };
    let mut indices: Vec<usize> = scenario.players.iter().map(|player| player.index).collect();
    indices.sort_unstable();
    let is_repeated = indices.windows(2).any(|pair| pair[0] == pair[1]);
    (is_repeated || indices.last() >= Some(&scenario.num_players))
        .then_some("a repeated or invalid index")
}

pub struct TestedGame {
    pub plan: PlannedGame,
    pub launch: Launch,
    pub run: Arc<Run>,
    pub trace: Arc<Trace>,
    pub finding: Finding,
    /// If the game fails, the requirement whose fault is taken to be the cause.
    pub blamed: Option<Requirement>,
}

impl TestedGame {
    pub fn new(plan: PlannedGame, launch: Launch, run: Arc<Run>, mut trace: Trace) -> Self {
        let mut finding = compare::examine(&plan.game, &trace, None);
        // A stack trace on standard error counts as a crash, unless the program caught the
        // exception and still played the game rightly.
        let errors = String::from_utf8_lossy(&run.errors);
        let is_harmless = is_a_pass(finding.verdict) && !errors.contains("Exception in thread");
        if let Some(crash) = transcript::crash_in_text(&errors)
            && !is_harmless
            && !trace.asks_to_play_again
        {
            trace.stop = crash;
            finding = compare::examine(&plan.game, &trace, None);
        }
        Self {
            plan,
            launch,
            run,
            trace: Arc::new(trace),
            finding,
            blamed: None,
        }
    }

    /// Searches for a known mistake that explains this one game, and updates the finding.
    pub fn look_for_a_mistake(&mut self) {
        self.finding = compare::judge(&self.plan.game, &self.trace, None);
    }

    pub fn passes(&self) -> bool {
        match self.plan.origin {
            GameOrigin::Probe => true,
            // A student's own test may print whatever it likes around the fields, so only the game
            // and a crash count.
            GameOrigin::OwnTest => !self.finding.is_wrong() && self.trace.stop == Stop::EndOfOutput,
            GameOrigin::Generated => is_a_pass(self.finding.verdict) || self.cannot_be_set_up(),
            GameOrigin::Suite | GameOrigin::Hidden => is_a_pass(self.finding.verdict),
        }
    }

    /// Whether no method takes the play's numbers. The course's own plays start on whole cells, so a solution may take
    /// coordinates as `int`. Some generated plays have fractions.
    pub fn cannot_be_set_up(&self) -> bool {
        String::from_utf8_lossy(&self.run.errors)
            .contains("NoSuchMethodException: PlayingField has no add")
    }

    /// Whether a known mistake reproduces all that the program printed. Everything else in it was then right.
    pub fn is_explained_in_full(&self) -> bool {
        let diagnosis = &self.finding.diagnosis;
        self.finding.is_wrong() && diagnosis.best.is_some() && diagnosis.fit != Fit::FirstWrongRound
    }

    /// The frames before the first wrong one.
    pub fn right_frames(&self) -> &[Frame] {
        let frames = &self.trace.frames;
        &frames[..self
            .finding
            .right_frames()
            .map_or(frames.len(), |right| right.min(frames.len()))]
    }

    /// Whether the game was played rightly, even if its spacing or wording is wrong.
    pub fn is_played_rightly(&self) -> bool {
        self.passes() || self.finding.verdict == Verdict::Text
    }
}

/// A legal choice passes. So does a battle that is too large for us to decide.
fn is_a_pass(verdict: Verdict) -> bool {
    matches!(
        verdict,
        Verdict::Match | Verdict::Choice | Verdict::Undecided
    )
}

/// How games are run, from the fastest to the surest. If a second run does not confirm a result,
/// all games are run again in the next mode.
#[derive(Clone, Copy, PartialEq)]
pub enum RunMode {
    Harness,
    NewProcess,
    NewProcessWithFullTimeout,
}

pub struct GamePlayer<'a> {
    pub runner: Runner<'a>,
    pub settings: RunSettings,
}

/// What has been found out about how to run a solution and read its output.
#[derive(Clone)]
pub struct RunSettings {
    /// The class that is started.
    pub class: String,
    pub mode: RunMode,
    pub map_input: MapInput,
    /// How a battle program draws, once that has been learnt.
    pub layout: Option<Layout>,
}

/// How a battle program is given its map.
#[derive(Clone, Copy)]
pub struct MapInput {
    pub line_end: &'static str,
    /// The lines that are typed before the battle starts. The last is the name of the map.
    pub opening: &'static [&'static str],
}

impl MapInput {
    /// The ways to try, the most likely first. The course's maps have CRLF line ends, but some
    /// students' loaders work only with LF. Some programs wait for Enter after a title screen.
    pub const ALL: [Self; 3] = [
        Self {
            line_end: "\r\n",
            opening: &[MAP],
        },
        Self {
            line_end: "\n",
            opening: &[MAP],
        },
        Self {
            line_end: "\r\n",
            opening: &["", MAP],
        },
    ];
}

impl GamePlayer<'_> {
    /// Runs the solution on each game, and judges the output. In a battle, the lines in `typed` are
    /// entered at the first pauses.
    pub fn play(
        &mut self,
        plans: Vec<PlannedGame>,
        typed: &[&str],
    ) -> Result<Vec<TestedGame>, JdkError> {
        let mut runs = Vec::new();
        for plan in plans {
            let launch = self.launch_of(&plan, typed);
            let run = self.run(&launch)?;
            runs.push((plan, launch, run));
        }
        Ok(self.judge(runs))
    }

    pub fn run(&mut self, launch: &Launch) -> Result<Run, JdkError> {
        match self.settings.mode {
            RunMode::Harness => self.runner.run_in_harness(launch),
            mode => self
                .runner
                .launch(launch, mode == RunMode::NewProcessWithFullTimeout),
        }
    }

    /// Games are judged together, because together they show whether the program prints extra grids.
    pub fn judge(&self, runs: Vec<(PlannedGame, Launch, Run)>) -> Vec<TestedGame> {
        let layout = self.settings.layout.as_ref();
        let mut traces: Vec<Trace> = runs
            .iter()
            .map(|(plan, _, run)| trace_of(run, plan.expected, layout))
            .collect();
        compare::allow_for_printing_style(
            runs.iter().map(|(plan, ..)| &plan.game).zip(&mut traces),
        );
        runs.into_iter()
            .zip(traces)
            .map(|((plan, launch, run), trace)| TestedGame::new(plan, launch, Arc::new(run), trace))
            .collect()
    }

    pub fn play_one(&mut self, plan: PlannedGame, typed: &[&str]) -> Result<TestedGame, JdkError> {
        Ok(self.play(vec![plan], typed)?.remove(0))
    }

    pub fn launch_of(&self, plan: &PlannedGame, typed: &[&str]) -> Launch {
        let frames = plan.expected.frames;
        let launch = Launch::of_game(
            &self.settings.class,
            &plan.game,
            frames,
            self.settings.map_input.line_end,
        );
        if plan.game.kind() == Kind::Play {
            return launch;
        }
        let bytes_of_a_grid = self
            .settings
            .layout
            .as_ref()
            .map_or(0, Layout::bytes_of_a_grid);
        launch
            .allowing(MAX_GRIDS_A_TURN * (frames + World::CEASEFIRE_TURNS) * bytes_of_a_grid)
            .typing(self.settings.map_input.opening)
            .typing(typed)
    }

    /// Runs the game again in a new `java` process with the full timeout, and returns whether the
    /// result is the same.
    pub fn confirms(&mut self, game: &TestedGame) -> Result<bool, JdkError> {
        let is_sure = game.plan.origin == GameOrigin::OwnTest
            || self.settings.mode == RunMode::NewProcessWithFullTimeout
            || (self.settings.mode == RunMode::NewProcess && game.run.end != RunEnd::Hung);
        Ok(
            is_sure
                || comparable(&self.runner.launch(&game.launch, true)?) == comparable(&game.run),
        )
    }
}

/// Reduces a run to what should be equal in the harness and in a new process. That leaves out the
/// lines of stack traces, and the tail of endless output.
fn comparable(run: &Run) -> (RunEnd, Vec<String>, Option<Stop>) {
    let without_frames = |part: String| {
        part.lines()
            .filter(|line| !line.starts_with("\tat ") && !line.starts_with("\t..."))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let mut parts: Vec<String> = run.parts().into_iter().map(without_frames).collect();
    if run.end == RunEnd::TooMuchOutput {
        parts = vec![parts.concat().chars().take(4096).collect()];
    }
    (
        run.end,
        parts,
        transcript::crash_in_text(&String::from_utf8_lossy(&run.errors)),
    )
}

pub fn stop_of(run: &Run) -> Option<Stop> {
    match run.end {
        RunEnd::TooMuchOutput => Some(Stop::Endless),
        RunEnd::Hung => Some(Stop::Hang {
            frames: run.hung_in.clone(),
        }),
        RunEnd::Finished => None,
    }
}

fn trace_of(run: &Run, expected: Expected, layout: Option<&Layout>) -> Trace {
    let mut trace = match expected.kind {
        Kind::Play => transcript::read(
            &mut Transcript::new(Cursor::new(run.output.clone())),
            expected,
        ),
        Kind::Battle => {
            transcript::read_battle(&transcript::screen_lines(&run.parts()), layout, expected)
        }
    };
    // `PlayDriver.java` always prints a closing line, so if that is missing the solution has called
    // `System.exit`.
    let has_exited = || {
        let text = run.text();
        !text.contains(crate::plain::CLOSING)
            && !text.contains(crate::plain::INVALID)
            && expected.frames > 0
    };
    match stop_of(run) {
        _ if trace.asks_to_play_again => {}
        Some(stop) => trace.stop = stop,
        None if expected.kind == Kind::Play && trace.stop == Stop::EndOfOutput && has_exited() => {
            trace.stop = Stop::Exit
        }
        None => {}
    }
    trace
}
