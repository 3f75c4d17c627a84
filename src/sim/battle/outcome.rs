use std::fmt;

use serde::Serialize;

use super::World;

/// How a battle ended. It displays as the last line of the plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Outcome {
    /// No one is left.
    Draw,
    /// Only orcs are left.
    OrcsWin,
    /// Only elves are left.
    ElvesWin,
    /// No one attacked for [`World::CEASEFIRE_TURNS`] turns in a row.
    Ceasefire,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("Draw: no one is left."),
            Self::OrcsWin => f.write_str("The orcs win."),
            Self::ElvesWin => f.write_str("The elves win."),
            Self::Ceasefire => write!(
                f,
                "Ceasefire: no attacks for {} turns.",
                World::CEASEFIRE_TURNS
            ),
        }
    }
}
