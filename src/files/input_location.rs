//! Where a game or a transcript comes from.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::game::lesson::Lesson;
use crate::game::puzzle::Puzzle;
use crate::game::{Example, Game, Kind};
use crate::input::MAX_FILE_BYTES;

pub type Bytes = Arc<[u8]>;

/// A place from which a game or a transcript can be read.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    File(PathBuf),
    /// A pipe or a device, which can be read only once.
    Stream(PathBuf),
    StandardInput,
    Example(&'static Example),
    /// A built-in lesson. A lesson of the user's own is a `File`, so that it is watched like any other.
    Lesson(Arc<Lesson>),
    Puzzle(Arc<Puzzle>),
    /// A game that this program generated. The path is only a name to show: there is no file, and the text is in
    /// `Source::bytes`.
    Made(PathBuf),
    /// A blank game for the editor, with the path to save it to if one has been chosen.
    New(Kind, Option<PathBuf>),
}

impl Origin {
    /// Classifies a path from the command line. `-` means standard input.
    pub fn of(path: &Path) -> Self {
        if path == Path::new("-") {
            Self::StandardInput
        } else if path.metadata().is_ok_and(|found| !found.is_file()) {
            Self::Stream(path.to_owned())
        } else {
            Self::File(path.to_owned())
        }
    }

    /// Returns the name to show in messages.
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

    /// Returns the path if this is a regular file, which can be watched and read again.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }

    /// Returns the key under which progress on the puzzle or lesson in this file is saved, which is its full path.
    pub fn progress_key(&self) -> String {
        let path = dunce::canonicalize(self.name()).unwrap_or(self.name().into());
        path.display().to_string()
    }

    /// Returns the folder that contains the file. If there is no file, returns the empty path, which means the current
    /// folder.
    pub fn folder(&self) -> &Path {
        match self {
            Self::File(path) | Self::New(_, Some(path)) => path.parent().unwrap_or(Path::new("")),
            _ => Path::new(""),
        }
    }

    /// Returns a file name, without an extension, under which the game could be saved.
    pub fn stem(&self) -> String {
        match (self, self.name().file_stem()) {
            (Self::Stream(_) | Self::StandardInput, _) | (_, None) => "untitled".to_owned(),
            // The suffix avoids suggesting the name of the puzzle's own file.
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
            Self::Lesson(lesson) => Box::new(io::Cursor::new(lesson.game.to_text())),
            Self::Puzzle(puzzle) => Box::new(io::Cursor::new(puzzle.start.to_text())),
            Self::Made(_) => return Err(self.unreadable(&io::ErrorKind::NotFound.into())),
            Self::Example(example) => Box::new(example.text.as_bytes()),
            Self::New(kind, _) => Box::new(io::Cursor::new(Game::blank(*kind).to_text())),
        })
    }

    /// Returns the message for an error in reading from this origin.
    pub fn unreadable(&self, error: &io::Error) -> String {
        format!("{}: cannot read it: {error}", self.name().display())
    }

    /// Reads the contents, but stops one byte past the size limit. That lets the parser refuse an oversized or endless
    /// input.
    pub fn bytes(&self) -> Result<Bytes, String> {
        let mut bytes = Vec::new();
        let mut bounded = self.reader()?.take(MAX_FILE_BYTES as u64 + 1);
        bounded
            .read_to_end(&mut bytes)
            .map_err(|error| self.unreadable(&error))?;
        Ok(bytes.into())
    }
}
