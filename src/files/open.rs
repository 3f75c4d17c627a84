//! From a name on the command line or in the picker to a game.

use std::ops::RangeInclusive;
use std::path::Path;

use super::{Bytes, Origin};
use crate::game::Game;
use crate::input::{self, Format, Scenario};
use crate::text::count;

/// A file that has been read, with all of its games.
#[derive(Clone, Debug)]
pub struct OpenFile {
    pub source: Source,
    /// Never empty.
    pub entries: Vec<FileGame>,
    warning: Option<String>,
    needs_running: bool,
}

#[derive(Clone, Debug)]
pub struct FileGame {
    /// Tells it from the file's other games.
    pub label: String,
    pub game: Result<Game, String>,
}

/// Why a game of a file cannot be opened.
#[derive(Debug, thiserror::Error)]
pub enum PickError {
    /// Running the Java test may give the play that reading it cannot.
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
    /// Whether it was read by running it, which the user has then agreed to.
    pub was_run: bool,
    pub package: Option<String>,
    /// The file as last read or saved, to tell whether someone else has changed it.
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
            bytes,
        }
    }

    /// The file that a save would write. A Java test is never saved over.
    pub fn path_to_save(&self) -> Option<&Path> {
        match &self.origin {
            Origin::New(_, path) => path.as_deref(),
            _ if self.is_java => None,
            origin => origin.path(),
        }
    }

    /// What to call `game`, which came from here.
    pub fn title_of(&self, game: &Game) -> String {
        if let Origin::Lesson(lesson) = self.origin {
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

pub fn open(origin: Origin) -> Result<OpenFile, String> {
    OpenFile::parse(origin.bytes()?, origin)
}

impl OpenFile {
    /// A Java test that cannot be read at all without running it still opens, with that as its one entry.
    pub fn parse(bytes: Bytes, origin: Origin) -> Result<Self, String> {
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

    /// A Java test whose plays were learnt by running it. Each comes with its label.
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

    /// Whether running it would tell more than reading it has.
    pub fn needs_running(&self) -> bool {
        self.needs_running
    }

    pub fn warning(&self) -> Option<String> {
        self.warning
            .as_ref()
            .map(|warning| format!("{}: warning: {warning}", self.source.name()))
    }

    /// The numbers of all its games, or `only` that one.
    pub fn numbers(&self, only: Option<usize>) -> RangeInclusive<usize> {
        only.map_or(1..=self.entries.len(), |number| number..=number)
    }

    pub fn has_several_games(&self) -> bool {
        self.entries.len() > 1
    }

    /// The game with this `number`, counted from 1, which may be left out if there is only one.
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
        let (name, all) = (self.source.name(), self.entries.len());
        let plays = count(all, "play");
        // After a play that cannot be read, not even their count is sure.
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

    /// The first game that can be read, or else why the first cannot.
    pub fn first_readable(&self) -> Result<Opened, PickError> {
        let index = self.entries.iter().position(|entry| entry.game.is_ok());
        self.pick(Some(index.unwrap_or(0) + 1))
    }
}
