//! The four screens. Each has a file of its own with its state, its keys and what they do.
//!
//! This file passes each action to the open screen, and handles the few commands that mean the
//! same on all of them.

mod editor;
mod lesson;
mod puzzle;
mod viewer;

use std::rc::Rc;

pub use editor::EditorScreen;
pub use lesson::LessonScreen;
pub use puzzle::PuzzleScreen;
pub use viewer::{Preferences, ViewerScreen};

use super::camera::Camera;
use super::jobs::EffectQueue;
use super::keys::{Command, Scope};
use super::progress_state::ProgressState;
use super::{Dialog, Document, Effect, Gesture, Notice, ThrowMapState, Viewport};
use crate::files::Origin;
use crate::game::Moment;
use crate::game::progress::ProgressChange;
use crate::scene::Scene;
use crate::sim::Cell;

pub enum Screen {
    Watching(ViewerScreen),
    Editing(EditorScreen),
    Lesson(LessonScreen),
    Puzzle(PuzzleScreen),
}

/// The parts of the app that outlive a screen, and that a screen may change.
pub struct Shared {
    pub document: Document,
    pub preferences: Preferences,
    pub throws: ThrowMapState,
    pub progress: ProgressState,
    pub(super) effects: EffectQueue,
}

impl Shared {
    /// Records what the user has achieved, and saves it.
    fn save_progress(&mut self, change: ProgressChange) {
        self.progress.add(change);
        self.flush_progress();
    }

    /// Saves whatever progress is not on disk yet.
    pub(super) fn flush_progress(&mut self) {
        if !self.progress.unsaved.is_empty() {
            self.effects
                .push(Effect::SaveProgress(self.progress.unsaved.clone()));
        }
    }

    /// Turns the throw map on or off for the open game.
    pub(super) fn show_throw_map(&mut self, is_on: bool) {
        self.throws
            .switch(is_on, self.document.game(), &mut self.effects);
    }
}

/// Something that a screen cannot do itself, and so asks the app to do.
pub enum ScreenRequest {
    Notify(Notice),
    SwitchTo(Box<Screen>),
    ShowDialog(Box<Dialog>),
    Open(Origin),
    ShowGameList,
    CloseSecondGame,
}

impl ScreenRequest {
    /// Turns the reason why a key did nothing into a notice. It is advice, so it is not drawn as an
    /// error.
    fn advise(result: Result<(), String>) -> Option<Self> {
        result.err().map(Notice::Info).map(Self::Notify)
    }

    fn switch_to(screen: Screen) -> Option<Self> {
        Some(Self::SwitchTo(Box::new(screen)))
    }

    fn show(dialog: Dialog) -> Option<Self> {
        Some(Self::ShowDialog(Box::new(dialog)))
    }
}

impl Screen {
    /// Chooses the screen for a game that has just been opened.
    pub fn first(shared: &mut Shared, moment: Option<Moment>, autoplay: bool) -> Self {
        if let Some(puzzle) = shared.document.puzzle().cloned() {
            return Self::Puzzle(PuzzleScreen::new(puzzle, shared));
        }
        let document = &shared.document;
        if matches!(document.source.origin, Origin::New(..)) {
            return Self::Editing(EditorScreen::new(document));
        }
        let timeline = document.timeline();
        // Two games open where they first differ, but a lesson is told from its beginning.
        let first_difference = timeline.differences.first().copied();
        let round = first_difference.filter(|_| document.lesson().is_none());
        let moment = moment.unwrap_or(Moment::end_of_round(round.unwrap_or(0)));
        let mut viewer = ViewerScreen {
            by_move: moment.moves.is_some(),
            ..ViewerScreen::default()
        };
        viewer
            .playback
            .go_to(timeline.position_of(moment), timeline);
        if autoplay && viewer.playback.position() < timeline.end() {
            viewer.playback.play();
        }
        Self::watching(viewer, document)
    }

    /// Returns the lesson's screen if the document is a lesson, and the plain viewer otherwise.
    fn watching(viewer: ViewerScreen, document: &Document) -> Self {
        match document.lesson() {
            Some(lesson) => Self::Lesson(LessonScreen::new(
                lesson.clone(),
                viewer,
                document.timeline(),
            )),
            None => Self::Watching(viewer),
        }
    }

    /// Returns the part of the screen that plays the game back. The editor and a puzzle's set-up
    /// have none, because they show only the starting position.
    pub fn viewer(&self) -> Option<&ViewerScreen> {
        match self {
            Self::Watching(viewer) | Self::Lesson(LessonScreen { viewer, .. }) => Some(viewer),
            Self::Editing(_) => None,
            Self::Puzzle(puzzle) => puzzle.run.as_ref(),
        }
    }

    pub fn viewer_mut(&mut self) -> Option<&mut ViewerScreen> {
        match self {
            Self::Watching(viewer) | Self::Lesson(LessonScreen { viewer, .. }) => Some(viewer),
            Self::Editing(_) => None,
            Self::Puzzle(puzzle) => puzzle.run.as_mut(),
        }
    }

    pub fn camera(&self) -> Camera {
        match self {
            Self::Watching(viewer) | Self::Lesson(LessonScreen { viewer, .. }) => viewer.camera,
            Self::Editing(editor) => editor.camera,
            Self::Puzzle(puzzle) => puzzle.camera(),
        }
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        match self {
            Self::Watching(viewer) | Self::Lesson(LessonScreen { viewer, .. }) => {
                &mut viewer.camera
            }
            Self::Editing(editor) => &mut editor.camera,
            Self::Puzzle(puzzle) => puzzle.camera_mut(),
        }
    }

