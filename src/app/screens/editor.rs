//! The screen for editing a game's starting position.

use super::{Screen, ScreenRequest, ViewerScreen, neighbour};
use crate::app::camera::{Camera, CameraAnchor};
use crate::app::form::FormPurpose;
use crate::app::keys::{Command, Scope};
use crate::app::{Dialog, Document, Form, Gesture, Notice};
use crate::editor::{
    Edit, EditCursor, FormError, FormField, FormKind, History, editable, editable_mut,
};
use crate::game::Kind;
use crate::scene::{Scene, Sentence, between, sentence};
use crate::sim::{Cell, Point};

#[derive(Default)]
pub struct EditorScreen {
    pub edit_cursor: EditCursor,
    pub camera: Camera,
    /// The edit of the last key. Holding a key repeats its edit, and the repeats are undone as one
    /// step.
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

    pub fn scopes(kind: Kind) -> Vec<Scope> {
        let of_kind = match kind {
            Kind::Play => [Scope::Play, Scope::PlayEditor],
            Kind::Battle => [Scope::Battle, Scope::BattleEditor],
        };
        let always = [
            Scope::Editor,
            Scope::Board,
            Scope::Unlocked,
            Scope::Commands,
        ];
        [&of_kind[..], &always].concat()
    }

    /// Draws the starting position, with a forecast of how the game would end.
    pub fn scene(&self, document: &Document) -> Scene {
        let mut scene = editable(document.game()).scene(&self.edit_cursor);
        scene.board.focus = self.edit_cursor.cell;
        scene.board.cursor = Some(self.edit_cursor.cell);
        // An empty board has nothing to forecast, so it keeps the advice on how to begin.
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

    pub fn command(&mut self, command: Command, document: &mut Document) -> Option<ScreenRequest> {
        if self
            .last_edit
            .is_none_or(|edit| command != Command::Edit(edit))
        {
            self.end_step(document);
        }
        let mut result = Ok(());
        match command {
            Command::Cursor(columns, rows) => {
                let Cell { column, row } = self.edit_cursor.cell;
                self.edit_cursor.cell = Cell::new(
                    column.saturating_add_signed(columns.into()),
                    row.saturating_add_signed(rows.into()),
                );
                self.camera.anchor = CameraAnchor::Following;
            }
            Command::Select(step) => {
                let ids = self.scene(document).selectable;
                self.select(neighbour(&ids, self.edit_cursor.selected, step), document);
            }
            Command::Edit(edit) => {
                self.last_edit = Some(edit);
                result = self.apply(edit, &[self.edit_cursor.cell], document);
            }
            Command::Undo => result = self.step(History::undo, "Nothing to undo.", document),
            Command::Redo => result = self.step(History::redo, "Nothing to redo.", document),
            Command::Type(form_kind) => return self.ask_for_values(form_kind, document),
            Command::Back => {
                return ScreenRequest::switch_to(Screen::watching(
                    ViewerScreen::default(),
                    document,
                ));
            }
            _ => {}
        }
        ScreenRequest::advise(result)
    }

    fn ask_for_values(&self, form_kind: FormKind, document: &Document) -> Option<ScreenRequest> {
        let entries = match editable(document.game()).entries(form_kind, &self.edit_cursor) {
            Ok(entries) => entries,
            Err(reason) => return Some(ScreenRequest::Notify(Notice::Error(reason))),
        };
        let title = match (form_kind, self.scene(document).inspector) {
            (FormKind::Selection, Some(inspector)) => inspector.title.to_string(),
            _ => "The field".to_owned(),
        };
        let form = Form::new(title, FormPurpose::Edit(form_kind), entries);
        ScreenRequest::show(Dialog::Form(form))
    }

    /// Handles the mouse. While the throw map is on, `is_aiming` is true and a click aims the throw.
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
        // A drag that stays within one cell changes nothing. Otherwise a slight slip of the mouse
        // would round a typed position such as 3.25 to its cell.
        self.apply(
            edit,
            &cells_along_line(self.edit_cursor.cell, cell),
            document,
        )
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

/// Returns the cells on the line from `from` to `to`, without `from`. A fast drag reports only a few
/// cells, so the ones between must be filled in.
fn cells_along_line(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = from
        .column
        .abs_diff(to.column)
        .max(from.row.abs_diff(to.row));
    let (from, to) = (Point::from(from), Point::from(to));
    (1..=steps)
        .map(|step| between(from, to, step as f64 / steps as f64).cell())
        .collect()
}
