//! Which of the two games something belongs to.

use std::path::Path;

use crate::input::Format;

/// File extensions of well-known formats other than ours. We refuse to save a game under one of
/// them.
const OTHER_FORMATS: &str = "
    png gif jpg jpeg bmp svg webp tif tiff ico heic avif apng eps mp4 mov avi mkv webm mp3 wav
    pdf ps doc docx odt rtf md tex html htm ppt pptx odp
    csv tsv xls xlsx ods xml yaml yml toml
    zip jar tar gz tgz bz2 xz 7z rar
    class exe sh bat py rs js c cpp kt";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Play,
    Battle,
}

impl Kind {
    /// Returns the game's name as it appears in lists and in JSON output.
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

    /// Returns this game's word for a round: "Round" or "Turn".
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

    /// Whether the extension of `path` is suitable for a saved game of this kind. An extension with
    /// no well-known meaning, such as `.map` or `.in`, suits either kind.
    pub fn can_be_saved_as(self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        let is_another_format = OTHER_FORMATS
            .split_whitespace()
            .any(|other| extension.eq_ignore_ascii_case(other));
        let suits = |format: Format| self == Self::Play && format == Format::Scenario;
        path.file_name().is_some() && !is_another_format && Format::named_by(path).is_none_or(suits)
    }
}
