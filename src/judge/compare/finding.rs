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
    /// For a play, the right result. For a battle, the ending that the program's own grids reach,
    /// or `None` if they are illegal or unfinished. `rounds` is the length of that game.
    pub ending: Option<PrintedEnding>,
    pub rounds: usize,
    /// In a battle: the rule sets that give the very same grids.
    pub matching_rules: Vec<Rules>,
    /// Whether the program left out the starting position, so that its first frame shows round 1.
    pub lacks_first_frame: bool,
    /// The number of frames before the first wrong one. It is `None` if no frame is wrong, or if a
    /// legal choice explains the difference.
    pub(super) wrong_at: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Difference {
    /// The program plays a line-up that is invalid for this reason, or (with `None`) refuses a
    /// valid one.
    LineUp(Option<LineUpError>),
    Size(Frames),
    Cells(Frames, Vec<Misplaced>),
    /// The program prints another frame after the play has ended. `Frames::ours` is the final
    /// state.
    RunsOn(Frames, Vec<PlayEvent>),
    /// The program announces a result while the play is still going. The events are the last moves
    /// near the ball.
    EndsEarly(Vec<PlayEvent>),
    WrongResult(Vec<PlayEvent>),
    /// No legal order of play gives this grid. `Frames::ours` is the program's own grid from the
    /// turn before.
    Impossible(Frames, Violation),
    /// The battle ended with this outcome in this turn, but the program printed more turns.
    FightsOn(Outcome, usize),
    /// The program announces a ceasefire after only this many turns without an attack.
    EarlyCeasefire(usize),
    /// The program announces an ending that its grids contradict. The value is the outcome that the
    /// grids show, if they show one.
    WrongEnding(Option<Outcome>),
    /// The battle is not known to be illegal, but it differs from what this rule set of ours gives.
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
    /// Where the program seems to have drawn it instead: the nearest cell that wrongly shows its
    /// letter.
    pub found_in: Option<Cell>,
    /// The id of another object in the same cell, if there is one.
    pub shares_with: Option<usize>,
    /// What the object did in that round of the right game.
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

    /// The square that the report names when it explains an impossible turn. The report's drawing
    /// and the viewer both mark this square.
    pub fn named_square(&self) -> Option<Cell> {
        match &self.difference {
            Some(Difference::Impossible(_, violation)) => violation.square(),
            _ => None,
        }
    }

    /// Whether the game was played wrongly. Differences in spacing or wording, and output that
    /// merely stops, do not count.
    pub fn is_wrong(&self) -> bool {
        self.wrong_at.is_some()
    }
}

impl Finding {
    /// Adds the result of the search for mistakes to this finding, and updates the verdict.
    #[must_use]
    pub(super) fn explained_by(self, diagnosis: Diagnosis) -> Self {
        let diagnosis = match (&diagnosis.best, &self.difference) {
            // An announcement that contradicts the grids is this mistake by definition, even if the
            // search found nothing.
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
            // A battle that never ends keeps the verdict `Endless` even when a mistake explains it.
            // Other wrong games become `Mistake`.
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
