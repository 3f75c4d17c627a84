//! From a name on the command line or in the picker to a game.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tefball::input::{self, Contents, Format, MAX_FILE_BYTES};

use crate::examples::Example;
use crate::game::Game;
use crate::words::count;

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    File(PathBuf),
    /// A pipe or a device, which can be read only once.
    Stream(PathBuf),
    StandardInput,
    Example(&'static Example),
}

impl Origin {
    pub fn of(path: &Path) -> Self {
        if path == Path::new("-") {
            Self::StandardInput
        } else if path.metadata().is_ok_and(|found| !found.is_file()) {
            Self::Stream(path.to_owned())
        } else {
            Self::File(path.to_owned())
        }
    }

    /// What messages call it.
    pub fn name(&self) -> &Path {
        match self {
            Self::File(path) | Self::Stream(path) => path,
            Self::StandardInput => Path::new("standard input"),
            Self::Example(example) => Path::new(example.name),
        }
    }

    /// The path of a file that can be read again.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }

    /// A name, without an extension, for a file saved from it.
    pub fn stem(&self) -> String {
        let named = matches!(self, Self::File(_) | Self::Example(_));
        self.name()
            .file_stem()
            .filter(|_| named)
            .map_or("untitled".into(), |stem| {
                stem.to_string_lossy().into_owned()
            })
    }

    pub fn reader(&self) -> Result<Box<dyn Read>, String> {
        Ok(match self {
            Self::File(path) | Self::Stream(path) => {
                Box::new(File::open(path).map_err(|error| self.unreadable(&error))?)
            }
            Self::StandardInput => Box::new(io::stdin()),
            Self::Example(example) => Box::new(example.text.as_bytes()),
        })
    }

    pub fn unreadable(&self, error: &io::Error) -> String {
        format!("{}: cannot read it: {error}", self.name().display())
    }

    /// Enough bytes to tell whether the file is past the limit, and no more.
    pub(super) fn bytes(&self) -> Result<Rc<[u8]>, String> {
        let mut bytes = Vec::new();
        self.reader()?
            .take(MAX_FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| self.unreadable(&error))?;
        Ok(bytes.into())
    }
}

/// A file that has been read, with all of its games.
#[derive(Clone, Debug)]
pub struct OpenFile {
    pub origin: Origin,
    pub contents: Contents,
    bytes: Rc<[u8]>,
}

/// One game of a file.
#[derive(Clone, Debug)]
pub struct Opened {
    pub game: Game,
    pub source: Source,
    pub warning: Option<String>,
}

/// Where a game came from, and what saving it there would involve.
#[derive(Clone, Debug)]
pub struct Source {
    pub origin: Origin,
    /// Counted from 1, if the file has several.
    pub game_number: Option<usize>,
    pub is_java: bool,
    pub has_comments: bool,
    pub package: Option<String>,
    /// The file as last read or saved, to tell whether someone else has changed it.
    pub bytes: Rc<[u8]>,
}

impl Source {
    /// The file that a save would replace. A Java test is never saved over.
    pub fn path_to_save(&self) -> Option<&Path> {
        self.origin.path().filter(|_| !self.is_java)
    }

    pub fn name(&self) -> String {
        self.origin.name().display().to_string()
    }
}

pub fn open(origin: Origin) -> Result<OpenFile, String> {
    OpenFile::parse(origin.bytes()?, origin)
}

impl OpenFile {
    pub fn parse(bytes: Rc<[u8]>, origin: Origin) -> Result<Self, String> {
        let contents = input::load(origin.name(), &bytes[..]).map_err(|error| error.to_string())?;
        Ok(Self {
            origin,
            contents,
            bytes,
        })
    }

    pub fn has_several_games(&self) -> bool {
        self.contents.games.len() > 1
    }

    /// The game with this `number`, counted from 1, which may be left out if there is only one.
    pub fn pick(&self, number: Option<usize>) -> Result<Opened, String> {
        let (name, games) = (self.origin.name().display(), &self.contents.games);
        let plays = count(games.len(), "play");
        if number.is_none() && self.has_several_games() {
            return Err(format!(
                "{name} sets up {plays}; choose one with --game N, from 1 to {}",
                games.len()
            ));
        }
        let chosen = number.unwrap_or(1);
        let entry = games
            .get(chosen - 1)
            .ok_or_else(|| format!("{name} has no play {chosen}: it sets up {plays}"))?;
        let source = Source {
            origin: self.origin.clone(),
            game_number: number.filter(|_| self.has_several_games()),
            is_java: self.contents.format == Format::Java,
            has_comments: self.contents.has_comments,
            package: self.contents.package.clone(),
            bytes: Rc::clone(&self.bytes),
        };
        let game = Game::from_setup(entry.setup.as_ref().map_err(ToString::to_string)?)?;
        let warning = self
            .contents
            .warning
            .as_ref()
            .map(|warning| format!("{name}: warning: {warning}"));
        Ok(Opened {
            game,
            source,
            warning,
        })
    }
}
