//! Reading scenarios, Java tests and battle maps.
//!
//! ```
//! use tefball::input::{self, Setup};
//!
//! let file = input::load("duel.txt".as_ref(), "O\n\n  E\n".as_bytes())?;
//! assert!(matches!(&file.games[0].setup, Ok(Setup::Battle(map)) if map.occupants().count() == 2));
//! # Ok::<(), input::Error>(())
//! ```

mod comments;
mod decode;
#[cfg(feature = "program")]
pub(crate) mod embedded;
mod error;
mod format;
mod java;
pub(crate) mod java_tree;
mod json;
mod map;
mod role;
mod scenario;

use std::io::Read;
use std::path::Path;

pub use decode::Lines;
pub use error::Error;
pub use format::Format;
pub use role::Role;
pub use scenario::{PlayerSetup, Scenario};

use crate::Map;
use error::ReadError;

/// The size of the largest file that [`load`] accepts.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The starting position of a play or a battle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Setup {
    /// A play of Tefball.
    Play(Scenario),
    /// A battle of orcs and elves.
    Battle(Map),
}

/// One of the games in a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// A name that distinguishes this game from the others in the file. Only a Java test can hold
    /// several games.
    pub label: String,
    /// The game, or the reason why it could not be read. The file's other games may still be
    /// readable.
    pub setup: Result<Setup, Error>,
}

/// Everything that was read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contents {
    /// The format of the file.
    pub format: Format,
    /// The games in the file. There is at least one.
    pub games: Vec<Entry>,
    /// Whether the scenario file has comments. A [`Scenario`] does not keep them, so saving it
    /// would lose them.
    pub has_comments: bool,
    /// The package of a Java test, as written.
    pub package: Option<String>,
    /// A warning about something in the file that is allowed but is probably a mistake.
    pub warning: Option<String>,
}

impl Contents {
    fn single(format: Format, setup: Setup) -> Self {
        let games = vec![Entry {
            label: String::new(),
            setup: Ok(setup),
        }];
        Self {
            format,
            games,
            has_comments: false,
            package: None,
            warning: None,
        }
    }
}

/// Reads a file from `reader`. `name` is used in error messages. If it ends in `.json` or `.java`,
/// that decides the format; otherwise the format is guessed from the text.
///
/// # Errors
/// If the file cannot be read, is malformed, or exceeds a limit.
pub fn load(name: &Path, reader: impl Read) -> Result<Contents, Error> {
    let text = text_of(name, reader)?;
    let locate = |error: ReadError| error.locate(name, &text);
    match Format::of(name, &text) {
        Format::Scenario => json::read(&text),
        Format::Java => java::read(&text, locate),
        Format::Map => map::read(&text),
    }
    .map_err(locate)
}

/// Reads and decodes a whole file. It fails if the file is too large, or is not text.
fn text_of(name: &Path, reader: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let unplaced = |message: String| ReadError::unplaced(message).locate(name, "");
    let mut bounded = reader.take(MAX_FILE_BYTES as u64 + 1);
    bounded
        .read_to_end(&mut bytes)
        .map_err(|error| unplaced(error.to_string()))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(unplaced(
            "the file is larger than the limit of 1 MiB".into(),
        ));
    }

    let text = decode::decode(&bytes);
    format::check_is_text(&text).map_err(|error| error.locate(name, &text))?;
    Ok(text)
}
