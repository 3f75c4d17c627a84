//! The result of the search for mistakes: which mistakes and choices explain an output, and how
//! much of it they explain.

use crate::judge::mistakes::{Choice, MistakeVariant};

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub mistakes: Vec<MistakeVariant>,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fit {
    /// The explanation reproduces all of the output.
    #[default]
    Whole,
    /// It reproduces the first wrong round, and something else goes wrong later.
    FirstWrongRound,
    /// The mistake is obvious from the output itself, so no model had to be run.
    Direct,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    pub best: Option<Explanation>,
    /// Other explanations that fit as well as `best` does.
    pub equals: Vec<Explanation>,
    pub fit: Fit,
    /// Whether the search reached its limit before it had tried every explanation.
    pub gave_up: bool,
    /// One entry for each game that was searched: the mistakes of `best` that explain that game's
    /// first wrong round, and whether they reproduce the whole game.
    pub(super) parts: Vec<(Vec<MistakeVariant>, bool)>,
}

impl Explanation {
    /// The names of the mistakes. If there are no mistakes, the names of the choices.
    pub fn names(&self) -> Vec<&'static str> {
        if self.mistakes.is_empty() {
            self.choices.iter().map(|choice| choice.name()).collect()
        } else {
            self.mistakes()
        }
    }

    pub fn mistakes(&self) -> Vec<&'static str> {
        self.mistakes
            .iter()
            .map(|made| made.mistake.name())
            .collect()
    }
}

impl Diagnosis {
    /// Makes the first explanation the best one. Explanations that differ only in the variant of a
    /// mistake count as one.
    pub(super) fn of(fitting: Vec<Explanation>, fit: Fit) -> Self {
        let mut distinct: Vec<Explanation> = Vec::new();
        for explanation in fitting {
            if distinct
                .iter()
                .all(|kept| kept.names() != explanation.names())
            {
                distinct.push(explanation);
            }
        }
        let mut distinct = distinct.into_iter();
        Self {
            best: distinct.next(),
            equals: distinct.collect(),
            fit,
            ..Self::default()
        }
    }

    /// The part of a diagnosis of several games that applies to the game at `index`.
    pub(super) fn part_for(&self, index: usize) -> Self {
        let (Some(best), Some((mistakes, is_whole))) = (
            &self.best,
            self.parts
                .get(index)
                .filter(|(mistakes, _)| !mistakes.is_empty()),
        ) else {
            return Self {
                gave_up: self.gave_up,
                ..Self::default()
            };
        };
        Self {
            best: Some(Explanation {
                mistakes: mistakes.clone(),
                choices: best.choices.clone(),
            }),
            equals: if *mistakes == best.mistakes {
                self.equals.clone()
            } else {
                Vec::new()
            },
            fit: if *is_whole {
                Fit::Whole
            } else {
                Fit::FirstWrongRound
            },
            ..Self::default()
        }
    }
}
