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

/// A score is never stored: it is played again, so that it is true of a puzzle that has since changed.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Progress(BTreeMap<String, FreeValues>);

impl Progress {
    pub fn best(&self, puzzle: &Puzzle) -> Option<usize> {
        puzzle.score(self.0.get(&puzzle.key)?)
    }

    /// Keeps the values if they solve it in fewer rounds than any before, and tells whether they do.
    pub fn record(&mut self, puzzle: &Puzzle, values: &FreeValues) -> bool {
        let is_better = puzzle
            .score(values)
            .is_some_and(|rounds| self.best(puzzle).is_none_or(|best| rounds < best));
        if is_better {
            self.0.insert(puzzle.key.clone(), values.clone());
        }
        is_better
    }

    /// Takes what the file holds. A puzzle that it lacks, because it has been removed since, stays solved.
    pub fn take_saved(&mut self, saved: Self) {
        self.0.extend(saved.0);
    }

    /// For a list: `at par`, `solved` or nothing.
    pub fn status(&self, puzzle: &Puzzle) -> &'static str {
        match self.best(puzzle) {
            Some(best) if puzzle.par.is_some_and(|par| best <= par) => "at par",
            Some(_) => "solved",
            None => "",
        }
    }
}
