//! Reads and parses a game file, and picks one of the games in it.

use std::sync::Arc;

use std::ops::RangeInclusive;
use std::path::Path;

use super::{Bytes, Origin};
use crate::game::Game;
use crate::game::lesson::{Lesson, file as lesson_file};
use crate::game::puzzle::{Puzzle, file as puzzle_file};
use crate::input::{self, Format, Scenario};
use crate::text::count;

/// A file that has been read, with all of its games.
#[derive(Clone, Debug)]
pub struct OpenFile {
    pub source: Source,
    /// The file's games, of which there is at least one. Only a Java test can have several.
    pub entries: Vec<FileGame>,
    warning: Option<String>,
    /// See [`OpenFile::needs_running`].
    needs_running: bool,
}

/// One of a file's games, or the reason why that game cannot be read.
#[derive(Clone, Debug)]
pub struct FileGame {
    /// A short description that distinguishes this game from the others in the file.
    pub label: String,
    pub game: Result<Game, String>,
}

/// Why a game of a file cannot be opened.
#[derive(Debug, thiserror::Error)]
pub enum PickError {
    /// The play cannot be worked out from the Java source, but running the test with `--run` may find it.
    #[error("{0}")]
    NeedsRunning(String),
    #[error("{0}")]
    Unusable(String),
}

impl From<PickError> for String {
    fn from(error: PickError) -> Self {
        error.to_string()
    }
}

/// The game that was picked from a file, with where it came from.
#[derive(Clone, Debug)]
pub struct Opened {
    pub game: Game,
    pub source: Source,
    pub warning: Option<String>,
}

/// Where a game came from, and what is needed to save it back there safely.
#[derive(Clone, Debug)]
pub struct Source {
    pub origin: Origin,
    /// Which of the file's games this is, counted from 1. It is `None` if the file has only one.
    pub game_number: Option<usize>,
    pub is_java: bool,
    /// True if the Java test was run to find its plays. The user has then already agreed to running this file.
    pub was_run: bool,
    /// The package that a Java test declares.
    pub package: Option<String>,
    /// The lesson that the game belongs to.
    pub lesson: Option<Arc<Lesson>>,
    /// The file's contents when it was last read or saved. Comparing them with the disk shows whether someone else has
    /// changed the file.
    pub bytes: Bytes,
}

impl Source {
    pub fn new(origin: Origin, bytes: Bytes) -> Self {
        Self {
            origin,
            game_number: None,
            is_java: false,
            was_run: false,
            package: None,
            lesson: None,
            bytes,
        }
    }

    /// Returns the path that Save writes to, or `None` if the user must choose one. A Java test or a lesson is
    /// never overwritten.
    pub fn path_to_save(&self) -> Option<&Path> {
        match &self.origin {
            Origin::New(_, path) => path.as_deref(),
            _ if self.is_java || self.lesson.is_some() => None,
            origin => origin.path(),
        }
    }

    /// Returns the title to show for `game`, which was read from this source.
    pub fn title_of(&self, game: &Game) -> String {
        if let Some(lesson) = &self.lesson {
            return lesson.title.clone();
        }
        let path = self.origin.name();
        let file_name = path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy();
        let name = game.name().unwrap_or(&file_name);
        match self.game_number {
            Some(number) => format!("{name}, play {number}"),
            None => name.to_owned(),
        }
    }

    pub fn name(&self) -> String {
        self.origin.name().display().to_string()
    }
}

/// Reads a file of games. A puzzle file opens as that puzzle.
pub fn open(origin: Origin) -> Result<OpenFile, String> {
    let bytes = origin.bytes()?;
    if origin.path().is_some() && puzzle_file::is_a_puzzle(origin.name(), &bytes) {
        return open(Origin::Puzzle(read_puzzle(&origin, &bytes)?));
    }
    OpenFile::parse(bytes, origin)
}

pub fn read_puzzle(origin: &Origin, bytes: &[u8]) -> Result<Arc<Puzzle>, String> {
    puzzle_file::read(origin.name(), origin.progress_key(), bytes)
        .map(Arc::new)
        .map_err(|error| error.to_string())
}

