//! Which mistakes a set of games would expose.

use rayon::prelude::*;

use crate::game::Game;
use crate::judge::compare::exposes;
use crate::judge::mistakes::Mistake;

/// The known mistakes, split by whether some of the games would expose them. Battle mistakes are
/// listed only if there is a battle among the games, and likewise for plays.
pub struct Coverage {
    pub exposed: Vec<Mistake>,
    pub missed: Vec<Mistake>,
}

impl Coverage {
    pub fn of(games: &[&Game]) -> Self {
        let mistakes = Mistake::ALL
            .par_iter()
            // Only a game with a repeated index shows this one, and the course promises not to test those.
            .filter(|&&mistake| mistake != Mistake::AcceptsRepeatedIndex)
            .filter(|mistake| games.iter().any(|game| game.kind() == mistake.kind()));
        let (exposed, missed) =
            mistakes.partition(|&&mistake| games.iter().any(|game| exposes(game, mistake)));
        Self { exposed, missed }
    }

    /// Words such as "22 of the 35 known mistakes".
    pub fn share(&self) -> String {
        format!(
            "{} of the {} known mistakes",
            self.exposed.len(),
            self.exposed.len() + self.missed.len()
        )
    }
}
