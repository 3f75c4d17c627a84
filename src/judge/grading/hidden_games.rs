//! Keeping the marker's games out of a student's report.

use super::{Fault, GameOrigin, Mark, TestResults};
use crate::judge::mistakes::Mistake;
use crate::text::count;

impl TestResults {
    pub fn has_hidden_games(&self) -> bool {
        self.games
            .iter()
            .any(|game| game.plan.origin == GameOrigin::Hidden)
    }

    /// Takes the hidden games out of the evidence, and adds a note of how many fail on each requirement.
    pub fn remove_hidden_evidence(&mut self) {
        let is_hidden = |index: &usize| self.games[*index].plan.origin == GameOrigin::Hidden;
        let hidden: Vec<usize> = (0..self.games.len()).filter(is_hidden).collect();
        let mut failures = Vec::new();
        for (requirement, mark) in &mut self.checklist.0 {
            let blamed = hidden
                .iter()
                .filter(|&&index| self.games[index].blamed == Some(*requirement));
            if let failing @ 1.. = blamed.count() {
                failures.push(format!("{failing} on {}", requirement.label()));
            }
            if let Mark::Fail(fault) = mark
                && fault.games.iter().any(is_hidden)
            {
                fault.games.retain(|index| !is_hidden(index));
                if fault.games.is_empty() {
                    *fault = seen_only_in_hidden_games(fault.mistake);
                }
            }
        }
        let failing = hidden.iter().filter(|&&index| !self.games[index].passes());
        let mut note = format!(
            "You fail {} of the marker's {}",
            failing.count(),
            count(hidden.len(), "hidden game")
        );
        if !failures.is_empty() {
            note += &format!(": {}", failures.join(", "));
        }
        self.notes.insert(0, note + ".");
    }
}

/// Even a crash's message is left out, since a program may put the game's numbers in it.
fn seen_only_in_hidden_games(mistake: Option<&'static str>) -> Fault {
    Fault {
        reason: Some("Only the marker's hidden games show this fault.".into()),
        clue: mistake
            .and_then(Mistake::named)
            .map(|mistake| format!("{} {}", mistake.what(), mistake.rule())),
        ..Fault::default()
    }
}
