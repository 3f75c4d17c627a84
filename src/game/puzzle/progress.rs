//! The best set-up so far for each puzzle that has been solved.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{FreeValues, Puzzle};

/// A puzzle, and a set-up that reaches its goal.
#[derive(Clone)]
pub struct SolvedPuzzle {
    pub puzzle: Arc<Puzzle>,
    pub values: FreeValues,
}

/// The user's best solution of each puzzle, by the puzzle's key. Scores are not stored. They are
/// recalculated from the solutions, so that they stay correct if a puzzle changes.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Progress(BTreeMap<String, FreeValues>);

impl Progress {
    /// Returns the number of rounds that the user's best solution takes, if the puzzle has been
    /// solved.
    pub fn best(&self, puzzle: &Puzzle) -> Option<usize> {
        puzzle.score(self.0.get(&puzzle.key)?)
    }

    /// Stores `values` if they solve the puzzle in fewer rounds than the best solution so far.
    /// Returns true if they were stored.
    pub fn record(&mut self, puzzle: &Puzzle, values: &FreeValues) -> bool {
        let is_better = puzzle
            .score(values)
            .is_some_and(|rounds| self.best(puzzle).is_none_or(|best| rounds < best));
        if is_better {
            self.0.insert(puzzle.key.clone(), values.clone());
        }
        is_better
    }

    /// Merges in the progress that was read from the file. Solutions that the file does not have
    /// are kept.
    pub fn take_saved(&mut self, saved: Self) {
        self.0.extend(saved.0);
    }

    /// Returns the label for the list of puzzles: `at par`, `solved`, or an empty string.
    pub fn status(&self, puzzle: &Puzzle) -> &'static str {
        match self.best(puzzle) {
            Some(best) if puzzle.par.is_some_and(|par| best <= par) => "at par",
            Some(_) => "solved",
            None => "",
        }
    }
}
