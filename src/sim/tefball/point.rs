use std::fmt;

use serde::{Serialize, Serializer};

use crate::sim::Cell;

/// An exact position on a field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The column, from 0 at the left edge to the field's width.
    pub column: f64,
    /// The row, from 0 at the top edge to the field's height.
    pub row: f64,
}

impl Point {
    /// The point at `column` and `row`.
    pub const fn new(column: f64, row: f64) -> Self {
        Self { column, row }
    }

    /// The nearest cell. An exact half rounds up.
    pub fn cell(self) -> Cell {
        Cell::new(self.column.round() as usize, self.row.round() as usize)
    }

    /// Whether both points round to the same cell. The simulation asks this on every turn, mostly
    /// about points that are far apart, so those are ruled out before any rounding.
    pub(super) fn shares_cell_with(self, other: Self) -> bool {
        (self.column - other.column).abs() <= 1.0
            && (self.row - other.row).abs() <= 1.0
            && self.cell() == other.cell()
    }

    /// Returns the distance to `other`. Moves use this same function, so the result matches theirs
    /// exactly.
    pub fn distance_to(self, other: Self) -> f64 {
        let (dx, dy) = (other.column - self.column, other.row - self.row);
        // `hypot` or `mul_add` would round differently from the course's Java. A difference in the
        // last bit can make a player arrive one turn later.
        (dx * dx + dy * dy).sqrt()
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.column as f64, cell.row as f64)
    }
}

/// Writes `(column, row)`. All digits are written unless the format gives a precision.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.precision() {
            Some(digits) => write!(f, "({:.digits$}, {:.digits$})", self.column, self.row),
            None => write!(f, "({}, {})", self.column, self.row),
        }
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.column, self.row].serialize(serializer)
    }
}
