//! What the user has achieved so far. `files::progress` keeps it on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lesson::{self, Lesson};
use super::puzzle::{FreeValues, Puzzle};

/// Older attempts at a puzzle are forgotten.
const MAX_ATTEMPTS: usize = 50;

/// Something that the user has just done. The file is updated by applying these to whatever it
/// holds, so two windows do not overwrite each other's progress.
#[derive(Clone)]
pub enum ProgressChange {
    /// The puzzle is now set up like this.
    SetUp(Arc<Puzzle>, FreeValues),
    /// This set-up was run to its end. It is a solution if it reached the goal.
    Ran(Arc<Puzzle>, FreeValues),
    /// The puzzle's throw map was shown, which gives the answer away.
    Revealed(Arc<Puzzle>),
    /// The user reached the last caption.
    LessonDone(Arc<Lesson>),
}

impl ProgressChange {
    /// Says what the user achieved, as in "solved first-pass", if it is anything.
    pub fn achievement(&self) -> Option<String> {
        match self {
            Self::Ran(puzzle, values) => puzzle
                .score(values)
                .map(|_| format!("solved {}", puzzle.name)),
            Self::LessonDone(lesson) => Some(format!("finished the lesson {}", lesson.name)),
            Self::SetUp(..) | Self::Revealed(_) => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Progress {
    /// The best solution of each puzzle that was found before any reveal, by the puzzle's key. Scores
    /// are not stored. They are recalculated, so that they stay correct if a puzzle changes.
    pub solved: BTreeMap<String, FreeValues>,
    /// The rest of the user's work on each puzzle, by the same key.
    pub puzzles: BTreeMap<String, PuzzleWork>,
    /// The keys of the lessons that are done.
    pub lessons: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct PuzzleWork {
    pub set_up: Option<FreeValues>,
    /// Each set-up that has been run, once, with the oldest first.
    pub attempts: Vec<FreeValues>,
    pub is_revealed: bool,
    /// The best solution that was found after the reveal.
    pub solved_after_reveal: Option<FreeValues>,
}

impl Progress {
    /// Returns the number of rounds that the user's best solution takes, if the puzzle has been
    /// solved without the throw map.
    pub fn best(&self, puzzle: &Puzzle) -> Option<usize> {
        puzzle.score(self.solved.get(&puzzle.key)?)
    }

    pub fn best_after_reveal(&self, puzzle: &Puzzle) -> Option<usize> {
        puzzle.score(
            self.puzzles
                .get(&puzzle.key)?
                .solved_after_reveal
                .as_ref()?,
        )
    }

    pub fn is_revealed(&self, puzzle: &Puzzle) -> bool {
        self.puzzles
            .get(&puzzle.key)
            .is_some_and(|work| work.is_revealed)
    }

    fn work_on(&mut self, puzzle: &Puzzle) -> &mut PuzzleWork {
        self.puzzles.entry(puzzle.key.clone()).or_default()
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::SetUp(puzzle, values) => {
                self.work_on(puzzle).set_up = Some(values.clone())
            }
            ProgressChange::Ran(puzzle, values) => self.add_run(puzzle, values),
            ProgressChange::Revealed(puzzle) => self.work_on(puzzle).is_revealed = true,
            ProgressChange::LessonDone(lesson) => _ = self.lessons.insert(lesson.key.clone()),
        }
    }

    fn add_run(&mut self, puzzle: &Puzzle, values: &FreeValues) {
        let attempts = &mut self.work_on(puzzle).attempts;
        if !attempts.contains(values) {
            attempts.push(values.clone());
            attempts.drain(..attempts.len().saturating_sub(MAX_ATTEMPTS));
        }
        let Some(rounds) = puzzle.score(values) else {
            return;
        };
        let beats = |best: Option<usize>| best.is_none_or(|best| rounds < best);
        if !self.is_revealed(puzzle) && beats(self.best(puzzle)) {
            self.solved.insert(puzzle.key.clone(), values.clone());
        } else if self.is_revealed(puzzle) && beats(self.best_after_reveal(puzzle)) {
            self.work_on(puzzle).solved_after_reveal = Some(values.clone());
        }
    }

    /// Merges in the progress that was read from the file. Whatever the file does not have is kept.
    pub fn take_saved(&mut self, saved: Self) {
        self.solved.extend(saved.solved);
        self.puzzles.extend(saved.puzzles);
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

    /// Returns the label for the list of puzzles: `at par`, `solved`, `revealed` or an empty string.
    pub fn status(&self, puzzle: &Puzzle) -> &'static str {
        match self.best(puzzle) {
            Some(best) if puzzle.par.is_some_and(|par| best <= par) => "at par",
            Some(_) => "solved",
            None if self.best_after_reveal(puzzle).is_some() => "revealed",
            None => "",
        }
    }
}
