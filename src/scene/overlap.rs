//! Which tokens cover which. The viewer measures them in characters, and a picture in pixels.

use std::ops::Range;

use super::{Board, Piece, Team};

/// The room that a piece's token takes.
pub struct TokenBounds {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
    /// The column and row of its letter. A token counts as covered when this is.
    pub letter: (i32, i32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Alone,
    /// It must be drawn with a `+`.
    HidesOthers,
    /// The token with this index shows in its place.
    CoveredBy(usize),
}

pub struct Overlaps {
    /// One for each token, in the order in which they were given.
    pub visibility: Vec<Visibility>,
    size: (i32, i32),
    /// The index of the highest token at each position, in reading order.
    highest: Vec<Option<u32>>,
}

impl Overlaps {
    /// `tokens` go from the top down, on a surface of this width and height.
    pub fn new<'a>(
        board: &Board,
        size: (i32, i32),
        tokens: impl Iterator<Item = (&'a Piece, TokenBounds)>,
    ) -> Self {
        let (width, height) = size;
        let is_ball_held = board.ball_holder().is_some();
        let mut overlaps = Self {
            visibility: Vec::new(),
            size,
            highest: vec![None; (width * height) as usize],
        };
        for (index, (piece, bounds)) in (0..).zip(tokens) {
            let mut visibility = Visibility::Alone;
            if let Some(above) = overlaps.token_at(bounds.letter) {
                let top = match overlaps.visibility[above] {
                    Visibility::CoveredBy(top) => top,
                    _ => above,
                };
                visibility = Visibility::CoveredBy(top);
                // A ball that is held is shown by a sign on its holder.
                if piece.team != Team::Ball || !is_ball_held {
                    overlaps.visibility[top] = Visibility::HidesOthers;
                }
            }
            overlaps.visibility.push(visibility);
            for row in bounds.rows.start.max(0)..bounds.rows.end.min(height) {
                for column in bounds.columns.start.max(0)..bounds.columns.end.min(width) {
                    overlaps.highest[(row * width + column) as usize].get_or_insert(index);
                }
            }
        }
        overlaps
    }

    /// The index of the highest token at a column and row.
    pub fn token_at(&self, (column, row): (i32, i32)) -> Option<usize> {
        let (width, height) = self.size;
        if !(0..width).contains(&column) || !(0..height).contains(&row) {
            return None;
        }
        self.highest[(row * width + column) as usize].map(|index| index as usize)
    }
}
