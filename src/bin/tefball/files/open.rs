//! From a name on the command line or in the picker to a game.

use std::path::Path;

use tefball::input::{self, Format};

use super::{Bytes, Origin};
use crate::game::Game;
use crate::words::count;

/// A file that has been read, with all of its games.
#[derive(Clone, Debug)]
pub struct OpenFile {
    pub source: Source,
    /// Never empty.
    pub entries: Vec<Entry>,
    warning: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// Tells it from the file's other games.
    pub label: String,
    pub game: Result<Game, String>,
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
            package: None,
            bytes,
        }
    }

    /// The file that a save would write. A Java test is never saved over.
    pub fn path_to_save(&self) -> Option<&Path> {
        match &self.origin {
            Origin::New(_, path) => path.as_deref(),
            origin => origin.path().filter(|_| !self.is_java),
        }
    }

    /// What to call `game`, which came from here.
    pub fn title_of(&self, game: &Game) -> String {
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
    pub fn parse(bytes: Bytes, origin: Origin) -> Result<Self, String> {
        let contents = input::load(origin.name(), &bytes[..]).map_err(|error| error.to_string())?;
        let entry = |entry: input::Entry| Entry {
            label: entry.label,
            game: entry
                .setup
                .map_err(|error| error.to_string())
                .and_then(|setup| Game::from_setup(&setup)),
        };
        let source = Source {
            is_java: contents.format == Format::Java,
            package: contents.package,
            ..Source::new(origin, bytes)
        };
        Ok(Self {
            source,
            entries: contents.games.into_iter().map(entry).collect(),
            warning: contents.warning,
        })
    }

    pub fn has_several_games(&self) -> bool {
        self.entries.len() > 1
    }

    /// The game with this `number`, counted from 1, which may be left out if there is only one.
    pub fn pick(&self, number: Option<usize>) -> Result<Opened, String> {
        let (name, all) = (self.source.name(), self.entries.len());
        let plays = count(all, "play");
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
                game_number: number.filter(|_| self.has_several_games()),
                ..self.source.clone()
            },
            warning: self
                .warning
                .as_ref()
                .map(|warning| format!("{name}: warning: {warning}")),
        })
    }

    /// The first game that can be read, or else why the first cannot.
    pub fn first_readable(&self) -> Result<Opened, String> {
        let place = self.entries.iter().position(|entry| entry.game.is_ok());
        self.pick(Some(place.unwrap_or(0) + 1))
    }
}