    pub fn lesson(&self) -> Option<&LessonScreen> {
        match self {
            Self::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    /// Returns the id of the selected player or entity.
    pub fn selected(&self) -> Option<usize> {
        match self {
            Self::Editing(editor) => editor.edit_cursor.selected,
            _ => self.viewer()?.selected,
        }
    }

    pub fn scene(&self, shared: &Shared) -> Rc<Scene> {
        match self {
            Self::Watching(viewer) => viewer.scene(shared),
            Self::Lesson(lesson) => lesson.scene(shared),
            Self::Editing(editor) => Rc::new(editor.scene(&shared.document)),
            Self::Puzzle(puzzle) => puzzle.scene(shared),
        }
    }

    /// Returns the groups of keys that work on this screen.
    pub fn scopes(&self, document: &Document) -> Vec<Scope> {
        let kind = document.game().kind();
        match self {
            Self::Watching(_) => ViewerScreen::scopes(document),
            Self::Lesson(lesson) => lesson.scopes(document),
            Self::Editing(_) => EditorScreen::scopes(kind),
            Self::Puzzle(puzzle) => puzzle.scopes(kind),
        }
    }

    /// Returns the footer's word for Esc while a game is played back, or `None` if Esc would do
    /// nothing.
    pub fn back_hint(&self, document: &Document) -> Option<&'static str> {
        match self {
            _ if self.viewer()?.can_deselect() => Some("deselect"),
            Self::Lesson(_) => Some("lessons"),
            Self::Puzzle(_) => Some("adjust"),
            _ => document.has_second_game().then_some("one game"),
        }
    }

    pub fn command(
        &mut self,
        command: Command,
        viewport: Viewport,
        shared: &mut Shared,
    ) -> Option<ScreenRequest> {
        match (self, command) {
            (screen, Command::Zoom(step)) => screen.camera_mut().zoom(step, viewport),
            (screen, Command::Fit) => *screen.camera_mut() = Camera::default(),
            (_, Command::ToggleThrowMap) => shared.show_throw_map(!shared.throws.is_on()),
            (_, Command::OtherRules) => {
                let notice = Notice::Info(shared.document.switch_rules());
                return Some(ScreenRequest::Notify(notice));
            }
            (Self::Watching(viewer), _) => return viewer.command(command, viewport, shared),
            (Self::Editing(editor), _) => return editor.command(command, &mut shared.document),
            (Self::Lesson(lesson), _) => return lesson.command(command, viewport, shared),
            (Self::Puzzle(puzzle), _) => return puzzle.command(command, viewport, shared),
        }
        None
    }

    /// Handles a click on a row of the roster.
    pub fn select(&mut self, id: usize, shared: &mut Shared) {
        match self {
            Self::Watching(viewer) | Self::Lesson(LessonScreen { viewer, .. }) => {
                viewer.select(Some(id))
            }
            Self::Editing(editor) => editor.select(Some(id), &mut shared.document),
            Self::Puzzle(puzzle) => {
                if let Some(viewer) = &mut puzzle.run {
                    viewer.select(Some(id));
                }
            }
        }
    }

    /// Handles the mouse on the board. `piece` is the id of the token under it.
    pub fn point(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        piece: Option<usize>,
        shared: &mut Shared,
    ) -> Option<ScreenRequest> {
        match self {
            Self::Watching(viewer) => {
                viewer.point(gesture, piece);
                None
            }
            Self::Lesson(lesson) => {
                lesson.point(gesture, cell, piece, shared.document.timeline());
                None
            }
            Self::Editing(editor) => {
                let is_aiming = shared.throws.is_on();
                let result = editor.gesture(gesture, cell, is_aiming, &mut shared.document);
                result.err().map(Notice::Error).map(ScreenRequest::Notify)
            }
            Self::Puzzle(puzzle) => puzzle.point(gesture, cell, piece, shared),
        }
    }

    /// Runs after every action, to keep the screen in step with the document.
    pub fn after_action(&mut self, shared: &mut Shared) {
        match self {
            Self::Editing(editor) => editor.keep_cursor_on_field(&shared.document),
            Self::Puzzle(puzzle) => puzzle.follow_playback(shared),
            // A lesson's captions describe one exact game, so changing the game ends the lesson.
            Self::Lesson(lesson) if shared.document.lesson().is_none() => {
                lesson.viewer.playback.stop = None;
                *self = Self::Watching(std::mem::take(&mut lesson.viewer));
            }
            Self::Lesson(lesson) => lesson.follow_playback(shared),
            Self::Watching(_) => {}
        }
    }
}

/// Returns the id after `selected` if `step` is positive, and otherwise the id before it. The list
/// is sorted, and wraps around at both ends.
fn neighbour(ids: &[usize], selected: Option<usize>, step: i8) -> Option<usize> {
    let last = ids.len().saturating_sub(1);
    let index = match (ids.iter().position(|&id| Some(id) == selected), step > 0) {
        (Some(index), true) => index + 1,
        (Some(index), false) => index + last,
        // The selected entity may have died. Tab then goes on from where it stood in the list.
        (None, true) => ids.partition_point(|&id| Some(id) < selected),
        (None, false) => ids.partition_point(|&id| Some(id) < selected) + last,
    };
    ids.get(index % (last + 1)).copied()
}
