//! The numbers of the columns and rows.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::BoardView;
use crate::scene::Board;
use crate::sim::Cell;
use crate::ui::text::length;

const STEPS: [usize; 9] = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/// Returns the width that the row numbers need to the left of a board.
pub fn gutter(board: &Board) -> u16 {
    length((board.rows - 1).to_string().len() + 1)
}

impl BoardView<'_> {
    /// Whether to label every column with just its last digit, as the plain text does. This suits
    /// small fields with narrow cells.
    fn shows_last_digits(&self) -> bool {
        let scale = self.projection.scale;
        scale.tells_cells_apart() && scale.x < 3.0 && self.board.columns <= 20
    }

    /// Returns the interval between numbered columns, and between numbered rows.
    pub(super) fn label_steps(&self) -> (usize, usize) {
        let scale = self.projection.scale;
        if self.shows_last_digits() {
            return (1, 1);
        }
        let digits = (self.projection.view.columns.end - 1).to_string().len() as f64;
        let step = |pixels: f64, scale: f64| {
            STEPS
                .into_iter()
                .find(|&step| step as f64 * scale >= pixels)
                .unwrap_or(1000)
        };
        let is_even = scale.y % 2.0 == 0.0 || scale.y >= 4.0;
        let room_between = if scale.has_tokens() {
            digits + 1.0
        } else {
            digits + 5.0
        };
        (
            step(room_between, scale.x),
            step(if is_even { 2.0 } else { 4.0 }, scale.y),
        )
    }

    pub(super) fn draw_labels(&self, buffer: &mut Buffer) {
        let (area, view) = (self.projection.area, &self.projection.view);
        let (across, down) = self.label_steps();
        let mut label = |text: String, x: i32, y: i32| {
            if let (Ok(x), Ok(y)) = (
                u16::try_from(i32::from(area.x) + x),
                u16::try_from(i32::from(area.y) + y),
            ) {
                let room = Rect::new(x, y, length(text.len()), 1);
                if room.right() <= area.right() + 1 {
                    Span::styled(text, self.theme.muted())
                        .render(room.intersection(buffer.area), buffer);
                }
            }
        };
        for column in view.columns.clone().filter(|column| column % across == 0) {
            let text = if self.shows_last_digits() {
                column % 10
            } else {
                column
            }
            .to_string();
            let x = self
                .footprint(Cell::new(column, view.rows.start).into())
                .start_of(text.len());
            label(text, x, -1);
        }
        for row in view.rows.clone().filter(|row| row % down == 0) {
            let text = row.to_string();
            let x = -1 - text.len() as i32;
            label(
                text,
                x,
                self.middle_of(Cell::new(view.columns.start, row)).1,
            );
        }
    }

    /// Draws the top and left borders of a board that has grid lines. The numbers are drawn over
    /// these borders afterwards.
    pub(super) fn draw_frame(&self, buffer: &mut Buffer) {
        let (has_vertical, has_horizontal) = self.grid_lines();
        let (area, scale) = (self.projection.area, self.projection.scale);
        if !has_vertical {
            return;
        }
        let (Some(left), Some(top)) = (area.x.checked_sub(1), area.y.checked_sub(1)) else {
            return;
        };
        let mut put = |x: u16, y: u16, symbol: char| {
            if let Some(cell) = buffer.cell_mut((x, y)) {
                cell.set_char(symbol).set_style(self.theme.muted());
            }
        };
        for y in area.top()..area.bottom() {
            let is_horizontal = has_horizontal && (y - top) % (scale.y as u16 / 2) == 0;
            put(
                left,
                y,
                if !is_horizontal {
                    '│'
                } else if y + 1 == area.bottom() {
                    '└'
                } else {
                    '├'
                },
            );
        }
        if !has_horizontal {
            return;
        }
        for x in left..area.right() {
            let symbol = match x - left {
                0 => '┌',
                last if last == area.width => '┐',
                offset if offset % scale.x as u16 == 0 => '┬',
                _ => '─',
            };
            put(x, top, symbol);
        }
    }
}
