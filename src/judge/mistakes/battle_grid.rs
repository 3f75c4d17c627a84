//! The grid of the battle's model, and the orders in which an entity may search its neighbours.

use crate::sim::{Cell, Map, Side};

/// The offsets, in columns and rows, of a square's eight neighbours, in the order in which they are
/// searched.
pub type NeighbourOrder = [(isize, isize); 8];

pub const READING: NeighbourOrder = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];
pub const BACKWARDS: NeighbourOrder = [
    (1, 1),
    (0, 1),
    (-1, 1),
    (1, 0),
    (-1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
];
pub const COLUMNS: NeighbourOrder = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];
pub const FROM_ABOVE: NeighbourOrder = [
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
];
pub const FROM_THE_CORNER: NeighbourOrder = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
];

#[derive(Clone, Copy)]
pub struct ModelEntity {
    pub side: Side,
    pub square: Cell,
    pub hit_points: i32,
    pub is_present: bool,
    pub has_marched: bool,
}

#[derive(Clone)]
pub struct BattleGrid {
    pub width: usize,
    pub entities: Vec<ModelEntity>,
    /// The id of the entity on each square. There is an empty border around the map, so that
    /// looking at a neighbour needs no bounds check.
    grid: Vec<Option<u16>>,
    /// The side on each square, as given by [`bit_of`], or 0. It makes the check for a nearby enemy
    /// fast.
    sides: Vec<u8>,
}

fn bit_of(side: Side) -> u8 {
    1 + u8::from(side == Side::Elves)
}

impl BattleGrid {
    pub fn new(map: &Map, hit_points: impl Fn(Side) -> i32) -> Self {
        let entity = |(square, side): (Cell, Side)| ModelEntity {
            side,
            square,
            hit_points: hit_points(side),
            is_present: true,
            has_marched: false,
        };
        let squares = (map.width() + 2) * (map.height() + 2);
        let mut field = Self {
            width: map.width(),
            entities: map.occupants().map(entity).collect(),
            grid: vec![None; squares],
            sides: vec![0; squares],
        };
        for id in 0..field.entities.len() {
            field.put(id, field.entities[id].square);
        }
        field
    }

    pub fn offset(&self, square: Cell) -> usize {
        (square.row + 1) * (self.width + 2) + square.column + 1
    }

    pub fn at(&self, square: Cell, (across, down): (isize, isize)) -> Option<usize> {
        self.grid[self
            .offset(square)
            .wrapping_add_signed(down * (self.width as isize + 2) + across)]
        .map(usize::from)
    }

    pub fn is_near(&self, square: Cell, side: Side) -> bool {
        let (middle, stride) = (self.offset(square), self.width + 2);
        let row =
            |middle: usize| self.sides[middle - 1] | self.sides[middle] | self.sides[middle + 1];
        (row(middle - stride) | row(middle) | row(middle + stride)) & bit_of(side) != 0
    }

    /// Puts an entity on a square, and removes any entity that was there.
    pub fn put(&mut self, id: usize, square: Cell) {
        if let Some(other) = self.at(square, (0, 0)) {
            self.remove(other);
        }
        let offset = self.offset(square);
        self.grid[offset] = Some(id as u16);
        self.sides[offset] = bit_of(self.entities[id].side);
        self.entities[id].square = square;
        self.entities[id].is_present = true;
    }

    pub fn remove(&mut self, id: usize) {
        let offset = self.offset(self.entities[id].square);
        self.grid[offset] = None;
        self.sides[offset] = 0;
        self.entities[id].is_present = false;
    }
}
