use super::Side;
use crate::sim::{Cell, SetupError};

/// The starting positions of the orcs and elves in a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    width: usize,
    /// The occupant of each square, row by row.
    squares: Vec<Option<Side>>,
}

impl Map {
    /// The smallest width or height of a map. The course's world has this width and height.
    pub const MIN_SIDE: usize = 10;
    /// The greatest width or height.
    pub const MAX_SIDE: usize = 100;

    /// An empty map of `width` by `height` squares.
    ///
    /// # Errors
    /// If a side is outside the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, SetupError> {
        SetupError::check_range("width", width, Self::MIN_SIDE..=Self::MAX_SIDE)?;
        SetupError::check_range("height", height, Self::MIN_SIDE..=Self::MAX_SIDE)?;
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

    /// Returns the side of the entity on `square`, or `None` if the square is empty or outside the
    /// map.
    pub fn get(&self, square: Cell) -> Option<Side> {
        self.squares[self.offset(square)?]
    }

    /// Puts an entity of the given side on `square`, or empties the square if `occupant` is `None`.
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
