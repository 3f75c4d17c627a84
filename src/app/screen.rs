//! The viewer or the editor, whichever is open under any dialog.

use std::rc::Rc;

use super::camera::Camera;
use super::keys::Command;
use super::{Document, Editing, Gesture, Preferences, Viewport, Watching};
use crate::scene::Scene;
use crate::sim::Cell;

pub enum Screen {
    Watching(Watching),
    Editing(Editing),
}

impl Screen {
    pub fn watching(&self) -> Option<&Watching> {
        match self {
            Self::Watching(watching) => Some(watching),
            Self::Editing(_) => None,
        }
    }

    pub fn is_editor(&self) -> bool {
        self.watching().is_none()
    }

    pub fn scene(&self, document: &Document, liking: Preferences) -> Rc<Scene> {
        match self {
            Self::Watching(watching) => watching.scene(document.reel(), liking),
            Self::Editing(editing) => Rc::new(editing.scene(document)),
        }
    }

    pub fn camera(&self) -> Camera {
        match self {
            Self::Watching(Watching { camera, .. }) | Self::Editing(Editing { camera, .. }) => {
                *camera
            }
        }
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        match self {
            Self::Watching(Watching { camera, .. }) | Self::Editing(Editing { camera, .. }) => {
                camera
            }
        }
    }

    pub fn selected(&self) -> Option<usize> {
        match self {
            Self::Watching(watching) => watching.selected,
            Self::Editing(editing) => editing.hand.selected,
        }
    }

    /// An error is advice.
    pub fn command(
        &mut self,
        command: Command,
        viewport: Viewport,
        document: &mut Document,
        liking: &mut Preferences,
    ) -> Result<(), String> {
        match (&mut *self, command) {
            (_, Command::Zoom(step)) => self.camera_mut().zoom(step, viewport),
            (_, Command::Fit) => *self.camera_mut() = Camera::default(),
            (_, Command::Select(step)) => {
                let id = neighbour(
                    &self.scene(document, *liking).selectable,
                    self.selected(),
                    step,
                );
                self.select(id, document);
            }
            (_, Command::OpenEditor) => *self = Self::Editing(Editing::new(document)),
            (Self::Editing(_), Command::Back) => {
                document.end_step();
                document.record_now();
                *self = Self::Watching(Watching::default());
            }
            (Self::Editing(editing), _) => return editing.command(command, document),
            (Self::Watching(watching), _) => {
                return watching.command(command, viewport, document.reel(), liking);
            }
        }
        Ok(())
    }

    pub fn select(&mut self, id: Option<usize>, document: &mut Document) {
        match self {
            Self::Watching(watching) => watching.select(id),
            Self::Editing(editing) => editing.select(id, document),
        }
    }

    pub fn point(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        piece: Option<usize>,
        is_aiming: bool,
        document: &mut Document,
    ) -> Result<(), String> {
        match self {
            Self::Editing(editing) => return editing.gesture(gesture, cell, is_aiming, document),
            Self::Watching(watching) if gesture == Gesture::Press => {
                let camera = watching.camera;
                watching.select(piece);
                watching.camera = camera;
            }
            Self::Watching(_) => {}
        }
        Ok(())
    }

    pub fn pause(&mut self) {
        if let Self::Watching(watching) = self {
            watching.playback.pause();
        }
    }
}

/// The id after or before `selected`, going round.
fn neighbour(ids: &[usize], selected: Option<usize>, step: i8) -> Option<usize> {
    let last = ids.len().saturating_sub(1);
    let place = match (ids.iter().position(|&id| Some(id) == selected), step > 0) {
        (Some(place), true) => place + 1,
        (Some(place), false) => place + last,
        // From a selection that has fallen, Tab goes on to the next in line.
        (None, true) => ids.partition_point(|&id| Some(id) < selected),
        (None, false) => ids.partition_point(|&id| Some(id) < selected) + last,
    };
    ids.get(place % (last + 1)).copied()
}
