//! The puzzles that the user has solved, and which of those solutions are not on disk yet.

use std::sync::Arc;

use super::Effect;
use crate::game::puzzle::{FreeValues, Progress, Puzzle, SolvedPuzzle};

pub struct Solutions {
    pub progress: Progress,
    /// Solutions stay here until a save succeeds. Each later save tries them again, as does the
    /// exit.
    pub unsaved: Vec<SolvedPuzzle>,
}

impl Solutions {
    pub fn new(progress: Progress) -> Self {
        Self {
            progress,
            unsaved: Vec::new(),
        }
    }

    /// Records a solution, and returns the effect that saves it.
    pub fn add(&mut self, puzzle: Arc<Puzzle>, values: FreeValues) -> Effect {
        self.progress.record(&puzzle, &values);
        self.unsaved.push(SolvedPuzzle { puzzle, values });
        Effect::SaveSolutions(self.unsaved.clone())
    }

    /// Takes what the progress file holds after a save. That may include solutions from another
    /// window.
    pub fn mark_saved(&mut self, saved: Progress) {
        self.progress.take_saved(saved);
        self.unsaved.clear();
    }
}
