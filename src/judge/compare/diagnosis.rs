//! What the search finds: the mistakes and choices that explain an output, and how well.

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
    /// The output shows it with no replay.
    Direct,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    pub best: Option<Explanation>,
    /// Those that fit just as well.
    pub equals: Vec<Explanation>,
    pub fit: Fit,
    /// Whether the search ran out of work before it had tried everything.
    pub gave_up: bool,
    /// By case: the mistakes of `best` that explain its first wrong round, and whether they give all of it.
    pub(super) parts: Vec<(Vec<MistakeVariant>, bool)>,
}

impl Explanation {
    /// Those of its mistakes, or with none those of its choices.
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
    /// Of explanations that differ only in how a mistake is made, the first is kept.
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

    /// What it says of the case at this index alone.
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
