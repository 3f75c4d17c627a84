//! The set-ups of a puzzle that the user has run, and how each turned out.

use std::ops::Range;

use crate::game::puzzle::FreeValues;
use crate::replay::puzzle::RunReview;

/// The sidebar lists this many attempts at a time.
const LISTED: usize = 4;

pub struct Attempts {
    /// Each set-up that has been run to its end, once, with the oldest first.
    pub set_ups: Vec<FreeValues>,
    /// The index of the one that was last run or brought back. Its paths stay on the board.
    pub current: Option<usize>,
    /// A job makes these, so that of a new attempt may still be missing.
    reviews: Vec<RunReview>,
}

impl Attempts {
    /// The current attempt is the one that `set_up` repeats, or else the latest.
    pub fn new(set_ups: Vec<FreeValues>, set_up: &FreeValues) -> Self {
        let current = set_ups
            .iter()
            .position(|values| values == set_up)
            .or(set_ups.len().checked_sub(1));
        Self {
            set_ups,
            current,
            reviews: Vec::new(),
        }
    }

    pub fn add(&mut self, values: &FreeValues) {
        if !self.set_ups.contains(values) {
            self.set_ups.push(values.clone());
        }
        self.current = self.set_ups.iter().position(|other| other == values);
    }

    pub fn add_reviews(&mut self, reviews: Vec<RunReview>) {
        self.reviews.extend(reviews);
    }

    pub fn review_of(&self, values: &FreeValues) -> Option<&RunReview> {
        self.reviews.iter().find(|review| review.values == *values)
    }

    pub fn current_review(&self) -> Option<&RunReview> {
        self.review_of(&self.set_ups[self.current?])
    }

    /// Returns the index of the attempt that `[` (-1) or `]` (1) brings back. If `set_up` has changed
    /// since the current attempt, the first press goes back to that one.
    pub fn neighbour(&self, step: i8, set_up: &FreeValues) -> Option<usize> {
        let current = self.current?;
        if self.set_ups[current] != *set_up {
            return Some(current);
        }
        current
            .checked_add_signed(step.into())
            .filter(|&index| index < self.set_ups.len())
    }

    /// Returns the indices of the attempts to list. They are the latest, unless the current one is older.
    pub fn listed(&self) -> Range<usize> {
        let first = self
            .set_ups
            .len()
            .saturating_sub(LISTED)
            .min(self.current.unwrap_or(0));
        first..self.set_ups.len().min(first + LISTED)
    }
}
