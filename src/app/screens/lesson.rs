//! The screen for a lesson: the viewer, with a caption at each move that teaches something.

use super::{ScreenRequest, Shared, ViewerScreen};
use crate::app::Viewport;
use crate::app::keys::{Command, Seek};
use crate::files::Origin;
use crate::game::lessons::Lesson;
use crate::game::puzzle::bundled;

pub struct LessonScreen {
    pub lesson: &'static Lesson,
    pub viewer: ViewerScreen,
}

impl LessonScreen {
    pub fn command(
        &mut self,
        command: Command,
        viewport: Viewport,
        shared: &mut Shared,
    ) -> Option<ScreenRequest> {
        let is_over = self.viewer.playback.position() == shared.document.timeline().end();
        let command = match command {
            Command::PlayOrPause if is_over => return Some(ScreenRequest::Open(self.next())),
            Command::Back if !self.viewer.can_deselect() => {
                return Some(ScreenRequest::ShowGameList);
            }
            // Captions belong to single moves, so stepping by whole rounds would skip them.
            Command::Seek(Seek::NextRound) => Command::Seek(Seek::NextMove),
            Command::Seek(Seek::PreviousRound) => Command::Seek(Seek::PreviousMove),
            other => other,
        };
        self.viewer.command(command, viewport, shared)
    }

    /// Returns the next lesson, or the first puzzle after the last lesson.
    fn next(&self) -> Origin {
        match self.lesson.next() {
            Some(lesson) => Origin::Lesson(lesson),
            None => Origin::Puzzle(bundled::ALL[0].clone()),
        }
    }
}
