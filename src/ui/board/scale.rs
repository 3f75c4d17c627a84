//! Chooses how large a board's cells are drawn.

use ratatui::layout::Size;

use crate::scene::{Area, Board, Ground};
use crate::ui::Theme;
use crate::ui::text::length;

pub(super) const MAX_SCALE: f64 = 12.0;
/// A few cells of a large field are not blown up further than this.
const MAX_CROPPED_SCALE: f64 = 4.0;

/// Pixels a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub x: f64,
    pub y: f64,
    /// Pixels above the first row, which put letters in the middle of their tokens.
    pub(super) top_padding: f64,
}

impl Scale {
    /// The largest at which `area` fits in `room`. Rows may be squeezed more than columns.
    pub(super) fn fitting(area: &Area, room: Size, largest: f64, ground: Ground) -> Self {
        let x = f64::from(room.width.max(1)) / area.columns.len() as f64;
        let y = 2.0 * f64::from(room.height.max(1)) / area.rows.len() as f64;
        if x.min(y) >= 2.0 {
            return Self::with_tokens(x.min(largest + 2.0), x.min(y).min(largest), ground);
        }
        let x = x.min((1.6 * y).clamp(1.0, 3.0));
        Self {
            x,
            y: y.min(2.0),
            top_padding: 0.0,
        }
    }

    /// A cell is a whole number of lines tall, so that every token is alike, and may be a little wider than tall.
    fn with_tokens(most_x: f64, most_y: f64, ground: Ground) -> Self {
        let even = |pixels: f64| (pixels / 2.0).floor() * 2.0;
        let y = even(most_y);
        let x = match ground {
            Ground::Grass if y == 2.0 => most_x.floor().min(3.0),
            Ground::Squares if y == 2.0 => most_x.floor().min(5.0),
            Ground::Grass => y,
            Ground::Squares => even(most_x).min(y + 2.0),
        };
        Self {
            x,
            y,
            top_padding: 0.0,
        }
    }

    pub(super) fn zoomed(side: f64, ground: Ground) -> Self {
        if side >= 2.0 {
            Self::with_tokens(side + 2.0, side, ground)
        } else {
            Self {
                x: 2.0 * side,
                y: side,
                top_padding: 0.0,
            }
        }
    }

    /// The fitted scale, and what it fits: the whole field, or else the ground in use.
    pub fn fitted(board: &Board, room: Size, theme: Theme) -> (Self, Area) {
        let whole = Self::fitting(&board.whole(), room, MAX_SCALE, board.ground);
        if whole.has_tokens() {
            let has_a_spare_row = usize::from(room.height) > 2 * board.rows;
            let wants_padding =
                whole.y == 4.0 && theme.has_half_rows() && board.ground == Ground::Grass;
            let top_padding = if wants_padding && has_a_spare_row {
                1.0
            } else {
                0.0
            };
            return (
                Self {
                    top_padding,
                    ..whole
                },
                board.whole(),
            );
        }
        let mut part = Self::fitting(&board.in_use, room, MAX_CROPPED_SCALE, board.ground);
        // A part of a column left over would open gaps in ranks that have none.
        if board.ground == Ground::Squares && part.x > 1.0 {
            part.x = part.x.floor();
        }
        (part, board.in_use.clone())
    }

    /// Whether each cell has a patch of its own that is wider than a letter.
    pub fn has_tokens(self) -> bool {
        self.x >= 2.0 && self.y >= 2.0
    }

    /// Whether each cell has a character of its own.
    pub fn tells_cells_apart(self) -> bool {
        self.x >= 1.0 && self.y >= 2.0
    }

    /// Whether rows of cells share a line of the screen.
    pub fn squeezes_rows(self) -> bool {
        self.y < 2.0
    }

    /// Higher is better. No panel is worth a lower one.
    pub fn legibility(self) -> u8 {
        u8::from(self.x >= 1.0) + u8::from(self.tells_cells_apart()) + u8::from(self.has_tokens())
    }

    pub fn side(self) -> f64 {
        self.x.min(self.y)
    }

    pub fn size_of(self, area: &Area) -> Size {
        let whole = |pixels: f64| length((pixels - ROUNDING_TOLERANCE).ceil() as usize);
        Size::new(
            whole(area.columns.len() as f64 * self.x),
            whole((area.rows.len() as f64 * self.y + self.top_padding) / 2.0),
        )
    }
}

/// For the rounding of a scale that was made to fit exactly.
pub(super) const ROUNDING_TOLERANCE: f64 = 1e-6;
