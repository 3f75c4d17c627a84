//! Which of the two games something belongs to.

use std::path::Path;

use crate::input::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Play,
    Battle,
}

impl Kind {
    /// As in listings and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "tefball",
            Self::Battle => "battle",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Play => "Tefball",
            Self::Battle => "Orcs vs. elves",
        }
    }

    /// What the game calls a round.
    pub fn round(self) -> &'static str {
        match self {
            Self::Play => "Round",
            Self::Battle => "Turn",
        }
    }

    /// The usual extension of a saved game.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Play => "json",
            Self::Battle => "txt",
        }
    }

    /// An extension that fixes another format would keep the file from opening again.
    pub fn can_be_saved_as(self, path: &Path) -> bool {
        let suits = |format: Format| self == Self::Play && format == Format::Scenario;
        path.file_name().is_some() && Format::named_by(path).is_none_or(suits)
    }
}
