//! How the cells of a field map onto the screen.

use ratatui::layout::{Position, Rect};
use tefball::{Cell, Point};

use super::text::length;
use crate::app::{App, Camera};
use crate::replay::{Board, Ground};

/// Characters from one cell to the next. A character is about twice as tall as it is wide.
#[derive(Clone, Copy)]
pub struct Scale {
    pub width: u16,
    pub height: u16,
    /// Whether each cell has bounding lines.
    pub ruled: bool,
}

const fn scale(height: u16, ruled: bool) -> Scale {
    Scale {
        width: 2 * height,
        height,
        ruled,
    }
}

/// Largest first.
const TURF_SCALES: [Scale; 2] = [scale(3, false), scale(2, false)];
const SQUARE_SCALES: [Scale; 2] = [scale(4, true), scale(2, true)];
const COMPACT: Scale = scale(1, false);

impl Scale {
    /// From the corner of the frame to the first glyph.
    fn inset(self) -> (u16, u16) {
        if self.ruled {
            (self.width / 2, self.height / 2)
        } else {
            (1 + self.width / 2, self.height.div_ceil(2))
        }
    }

    fn frame_size(self, columns: usize, rows: usize) -> (usize, usize) {
        let (x, y) = self.inset();
        let span = |cells: usize, step: u16, inset: u16| {
            (cells - 1) * usize::from(step) + 2 * usize::from(inset) + 1
        };
        (span(columns, self.width, x), span(rows, self.height, y))
    }
}

pub struct FieldLayout {
    /// The frame and its labels. Without a row above the frame, the column labels sit on it.
    pub area: Rect,
    pub frame: Rect,
    pub scale: Scale,
    /// The first cell in view.
    pub origin: Cell,
    /// How many are in view.
    pub columns: usize,
    pub rows: usize,
}

impl FieldLayout {
    /// The largest scale at which all of the field fits in `room`, or else a part of it at the smallest.
    pub fn of(app: &App, room: Rect) -> Self {
        let scene = app.scene();
        let board = &scene.board;
        let label_width = length((board.rows - 1).to_string().len() + 1);
        let (room_width, room_height) = (
            usize::from(room.width.saturating_sub(label_width)),
            usize::from(room.height),
        );
        let scale = largest_scale(board, room_width, room_height);
        let (columns, rows) = match scale {
            Some(_) => (board.columns, board.rows),
            None => (
                (room_width.saturating_sub(3) / 2).clamp(1, board.columns),
                room_height.saturating_sub(3).clamp(1, board.rows),
            ),
        };
        let scale = scale.unwrap_or(COMPACT);
        let (width, height) = scale.frame_size(columns, rows);
        let (width, height) = (length(width), length(height));
        let label_height = u16::from(height < room.height);
        let x = room.x + room.width.saturating_sub(width + label_width) / 2;

        let origin = match app.camera {
            Camera::Following => Cell::new(
                follow(scene.focus.column, columns),
                follow(scene.focus.row, rows),
            ),
            Camera::Held(origin) | Camera::Panned(origin) => origin,
        };
        Self {
            area: Rect::new(x, room.y, width + label_width, height + label_height)
                .intersection(room),
            frame: Rect::new(x + label_width, room.y + label_height, width, height),
            scale,
            origin: Cell::new(
                origin.column.min(board.columns - columns),
                origin.row.min(board.rows - rows),
            ),
            columns,
            rows,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let Self {
            origin,
            columns,
            rows,
            ..
        } = *self;
        (0..rows).flat_map(move |row| {
            (0..columns).map(move |column| Cell::new(origin.column + column, origin.row + row))
        })
    }

    /// Where the glyph of `cell` goes, if the cell is in view.
    pub fn place(&self, cell: Cell) -> Option<Position> {
        let column = cell
            .column
            .checked_sub(self.origin.column)
            .filter(|&column| column < self.columns)?;
        let row = cell
            .row
            .checked_sub(self.origin.row)
            .filter(|&row| row < self.rows)?;
        let first = self.first_glyph();
        Some(Position::new(
            first.x + length(column) * self.scale.width,
            first.y + length(row) * self.scale.height,
        ))
    }

    /// Where an exact point lies on the screen, in characters and fractions of them. It may be out of view.
    pub fn project(&self, point: Point) -> (f64, f64) {
        let (first, origin) = (self.first_glyph(), Point::from(self.origin));
        (
            f64::from(first.x) + 0.5 + (point.column - origin.column) * f64::from(self.scale.width),
            f64::from(first.y) + 0.5 + (point.row - origin.row) * f64::from(self.scale.height),
        )
    }

    /// The cell in view that is nearest to a character of the screen.
    pub fn cell_at(&self, position: Position) -> Cell {
        let first = self.first_glyph();
        let steps = |at: u16, start: u16, step: u16| {
            usize::from(at.saturating_add((step - 1) / 2).saturating_sub(start) / step)
        };
        Cell::new(
            self.origin.column + steps(position.x, first.x, self.scale.width).min(self.columns - 1),
            self.origin.row + steps(position.y, first.y, self.scale.height).min(self.rows - 1),
        )
    }

    fn first_glyph(&self) -> Position {
        let (x, y) = self.scale.inset();
        Position::new(self.frame.x + x, self.frame.y + y)
    }
}

fn largest_scale(board: &Board, width: usize, height: usize) -> Option<Scale> {
    let scales = match board.ground {
        Ground::Turf => TURF_SCALES,
        Ground::Squares => SQUARE_SCALES,
    };
    scales.into_iter().find(|scale| {
        let (needed_width, needed_height) = scale.frame_size(board.columns, board.rows);
        // Bounding lines are worth giving up the labels' own row for.
        needed_width <= width && needed_height + usize::from(!scale.ruled) <= height
    })
}

/// Keeps `focus` near the middle. The view moves in jumps, so that the ground mostly holds still.
fn follow(focus: usize, in_view: usize) -> usize {
    let jump = (in_view / 3).max(1);
    (focus / jump * jump + jump / 2).saturating_sub(in_view / 2)
}
