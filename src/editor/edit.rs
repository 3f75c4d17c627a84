//! The editor's cursor, and the edits that it can make.

use crate::scene::Team;
use crate::sim::Cell;

/// The editor's cursor, selection and brush.
#[derive(Clone, Copy, Debug, Default)]
pub struct EditCursor {
    pub cell: Cell,
    pub selected: Option<usize>,
    /// During a drag, the index of the selected player's point that follows the mouse.
    pub dragged_point: Option<usize>,
    /// The side that was last painted in a battle, which a click paints again.
    pub brush: Option<Team>,
}

/// A change that the user asks for. It applies either at the cursor or to the selected object.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Adds a player or an entity at the cursor.
    Add(Team),
    /// In a play, selects the player at the cursor. In a battle, paints the square.
    PickOrPaint,
    /// A mouse press. In a play, it starts dragging the player or point at the cursor. In a battle,
    /// it paints the square.
    Press,
    /// Like `Press`, but on an empty cell it moves the quarterback's target there.
    Aim,
    /// Moves the dragged point to the cursor, or paints the square in a battle.
    Drag,
    /// Removes the selected object, or the one at the cursor if nothing is selected.
    Remove,
    /// Removes the object at the cursor, even if another one is selected.
    Erase,
    /// Moves the selected player's point with this index to the cursor. Point 0 is the start.
    SetPoint(usize),
    /// Moves the selection by columns and rows.
    Nudge(i8, i8),
    /// Changes the selected player's speed by this many tenths.
    ChangeSpeed(i8),
    /// Moves the selection earlier or later in the order of play.
    Reorder(i8),
}
