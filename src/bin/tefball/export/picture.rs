//! One frame of a GIF, in palette colours.

use font8x8::{BASIC_FONTS, UnicodeFonts};
use tefball::Cell;

use crate::replay::{Board, Ground, Piece, Scene};

/// Places in [`PALETTE`].
#[derive(Clone, Copy)]
pub enum Ink {
    Paper,
    Text,
    Label,
    Turf,
    TurfStripe,
    Stone,
    StoneStripe,
    Violet,
    Blue,
    Red,
    Amber,
    Unchanged,
}

pub const PALETTE: [[u8; 3]; 12] = [
    [20, 24, 28],
    [245, 245, 240],
    [140, 150, 155],
    [30, 84, 48],
    [35, 94, 54],
    [44, 50, 58],
    [53, 60, 69],
    [226, 160, 255],
    [125, 200, 255],
    [255, 135, 120],
    [255, 210, 80],
    [0, 0, 0],
];

const FONT: usize = 8;
const MARGIN: usize = 32;
const CAPTION: usize = 40;
/// Wide enough for the longest result at twice the font's size.
const MIN_WIDTH: usize = 600;
/// Cells shrink to keep the field within this many pixels, until a glyph fills one.
const PREFERRED_SIDE: usize = 1500;

#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<u8>,
}

impl Picture {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.pixels[row * self.width..][..self.width]
    }

    fn fill(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), ink: Ink) {
        let columns = x.min(self.width)..(x + width).min(self.width);
        for row in self.pixels.chunks_mut(self.width).skip(y).take(height) {
            row[columns.clone()].fill(ink as u8);
        }
    }

    fn write(&mut self, (x, y): (usize, usize), text: &str, scale: usize, ink: Ink) {
        for (place, character) in text.chars().enumerate() {
            for (row, bits) in BASIC_FONTS.get(character).into_iter().flatten().enumerate() {
                for column in (0..FONT).filter(|column| bits >> column & 1 == 1) {
                    self.fill(
                        (x + (place * FONT + column) * scale, y + row * scale),
                        (scale, scale),
                        ink,
                    );
                }
            }
        }
    }
}

pub struct Painter {
    /// The side of a cell, in pixels.
    cell: usize,
    left: usize,
    empty_field: Picture,
}

impl Painter {
    pub fn new(board: &Board) -> Self {
        let fits = |cell: &usize| cell * board.columns.max(board.rows) <= PREFERRED_SIDE;
        let cell = [32, 24, 16, 12].into_iter().find(fits).unwrap_or(FONT);
        let width = (board.columns * cell + 2 * MARGIN).max(MIN_WIDTH);
        let pixels = vec![Ink::Paper as u8; width * (board.rows * cell + CAPTION * 2 + MARGIN / 2)];
        let mut painter = Self {
            cell,
            left: (width - board.columns * cell) / 2,
            empty_field: Picture { width, pixels },
        };
        painter.paint_ground(board);
        painter
    }

    pub fn size(&self) -> (usize, usize) {
        (self.empty_field.width, self.empty_field.height())
    }

    pub fn paint(&self, scene: &Scene, title: &str) -> Picture {
        let mut picture = self.empty_field.clone();
        let (width, height) = self.size();
        let centred = |text: &str| width.saturating_sub(text.len() * FONT * 2) / 2;
        picture.write((centred(title), 12), title, 2, Ink::Text);
        if let Some(verdict) = &scene.verdict {
            picture.write(
                (centred(verdict), height - CAPTION + 12),
                verdict,
                2,
                Ink::Amber,
            );
        }
        if let Some((x, y)) = scene.board.deciding.map(|cell| self.corner(cell)) {
            picture.fill((x - 3, y - 3), (self.cell + 6, self.cell + 6), Ink::Text);
        }
        for piece in &scene.board.pieces {
            self.paint_piece(&mut picture, piece);
        }
        picture
    }

    fn corner(&self, cell: Cell) -> (usize, usize) {
        (
            self.left + cell.column * self.cell,
            CAPTION + MARGIN / 2 + cell.row * self.cell,
        )
    }

    fn paint_ground(&mut self, board: &Board) {
        let inks = match board.ground {
            Ground::Turf => [Ink::Turf, Ink::TurfStripe],
            Ground::Squares => [Ink::Stone, Ink::StoneStripe],
        };
        let label_step = if self.cell >= 24 { 1 } else { 5 };
        for row in 0..board.rows {
            for column in 0..board.columns {
                let (x, y) = self.corner(Cell::new(column, row));
                self.empty_field
                    .fill((x, y), (self.cell, self.cell), inks[(row + column) % 2]);
                if row == 0 && column % label_step == 0 {
                    let label = column.to_string();
                    self.empty_field.write(
                        (x + self.cell / 2 - label.len() * FONT / 2, y - FONT - 4),
                        &label,
                        1,
                        Ink::Label,
                    );
                }
                if column == 0 && row % label_step == 0 {
                    self.empty_field.write(
                        (x - 3 * FONT - 4, y + (self.cell - FONT) / 2),
                        &format!("{row:>3}"),
                        1,
                        Ink::Label,
                    );
                }
            }
        }
    }

    /// A tile in the piece's colour. What a wounded piece has lost is drained from the top.
    fn paint_piece(&self, picture: &mut Picture, piece: &Piece) {
        let ink = match piece.glyph {
            'Q' => Ink::Violet,
            'R' | 'E' => Ink::Blue,
            'D' | 'O' => Ink::Red,
            _ => Ink::Amber,
        };
        let gap = self.cell / 12;
        let ((x, y), side) = (self.corner(piece.cell), self.cell - 2 * gap);
        picture.fill((x + gap, y + gap), (side, side), ink);
        let lost = piece.health.map_or(0.0, |health| 1.0 - health.fraction());
        picture.fill(
            (x + gap, y + gap),
            (side, (side as f64 * lost).round() as usize),
            Ink::Label,
        );
        let scale = (side / FONT).max(1);
        let inset = (self.cell - FONT * scale) / 2 + scale / 2;
        picture.write(
            (x + inset, y + inset),
            &piece.glyph.to_string(),
            scale,
            Ink::Paper,
        );
    }
}
