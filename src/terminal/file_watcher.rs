//! Polling the open files for changes.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::app::{Action, App, OtherGameSource};
use crate::files::FileWatch;
use crate::judge::submission::watched_files;

const INTERVAL: Duration = Duration::from_millis(250);

pub struct FileWatcher {
    game: FileWatch,
    other_game: FileWatch,
    next_look: Instant,
}

impl FileWatcher {
    pub fn new(app: &App, now: Instant) -> Self {
        let mut other_game = FileWatch::default();
        // A transcript has just been read. A solution is still to be tested, which the first look sets off.
        if let Some(from @ OtherGameSource::Transcript(..)) = app.other_game_source() {
            other_game.has_changed(files_of(from));
        }
        Self {
            game: FileWatch::default(),
            other_game,
            next_look: now,
        }
    }

    /// `None` if there is nothing to watch.
    pub fn next_look(&self, app: &App) -> Option<Instant> {
        (app.document.source.origin.path().is_some() || app.other_game_source().is_some())
            .then_some(self.next_look)
    }

    pub fn look(&mut self, app: &App, now: Instant) -> Vec<Action> {
        if now < self.next_look {
            return Vec::new();
        }
        self.next_look = now + INTERVAL;
        let bytes = app
            .document
            .source
            .origin
            .path()
            .and_then(|path| self.game.look(path));
        let of_the_game = bytes
            .filter(|bytes| app.would_change(bytes))
            .map(Action::FileChanged);
        let other_has_changed = app
            .other_game_source()
            .is_some_and(|from| self.other_game.has_changed(files_of(from)));
        of_the_game
            .into_iter()
            .chain(other_has_changed.then_some(Action::OtherGameChanged))
            .collect()
    }
}

fn files_of(from: &OtherGameSource) -> Vec<PathBuf> {
    match from {
        OtherGameSource::Transcript(path, ..) => vec![path.clone()],
        OtherGameSource::Solution(folder, _) => watched_files(folder),
    }
}
