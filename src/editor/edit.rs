//! The editor's cursor, and the edits that it can make.

use crate::scene::Team;
use crate::sim::Cell;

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
    /// Like `Press`, but on bare ground the quarterback throws there.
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
