//! How a game of either kind ends.

use serde::Serialize;

use super::Kind;
use crate::sim::{GameResultEnum, Outcome};

/// The ending of a play or a battle. It serializes like the `result` in the output of `--json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum GameEnd {
    Play(GameResultEnum),
    Battle(Outcome),
}

impl GameEnd {
    /// Returns the endings that a game of this kind can have, if anyone takes part in it.
    pub fn possible(kind: Kind) -> Vec<Self> {
        use GameResultEnum::{Incompletion, Interception, Reception, Sack};
        match kind {
            Kind::Play => [Reception, Interception, Sack, Incompletion]
                .map(Self::Play)
                .into(),
            Kind::Battle => [Outcome::ElvesWin, Outcome::OrcsWin, Outcome::Ceasefire]
                .map(Self::Battle)
                .into(),
        }
    }

    /// Describes the ending in as few letters as a narrow list needs.
    pub fn short_words(self) -> &'static str {
        match self {
            Self::Play(GameResultEnum::Reception) => "caught",
            Self::Play(GameResultEnum::Interception) => "intercepted",
            Self::Play(GameResultEnum::Sack) => "sacked",
            Self::Play(_) => "incomplete",
            Self::Battle(Outcome::ElvesWin) => "elves won",
            Self::Battle(Outcome::OrcsWin) => "orcs won",
            Self::Battle(Outcome::Draw) => "draw",
            Self::Battle(_) => "ceasefire",
        }
    }

    /// Describes the ending for use in a sentence, as in "a reception".
    pub fn words(self) -> &'static str {
        match self {
            Self::Play(GameResultEnum::Reception) => "a reception",
            Self::Play(GameResultEnum::Interception) => "an interception",
            Self::Play(GameResultEnum::Sack) => "a sack",
            Self::Play(_) => "an incompletion",
            Self::Battle(Outcome::ElvesWin) => "a win for the elves",
            Self::Battle(Outcome::OrcsWin) => "a win for the orcs",
            Self::Battle(Outcome::Draw) => "a draw",
            Self::Battle(_) => "a ceasefire",
        }
    }
}
