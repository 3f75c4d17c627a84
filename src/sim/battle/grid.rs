use super::{Entity, Side};
use crate::sim::Cell;

/// Who stands on each square. An empty border spares the search for enemies any test for edges.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    /// The length of a row, border included.
    stride: usize,
    ids: Vec<Option<u16>>,
    /// The side of each conscious occupant.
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

    /// Records `entity` on its square, as it now is.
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

    pub fn in_reading_order(&self) -> impl Iterator<Item = usize> {
        self.ids.iter().flatten().map(|&id| usize::from(id))
    }

    /// The first conscious enemy, in reading order, on the eight squares around `entity`.
    #[inline]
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
