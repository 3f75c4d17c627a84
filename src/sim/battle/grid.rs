use super::{Entity, Side};
use crate::sim::Cell;

/// Records which entity is on each square. The grid has an extra border of empty squares, so that
/// looking at a square's neighbours needs no bounds checks.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    /// The length of a row, border included.
    stride: usize,
    ids: Vec<Option<u16>>,
    /// For each square, the side of the entity on it. It is `None` if the square is empty or the
    /// entity is unconscious.
    fighters: Vec<Option<Side>>,
}

impl Grid {
    pub fn new(width: usize, height: usize) -> Self {
        let squares = (width + 2) * (height + 2);
        Self {
            stride: width + 2,
            ids: vec![None; squares],
            fighters: vec![None; squares],
        }
    }

    /// Records that `entity` is on its square, and whether it is conscious.
    pub fn put(&mut self, entity: &Entity) {
        let offset = self.offset(entity.square);
        // The largest map has 10,000 squares, so every id fits.
        self.ids[offset] = Some(entity.id as u16);
        self.fighters[offset] = entity.is_conscious().then_some(entity.side);
    }

    pub fn clear(&mut self, square: Cell) {
        let offset = self.offset(square);
        self.ids[offset] = None;
        self.fighters[offset] = None;
    }

    pub fn is_occupied(&self, square: Cell) -> bool {
        self.ids[self.offset(square)].is_some()
    }

    /// Returns the ids of all entities, row by row and from left to right.
    pub fn in_reading_order(&self) -> impl Iterator<Item = usize> {
        self.ids.iter().flatten().map(|&id| usize::from(id))
    }

    /// The first conscious enemy, in reading order, on the eight squares around `entity`.
    pub fn first_adjacent_enemy(&self, entity: &Entity) -> Option<usize> {
        let here = self.offset(entity.square);
        let (above, below) = (here - self.stride, here + self.stride);
        let around = [
            above - 1,
            above,
            above + 1,
            here - 1,
            here + 1,
            below - 1,
            below,
            below + 1,
        ];
        let enemy = Some(entity.side.enemy());
        let offset = around
            .into_iter()
            .find(|&offset| self.fighters[offset] == enemy)?;
        self.ids[offset].map(usize::from)
    }

    fn offset(&self, square: Cell) -> usize {
        (square.row + 1) * self.stride + square.column + 1
    }
}
