//! How the cells of a board map onto the screen, for drawing and for the mouse.
//!
//! A pixel is one column wide and half a row high, which is about square.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::scale::{MAX_SCALE, ROUNDING_TOLERANCE, Scale};
use crate::app::{Camera, CameraAnchor, Zoom};
use crate::scene::{Area, Board, Ground, Piece};
use crate::sim::{Cell, Point};
use crate::ui::Theme;

/// Converts between board cells and screen positions, for one scale and one visible area.
#[derive(Clone, Debug)]
pub struct Projection {
    /// The screen rectangle of the board, not counting the row and column numbers.
    pub area: Rect,
    pub view: Area,
    pub scale: Scale,
    pub fitted_scale: Scale,
    /// The smallest height that can be painted, in pixels: 1 if the terminal has half blocks, and
    /// otherwise 2.
    min_paint_height: i32,
    /// How many pixels of its cell a token leaves blank on the left, on the right and at the
    /// bottom.
    gaps: [i32; 3],
}

/// The screen rectangle of a token or a cell, relative to the board's top left corner.
pub struct ScreenPatch {
    pub columns: Range<i32>,
    /// The vertical extent in pixels, of which there are two to a line.
    pub heights: Range<i32>,
    /// The screen line on which the label is written.
    pub row: i32,
}

impl Projection {
    /// Places the board at the top of `room`, centred horizontally.
    pub fn new(board: &Board, room: Rect, camera: Camera, theme: Theme) -> Self {
        let (fitted_scale, fitted) = Scale::fitted(board, room.as_size(), theme);
        let scale = match camera.zoom {
            Zoom::Game => fitted_scale,
            Zoom::Field => Scale::fitting(&board.whole(), room.as_size(), MAX_SCALE, board.ground),
            Zoom::Scale(side) => Scale::zoomed(side, board.ground),
        };
        let along = |pixels: u16,
                     scale: f64,
                     all: usize,
                     fitted: &Range<usize>,
                     coordinate: fn(Cell) -> usize| {
            let in_view = ((f64::from(pixels) / scale + ROUNDING_TOLERANCE) as usize).clamp(1, all);
            let start = match (camera.zoom, camera.anchor) {
                (Zoom::Game | Zoom::Field, _) => {
                    (fitted.start + fitted.end).saturating_sub(in_view) / 2
                }
                (_, CameraAnchor::Following) => view_start_around(coordinate(board.focus), in_view),
                (_, CameraAnchor::Held(origin) | CameraAnchor::Panned(origin)) => {
                    coordinate(origin)
                }
            };
            let start = start.min(all - in_view);
            start..start + in_view
        };
        let view = Area {
            columns: along(
                room.width,
                scale.x,
                board.columns,
                &fitted.columns,
                |cell| cell.column,
            ),
            rows: along(
                room.height.saturating_mul(2),
                scale.y,
                board.rows,
                &fitted.rows,
                |cell| cell.row,
            ),
        };
        let size = scale.size_of(&view);
        let x = room.x + room.width.saturating_sub(size.width) / 2;
        let area = Rect::new(x, room.y, size.width, size.height).intersection(room);
        Self {
            area,
            view,
            scale,
            fitted_scale,
            min_paint_height: if theme.has_half_rows() { 1 } else { 2 },
            gaps: match board.ground {
                Ground::Grass => [
                    scale.has_tokens() && scale.x == 3.0,
                    scale.side() >= 6.0,
                    scale.side() >= 6.0,
                ],
                Ground::Squares => [
                    false,
                    scale.has_tokens() && scale.x >= 3.0,
                    scale.side() >= 4.0,
                ],
            }
            .map(i32::from),
        }
    }

    pub fn origin(&self) -> Cell {
        Cell::new(self.view.columns.start, self.view.rows.start)
    }

    /// Converts a board position to pixels from the top left of the drawn board. The result may be
    /// out of view.
    pub fn pixel(&self, point: Point) -> (f64, f64) {
        let origin = Point::from(self.origin());
        (
            (point.column - origin.column + 0.5) * self.scale.x,
            (point.row - origin.row + 0.5) * self.scale.y + self.scale.top_padding,
        )
    }

