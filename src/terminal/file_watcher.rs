//! Polling the open files for changes.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::app::{Action, App, SecondGameSource};
use crate::files::FileWatch;
use crate::judge::submission::watched_files;

const INTERVAL: Duration = Duration::from_millis(250);

pub struct FileWatcher {
    game: FileWatch,
    second_game: FileWatch,
    other_path: Option<PathBuf>,
    next_look: Instant,
}

impl FileWatcher {
    pub fn new(now: Instant) -> Self {
        Self {
            game: FileWatch::default(),
            second_game: FileWatch::default(),
            other_path: None,
            next_look: now,
        }
    }

    /// `None` if there is nothing to watch.
    pub fn next_look(&self, app: &App) -> Option<Instant> {
        (app.document.source.origin.path().is_some() || app.second_game_source().is_some())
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
        let mut other_has_changed = false;
        if let Some(source) = app.second_game_source() {
            let (path, is_a_solution) = match source {
                SecondGameSource::Solution(folder, _) => (folder, true),
                SecondGameSource::Transcript(path, ..) | SecondGameSource::Game(path, _) => {
                    (path, false)
                }
            };
            let files = if is_a_solution {
                watched_files(path)
            } else {
                vec![path.clone()]
            };
            // A file that is new here has just been read. A solution is still to be tested, which this sets off.
            let is_new = self.other_path.replace(path.clone()).as_ref() != Some(path);
            other_has_changed = self.second_game.has_changed(files) && (is_a_solution || !is_new);
        }
        of_the_game
            .into_iter()
            .chain(other_has_changed.then_some(Action::SecondGameChanged))
            .collect()
    }
}
