//! Looking at the app's files from time to time.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::app::{Action, App, Feed};
use crate::files::Watch;
use crate::judge::jdk::java_files;

const INTERVAL: Duration = Duration::from_millis(250);

pub struct Watcher {
    game: Watch,
    rival: Watch,
    next_look: Instant,
}

impl Watcher {
    pub fn new(app: &App, now: Instant) -> Self {
        let mut rival = Watch::default();
        // A transcript has just been read. A solution is still to be tested, which the first look sets off.
        if let Some(feed @ Feed::Transcript(..)) = app.feed() {
            rival.has_changed(files_of(feed));
        }
        Self {
            game: Watch::default(),
            rival,
            next_look: now,
        }
    }

    /// `None` if there is nothing to watch.
    pub fn next_look(&self, app: &App) -> Option<Instant> {
        (app.document.source.origin.path().is_some() || app.feed().is_some())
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
            .filter(|bytes| app.is_news(bytes))
            .map(Action::FileChanged);
        let rival_has_changed = app
            .feed()
            .is_some_and(|feed| self.rival.has_changed(files_of(feed)));
        of_the_game
            .into_iter()
            .chain(rival_has_changed.then_some(Action::FeedChanged))
            .collect()
    }
}

fn files_of(feed: &Feed) -> Vec<PathBuf> {
    match feed {
        Feed::Transcript(path, _) => vec![path.clone()],
        Feed::Solution(folder) => java_files(folder)
            .unwrap_or_default()
            .into_iter()
            .map(|path| folder.join(path))
            .collect(),
    }
}
