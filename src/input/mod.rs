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

/// The start of either game.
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
    /// Tells it from the file's other games. Only Java tests hold several.
    pub label: String,
    /// The game, or why it cannot be read although the file's other games may be.
    pub setup: Result<Setup, Error>,
}

/// Everything that a file says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contents {
    /// What kind of file it is.
    pub format: Format,
    /// Its games, of which there is at least one.
    pub games: Vec<Entry>,
    /// Whether a scenario has comments, which a [`Scenario`] does not keep.
    pub has_comments: bool,
    /// The package of a Java test, as written.
    pub package: Option<String>,
    /// Something that its author may not have meant.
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

/// Reads a file from `reader`. Its `name` appears in errors, and its extension may fix the format.
///
/// # Errors
/// If the file is unreadable, malformed or past a limit.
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
