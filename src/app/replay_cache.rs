//! A replay that remembers its last answers, since each may cost thousands of moves.

use std::cell::RefCell;
use std::rc::Rc;

use crate::replay::{Lens, LogPage, LogWindow, Position, Replay, Timeline};
use crate::scene::Scene;

pub struct Reel {
    pub replay: Box<dyn Replay>,
    scenes: Memory<(Position, Lens), Scene>,
    pages: Memory<(Position, LogWindow), LogPage>,
}

impl Reel {
    pub fn new(replay: Box<dyn Replay>) -> Self {
        Self {
            replay,
            scenes: Memory(RefCell::default()),
            pages: Memory(RefCell::default()),
        }
    }

    pub fn timeline(&self) -> &Timeline {
        self.replay.timeline()
    }

    pub fn scene(&self, position: Position, lens: Lens) -> Rc<Scene> {
        self.scenes
            .recall((position, lens), || self.replay.scene(position, lens))
    }

    pub fn log(&self, position: Position, window: LogWindow) -> Rc<LogPage> {
        self.pages
            .recall((position, window), || self.replay.log(position, window))
    }
}

/// The latest answer last.
struct Memory<Question, Answer>(RefCell<Vec<(Question, Rc<Answer>)>>);

impl<Question: PartialEq, Answer> Memory<Question, Answer> {
    /// A glide needs two scenes.
    const KEPT: usize = 2;

    fn recall(&self, question: Question, work_out: impl FnOnce() -> Answer) -> Rc<Answer> {
        let mut kept = self.0.borrow_mut();
        let answer = match kept.iter().position(|(known, _)| *known == question) {
            Some(place) => kept.remove(place).1,
            None => Rc::new(work_out()),
        };
        if kept.len() == Self::KEPT {
            kept.remove(0);
        }
        kept.push((question, Rc::clone(&answer)));
        answer
    }
}
