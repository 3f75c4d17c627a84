//! What the user has achieved so far. `files::progress` keeps it on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;

use super::lesson::{self, Lesson};
use super::puzzle::{FreeValues, Puzzle};

/// Something that the user has just achieved. The file is updated by applying these to whatever it
/// holds, so two windows do not overwrite each other's progress.
#[derive(Clone)]
pub enum ProgressChange {
    /// This set-up reached the puzzle's goal.
    Solved(Arc<Puzzle>, FreeValues),
    /// The user reached the last caption.
    LessonDone(Arc<Lesson>),
}

impl ProgressChange {
    /// Says what the user did, as in "solved first-pass".
    pub fn words(&self) -> String {
        match self {
            Self::Solved(puzzle, _) => format!("solved {}", puzzle.name),
            Self::LessonDone(lesson) => format!("finished the lesson {}", lesson.name),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Progress {
    /// The best solution of each puzzle, by the puzzle's key. Scores are not stored. They are
    /// recalculated from the solutions, so that they stay correct if a puzzle changes.
    pub solved: BTreeMap<String, FreeValues>,
    /// The keys of the lessons that are done.
    pub lessons: BTreeSet<String>,
}

impl Progress {
    /// Returns the number of rounds that the user's best solution takes, if the puzzle has been
    /// solved.
    pub fn best(&self, puzzle: &Puzzle) -> Option<usize> {
        puzzle.score(self.solved.get(&puzzle.key)?)
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::LessonDone(lesson) => _ = self.lessons.insert(lesson.key.clone()),
            ProgressChange::Solved(puzzle, values) => {
                let is_better = |rounds| self.best(puzzle).is_none_or(|best| rounds < best);
                if puzzle.score(values).is_some_and(is_better) {
                    self.solved.insert(puzzle.key.clone(), values.clone());
                }
            }
        }
    }

    /// Merges in the progress that was read from the file. Whatever the file does not have is kept.
    pub fn take_saved(&mut self, saved: Self) {
        self.solved.extend(saved.solved);
        self.lessons.extend(saved.lessons);
    }

    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.key)
    }

    /// Returns the first built-in lesson that is not done.
    pub fn next_lesson(&self) -> Option<&'static Arc<Lesson>> {
        lesson::bundled::ALL
            .iter()
            .find(|lesson| !self.is_done(lesson))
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
