//! The editor's part of the state machine.

use super::camera::{Camera, CameraAnchor};
use super::keys::Command;
use super::{Document, Gesture};
use crate::editor::{
    Edit, EditCursor, FormError, FormField, FormKind, History, editable, editable_mut,
};
use crate::scene::{Scene, Sentence, between, sentence};
use crate::sim::{Cell, Point};

#[derive(Default)]
pub struct EditorScreen {
    pub edit_cursor: EditCursor,
    pub camera: Camera,
    /// The same edit again, with no pause, is a held key, and joins the same step.
    last_edit: Option<Edit>,
}

impl EditorScreen {
    pub fn new(document: &Document) -> Self {
        let (columns, rows) = document.game().size();
        let first = editable(document.game())
            .scene(&EditCursor::default())
            .board
            .pieces
            .first()
            .copied();
        let cursor = first.map_or(Cell::new(columns / 2, rows / 3), |piece| piece.cell());
        Self {
            edit_cursor: EditCursor {
                cell: cursor,
                ..EditCursor::default()
            },
            ..Self::default()
        }
    }

    pub fn scene(&self, document: &Document) -> Scene {
        let (game, attempt) = (document.game(), document.attempt());
        let edit_cursor = attempt.map_or(self.edit_cursor, |attempt| attempt.edit_cursor(game));
        let mut scene = editable(game).scene(&edit_cursor);
        scene.board.focus = edit_cursor.cell;
        scene.board.cursor = Some(edit_cursor.cell);
        if let Some(attempt) = attempt {
            attempt.mark_what_is_free(&mut scene, game);
            return scene;
        }
        // A blank board needs advice, and no verdict.
        if let Some(replay) = document.replay()
            && !scene.board.pieces.is_empty()
        {
            let forecast = replay.forecast();
            scene.ending = Some(replay.ending());
            scene.story = sentence![
                forecast.summary.clone(),
                " ",
                Sentence::muted(scene.story.to_string())
            ];
            scene.board.paths.extend(&forecast.paths);
            scene.board.markers.extend(&forecast.markers);
        }
        scene
    }

    pub fn command(&mut self, command: Command, document: &mut Document) -> Result<(), String> {
        if self
            .last_edit
            .is_none_or(|edit| command != Command::Edit(edit))
        {
            self.end_step(document);
        }
        match command {
            Command::Cursor(columns, rows) => {
                let Cell { column, row } = self.edit_cursor.cell;
                self.edit_cursor.cell = Cell::new(
                    column.saturating_add_signed(columns.into()),
                    row.saturating_add_signed(rows.into()),
                );
                self.camera.anchor = CameraAnchor::Following;
            }
            Command::Edit(edit) => {
                self.last_edit = Some(edit);
                return self.apply(edit, &[self.edit_cursor.cell], document);
            }
            Command::Undo => return self.step(History::undo, "Nothing to undo.", document),
            Command::Redo => return self.step(History::redo, "Nothing to redo.", document),
            _ => {}
        }
        Ok(())
    }

    /// `is_aiming` while the throw map is on.
    pub fn gesture(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        is_aiming: bool,
        document: &mut Document,
    ) -> Result<(), String> {
        let edit = match gesture {
            Gesture::Press if is_aiming => Edit::Aim,
            Gesture::Press => Edit::Press,
            Gesture::Drag => Edit::Drag,
            Gesture::Erase | Gesture::EraseOnward => Edit::Erase,
        };
        if matches!(gesture, Gesture::Press | Gesture::Erase) {
            self.end_step(document);
            return self.apply(edit, &[cell], document);
        }
        // A drag that stays within one cell changes nothing, so an exact point is not rounded by accident.
        self.apply(edit, &way(self.edit_cursor.cell, cell), document)
    }

    pub fn submit(
        &mut self,
        form_kind: FormKind,
        entries: &[FormField],
        document: &mut Document,
    ) -> Result<Option<String>, FormError> {
        let (mut game, before) = (document.game().clone(), self.edit_cursor);
        let remark = editable_mut(&mut game).submit(form_kind, entries, &mut self.edit_cursor)?;
        self.end_step(document);
        document.change(game, before);
        self.end_step(document);
        Ok(remark)
    }

    pub fn select(&mut self, id: Option<usize>, document: &mut Document) {
        self.end_step(document);
        self.camera.anchor = CameraAnchor::Following;
        self.edit_cursor.selected = id;
        editable(document.game()).point_at_selection(&mut self.edit_cursor);
    }

    pub fn end_step(&mut self, document: &mut Document) {
        self.last_edit = None;
        document.end_step();
    }

    pub fn keep_cursor_on_field(&mut self, document: &Document) {
        let ((columns, rows), cursor) = (document.game().size(), self.edit_cursor.cell);
        self.edit_cursor.cell = Cell::new(cursor.column.min(columns - 1), cursor.row.min(rows - 1));
    }

    fn apply(&mut self, edit: Edit, cells: &[Cell], document: &mut Document) -> Result<(), String> {
        let (mut game, before) = (document.game().clone(), self.edit_cursor);
        for &cell in cells {
            self.edit_cursor.cell = cell;
            editable_mut(&mut game).apply(edit, &mut self.edit_cursor)?;
        }
        document.change(game, before);
        Ok(())
    }

    fn step(
        &mut self,
        step: fn(&mut History, &mut EditCursor) -> bool,
        otherwise: &str,
        document: &mut Document,
    ) -> Result<(), String> {
        if document.step_through_history(step, &mut self.edit_cursor) {
            Ok(())
        } else {
            Err(otherwise.into())
        }
    }
}

/// Every cell on the straight way from one to another, less the first. A fast mouse reports few of them.
fn way(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = from
        .column
        .abs_diff(to.column)
        .max(from.row.abs_diff(to.row));
    let (from, to) = (Point::from(from), Point::from(to));
    (1..=steps)
        .map(|step| between(from, to, step as f64 / steps as f64).cell())
        .collect()
}
