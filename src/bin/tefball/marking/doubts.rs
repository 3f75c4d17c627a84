//! What a pass leaves open, where the grids of a battle cannot settle it.

use tefball::Outcome;

use super::{Case, Tested};
use crate::judge::trace::Ending;

#[derive(Clone, Copy)]
pub enum Doubt {
    EarlyCeasefire,
    LateCeasefire,
    UnreadEndings,
}

impl Doubt {
    /// A few words for a table.
    pub fn label(self) -> &'static str {
        match self {
            Self::EarlyCeasefire => "ceasefire may be a turn early",
            Self::LateCeasefire => "ceasefire may be a turn late",
            Self::UnreadEndings => "endings were not judged",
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
            Self::UnreadEndings => "Where a side has won, we found no words that we are sure of, such as \"The orcs win\".".into(),
        };
        format!("Check this yourself: your {}. {reason}", self.label())
    }
}

const WINS: [Outcome; 2] = [Outcome::OrcsWin, Outcome::ElvesWin];

impl Tested {
    /// A program that fails has something certain to mend first.
    pub fn doubt(&self) -> Option<Doubt> {
        if self.passed() < self.cases.len() {
            return None;
        }
        // A sound program may repeat its last grid or leave that out, so no one battle shows a ceasefire
        // that is a turn off. But one that does so only at a ceasefire has more likely miscounted.
        let at_a_ceasefire = self.usual_spare_grids(&[Outcome::Ceasefire])?;
        let is_unread = |win: Outcome| {
            self.ending_in(&[win])
                .all(|case| case.trace.ending().is_none())
        };
        match at_a_ceasefire - self.usual_spare_grids(&WINS)? {
            -1 => Some(Doubt::EarlyCeasefire),
            1 => Some(Doubt::LateCeasefire),
            _ => WINS
                .into_iter()
                .any(is_unread)
                .then_some(Doubt::UnreadEndings),
        }
    }

    fn ending_in(&self, outcomes: &[Outcome]) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| matches!(case.finding.ending, Ending::Outcome(outcome) if outcomes.contains(&outcome)))
    }

    /// The median, over the battles with these outcomes, of the grids printed less the turns played.
    fn usual_spare_grids(&self, outcomes: &[Outcome]) -> Option<isize> {
        let spare = |Case { trace, finding, .. }: &Case| {
            trace.frames.len() as isize + isize::from(finding.lacks_first_frame)
                - finding.rounds as isize
        };
        let mut all: Vec<isize> = self.ending_in(outcomes).map(spare).collect();
        all.sort_unstable();
        all.get(all.len() / 2).copied()
    }
}
