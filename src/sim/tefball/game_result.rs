use std::fmt;

use serde::Serialize;

/// The result of a play, or `Ongoing` if it has not ended. `Display` writes it in capitals, as in
/// `RECEPTION`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum GameResultEnum {
    /// The play has not ended.
    Ongoing,
    /// A defender reached the quarterback before the throw.
    Sack,
    /// A defender caught the ball.
    Interception,
    /// A receiver caught the ball.
    Reception,
    /// The ball reached its target with no one there to catch it.
    Incompletion,
}

impl GameResultEnum {
    pub(super) fn is_over(self) -> bool {
        self != Self::Ongoing
    }
}

impl fmt::Display for GameResultEnum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ongoing => "ONGOING",
            Self::Sack => "SACK",
            Self::Interception => "INTERCEPTION",
            Self::Reception => "RECEPTION",
            Self::Incompletion => "INCOMPLETION",
        })
    }
}
