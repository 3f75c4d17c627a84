//! What a comparison finds: the verdict, and the first difference.

use super::{Diagnosis, Explanation, Fit, Violation};
use crate::judge::mistakes::Mistake;
use crate::judge::transcript::{Frame, PrintedEnding, Trace};
use crate::sim::{Cell, LineUpError, Outcome, PlayEvent, Rules};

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
    pub(super) fn of_unfinished(trace: &Trace) -> Self {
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
    /// How the right game ends, and after how many rounds. In a battle these are the program's, and it has
    /// no ending unless it is legal.
    pub ending: Option<PrintedEnding>,
    pub rounds: usize,
    /// In a battle: the rule sets that give the very same grids.
    pub matching_rules: Vec<Rules>,
    /// Whether the first frame printed is that of round 1.
    pub lacks_first_frame: bool,
    /// If no choice explains it: how many frames are right before the first that is not.
    pub(super) wrong_at: Option<usize>,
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
    /// A battle goes on after it has ended so, in this turn.
    FightsOn(Outcome, usize),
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
    pub(super) fn new(verdict: Verdict, ending: Option<PrintedEnding>, rounds: usize) -> Self {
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

    /// How many frames are right before the first wrong one, if there is a wrong one.
    pub fn right_frames(&self) -> Option<usize> {
        self.wrong_at
    }

    /// The square that the words about an impossible turn name. The report and the viewer both mark it.
    pub fn named_square(&self) -> Option<Cell> {
        match &self.difference {
            Some(Difference::Impossible(_, violation)) => violation.square(),
            _ => None,
        }
    }

    /// Whether the game itself is wrong, whatever else is.
    pub fn is_wrong(&self) -> bool {
        self.wrong_at.is_some()
    }
}

impl Finding {
    /// The finding on a wrong game, once the search for its mistake has given this.
    #[must_use]
    pub(super) fn explained_by(self, diagnosis: Diagnosis) -> Self {
        let diagnosis = match (&diagnosis.best, &self.difference) {
            // That much is certain without any replay.
            (None, Some(Difference::WrongEnding(_))) => Diagnosis {
                best: Some(Explanation {
                    mistakes: vec![Mistake::WrongEnding.into()],
                    choices: Vec::new(),
                }),
                fit: Fit::Direct,
                ..diagnosis
            },
            _ => diagnosis,
        };
        let verdict = match (self.verdict, &diagnosis.best, &self.difference) {
            // An endless battle stays endless, whatever explains it.
            (Verdict::Wrong, Some(_), _)
            | (Verdict::Endless, Some(_), Some(Difference::RunsOn(..))) => Verdict::Mistake,
            (verdict, ..) => verdict,
        };
        Self {
            verdict,
            diagnosis,
            ..self
        }
    }
}
