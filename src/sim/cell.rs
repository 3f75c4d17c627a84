use serde::{Serialize, Serializer};

/// A cell of a field or a square of a world, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column, counted from 0 at the left.
    pub column: usize,
    /// The row, counted from 0 at the top.
    pub row: usize,
}

impl Cell {
    /// The cell at `column` and `row`.
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.column, self.row].serialize(serializer)
    }
}
