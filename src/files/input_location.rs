//! Where a game or a transcript comes from.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::game::lessons::Lesson;
use crate::game::puzzle::Puzzle;
use crate::game::{Example, Game, Kind};
use crate::input::MAX_FILE_BYTES;

pub type Bytes = Arc<[u8]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    File(PathBuf),
    /// A pipe or a device, which can be read only once.
    Stream(PathBuf),
    StandardInput,
    Example(&'static Example),
    Lesson(&'static Lesson),
    Puzzle(Arc<Puzzle>),
    /// A game that the program has made up, by its name. Only its `Source` has its text.
    Made(PathBuf),
    /// A blank game, perhaps with the name that it is to be saved under.
    New(Kind, Option<PathBuf>),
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
            Self::File(path) | Self::Stream(path) | Self::Made(path) | Self::New(_, Some(path)) => {
                path
            }
            Self::StandardInput => Path::new("standard input"),
            Self::Example(example) => Path::new(example.name),
            Self::Lesson(lesson) => Path::new(&lesson.name),
            Self::Puzzle(puzzle) => Path::new(&puzzle.name),
            Self::New(_, None) => Path::new("untitled"),
        }
    }

    /// The path of a file that can be read again.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }

    /// The folder that it lies in, or else the current one.
    pub fn folder(&self) -> &Path {
        match self {
            Self::File(path) | Self::New(_, Some(path)) => path.parent().unwrap_or(Path::new("")),
            _ => Path::new(""),
        }
    }

    /// A name, without an extension, for a file saved from it.
    pub fn stem(&self) -> String {
        match (self, self.name().file_stem()) {
            (Self::Stream(_) | Self::StandardInput, _) | (_, None) => "untitled".to_owned(),
            // The puzzle's own file may have its name.
            (Self::Puzzle(puzzle), _) => format!("{}-set-up", puzzle.name),
            (_, Some(stem)) => stem.to_string_lossy().into_owned(),
        }
    }

    pub fn reader(&self) -> Result<Box<dyn Read>, String> {
        Ok(match self {
            Self::File(path) | Self::Stream(path) => {
                Box::new(File::open(path).map_err(|error| self.unreadable(&error))?)
            }
            Self::StandardInput => Box::new(io::stdin()),
            Self::Lesson(lesson) => Box::new(io::Cursor::new(lesson.game.text())),
            Self::Puzzle(puzzle) => Box::new(io::Cursor::new(puzzle.start.to_text())),
            Self::Made(_) => return Err(self.unreadable(&io::ErrorKind::NotFound.into())),
            Self::Example(example) => Box::new(example.text.as_bytes()),
            Self::New(kind, _) => Box::new(io::Cursor::new(Game::blank(*kind).to_text())),
        })
    }

    pub fn unreadable(&self, error: &io::Error) -> String {
        format!("{}: cannot read it: {error}", self.name().display())
    }

    /// Enough bytes to tell whether the file is past the limit, and no more.
    pub fn bytes(&self) -> Result<Bytes, String> {
        let mut bytes = Vec::new();
        let mut bounded = self.reader()?.take(MAX_FILE_BYTES as u64 + 1);
        bounded
            .read_to_end(&mut bytes)
            .map_err(|error| self.unreadable(&error))?;
        Ok(bytes.into())
    }
}
