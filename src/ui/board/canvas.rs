//! An off-screen surface for the board. Each position has two coloured pixels and may have a
//! character. A later write does not replace a character.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::projection::ScreenPatch;
use crate::scene::palette::{self, Paint};
use crate::ui::Theme;
use crate::ui::symbols::DrawnSymbols;

#[derive(Clone, Copy)]
pub struct CanvasCell {
    /// The colours of the upper and lower halves of this position.
    pub pixels: [Paint; 2],
    /// The background colour here, ignoring any token.
    pub ground: Paint,
    /// The colour of the token that covers part or all of this position.
    pub token: Option<Paint>,
    glyph: Option<(char, Style)>,
}

pub struct Canvas {
    pub theme: Theme,
    /// The symbols that have been drawn, for the legend.
    pub symbols: DrawnSymbols,
    area: Rect,
    /// One entry for each screen position, row by row.
    cells: Vec<CanvasCell>,
    /// Symbols to draw in the columns just left and right of the board.
    margins: Vec<(Position, char)>,
}

impl Canvas {
    /// Creates a canvas whose background is `ground(x, y)` at each pixel.
    pub fn new(area: Rect, theme: Theme, ground: impl Fn(usize, usize) -> Paint) -> Self {
        let mut cells = Vec::with_capacity(area.area() as usize);
        for row in 0..usize::from(area.height) {
            cells.extend((0..usize::from(area.width)).map(|x| {
                let pixels = [ground(x, 2 * row), ground(x, 2 * row + 1)];
                CanvasCell {
                    pixels,
                    ground: pixels[0],
                    token: None,
                    glyph: None,
                }
            }));
        }
        Self {
            theme,
            area,
            cells,
            margins: Vec::new(),
            symbols: DrawnSymbols::default(),
        }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.area.width.into(), self.area.height.into())
    }

    pub fn cell_mut(&mut self, x: i32, row: i32) -> Option<&mut CanvasCell> {
        let (width, height) = self.size();
        let is_inside = (0..width).contains(&x) && (0..height).contains(&row);
        is_inside.then(|| &mut self.cells[(row * width + x) as usize])
    }

    /// Paints a rectangle in a token's colour, and erases any characters under it.
    pub fn fill(&mut self, footprint: &ScreenPatch, paint: Paint) {
        for y in footprint.heights.clone() {
            for x in footprint.columns.clone() {
                if let Some(place) = self.cell_mut(x, y.div_euclid(2)) {
                    place.pixels[y.rem_euclid(2) as usize] = paint;
                    place.token = Some(paint);
                    place.glyph = None;
                }
            }
        }
    }

    /// Writes a character unless the position already has one or is outside the canvas. Returns
    /// whether it was written.
    pub fn write(&mut self, x: i32, row: i32, symbol: char, style: Style) -> bool {
        let Some(place) = self.cell_mut(x, row).filter(|place| place.glyph.is_none()) else {
            return false;
        };
        place.glyph = Some((symbol, style));
        true
    }

    pub fn is_free(&mut self, x: i32, row: i32) -> bool {
        self.cell_mut(x, row)
            .is_some_and(|cell| cell.glyph.is_none() && cell.token.is_none())
    }

    pub fn restyle(&mut self, x: i32, row: i32, change: Style) {
        if let Some((_, style)) = self.cell_mut(x, row).and_then(|place| place.glyph.as_mut()) {
            *style = style.patch(change);
        }
    }

    pub fn erase(&mut self, x: i32, row: i32) {
        if let Some(place) = self.cell_mut(x, row) {
            place.glyph = None;
        }
    }

    pub fn glyph_at(&mut self, x: i32, row: i32) -> Option<char> {
        Some(self.cell_mut(x, row)?.glyph?.0)
    }

    /// Like [`write`](Self::write), but keeps the background. The symbol has the colour `paint`, or
    /// just `style` on a terminal with few colours.
    pub fn mark(&mut self, x: i32, row: i32, symbol: char, paint: Paint, style: Style) -> bool {
        let theme = self.theme;
        let Some(place) = self.cell_mut(x, row) else {
            return false;
        };
        // On a token, the symbol keeps the token's colour behind it, so that the token's shape
        // stays whole.
        let (foreground, background) = place
            .token
            .map_or((paint, place.ground), |token| (palette::TOKEN_TEXT, token));
        let painted = style
            .fg(theme.paint(foreground))
            .bg(theme.paint(background));
        self.write(x, row, symbol, if theme.paints() { painted } else { style })
    }

    /// Calls [`mark`](Self::mark) at the first free one of `positions`. Returns false if none is free.
    pub fn mark_first_free(
        &mut self,
        positions: impl IntoIterator<Item = (i32, i32)>,
        symbol: char,
        paint: Paint,
        style: Style,
    ) -> bool {
        for (x, row) in positions {
            if self.mark(x, row, symbol, paint, style) {
                return true;
            }
        }
        false
    }

    /// Writes a bold white symbol. `x` may also be one column outside the board on either side.
    pub fn highlight(&mut self, x: i32, row: i32, symbol: char) -> bool {
        let (width, height) = self.size();
        if (x == -1 || x == width) && (0..height).contains(&row) {
            let at = Position::new(
                self.area.x.saturating_add_signed(x as i16),
                self.area.y + row as u16,
            );
            let is_free = self.margins.iter().all(|(taken, _)| *taken != at);
            if is_free {
                self.margins.push((at, symbol));
            }
            return is_free;
        }
        self.mark(x, row, symbol, palette::HIGHLIGHT, Style::new().bold())
    }

    /// Like [`mark`](Self::mark), but skips positions that a token covers. `paint` computes the
    /// symbol's colour from the background colour.
    pub fn dot(
        &mut self,
        x: i32,
        row: i32,
        symbol: char,
        paint: impl Fn(Paint) -> Paint,
        style: Style,
    ) -> bool {
        let is_painted = self.theme.paints();
        let ground = self
            .cell_mut(x, row)
            .filter(|place| !(is_painted && place.token.is_some()))
            .map(|place| place.ground);
        ground.is_some_and(|ground| self.mark(x, row, symbol, paint(ground), style))
    }

    pub fn show(self, buffer: &mut Buffer) -> DrawnSymbols {
        let theme = self.theme;
        for (place, position) in self.cells.into_iter().zip(self.area.positions()) {
            let Some(cell) = buffer.cell_mut(position) else {
                continue;
            };
            let [upper, lower] = place.pixels.map(|paint| theme.paint(paint));
            match place.glyph {
                Some((symbol, style)) => cell.set_char(symbol).set_style(style),
                None if upper == lower || !theme.has_half_rows() => cell.set_bg(upper),
                // The upper half block leaves a hairline above itself in xterm.
                None => cell.set_char('▄').set_fg(lower).set_bg(upper),
            };
        }
        for (position, symbol) in self.margins {
            if let Some(cell) = buffer.cell_mut(position) {
                cell.reset();
                cell.set_char(symbol).set_style(Style::new().bold());
            }
        }
        self.symbols
    }
}
