//! Changing the set-up of a game. Nothing here plays one.

mod battle;
mod form;
mod history;
mod play;
mod play_forms;
mod play_scene;

pub use form::{FormError, FormField, FormKind};
pub use history::History;

use crate::game::Game;
use crate::scene::{Scene, Team};
use crate::sim::Cell;

/// A game's set-up, as something to edit.
pub trait Editable {
    fn scene(&self, edit_cursor: &EditCursor) -> Scene;

    /// Moves the cursor to the selected object.
    fn point_at_selection(&self, edit_cursor: &mut EditCursor);

    /// An error is a hint for the user, and leaves the game unchanged.
    fn apply(&mut self, edit: Edit, edit_cursor: &mut EditCursor) -> Result<(), String>;

    /// The values of `form_kind`, for typing over.
    fn entries(
        &self,
        form_kind: FormKind,
        edit_cursor: &EditCursor,
    ) -> Result<Vec<FormField>, String>;

    /// Takes all of the values or none. It may have a remark on what that did.
    fn submit(
        &mut self,
        form_kind: FormKind,
        entries: &[FormField],
        edit_cursor: &mut EditCursor,
    ) -> Result<Option<String>, FormError>;
}

pub fn editable(game: &Game) -> &dyn Editable {
    match game {
        Game::Play(scenario) => scenario,
        Game::Battle(map) => map,
    }
}

pub fn editable_mut(game: &mut Game) -> &mut dyn Editable {
    match game {
        Game::Play(scenario) => scenario,
        Game::Battle(map) => map,
    }
}

/// The editor's cursor, selection and brush.
#[derive(Clone, Copy, Debug, Default)]
pub struct EditCursor {
    pub cell: Cell,
    pub selected: Option<usize>,
    /// While dragging: which of the selected player's points follows the mouse.
    pub dragged_point: Option<usize>,
    /// Who was last painted.
    pub brush: Option<Team>,
}

/// Each applies at the cursor, or to the selection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Add(Team),
    /// Selects what is there, or paints it.
    PickOrPaint,
    /// Takes hold of what is there, or paints it.
    Press,
    /// Like `Press`, but a selected quarterback throws there.
    Aim,
    Drag,
    Remove,
    /// Removes what is there, whatever is selected.
    Erase,
    /// Sets one of the selection's points, counted from 0.
    SetPoint(usize),
    /// Moves the selection by columns and rows.
    Nudge(i8, i8),
    /// Changes the selection's speed by tenths.
    ChangeSpeed(i8),
    /// Moves the selection earlier or later in the order of play.
    Reorder(i8),
}
