//! Looking at the app's files from time to time.

use std::time::{Duration, Instant};

use crate::files::Watch;
use crate::viewer::app::{Action, App};

const INTERVAL: Duration = Duration::from_millis(250);

pub struct Watcher {
    game: Watch,
    next_look: Instant,
}

impl Watcher {
    pub fn new(now: Instant) -> Self {
        Self {
            game: Watch::default(),
            next_look: now,
        }
    }

    /// `None` if there is nothing to watch.
    pub fn next_look(&self, app: &App) -> Option<Instant> {
        app.document.source.origin.path().map(|_| self.next_look)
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
        bytes
            .filter(|bytes| app.is_news(bytes))
            .map(Action::FileChanged)
            .into_iter()
            .collect()
    }
}
