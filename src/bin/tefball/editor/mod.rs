//! Changing the set-up of a game. Nothing here plays one.

mod battle;
mod form;
mod history;
mod play;
mod play_forms;
mod play_scene;

use tefball::Cell;

pub use form::{Entry, Sheet, SheetError};
pub use history::History;

use crate::replay::Scene;

/// A game's set-up, as something to edit.
pub trait Draft {
    /// Columns and rows.
    fn size(&self) -> (usize, usize);

    fn scene(&self, hand: &Hand) -> Scene;

    /// Moves the cursor to the selected object.
    fn point_at_selection(&self, hand: &mut Hand);

    /// An error is advice, and leaves the draft as it was.
    fn apply(&mut self, edit: Edit, hand: &mut Hand) -> Result<(), String>;

    /// The values of `sheet`, for typing over.
    fn entries(&self, sheet: Sheet, hand: &Hand) -> Result<Vec<Entry>, String>;

    /// Takes all of the values or none. It may have a remark on what that did.
    fn submit(
        &mut self,
        sheet: Sheet,
        entries: &[Entry],
        hand: &Hand,
    ) -> Result<Option<String>, SheetError>;
}

/// Where the user is, and what they hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    pub cursor: Cell,
    pub selected: Option<usize>,
    /// While dragging: which of the selected player's points follows the mouse.
    pub grip: Option<usize>,
    /// The glyph that was last painted.
    pub brush: Option<char>,
}

/// Each applies at the cursor, or to the selection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Add(char),
    /// Selects what is there, or paints it.
    Touch,
    /// Takes hold of what is there, or paints it.
    Press,
    Drag,
    Remove,
    /// Removes what is there, whatever is selected.
    Erase,
    /// Sets one of the selection's points, counted from 0.
    SetPoint(usize),
    /// Moves the selection by columns and rows.
    Nudge(i8, i8),
    /// Changes the selection's speed by tenths.
    Hasten(i8),
    /// Moves the selection earlier or later in the order of play.
    Reorder(i8),
}
