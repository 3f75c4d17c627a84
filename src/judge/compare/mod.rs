//! From a game and a trace to a typed finding. No words are written here.

mod battle;
mod diagnosis;
mod extra_grids;
mod hit_point_tracker;
mod mistake_search;
mod model_fit;
mod play;
mod turn_search;
mod violation;

pub use diagnosis::{Diagnosis, Explanation, Fit};
pub use extra_grids::allow_for_printing_style;
pub use violation::Violation;

use super::mistakes::{self, Mistake};
use super::transcript::{Expected, Frame, PrintedEnding, Trace};
use crate::game::{Game, Kind};
use crate::sim::{Cell, GameResultEnum, LineUpError, Outcome, PlayError, PlayEvent, Rules, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Match,
    Choice,
    Text,
    Mistake,
    Wrong,
    Cut,
    Endless,
    Undecided,
}

impl Verdict {
    fn of_unfinished(trace: &Trace) -> Self {
        if trace.never_ends() {
            Self::Endless
        } else {
            Self::Cut
        }
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub verdict: Verdict,
    /// The first round that differs, or in a battle the first that is impossible.
    pub round: Option<usize>,
    pub difference: Option<Difference>,
    pub diagnosis: Diagnosis,
    /// How the right game ends, and after how many rounds. In a legal battle these are the program's.
    pub ending: PrintedEnding,
    pub rounds: usize,
    /// In a battle: the rule sets that give the very same grids.
    pub matching_rules: Vec<Rules>,
    /// Whether the first frame printed is that of round 1.
    pub lacks_first_frame: bool,
    /// If no choice explains it: how many frames are right before the first that is not.
    wrong_at: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Difference {
    /// It plays an invalid line-up, with the reason, or refuses a valid one.
    LineUp(Option<LineUpError>),
    Size(Frames),
    Cells(Frames, Vec<Misplaced>),
    /// It prints a frame after the end. Ours is the final state.
    RunsOn(Frames, Vec<PlayEvent>),
    /// It announces an ending where another frame should come. With the moves around the ball.
    EndsEarly(Vec<PlayEvent>),
    WrongResult(Vec<PlayEvent>),
    /// No order of play gives this grid. Ours is the grid before it.
    Impossible(Frames, Violation),
    /// A battle goes on after it has ended so.
    FightsOn(Outcome),
    /// It announces a ceasefire after only this many quiet turns.
    EarlyCeasefire(usize),
    /// It announces an ending that its grids contradict. They show this one, if any.
    WrongEnding(Option<Outcome>),
    /// A battle that is legal, or may be, differs from this rule set.
    FromRules(Frames, Rules),
}

#[derive(Clone, Debug)]
pub struct Frames {
    pub ours: Frame,
    pub theirs: Frame,
}

/// An object that is not shown where it should be.
#[derive(Clone, Debug)]
pub struct Misplaced {
    pub id: usize,
    pub cell: Cell,
    /// The nearest cell that has its glyph and should not.
    pub found_in: Option<Cell>,
    /// Whom it shares its cell with, and covers or is covered by.
    pub shares_with: Option<usize>,
    /// What it did in that round.
    pub events: Vec<PlayEvent>,
}

impl Finding {
    fn new(verdict: Verdict, ending: PrintedEnding, rounds: usize) -> Self {
        Self {
            verdict,
            round: None,
            difference: None,
            diagnosis: Diagnosis::default(),
            ending,
            rounds,
            matching_rules: Vec::new(),
            lacks_first_frame: false,
            wrong_at: None,
        }
    }

    /// Whether the game itself is wrong, whatever else is.
    pub fn is_wrong(&self) -> bool {
        self.wrong_at.is_some()
    }
}

/// What to tell the reader of a transcript. A play that is too long has no right output.
pub fn expected(game: &Game, is_one_of_several: bool) -> Result<Expected, PlayError> {
    let frames = match game {
        Game::Play(scenario) => {
            let mut field = play::field_of(scenario);
            match field.play_to_end() {
                Ok(_) => field.rounds_played(),
                Err(PlayError::LineUp(_)) => 0,
                Err(error) => return Err(error),
            }
        }
        Game::Battle(map) => Rules::ALL
            .iter()
            .map(|&rules| battle::grids(World::new(map, rules)).count())
            .max()
            .unwrap_or(0),
    };
    let (columns, rows) = game.size();
    Ok(Expected {
        kind: game.kind(),
        columns,
        rows,
        frames,
        is_one_of_several: is_one_of_several && game.kind() == Kind::Play,
    })
}

/// With `rules`, a battle is a match under those alone.
pub fn judge(game: &Game, trace: &Trace, rules: Option<Rules>) -> Finding {
    let mut finding = examine(game, trace, rules);
    if finding.is_wrong() {
        finding.diagnosis = model_fit::diagnose(&[(game, trace, &finding)]);
        finding.settle();
    } else if finding.verdict == Verdict::Undecided {
        // It is no proof, so the verdict stands, and only an exact fit is worth a mention.
        let suspected = Finding {
            wrong_at: Some(trace.frames.len()),
            ..finding.clone()
        };
        finding.diagnosis = model_fit::diagnose(&[(game, trace, &suspected)]);
    }
    finding
}

/// Like [`judge`], but it looks for no mistake.
pub fn examine(game: &Game, trace: &Trace, rules: Option<Rules>) -> Finding {
    match game {
        Game::Play(scenario) => play::examine(scenario, trace),
        Game::Battle(map) => battle::examine(map, trace, rules),
    }
}

/// Looks for one explanation of all that a program did, and gives each wrong game its part of that.
pub fn diagnose_together(games: &mut [(&Game, &Trace, Finding)]) -> Diagnosis {
    let cases: Vec<_> = games
        .iter()
        .map(|(game, trace, finding)| (*game, *trace, finding))
        .collect();
    let diagnosis = model_fit::diagnose(&cases);
    for (index, (_, _, finding)) in games
        .iter_mut()
        .enumerate()
        .filter(|(_, (.., finding))| finding.is_wrong())
    {
        finding.diagnosis = diagnosis.part_for(index);
        finding.settle();
    }
    diagnosis
}

impl Finding {
    fn settle(&mut self) {
        // That much is certain without any replay.
        if self.diagnosis.best.is_none()
            && matches!(self.difference, Some(Difference::WrongEnding(_)))
        {
            self.diagnosis.best = Some(Explanation {
                mistakes: vec![Mistake::WrongEnding.into()],
                choices: Vec::new(),
            });
            self.diagnosis.fit = Fit::Direct;
        }
        if self.verdict == Verdict::Wrong && self.diagnosis.best.is_some() {
            self.verdict = Verdict::Mistake;
        }
        // An output that runs on for ever is endless first, unless it had already gone wrong in another way.
        let only_runs_on = matches!(self.difference, Some(Difference::RunsOn(..)));
        if self.verdict == Verdict::Endless && only_runs_on && self.diagnosis.best.is_some() {
            self.verdict = Verdict::Mistake;
        }
    }
}

/// Whether a program with this mistake would be caught by this game.
pub fn exposes(game: &Game, mistake: Mistake) -> bool {
    let (Some(mut model), Ok(expected)) = (
        mistakes::model_of(game, mistake, Rules::default()),
        expected(game, false),
    ) else {
        return false;
    };
    let trace = mistakes::trace_of(model.as_mut(), expected.frames + 200);
    match game {
        Game::Play(scenario) => play::first_difference(scenario, &trace).verdict != Verdict::Match,
        Game::Battle(_) => examine(game, &trace, None).is_wrong(),
    }
}

/// The right game's state after each round, from round 0. A play's last is not printed.
pub fn right_frames(game: &Game, rules: Rules) -> Box<dyn Iterator<Item = Frame>> {
    match game {
        Game::Play(scenario) => {
            let mut field = play::field_of(scenario);
            let first = Frame::of_field(&field);
            let rest = std::iter::from_fn(move || {
                (field.result() == GameResultEnum::Ongoing && field.play_round(&mut |_| {}).is_ok())
                    .then(|| Frame::of_field(&field))
            });
            Box::new([first].into_iter().chain(rest))
        }
        Game::Battle(map) => Box::new(battle::grids(World::new(map, rules))),
    }
}
