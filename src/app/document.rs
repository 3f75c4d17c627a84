//! The open game: its source, its edits and its replay.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::replay_cache::ReplayCache;
use crate::cancel::Cancel;
use crate::editor::{EditCursor, History};
use crate::files::{Bytes, Opened, Origin, Source};
use crate::game::lesson::{self, Lesson, Step};
use crate::game::puzzle::{Puzzle, bundled};
use crate::game::{Game, Moment};
use crate::replay::side_by_side::{SecondGame, other_rules};
use crate::replay::{self, Replay, Timeline, ViewMode};
use crate::sim::Rules;

/// A game that has been read, and must be replayed before it can become the open [`Document`].
pub struct GameToLoad {
    pub opened: Opened,
    /// The moment to show first.
    pub round: Option<Moment>,
    /// If it is a new version of the open lesson, the step that the user was at.
    pub lesson_step: Option<Step>,
    /// Whether it is one of the failures under `test --view`. The tested folder is then still
    /// watched, and any dialog stays open.
    pub is_a_test_failure: bool,
    rules: Rules,
    view_mode: ViewMode,
}

impl GameToLoad {
    pub fn new(opened: Opened, rules: Rules, second_game: Option<SecondGame>) -> Self {
        // Lessons and puzzles are written for the default rules.
        let (rules, view_mode) = match (&opened.source.origin, &opened.source.lesson, second_game) {
            (Origin::Puzzle(puzzle), ..) => (Rules::default(), ViewMode::Puzzle(puzzle.clone())),
            (.., Some(second_game)) => (rules, ViewMode::Beside(second_game)),
            (_, Some(lesson), None) => (Rules::default(), ViewMode::Lesson(lesson.clone())),
            (_, None, None) => (rules, ViewMode::Alone),
        };
        Self {
            opened,
            round: None,
            lesson_step: None,
            is_a_test_failure: false,
            rules,
            view_mode,
        }
    }

    /// Plays the whole game, which can take seconds. Returns `None` if it was cancelled.
    pub fn record(&self, cancel: Cancel<'_>) -> Option<Box<dyn Replay>> {
        replay::record_with(&self.opened.game, self.rules, &self.view_mode, cancel)
    }
}

pub struct Document {
    pub source: Source,
    pub disk: DiskState,
    history: History,
    /// The game as it was read or last saved.
    saved: Game,
    rules: Rules,
    view_mode: ViewMode,
    replay_cache: ReplayCache,
    /// It is false from a change until the new game has been replayed. In that time `replay_cache`
    /// still holds the game from before the change.
    is_recorded: bool,
    /// Whether the game or the rules have changed since `take_change` was last called.
    has_changed: bool,
}

/// Whether the file on disk still holds the game that was read from it.
#[derive(Clone, Debug, PartialEq)]
pub enum DiskState {
    Same,
    /// The file now holds these bytes, or cannot be read. It is reloaded as soon as there are no
    /// unsaved edits.
    Changed(Result<Bytes, String>),
    /// The changed file is not a valid game, for this reason.
    Unusable(String),
}

