//! The operations that the editor needs from each kind of game.

use super::{Edit, EditCursor, FormError, FormField, FormKind};
use crate::scene::Scene;

/// The starting position of a game, which the editor can show and change.
pub trait Editable {
    fn scene(&self, edit_cursor: &EditCursor) -> Scene;

    /// Moves the cursor to the selected object.
    fn point_at_selection(&self, edit_cursor: &mut EditCursor);

    /// Makes an edit. If it fails, the game is unchanged and the error is a message for the user.
    fn apply(&mut self, edit: Edit, edit_cursor: &mut EditCursor) -> Result<(), String>;

    /// Returns the fields of a form, filled in with the game's current values.
    fn entries(
        &self,
        form_kind: FormKind,
        edit_cursor: &EditCursor,
    ) -> Result<Vec<FormField>, String>;

    /// Applies the values typed into a form. If any is invalid, nothing changes. On success it may
    /// return a message about a side effect, such as points that had to be moved.
    fn submit(
        &mut self,
        form_kind: FormKind,
        entries: &[FormField],
        edit_cursor: &mut EditCursor,
    ) -> Result<Option<String>, FormError>;
}
