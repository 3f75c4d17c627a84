//! The viewer or the editor, whichever is open under any dialog.

use std::rc::Rc;

use super::camera::Camera;
use super::keys::Command;
use super::{Document, EditorScreen, Gesture, Preferences, ViewerScreen, Viewport};
use crate::scene::Scene;
use crate::sim::Cell;

pub enum Screen {
    Viewer(ViewerScreen),
    Editor(EditorScreen),
}

impl Screen {
    pub fn viewer(&self) -> Option<&ViewerScreen> {
        match self {
            Self::Viewer(viewer) => Some(viewer),
            Self::Editor(_) => None,
        }
    }

    pub fn is_editor(&self) -> bool {
        self.viewer().is_none()
    }

    pub fn scene(&self, document: &Document, preferences: Preferences) -> Rc<Scene> {
        match self {
            Self::Viewer(viewer) => viewer.scene(document.replay_cache(), preferences),
            Self::Editor(editor) => Rc::new(editor.scene(document)),
        }
    }

    pub fn camera(&self) -> Camera {
        match self {
            Self::Viewer(ViewerScreen { camera, .. })
            | Self::Editor(EditorScreen { camera, .. }) => *camera,
        }
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        match self {
            Self::Viewer(ViewerScreen { camera, .. })
            | Self::Editor(EditorScreen { camera, .. }) => camera,
        }
    }

    pub fn selected(&self) -> Option<usize> {
        match self {
            Self::Viewer(viewer) => viewer.selected,
            Self::Editor(editor) => editor.edit_cursor.selected,
        }
    }

    /// An error is a hint for the user.
    pub fn command(
        &mut self,
        command: Command,
        viewport: Viewport,
        document: &mut Document,
        preferences: &mut Preferences,
    ) -> Result<(), String> {
        match (&mut *self, command) {
            (_, Command::Zoom(step)) => self.camera_mut().zoom(step, viewport),
            (_, Command::Fit) => *self.camera_mut() = Camera::default(),
            (_, Command::Select(step)) => {
                let id = neighbour(
                    &self.scene(document, *preferences).selectable,
                    self.selected(),
                    step,
                );
                self.select(id, document);
            }
            (_, Command::OpenEditor) => *self = Self::Editor(EditorScreen::new(document)),
            (Self::Editor(_), Command::Back) => {
                document.end_step();
                *self = Self::Viewer(ViewerScreen::default());
            }
            (Self::Editor(editor), _) => return editor.command(command, document),
            (Self::Viewer(viewer), _) => {
                return viewer.command(command, viewport, document.replay_cache(), preferences);
            }
        }
        Ok(())
    }

    pub fn select(&mut self, id: Option<usize>, document: &mut Document) {
        match self {
            Self::Viewer(viewer) => viewer.select(id),
            Self::Editor(editor) => editor.select(id, document),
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
            Self::Editor(editor) => return editor.gesture(gesture, cell, is_aiming, document),
            Self::Viewer(viewer) if gesture == Gesture::Press => {
                let camera = viewer.camera;
                viewer.select(piece);
                viewer.camera = camera;
            }
            Self::Viewer(_) => {}
        }
        Ok(())
    }

    pub fn pause(&mut self) {
        if let Self::Viewer(viewer) = self {
            viewer.playback.pause();
        }
    }
}

/// The id after or before `selected`, going round.
fn neighbour(ids: &[usize], selected: Option<usize>, step: i8) -> Option<usize> {
    let last = ids.len().saturating_sub(1);
    let index = match (ids.iter().position(|&id| Some(id) == selected), step > 0) {
        (Some(index), true) => index + 1,
        (Some(index), false) => index + last,
        // From a selection that has fallen, Tab goes on to the next in line.
        (None, true) => ids.partition_point(|&id| Some(id) < selected),
        (None, false) => ids.partition_point(|&id| Some(id) < selected) + last,
    };
    ids.get(index % (last + 1)).copied()
}
