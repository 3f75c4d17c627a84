//! What a verdict on a battle program leaves open, since its output cannot settle it.

use super::{TestResults, TestedGame};
use crate::game::Kind;
use crate::judge::compare::{Fit, Verdict};
use crate::judge::transcript::PrintedEnding;
use crate::sim::Outcome;

const IF_UNREAD: &str = "For a win or for a ceasefire, you print several endings that disagree, or \
    none that we are sure of, such as \"The orcs win\" or \"Ceasefire\".";
const IF_EXTRA: &str = "If you print the world again on purpose, all is well. If each grid is meant \
    for a turn, then in some turns no one marches, and that is a bug.";
const WHAT_WE_TYPED: &str = "We typed the map's name, and then only Enter. If your program wants \
    anything else, run it yourself, and pipe the output into `tefball check`.";
const ONE_GRID_A_TURN: &str = "We took each grid for a turn. If you print the world more often, \
    print it once a turn and test again.";

#[derive(Clone, Copy)]
pub enum Warning {
    EarlyCeasefire,
    LateCeasefire,
    UnreadEndings,
    ExtraGrids,
}

impl Warning {
    /// A few words for a table.
    pub fn label(self) -> &'static str {
        match self {
            Self::EarlyCeasefire => "ceasefire may be a turn early",
            Self::LateCeasefire => "ceasefire may be a turn late",
            Self::UnreadEndings => "endings were not judged",
            Self::ExtraGrids => "extra grids were passed over",
        }
    }

    pub fn advice(self) -> String {
        let miscount = |grids: &str, turns: &str| {
            format!(
                "You print one grid {grids} before a ceasefire than your wins would suggest. \
                If you wait {turns} quiet turns, that is a bug; if you wait ten, all is well."
            )
        };
        let reason = match self {
            Self::EarlyCeasefire => miscount("fewer", "nine"),
            Self::LateCeasefire => miscount("more", "eleven"),
            Self::UnreadEndings => IF_UNREAD.into(),
            Self::ExtraGrids => IF_EXTRA.into(),
        };
        format!("Check this yourself: your {}. {reason}", self.label())
    }
}

const WINS: [Outcome; 2] = [Outcome::OrcsWin, Outcome::ElvesWin];

impl TestResults {
    /// A program that fails has something certain to fix first.
    pub fn warnings(&self) -> Vec<Warning> {
        if self.kind != Kind::Battle || self.passed() < self.cases.len() {
            return Vec::new();
        }
        let is_unread = |outcome: Outcome| {
            self.ending_in(&[outcome])
                .all(|case| case.trace.ending().is_none())
        };
        let has_unread_endings = WINS.into_iter().chain([Outcome::Ceasefire]).any(is_unread);
        let has_extra_grids = self.cases.iter().any(|case| case.trace.has_extra_grids);
        let warnings = [
            self.miscounted_ceasefire(),
            has_unread_endings.then_some(Warning::UnreadEndings),
            has_extra_grids.then_some(Warning::ExtraGrids),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// A sound program may repeat its last grid or leave that out, so no one battle shows a ceasefire that is
    /// a turn off. But one that does so only at a ceasefire has more likely miscounted.
    fn miscounted_ceasefire(&self) -> Option<Warning> {
        match self.usual_spare_grids(&[Outcome::Ceasefire])? - self.usual_spare_grids(&WINS)? {
            -1 => Some(Warning::EarlyCeasefire),
            1 => Some(Warning::LateCeasefire),
            _ => None,
        }
    }

    fn ending_in(&self, outcomes: &[Outcome]) -> impl Iterator<Item = &TestedGame> {
        self.cases.iter().filter(|case| {
            let is_it =
                |&outcome: &Outcome| case.finding.ending == Some(PrintedEnding::Outcome(outcome));
            outcomes.iter().any(is_it)
        })
    }

    /// The median, over the battles with these outcomes, of the grids printed less the turns played.
    fn usual_spare_grids(&self, outcomes: &[Outcome]) -> Option<isize> {
        let spare = |TestedGame { trace, finding, .. }: &TestedGame| {
            trace.frames.len() as isize + isize::from(finding.lacks_first_frame)
                - finding.rounds as isize
        };
        let mut all: Vec<isize> = self.ending_in(outcomes).map(spare).collect();
        all.sort_unstable();
        all.get(all.len() / 2).copied()
    }

    /// What we took for granted of a battle program, where that alone could make it fail as it does.
    pub fn assumption(&self) -> Option<&'static str> {
        let ends_badly = |case: &&TestedGame| {
            matches!(case.finding.verdict, Verdict::Cut | Verdict::Endless)
                && !case.finding.is_wrong()
        };
        let most_end_badly = self.cases.iter().filter(ends_badly).count() > self.cases.len() / 2;
        let is_unexplained = |case: &TestedGame| {
            case.finding.is_wrong()
                && (case.finding.diagnosis.best.is_none()
                    || case.finding.diagnosis.fit == Fit::FirstWrongRound)
        };
        match self.kind {
            Kind::Battle if most_end_badly => Some(WHAT_WE_TYPED),
            Kind::Battle if self.cases.iter().any(is_unexplained) => Some(ONE_GRID_A_TURN),
            _ => None,
        }
    }
}
