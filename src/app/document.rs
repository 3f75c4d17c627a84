//! The open game: its source, its edits and its replay.

use std::path::{Path, PathBuf};

use super::attempt::Attempt;
use super::replay_cache::ReplayCache;
use crate::cancel::Cancel;
use crate::editor::{EditCursor, History};
use crate::files::{Bytes, Opened, Origin, Source};
use crate::game::Game;
use crate::game::lessons::Lesson;
use crate::game::puzzle::bundled;
use crate::replay::side_by_side::{SecondGame, other_rules};
use crate::replay::{self, Replay, ViewMode};
use crate::sim::Rules;

pub struct Document {
    pub source: Source,
    pub disk: DiskState,
    /// While there is one, the game changes only through it.
    attempt: Option<Attempt>,
    history: History,
    /// The game as its source has it.
    saved: Game,
    rules: Rules,
    view_mode: ViewMode,
    /// While `is_recorded` is false, it is that of an earlier game.
    replay_cache: ReplayCache,
    is_recorded: bool,
    /// Goes up whenever the game or the rules change.
    revision: u64,
}

/// Whether the file on disk still holds the game that was read from it.
#[derive(Clone, Debug, PartialEq)]
pub enum DiskState {
    Same,
    /// It holds this now, and is reloaded as soon as that would lose nothing.
    Changed(Result<Bytes, String>),
    /// It was reloaded, and refused for this reason.
    Unusable(String),
}

impl Document {
    pub fn new(
        Opened { game, source, .. }: Opened,
        rules: Rules,
        second_game: Option<SecondGame>,
    ) -> Self {
        let (attempt, rules) = match &source.origin {
            Origin::Puzzle(puzzle) => (Some(Attempt::new(puzzle.clone())), Rules::default()),
            Origin::Lesson(_) => (None, Rules::default()),
            _ => (None, rules),
        };
        let view_mode = match (second_game, &source.origin) {
            (_, Origin::Puzzle(_)) => ViewMode::Alone,
            (Some(other), _) => ViewMode::Beside(other),
            (None, Origin::Lesson(lesson)) => ViewMode::Lesson(lesson),
            (None, _) => ViewMode::Alone,
        };
        let replay = replay::record_with(&game, rules, &view_mode, Cancel::NEVER)
            .expect("nothing cancels it");
        Self {
            source,
            disk: DiskState::Same,
            attempt,
            is_recorded: true,
            replay_cache: ReplayCache::new(replay),
            view_mode,
            history: History::new(game.clone()),
            saved: game,
            rules,
            revision: 0,
        }
    }

    pub fn game(&self) -> &Game {
        self.history.present()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// While a recording is under way, it is that of an earlier game.
    pub fn replay_cache(&self) -> &ReplayCache {
        &self.replay_cache
    }

    /// The replay of the present game, unless that is still being worked out.
    pub fn replay(&self) -> Option<&dyn Replay> {
        self.is_recorded
            .then_some(self.replay_cache.replay.as_ref())
    }

    pub fn take_recording(&mut self, replay: Box<dyn Replay>) {
        self.replay_cache = ReplayCache::new(replay);
        self.is_recorded = true;
    }

    pub fn view_mode(&self) -> &ViewMode {
        &self.view_mode
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        match self.view_mode {
            ViewMode::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    pub fn set_second_game(&mut self, second_game: Option<SecondGame>) {
        self.revise();
        self.view_mode = second_game.map_or(ViewMode::Alone, ViewMode::Beside);
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// Changes the open puzzle's attempt, if there is one, and the game with it.
    pub fn adjust(&mut self, change: impl FnOnce(&mut Attempt)) {
        let Some(attempt) = &mut self.attempt else {
            return;
        };
        change(attempt);
        let game = attempt.game();
        if game != *self.game() {
            self.history.replace_present(game);
            self.revise();
        }
    }

    pub fn title(&self) -> String {
        match &self.attempt {
            Some(attempt) => bundled::numbered_title(&attempt.puzzle),
            None => self.source.title_of(self.game()),
        }
    }

    /// The file that a save writes without asking for a name.
    pub fn path_to_save(&self) -> Option<&Path> {
        self.source
            .path_to_save()
            .filter(|path| self.game().kind().can_be_saved_as(path))
    }

    /// The extension for a file saved from it: its own, unless it has none or that of another format.
    pub fn extension(&self) -> &str {
        let own = self.path_to_save().and_then(Path::extension);
        own.and_then(|extension| extension.to_str())
            .unwrap_or(self.game().kind().extension())
    }

    /// The game as it was read or last saved.
    pub fn saved(&self) -> &Game {
        &self.saved
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.attempt.is_none() && *self.game() != self.saved
    }

    /// A lasting problem with the file on disk, if there is one.
    pub fn problem(&self) -> Option<String> {
        match &self.disk {
            DiskState::Changed(_) if self.has_unsaved_edits() => Some(format!(
                "{} has changed on disk. It was not reloaded, so your unsaved edits are kept.",
                self.source.name()
            )),
            DiskState::Unusable(reason) => Some(format!("Showing the last good game. {reason}")),
            DiskState::Same | DiskState::Changed(_) => None,
        }
    }

    /// A puzzle's set-up is saved as a copy, and the puzzle goes on.
    pub fn mark_saved(&mut self, path: PathBuf) {
        if self.attempt.is_some() {
            return;
        }
        self.saved = self.game().clone();
        self.source = Source::new(Origin::File(path), self.saved.to_text().into_bytes().into());
        self.disk = DiskState::Same;
    }

    /// Takes a new version of the same file. What was undone can still be redone.
    pub fn adopt(&mut self, Opened { game, source, .. }: Opened) {
        self.history.replace_present(game.clone());
        self.saved = game;
        self.source = source;
        self.disk = DiskState::Same;
        self.revise();
    }

    pub fn switch_rules(&mut self) {
        self.rules = other_rules(self.rules);
        self.revise();
    }

    pub fn end_step(&mut self) {
        self.history.end_step();
    }

    pub fn change(&mut self, game: Game, cursor_before: EditCursor) {
        if game != *self.game() {
            self.history.change(game, cursor_before);
            self.revise();
        }
    }

    /// Undoes or redoes, and tells whether there was a step to take.
    pub fn step_through_history(
        &mut self,
        step: fn(&mut History, &mut EditCursor) -> bool,
        edit_cursor: &mut EditCursor,
    ) -> bool {
        let changed = step(&mut self.history, edit_cursor);
        if changed {
            self.revise();
        }
        changed
    }

    fn revise(&mut self) {
        // Neither what was found in many games nor a lesson's captions need hold for a changed one.
        match &mut self.view_mode {
            ViewMode::Beside(SecondGame::Output(output)) => output.verdict = None,
            ViewMode::Lesson(_) => self.view_mode = ViewMode::Alone,
            _ => {}
        }
        self.is_recorded = false;
        self.revision += 1;
    }
}
