use super::Side;
use crate::sim::{Cell, SetupError};

/// Who stands where at the start of a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    width: usize,
    /// In reading order.
    squares: Vec<Option<Side>>,
}

impl Map {
    /// The side of the course's world, and the least that a map can have.
    pub const MIN_SIDE: usize = 10;
    /// The greatest width or height.
    pub const MAX_SIDE: usize = 100;

    /// An empty map of `width` by `height` squares.
    ///
    /// # Errors
    /// If a side is outside the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, SetupError> {
        SetupError::unless_within("width", width, Self::MIN_SIDE..=Self::MAX_SIDE)?;
        SetupError::unless_within("height", height, Self::MIN_SIDE..=Self::MAX_SIDE)?;
        Ok(Self {
            width,
            squares: vec![None; width * height],
        })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.squares.len() / self.width
    }

    /// Who stands on `square`. No one stands outside the map.
    pub fn get(&self, square: Cell) -> Option<Side> {
        self.squares[self.offset(square)?]
    }

    /// Puts someone on `square`, or empties it.
    ///
    /// # Errors
    /// If the square is outside the map.
    pub fn set(&mut self, square: Cell, occupant: Option<Side>) -> Result<(), SetupError> {
        let offset = self.offset(square).ok_or_else(|| {
            SetupError::new(
                "square",
                format!("({}/{}) is outside the map", square.row, square.column),
            )
        })?;
        self.squares[offset] = occupant;
        Ok(())
    }

    /// The occupied squares, in reading order.
    pub fn occupants(&self) -> impl Iterator<Item = (Cell, Side)> {
        let square = |offset: usize| Cell::new(offset % self.width, offset / self.width);
        let squares = self.squares.iter().enumerate();
        squares.filter_map(move |(offset, occupant)| occupant.map(|side| (square(offset), side)))
    }

    fn offset(&self, square: Cell) -> Option<usize> {
        (square.column < self.width && square.row < self.height())
            .then(|| square.row * self.width + square.column)
    }
}