    /// Returns the visible board column nearest to pixel column `x`.
    pub fn column_at(&self, x: i32) -> usize {
        nearest(&self.view.columns, (f64::from(x) + 0.5) / self.scale.x)
    }

    /// Returns the visible board row nearest to pixel row `y`.
    pub fn row_at(&self, y: f64) -> usize {
        nearest(&self.view.rows, (y - self.scale.top_padding) / self.scale.y)
    }

    /// Returns the visible cell nearest to a screen position.
    pub fn cell_at(&self, position: Position) -> Cell {
        let (x, row) = self.inside(position);
        Cell::new(self.column_at(x), self.row_at(f64::from(2 * row + 1)))
    }

    pub fn token(&self, at: Point) -> ScreenPatch {
        self.footprint(at, self.gaps)
    }

    /// Returns the whole rectangle of a cell, including the gaps that a token leaves blank.
    pub fn patch(&self, cell: Cell) -> ScreenPatch {
        ScreenPatch {
            row: self.token(cell.into()).row,
            ..self.footprint(cell.into(), [0; 3])
        }
    }

    fn footprint(&self, at: Point, [gap_left, gap_right, gap_below]: [i32; 3]) -> ScreenPatch {
        let (x, y) = self.pixel(at);
        let width = self.scale.x.floor().max(1.0);
        let left = (x - width / 2.0 + 0.5 - ROUNDING_TOLERANCE).floor() as i32;
        let columns = left + gap_left..left + width as i32 - gap_right;
        if self.scale.y <= 2.0 {
            let row = (y / 2.0).floor() as i32;
            return ScreenPatch {
                columns,
                heights: 2 * row..2 * row + 2,
                row,
            };
        }
        let top = ((y - self.scale.y / 2.0) / f64::from(self.min_paint_height)).round() as i32
            * self.min_paint_height;
        let heights = top..top + self.scale.y as i32 - gap_below * self.min_paint_height;
        // The label goes on the line nearest the token's middle, among the lines that the token
        // covers fully.
        let row = (heights.start + heights.end - 1).div_euclid(4);
        ScreenPatch {
            columns,
            row: row.max((heights.start + 1).div_euclid(2)),
            heights,
        }
    }

    /// Returns the piece that a click at `position` selects. A piece whose label is on that line is
    /// preferred to one whose token only reaches into it.
    pub fn piece_at<'a>(&self, board: &'a Board, position: Position) -> Option<&'a Piece> {
        let (x, row) = self.inside(position);
        let covers = |piece: &Piece| {
            let footprint = self.patch(piece.cell());
            footprint.columns.contains(&x) && footprint.rows().contains(&row)
        };
        board
            .next_in_pile(|piece| self.is_at(piece.cell(), position))
            .or_else(|| board.next_in_pile(covers))
    }

    /// Whether `position` is on the label line of `cell`. When cells are tiny, this holds for
    /// several cells at once.
    pub fn is_at(&self, cell: Cell, position: Position) -> bool {
        let ((x, row), footprint) = (self.inside(position), self.patch(cell));
        self.view.contains(cell) && footprint.columns.contains(&x) && footprint.row == row
    }

    fn inside(&self, position: Position) -> (i32, i32) {
        (
            i32::from(position.x) - i32::from(self.area.x),
            i32::from(position.y) - i32::from(self.area.y),
        )
    }
}

impl ScreenPatch {
    /// Returns the screen lines that the rectangle covers, fully or partly.
    pub fn rows(&self) -> Range<i32> {
        self.heights.start.div_euclid(2)..(self.heights.end + 1).div_euclid(2)
    }

    /// Returns the column at which a label of `letters` characters must start in order to be
    /// centred.
    pub fn start_of(&self, letters: usize) -> i32 {
        self.columns.start + self.columns.len().saturating_sub(letters) as i32 / 2
    }
}

fn nearest(cells: &Range<usize>, offset: f64) -> usize {
    (cells.start + offset as usize).min(cells.end - 1)
}

/// Returns the first visible column or row of a view that keeps `focus` near its middle. The view
/// scrolls by a third of its size at a time, so that the board does not shift on every move.
fn view_start_around(focus: usize, in_view: usize) -> usize {
    let jump = (in_view / 3).max(1);
    (focus / jump * jump + jump / 2).saturating_sub(in_view / 2)
}
