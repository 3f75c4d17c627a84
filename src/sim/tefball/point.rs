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
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(nearest(self.column), nearest(self.row))
    }

    /// Every turn asks this, and mostly of points far apart, which are ruled out without rounding.
    #[inline]
    pub(super) fn shares_cell_with(self, other: Self) -> bool {
        // `&` has no branch to mispredict.
        (((self.column - other.column).abs() <= 1.0) & ((self.row - other.row).abs() <= 1.0))
            && self.cell() == other.cell()
    }

    /// Returns the distance to `other`. Moves use this same function, so the result matches theirs
    /// exactly.
    #[inline]
    pub fn distance_to(self, other: Self) -> f64 {
        let (dx, dy) = (other.column - self.column, other.row - self.row);
        // `hypot` or `mul_add` would round differently from the course's Java. A difference in the
        // last bit can make a player arrive one turn later.
        (dx * dx + dy * dy).sqrt()
    }
}

/// Equals `f64::round` on a field, without its call into the maths library.
#[inline]
fn nearest(coordinate: f64) -> usize {
    let whole = coordinate as u32;
    whole.saturating_add(u32::from(coordinate - f64::from(whole) >= 0.5)) as usize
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
