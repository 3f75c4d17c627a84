//! A ceasefire that may be off by one turn.
//!
//! No one battle can show it, since a sound program may repeat its last grid or leave that out. But one that
//! does so only at a ceasefire, and never at a win, has more likely miscounted. That is a doubt, not a verdict.

use tefball::Outcome;

use super::{Case, Tested};
use crate::judge::trace::Ending;

#[derive(Clone, Copy)]
pub enum CeasefireDoubt {
    Early,
    Late,
}

impl CeasefireDoubt {
    /// A few words for a table.
    pub fn label(self) -> &'static str {
        match self {
            Self::Early => "ceasefire may be a turn early",
            Self::Late => "ceasefire may be a turn late",
        }
    }

    pub fn advice(self) -> String {
        let (grids, turns) = match self {
            Self::Early => ("one grid fewer", "nine"),
            Self::Late => ("one grid more", "eleven"),
        };
        format!(
            "Check this yourself: your {}. You print {grids} before a ceasefire than your wins would suggest. \
            If you wait {turns} quiet turns, that is a bug; if you wait ten, all is well.",
            self.label()
        )
    }
}

impl Tested {
    /// A program that fails has something certain to mend first.
    pub fn ceasefire_doubt(&self) -> Option<CeasefireDoubt> {
        if self.passed() < self.cases.len() {
            return None;
        }
        let at_a_ceasefire = self.usual_spare_grids(&[Outcome::Ceasefire])?;
        let at_a_win = self.usual_spare_grids(&[Outcome::OrcsWin, Outcome::ElvesWin])?;
        match at_a_ceasefire - at_a_win {
            -1 => Some(CeasefireDoubt::Early),
            1 => Some(CeasefireDoubt::Late),
            _ => None,
        }
    }

    /// The median, over the battles with these outcomes, of the grids printed less the turns played.
    fn usual_spare_grids(&self, outcomes: &[Outcome]) -> Option<isize> {
        let counts = |case: &&Case| matches!(case.finding.ending, Ending::Outcome(outcome) if outcomes.contains(&outcome));
        let spare = |Case { trace, finding, .. }: &Case| {
            trace.frames.len() as isize + isize::from(finding.lacks_first_frame)
                - finding.rounds as isize
        };
        let mut all: Vec<isize> = self.cases.iter().filter(counts).map(spare).collect();
        all.sort_unstable();
        all.get(all.len() / 2).copied()
    }
}
