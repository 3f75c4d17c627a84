//! Playing games with a solution, and judging each.

use std::io::Cursor;
use std::sync::Arc;

use super::Requirement;
use crate::files::{self, OpenFile, Origin, Source};
use crate::game::{Example, Game, Kind};
use crate::judge::compare::{self, Finding, Verdict};
use crate::judge::jdk::{JdkError, Launch, Run, RunEnd, Runner};
use crate::judge::transcript::{self, Expected, Frame, Stop, Trace, Transcript};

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
    /// What it tests, if it is built in.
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
        if let Some(reason) = why_it_is_unfair(&opened.game) {
            return Err(format!("{name}: the course promises not to test {reason}"));
        }
        Self::new(name, opened.game, opened.source, origin)
    }

    /// One that no file holds.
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

fn why_it_is_unfair(game: &Game) -> Option<&'static str> {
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
        // A program that catches an exception and plays on rightly has done no wrong.
        let errors = String::from_utf8_lossy(&run.errors);
        let is_harmless = is_a_pass(finding.verdict) && !errors.contains("Exception in thread");
        if let Some(crash) = transcript::crash_in_text(&errors)
            && !is_harmless
            && !trace.offers_another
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

    /// Going by this game alone.
    pub fn look_for_a_mistake(&mut self) {
        self.finding = compare::judge(&self.plan.game, &self.trace, None);
    }

    pub fn passes(&self) -> bool {
        match self.plan.origin {
            GameOrigin::Probe => true,
            // What its own `main` prints is the student's affair.
            GameOrigin::OwnTest => !self.finding.is_wrong() && self.trace.stop == Stop::EndOfOutput,
            GameOrigin::Suite | GameOrigin::Hidden | GameOrigin::Generated => {
                is_a_pass(self.finding.verdict)
            }
        }
    }

    /// Whether it passes but for its spacing or wording.
    pub fn is_played_rightly(&self) -> bool {
        self.passes() || self.finding.verdict == Verdict::Text
    }
}

/// No program fails for a choice, nor for a battle that we cannot decide.
fn is_a_pass(verdict: Verdict) -> bool {
    matches!(
        verdict,
        Verdict::Match | Verdict::Choice | Verdict::Undecided
    )
}

/// Each is tried if the launcher does not bear out the one before.
#[derive(Clone, Copy, PartialEq)]
pub enum RunMode {
    Quick,
    Launcher,
    PatientLauncher,
}

pub struct GamePlayer<'a> {
    pub runner: Runner<'a>,
    pub class: String,
    pub map_line_end: &'static str,
    pub mode: RunMode,
}

impl GamePlayer<'_> {
    /// `typed` is what a battle's first pauses are answered with.
    pub fn play(
        &mut self,
        plans: Vec<PlannedGame>,
        typed: &[&str],
    ) -> Result<Vec<TestedGame>, JdkError> {
        let (mut runs, mut traces) = (Vec::new(), Vec::new());
        for plan in &plans {
            let launch = Launch::of_game(
                &self.class,
                &plan.game,
                plan.expected.frames,
                self.map_line_end,
            )
            .typing(typed);
            let run = match self.mode {
                RunMode::Quick => self.runner.run_quickly(&launch)?,
                mode => self
                    .runner
                    .launch(&launch, mode == RunMode::PatientLauncher)?,
            };
            traces.push(trace_of(&run, plan.expected));
            runs.push((launch, Arc::new(run)));
        }
        compare::allow_for_printing_style(plans.iter().map(|plan| &plan.game).zip(&mut traces));
        let judged = plans.into_iter().zip(runs).zip(traces);
        let games: Vec<TestedGame> = judged
            .map(|((plan, (launch, run)), trace)| TestedGame::new(plan, launch, run, trace))
            .collect();
        Ok(with_one_grid_a_pause(&games).unwrap_or(games))
    }

    /// Whether the real launcher does what was seen of this game.
    pub fn confirms(&mut self, game: &TestedGame) -> Result<bool, JdkError> {
        let is_sure = game.plan.origin == GameOrigin::OwnTest
            || self.mode == RunMode::PatientLauncher
            || (self.mode == RunMode::Launcher && game.run.end != RunEnd::Hung);
        Ok(
            is_sure
                || comparable(&self.runner.launch(&game.launch, true)?) == comparable(&game.run),
        )
    }
}

/// The frames of a stack trace differ between the two ways of starting, and so does where endless output is cut.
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
        RunEnd::Hung => Some(Stop::Hang),
        RunEnd::Finished => None,
    }
}

fn trace_of(run: &Run, expected: Expected) -> Trace {
    let mut trace = transcript::read(
        &mut Transcript::new(Cursor::new(run.output.clone())),
        expected,
    );
    // Our driver ends with a line of its own, unless the program has ended the JVM.
    let has_exited = || {
        let text = run.text();
        !text.contains(crate::plain::CLOSING)
            && !text.contains(crate::plain::INVALID)
            && expected.frames > 0
    };
    match stop_of(run) {
        _ if trace.offers_another => {}
        Some(stop) => trace.stop = stop,
        None if expected.kind == Kind::Play && trace.stop == Stop::EndOfOutput && has_exited() => {
            trace.stop = Stop::Exit
        }
        None => {}
    }
    trace
}

/// A turn ends where the program reads a line. If it draws several grids between two reads, and the last of
/// each make legal battles of games that fail otherwise, the others were no turns.
fn with_one_grid_a_pause(games: &[TestedGame]) -> Option<Vec<TestedGame>> {
    if games.iter().all(TestedGame::passes) {
        return None;
    }
    let thinned = |game: &TestedGame| {
        let line_of =
            |length: &usize| 1 + memchr::memchr_iter(b'\n', &game.run.output[..*length]).count();
        let read_lines: Vec<usize> = game.run.reads.iter().map(line_of).collect();
        let turn_of = |frame: &Frame| read_lines.partition_point(|&line| line <= frame.line);
        let mut trace = Trace::clone(&game.trace);
        let (first, rest) = game.trace.frames.split_at(trace.frames.len().min(1));
        let lasts = rest
            .chunk_by(|one, other| turn_of(one) == turn_of(other))
            .filter_map(<[Frame]>::last);
        trace.frames = first.iter().chain(lasts).cloned().collect();
        trace.has_extra_grids |= trace.frames.len() < game.trace.frames.len();
        let again = TestedGame::new(
            game.plan.clone(),
            game.launch.clone(),
            Arc::clone(&game.run),
            trace,
        );
        again.passes().then_some(again)
    };
    games.iter().map(thinned).collect()
}
