//! Chooses how large a board's cells are drawn.

use ratatui::layout::Size;

use crate::scene::{Area, Board, Ground};
use crate::ui::Theme;
use crate::ui::text::length;

pub(super) const MAX_SCALE: f64 = 12.0;
/// The largest cell size, in pixels, when only the used part of a large field is shown.
const MAX_CROPPED_SCALE: f64 = 4.0;

/// The width and height of one board cell, in pixels. A pixel is one character wide and half a line
/// high.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub x: f64,
    pub y: f64,
    /// Blank pixels above the first row. They shift the tokens so that each letter is vertically
    /// centred.
    pub(super) top_padding: f64,
}

impl Scale {
    /// Returns the largest scale at which `area` fits in `room`. Cells may end up wider than they
    /// are tall.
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

    /// Returns a scale within these limits for cells that are large enough to hold a token. The
    /// height is rounded down to whole lines so that all tokens look alike.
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

    /// Returns the default scale and the area shown at it. That is the whole field if its cells are
    /// large enough for tokens, and otherwise only the part that the game uses.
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
        // A fractional cell width would draw uneven gaps between fighters that stand side by side.
        if board.ground == Ground::Squares && part.x > 1.0 {
            part.x = part.x.floor();
        }
        (part, board.in_use.clone())
    }

    /// Whether cells are large enough to draw a piece as a token that is wider than one letter.
    pub fn has_tokens(self) -> bool {
        self.x >= 2.0 && self.y >= 2.0
    }

    /// Whether each board cell gets at least one whole character of the screen.
    pub fn tells_cells_apart(self) -> bool {
        self.x >= 1.0 && self.y >= 2.0
    }

    /// Whether several rows of the board have to share one line of the screen.
    pub fn squeezes_rows(self) -> bool {
        self.y < 2.0
    }

    /// Rates how readable the board is, from 0 (worst) to 3. The layout leaves out an optional
    /// panel that would lower this rating.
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

/// Absorbs floating-point error when a scale that fits exactly is rounded to whole pixels.
pub(super) const ROUNDING_TOLERANCE: f64 = 1e-6;
