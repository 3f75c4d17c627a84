//! The open game: its source, its edits and its replay.

use std::path::{Path, PathBuf};

use tefball::Rules;

use crate::editor::History;
use crate::files::{Opened, Origin, Source};
use crate::game::Game;
use crate::replay::{Obstacle, Replay};

pub struct Document {
    pub source: Source,
    history: History<Game>,
    /// The game as its source has it.
    saved: Game,
    rules: Rules,
    /// Always that of the present game under `rules`.
    replay: Box<dyn Replay>,
}

impl Document {
    /// Refuses a game that is past a limit.
    pub fn new(Opened { game, source, .. }: Opened, rules: Rules) -> Result<Self, String> {
        let replay = game.record(rules)?;
        if let Some(Obstacle::PastLimit(reason)) = replay.obstacle() {
            return Err(format!("{}: {reason}", source.name()));
        }
        Ok(Self {
            source,
            history: History::new(game.clone()),
            saved: game,
            rules,
            replay,
        })
    }

    pub fn game(&self) -> &Game {
        self.history.present()
    }

    pub fn replay(&self) -> &dyn Replay {
        self.replay.as_ref()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn title(&self) -> String {
        let path = self.source.origin.name();
        let file_name = path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy();
        let name = self.game().name().unwrap_or(&file_name);
        self.source
            .game_number
            .map_or(name.to_owned(), |number| format!("{name}, play {number}"))
    }

    /// The extension for a file saved from it: its own, unless it has none or is a Java test.
    pub fn extension(&self) -> &str {
        let own = self.source.path_to_save().and_then(Path::extension);
        own.and_then(|extension| extension.to_str())
            .unwrap_or(self.game().extension())
    }

    pub fn has_unsaved_edits(&self) -> bool {
        *self.game() != self.saved
    }

    pub fn mark_saved(&mut self, path: PathBuf) {
        self.saved = self.game().clone();
        let bytes = self.saved.to_text().into_bytes().into();
        self.source = Source {
            origin: Origin::File(path),
            game_number: None,
            is_java: false,
            has_comments: false,
            package: None,
            bytes,
        };
    }

    pub fn switch_rules(&mut self) -> Result<(), String> {
        let others = Rules::ALL
            .iter()
            .cycle()
            .skip_while(|&&rules| rules != self.rules);
        self.rules = others.copied().nth(1).unwrap_or_default();
        self.record()
    }

    pub fn end_step(&mut self) {
        self.history.end_step();
    }

    pub fn change(&mut self, game: Game) -> Result<(), String> {
        self.history.change(game);
        self.record()
    }

    /// Undoes or redoes, and tells whether there was a step to take.
    pub fn step_through_history(
        &mut self,
        step: fn(&mut History<Game>) -> bool,
    ) -> Result<bool, String> {
        let changed = step(&mut self.history);
        if changed {
            self.record()?;
        }
        Ok(changed)
    }

    fn record(&mut self) -> Result<(), String> {
        self.replay = self.game().record(self.rules)?;
        Ok(())
    }
}
