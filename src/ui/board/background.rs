//! The board's background and its tints, or dots and lines where the terminal has too few colours.

use ratatui::style::Style;

use super::BoardView;
use super::canvas::Canvas;
use crate::scene::Ground;
use crate::scene::palette::{self, Paint};
use crate::sim::{Cell, GameResultEnum};
use crate::ui::capabilities::Colours;
use crate::ui::symbols::Symbol;

const RECEPTION: char = '✓';

/// Returns the symbol and background colour that the throw map uses for a result. An incompletion
/// has neither.
pub fn throw_sign(result: GameResultEnum) -> Option<(char, Paint)> {
    let symbol = match result {
        GameResultEnum::Reception => RECEPTION,
        GameResultEnum::Interception => '✗',
        GameResultEnum::Sack => '░',
        _ => '?',
    };
    Some((symbol, palette::throw_tint(result)?))
}

impl BoardView<'_> {
    pub(super) fn painted_ground(&self) -> Canvas {
        let projection = self.projection;
        let (area, scale) = (projection.area, projection.scale);
        let columns: Vec<usize> = (0..area.width)
            .map(|x| projection.column_at(x.into()))
            .collect();
        // When cells are at most one line tall, both pixels of a line take the same cell's colour,
        // to line up with the tokens.
        let middle = |y: u32| {
            if scale.y > 2.0 {
                f64::from(y) + 0.5
            } else {
                f64::from(y | 1)
            }
        };
        let rows: Vec<usize> = (0..2 * u32::from(area.height))
            .map(|y| projection.row_at(middle(y)))
            .collect();
        let shades = palette::ground(self.board.ground);
        let stripe = self.label_steps().1.max(5);
        let mut canvas = Canvas::new(area, self.theme, |x, y| {
            let cell = Cell::new(columns[x], rows[y]);
            let shade = if scale.has_tokens() {
                cell.column + cell.row
            } else {
                cell.row / stripe
            };
            if !self.board.is_on_the_field(cell) {
                return palette::PAGE;
            }
            if self.is_locked(cell) {
                return palette::LOCKED.mixed(shades[shade % 2], 0.35);
            }
            match self.throws.and_then(|map| throw_sign(map.result(cell))) {
                Some((_, tint)) => {
                    tint.mixed(shades[shade % 2], if shade % 2 == 0 { 0.1 } else { 0.25 })
                }
                None => shades[shade % 2],
            }
        });
        // Receptions are rare and are what the user looks for, so each is painted even if its cell
        // is smaller than a pixel.
        if let Some(map) = self.throws
            && !scale.tells_cells_apart()
        {
            self.tint(map.receptions(), palette::CAUGHT, &mut canvas);
        }
        self.tint(self.board.cursor.as_slice(), palette::CURSOR, &mut canvas);
        self.tint(self.board.guess.as_slice(), palette::CURSOR, &mut canvas);
        canvas
    }

    fn is_locked(&self, cell: Cell) -> bool {
        self.board
            .free_area
            .as_ref()
            .is_some_and(|area| !area.contains(cell))
    }

    fn tint(&self, cells: &[Cell], paint: Paint, canvas: &mut Canvas) {
        for &cell in cells
            .iter()
            .filter(|&&cell| self.projection.view.contains(cell))
        {
            let footprint = self.projection.patch(cell);
            for (y, x) in footprint
                .heights
                .flat_map(|y| footprint.columns.clone().map(move |x| (y, x)))
            {
                if let Some(place) = canvas.cell_mut(x, y / 2) {
                    place.pixels[y as usize % 2] = paint;
                    place.ground = place.pixels[0];
                }
            }
        }
    }

    /// Draws the throw map's symbols, so that it can be read without colour. When colours are
    /// available and cells are too small for tokens, only receptions get a symbol.
    pub(super) fn draw_throw_signs(&self, canvas: &mut Canvas) {
        let Some(map) = self.throws else { return };
        let view = &self.projection.view;
        for &cell in map
            .receptions()
            .iter()
            .filter(|&&cell| view.contains(cell) && !self.is_locked(cell))
        {
            // A route's end marker often occupies the middle of a reception cell, so the cell's
            // other columns are tried too.
            let (x, row) = self.middle_of(cell);
            let style = Style::new().bold().patch(self.reversed_if_unpainted());
            let columns = [x]
                .into_iter()
                .chain(self.projection.patch(cell).columns.rev());
            let places = columns.map(|x| (x, row));
            if !canvas.mark_first_free(places, RECEPTION, palette::HIGHLIGHT, style) {
                // A token's label fills the cell, so the sign takes the place of its last character.
                let last = self.projection.patch(cell).columns.end - 1;
                if canvas.glyph_at(last, row).is_some_and(|glyph| {
                    !glyph.is_alphabetic() && glyph != Symbol::HidesOthers.glyph()
                }) {
                    canvas.erase(last, row);
                    canvas.mark(last, row, RECEPTION, palette::HIGHLIGHT, style);
                }
            }
        }
        let sign_faintly = |cell: Cell| {
            if !self.board.is_on_the_field(cell) || self.is_locked(cell) {
                return;
            }
            let result = map.result(cell);
            if result == GameResultEnum::Reception {
                return;
            }
            let Some((symbol, _)) = throw_sign(result) else {
                return;
            };
            let (x, row) = self.middle_of(cell);
            let faint = |ground: Paint| Paint {
                indexed: 250,
                ..ground.mixed(palette::HIGHLIGHT, 0.3)
            };
            canvas.dot(x, row, symbol, faint, self.theme.muted());
        };
        if self.projection.scale.has_tokens() {
            view.cells().for_each(sign_faintly);
        } else if !self.theme.paints() {
            self.projection
                .area
                .positions()
                .map(|position| self.projection.cell_at(position))
                .for_each(sign_faintly);
        }
    }

    pub(super) fn reversed_if_unpainted(&self) -> Style {
        if self.theme.paints() {
            Style::new()
        } else {
            Style::new().reversed()
        }
    }

    /// Returns whether to draw vertical grid lines, and whether to draw horizontal ones. They
    /// separate a battle's squares on terminals that have too few colours for shading.
    pub(super) fn grid_lines(&self) -> (bool, bool) {
        let has_rules = !self.theme.paints()
            && self.board.ground == Ground::Squares
            && self.projection.scale.has_tokens();
        (has_rules, has_rules && self.projection.scale.y >= 4.0)
    }

    pub(super) fn draw_grid_lines(&self, canvas: &mut Canvas) {
        let (has_vertical, has_horizontal) = self.grid_lines();
        if !has_vertical {
            return;
        }
        let ((width, height), scale) = (canvas.size(), self.projection.scale);
        for (row, x) in (0..height).flat_map(|row| (0..width).map(move |x| (row, x))) {
            let is_vertical = (x + 1) % scale.x as i32 == 0;
            let is_horizontal = has_horizontal && (row + 1) % (scale.y as i32 / 2) == 0;
            let symbol = match (is_vertical, is_horizontal) {
                (true, true) => [['┼', '┤'], ['┴', '┘']][usize::from(row + 1 == height)]
                    [usize::from(x + 1 == width)],
                (true, false) => '│',
                (false, true) => '─',
                (false, false) => continue,
            };
            canvas.write(x, row, symbol, self.theme.muted());
        }
    }

    /// Marks cells with dots when neither shading nor grid lines show them. Large cells each get a
    /// dot; small ones get a dot where a numbered row meets a numbered column.
    pub(super) fn draw_dots(&self, canvas: &mut Canvas) {
        let has_shades = match self.board.ground {
            Ground::Grass => self.theme.colours == Colours::Full,
            Ground::Squares => self.theme.paints() || self.grid_lines().0,
        };
        if has_shades {
            return;
        }
        let (across, down) = if self.projection.scale.has_tokens() {
            (1, 1)
        } else {
            self.label_steps()
        };
        let style = if self.board.ground == Ground::Grass {
            self.theme.grass()
        } else {
            self.theme.muted()
        };
        let view = &self.projection.view;
        for row in view.rows.clone().filter(|row| row % down == 0) {
            for column in view.columns.clone().filter(|&column| {
                let cell = Cell::new(column, row);
                // If the ground has no colour, free cells can only be shown by leaving out the dots of locked ones.
                let is_hidden = self.is_locked(cell) && !self.theme.paints();
                column % across == 0 && self.board.is_on_the_field(cell) && !is_hidden
            }) {
                let (x, y) = self.middle_of(Cell::new(column, row));
                canvas.dot(
                    x,
                    y,
                    '·',
                    |ground| Paint {
                        indexed: 65,
                        ..ground
                    },
                    style,
                );
            }
        }
    }

    /// Returns the canvas column and line at the centre of a cell.
    pub(super) fn middle_of(&self, cell: Cell) -> (i32, i32) {
        let footprint = self.footprint(cell.into());
        (footprint.start_of(1), footprint.row)
    }
}
