//! The board: painted ground, tokens, and the marks between them.

mod background;
mod canvas;
mod labels;
mod marks;
mod paths;
mod projection;
mod scale;
mod ticks;
mod tokens;

use ratatui::buffer::Buffer;

pub use background::throw_sign;
pub use labels::gutter;
pub use projection::Projection;
pub use scale::Scale;

use super::Theme;
use super::symbols::{DrawnSymbols, Symbol};
use crate::replay::throw_map::ThrowMap;
use crate::scene::Board;

/// The widget that draws a board. It draws in `projection.area`, and puts the column and row
/// numbers above and to the left of that.
pub struct BoardView<'a> {
    pub board: &'a Board,
    pub projection: &'a Projection,
    pub throws: Option<&'a ThrowMap>,
    pub has_labels: bool,
    pub theme: Theme,
}

impl BoardView<'_> {
    /// Draws the board, and returns the symbols that it used.
    pub fn draw(self, buffer: &mut Buffer) -> DrawnSymbols {
        if self.has_labels {
            self.draw_frame(buffer);
            self.draw_labels(buffer);
        }
        // The canvas keeps the first character written at each position, so the most important
        // layers are drawn first.
        let mut canvas = self.painted_ground();
        if let Some(message) = self.board.message {
            let (width, height) = canvas.size();
            for (x, letter) in ((width - message.len() as i32).max(0) / 2..).zip(message.chars()) {
                canvas.highlight(x, height / 2, letter);
            }
        }
        let tokens = self.draw_tokens(&mut canvas);
        self.draw_cursor(&mut canvas);
        self.draw_attacks(&mut canvas);
        self.draw_differences(&mut canvas);
        self.draw_badges(&tokens, &mut canvas);
        self.draw_numbers(&tokens, &mut canvas);
        self.draw_fallen_selection(&mut canvas);
        self.draw_markers(&mut canvas);
        self.draw_throw_signs(&mut canvas);
        self.draw_ticks(&mut canvas);
        self.draw_grid_lines(&mut canvas);
        self.draw_paths(&mut canvas);
        self.draw_dots(&mut canvas);
        if !self.board.numbers_are_order {
            canvas.symbols.remove(Symbol::Index);
        }
        canvas.show(buffer)
    }
}
