//! The user's progress, and the part of it that is not on disk yet.

use crate::game::progress::{Progress, ProgressChange};

pub struct ProgressState {
    pub current: Progress,
    /// Changes stay here until a save succeeds. Each later save tries them again, as does the exit.
    pub unsaved: Vec<ProgressChange>,
}

impl ProgressState {
    pub fn new(current: Progress) -> Self {
        Self {
            current,
            unsaved: Vec::new(),
        }
    }

    pub fn add(&mut self, change: ProgressChange) {
        self.current.apply(&change);
        // Every arrow key gives a new set-up, and only the last of a row of them matters.
        if let (Some(ProgressChange::SetUp(earlier, _)), ProgressChange::SetUp(puzzle, _)) =
            (self.unsaved.last(), &change)
            && earlier.key == puzzle.key
        {
            self.unsaved.pop();
        }
        self.unsaved.push(change);
    }

    /// Takes what the progress file holds after a save. That may include progress from another
    /// window.
    pub fn mark_saved(&mut self, saved: Progress) {
        self.current.take_saved(saved);
        self.unsaved.clear();
    }
}