impl Document {
    pub fn new(game_to_load: GameToLoad, replay: Box<dyn Replay>) -> Self {
        let Opened { game, source, .. } = game_to_load.opened;
        Self {
            source,
            disk: DiskState::Same,
            history: History::new(game.clone()),
            saved: game,
            rules: game_to_load.rules,
            view_mode: game_to_load.view_mode,
            replay_cache: ReplayCache::new(replay),
            is_recorded: true,
            has_changed: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.history.present()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns whether the game or the rules have changed since the last call.
    pub fn take_change(&mut self) -> bool {
        mem::take(&mut self.has_changed)
    }

    pub fn timeline(&self) -> &Timeline {
        self.replay_cache.timeline()
    }

    /// Returns the latest finished replay. Just after a change, that is still the previous game's.
    pub fn replay_cache(&self) -> &ReplayCache {
        &self.replay_cache
    }

    /// Returns the replay of the game as it is now, or `None` while a job is still making it.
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

    pub fn lesson(&self) -> Option<&Arc<Lesson>> {
        match &self.view_mode {
            ViewMode::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    pub fn has_second_game(&self) -> bool {
        match &self.view_mode {
            ViewMode::Alone | ViewMode::Puzzle(_) => false,
            ViewMode::Beside(_) => true,
            ViewMode::Lesson(lesson) => lesson.second.is_some(),
        }
    }

    pub fn set_second_game(&mut self, second_game: Option<SecondGame>) {
        self.mark_changed();
        self.view_mode = second_game.map_or(ViewMode::Alone, ViewMode::Beside);
    }

    /// Returns the puzzle that this game is a set-up of. Changes to a set-up do not count as edits.
    pub fn puzzle(&self) -> Option<&Arc<Puzzle>> {
        match &self.view_mode {
            ViewMode::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// Changes the game without adding a step to undo.
    pub fn replace_game(&mut self, game: Game) {
        if game != *self.game() {
            self.history.replace_present(game);
            self.mark_changed();
        }
    }

    pub fn title(&self) -> String {
        match (self.puzzle(), self.lesson()) {
            (Some(puzzle), _) => bundled::numbered_title(puzzle),
            (_, Some(lesson)) => lesson::bundled::numbered_title(lesson),
            _ => self.source.title_of(self.game()),
        }
    }

    /// Whether the user would see any change if the file now held `bytes`.
    pub fn is_affected_by(&self, bytes: &Result<Bytes, String>) -> bool {
        self.disk != DiskState::Same || bytes.as_ref() != Ok(&self.source.bytes)
    }

    pub fn note_disk_contents(&mut self, bytes: Result<Bytes, String>) {
        self.disk = if bytes.as_ref() == Ok(&self.source.bytes) {
            DiskState::Same
        } else {
            DiskState::Changed(bytes)
        };
    }

    /// The file that a save writes without asking for a name.
    pub fn path_to_save(&self) -> Option<&Path> {
        self.source
            .path_to_save()
            .filter(|path| self.game().kind().can_be_saved_as(path))
    }

    /// Returns the extension to suggest when saving. It is the open file's own, if the game can be
    /// saved in that format.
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
        self.puzzle().is_none() && *self.game() != self.saved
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

    /// Makes `path` the open file. Saving a puzzle's set-up only writes a copy, so the puzzle stays
    /// open.
    pub fn mark_saved(&mut self, path: PathBuf) {
        if self.puzzle().is_some() {
            return;
        }
        self.saved = self.game().clone();
        self.source = Source::new(Origin::File(path), self.saved.to_text().into_bytes().into());
        self.disk = DiskState::Same;
    }

    /// Takes the game from a reload of the same file. The undo and redo history is kept.
    pub fn take_new_version(&mut self, Opened { game, source, .. }: Opened) {
        self.history.replace_present(game.clone());
        self.saved = game;
        self.source = source;
        self.disk = DiskState::Same;
        self.mark_changed();
    }

    /// Switches a battle to the other rule set, and returns a sentence that explains the new one.
    pub fn switch_rules(&mut self) -> String {
        self.rules = other_rules(self.rules);
        self.mark_changed();
        let meaning = match self.rules {
            Rules::MoveOrAttack => "each in turn either marches or attacks",
            _ => "all march, and then all attack",
        };
        format!("{}: {meaning}.", self.rules.name())
    }

    /// Ends the current undo step, so that the next change starts a new one.
    pub fn end_step(&mut self) {
        self.history.end_step();
    }

    pub fn change(&mut self, game: Game, cursor_before: EditCursor) {
        if game != *self.game() {
            self.history.change(game, cursor_before);
            self.mark_changed();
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
            self.mark_changed();
        }
        changed
    }

    fn mark_changed(&mut self) {
        // A test's verdict and a lesson's captions are about the game before the change, so they
        // are dropped.
        match &mut self.view_mode {
            ViewMode::Beside(SecondGame::Output(output)) => output.verdict = None,
            ViewMode::Lesson(_) => self.view_mode = ViewMode::Alone,
            _ => {}
        }
        self.is_recorded = false;
        self.has_changed = true;
    }
}
