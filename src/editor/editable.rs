//! What the editor needs of a game's set-up.

use super::{Edit, EditCursor, FormError, FormField, FormKind};
use crate::scene::Scene;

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