impl OpenFile {
    /// Parses a file's contents. A Java test that has to be run to find its plays is not an error here: it gives a file
    /// with one entry, which holds that explanation.
    pub fn parse(bytes: Bytes, origin: Origin) -> Result<Self, String> {
        if matches!(origin, Origin::Lesson(_)) || lesson_file::is_a_lesson(origin.name(), &bytes) {
            return Self::parse_lesson(bytes, origin);
        }
        let loaded = input::load(origin.name(), &bytes[..]);
        let mut file = Self {
            source: Source::new(origin, bytes),
            entries: Vec::new(),
            warning: None,
            needs_running: false,
        };
        let entries = match loaded {
            Ok(contents) => {
                file.source.is_java = contents.format == Format::Java;
                file.source.package = contents.package;
                file.warning = contents.warning;
                contents
                    .games
                    .into_iter()
                    .map(|entry| (entry.label, entry.setup))
                    .collect()
            }
            Err(error) if error.needs_running() => vec![(String::new(), Err(error))],
            Err(error) => return Err(error.to_string()),
        };
        for (label, setup) in entries {
            file.needs_running |= setup.as_ref().is_err_and(input::Error::needs_running);
            let game = setup
                .map_err(|error| error.to_string())
                .map(Game::from_setup);
            file.entries.push(FileGame { label, game });
        }
        file.source.is_java |= file.needs_running;
        Ok(file)
    }

    /// Parses a file that must be a lesson. Its one entry is the lesson's game.
    pub fn parse_lesson(bytes: Bytes, origin: Origin) -> Result<Self, String> {
        let lesson = match &origin {
            Origin::Lesson(lesson) => Arc::clone(lesson),
            _ => lesson_file::read(origin.name(), origin.progress_key(), &bytes)
                .map_err(|error| error.to_string())?
                .into(),
        };
        Ok(Self {
            entries: vec![FileGame {
                label: String::new(),
                game: Ok(lesson.game.clone()),
            }],
            source: Source {
                lesson: Some(lesson),
                ..Source::new(origin, bytes)
            },
            warning: None,
            needs_running: false,
        })
    }

    /// Builds the file for a Java test from the plays that were recorded by running it. Each play is paired with its
    /// label.
    pub fn of_recorded_plays(
        source: Source,
        plays: Vec<(String, Result<Scenario, String>)>,
        warning: Option<String>,
    ) -> Self {
        let name = source.name();
        let entry = |(label, scenario): (String, Result<Scenario, String>)| FileGame {
            label,
            game: scenario
                .map(Game::Play)
                .map_err(|reason| format!("{name}: {reason}")),
        };
        Self {
            entries: plays.into_iter().map(entry).collect(),
            source,
            warning,
            needs_running: false,
        }
    }

    /// Returns true if this is a Java test with a play that can be found only by running it.
    pub fn needs_running(&self) -> bool {
        self.needs_running
    }

    pub fn warning(&self) -> Option<String> {
        self.warning
            .as_ref()
            .map(|warning| format!("{}: warning: {warning}", self.source.name()))
    }

    /// Returns the numbers of all the file's games, counted from 1, or just `only` if that is given.
    pub fn numbers(&self, only: Option<usize>) -> RangeInclusive<usize> {
        only.map_or(1..=self.entries.len(), |number| number..=number)
    }

    pub fn has_several_games(&self) -> bool {
        self.entries.len() > 1
    }

    /// Returns the game with this `number`, counted from 1. The number may be `None` if the file has only one game.
    pub fn pick(&self, number: Option<usize>) -> Result<Opened, PickError> {
        self.game_numbered(number).map_err(|reason| {
            if self.needs_running {
                PickError::NeedsRunning(reason)
            } else {
                PickError::Unusable(reason)
            }
        })
    }

    fn game_numbered(&self, number: Option<usize>) -> Result<Opened, String> {
        let name = self.source.name();
        let all = self.entries.len();
        let plays = count(all, "play");
        // If the last play could not be read without running the test, more plays may follow it. Report that error,
        // since our count of the plays may be wrong.
        if let Some(FileGame {
            game: Err(reason), ..
        }) = self.entries.last()
            && self.needs_running
            && number.is_none_or(|number| number > all)
        {
            return Err(reason.clone());
        }
        if number.is_none() && self.has_several_games() {
            return Err(format!(
                "{name} sets up {plays}; choose one with --game N, from 1 to {all}"
            ));
        }
        let chosen = number.unwrap_or(1);
        let Some(entry) = self.entries.get(chosen - 1) else {
            return Err(format!("{name} has no play {chosen}: it sets up {plays}"));
        };
        Ok(Opened {
            game: entry.game.clone()?,
            source: Source {
                game_number: if self.has_several_games() {
                    number
                } else {
                    None
                },
                ..self.source.clone()
            },
            warning: self.warning(),
        })
    }

    /// Returns the first game that can be read. If none can, returns the first game's error.
    pub fn first_readable(&self) -> Result<Opened, PickError> {
        let index = self.entries.iter().position(|entry| entry.game.is_ok());
        self.pick(Some(index.unwrap_or(0) + 1))
    }
}
