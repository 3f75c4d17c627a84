//! Polling the open files for changes.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::app::{Action, App, SecondGameSource};
use crate::files::FileWatch;
use crate::judge::submission::watched_files;

const INTERVAL: Duration = Duration::from_millis(250);

/// Watches the open game's file, and the file or solution folder that the second game comes from.
pub struct FileWatcher {
    game: FileWatch,
    second_game: FileWatch,
    second_game_path: Option<PathBuf>,
    next_poll: Instant,
}

impl FileWatcher {
    pub fn new(now: Instant) -> Self {
        Self {
            game: FileWatch::default(),
            second_game: FileWatch::default(),
            second_game_path: None,
            next_poll: now,
        }
    }

    /// Returns when the files should next be checked, or `None` if there is nothing to watch.
    pub fn next_poll(&self, app: &App) -> Option<Instant> {
        (app.shared.document.source.origin.path().is_some() || app.watched_source.is_some())
            .then_some(self.next_poll)
    }

    /// Checks the files if a check is due, and returns an action for each that has changed.
    pub fn poll(&mut self, app: &App, now: Instant) -> Vec<Action> {
        if now < self.next_poll {
            return Vec::new();
        }
        self.next_poll = now + INTERVAL;
        let bytes = app
            .shared
            .document
            .source
            .origin
            .path()
            .and_then(|path| self.game.poll(path));
        let mut actions = Vec::new();
        if let Some(bytes) = bytes
            && app.shared.document.is_affected_by(&bytes)
        {
            actions.push(Action::FileChanged(bytes));
        }
        if let Some(source) = app.watched_source.as_ref().map(|watched| &watched.from) {
            let (path, is_a_solution) = match source {
                SecondGameSource::Solution(folder, ..) => (folder, true),
                SecondGameSource::Transcript(path, ..) | SecondGameSource::Game(path, _) => {
                    (path, false)
                }
            };
            let files = if is_a_solution {
                watched_files(path)
            } else {
                vec![path.clone()]
            };
            // The first check of a path always reports a change. For a file, which the app has only just read, that is
            // ignored. For a solution it is kept, because it starts the first test.
            let is_new = self.second_game_path.as_ref() != Some(path);
            self.second_game_path = Some(path.clone());
            let has_changed = self.second_game.has_changed(files);
            if has_changed && (is_a_solution || !is_new) {
                actions.push(Action::SecondGameChanged);
            }
        }
        actions
    }
}
