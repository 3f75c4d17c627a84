//! Finds which tokens hide others. Coordinates are characters in the viewer and pixels in an
//! exported picture.

use std::ops::Range;

use super::{Board, Piece, Team};

/// The rectangle that a token covers.
pub struct TokenBounds {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
    /// The column and row of the token's letter. The token counts as hidden when another covers
    /// this position.
    pub letter: (i32, i32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Alone,
    /// The token hides at least one other, and so is drawn with a `+`.
    HidesOthers,
    /// The token is hidden by the token with this index.
    CoveredBy(usize),
}

pub struct Overlaps {
    /// The visibility of each token, in the order in which the tokens were passed to `new`.
    pub visibility: Vec<Visibility>,
    size: (i32, i32),
    /// The index of the topmost token at each position, row by row.
    highest: Vec<Option<u32>>,
}

impl Overlaps {
    /// Computes the overlaps on a surface whose width and height are `size`. `tokens` must list the
    /// topmost first.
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
                // A held ball is drawn as a symbol on its holder, so it does not count as hidden.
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

    /// Returns the index of the topmost token at a column and row.
    pub fn token_at(&self, (column, row): (i32, i32)) -> Option<usize> {
        let (width, height) = self.size;
        if !(0..width).contains(&column) || !(0..height).contains(&row) {
            return None;
        }
        self.highest[(row * width + column) as usize].map(|index| index as usize)
    }
}
