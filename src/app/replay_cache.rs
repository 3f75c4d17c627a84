//! A cache of the last scenes and log pages. Building one may replay thousands of moves, and each
//! frame asks for them again.

use std::cell::RefCell;
use std::rc::Rc;

use crate::replay::{LogPage, LogWindow, Position, Replay, SceneOptions, Timeline};
use crate::scene::Scene;

pub struct ReplayCache {
    pub replay: Box<dyn Replay>,
    scenes: Cache<(Position, SceneOptions), Scene>,
    pages: Cache<(Position, LogWindow), LogPage>,
}

impl ReplayCache {
    pub fn new(replay: Box<dyn Replay>) -> Self {
        Self {
            replay,
            scenes: Cache(RefCell::default()),
            pages: Cache(RefCell::default()),
        }
    }

    pub fn timeline(&self) -> &Timeline {
        self.replay.timeline()
    }

    pub fn scene(&self, position: Position, options: SceneOptions) -> Rc<Scene> {
        self.scenes
            .get_or_insert((position, options), || self.replay.scene(position, options))
    }

    pub fn log(&self, position: Position, window: LogWindow) -> Rc<LogPage> {
        self.pages
            .get_or_insert((position, window), || self.replay.log(position, window))
    }
}

/// Keeps the most recently used values, with the newest at the end.
struct Cache<Key, Value>(RefCell<Vec<(Key, Rc<Value>)>>);

impl<Key: PartialEq, Value> Cache<Key, Value> {
    /// Sliding tokens between rounds needs two scenes at once, the current one and the next.
    const KEPT: usize = 2;

    fn get_or_insert(&self, key: Key, compute: impl FnOnce() -> Value) -> Rc<Value> {
        let mut kept = self.0.borrow_mut();
        let value = match kept.iter().position(|(known, _)| *known == key) {
            Some(index) => kept.remove(index).1,
            None => Rc::new(compute()),
        };
        if kept.len() == Self::KEPT {
            kept.remove(0);
        }
        kept.push((key, Rc::clone(&value)));
        value
    }
}
