//! An indexed-colour picture, with a palette that gains each colour on first use.

use std::collections::HashMap;
use std::ops::Range;

use super::font::{Font, Rasteriser, takes_room};
use crate::scene::palette::Paint;

/// The palette index that a GIF frame uses as transparent, to keep the previous frame's pixel.
pub const UNCHANGED: u8 = 0;
/// The number of shades used to smooth the edges of letters. It is small because a palette holds
/// only 256 colours.
const SHADES: u16 = 4;

pub struct Palette {
    pub colours: Vec<[u8; 3]>,
    indices: HashMap<[u8; 3], u8>,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            colours: vec![[0; 3]],
            indices: HashMap::new(),
        }
    }
}

impl Palette {
    /// Returns the palette index of a colour, adding the colour if it is new. If the palette is
    /// full, returns the nearest colour's index.
    pub fn index_of(&mut self, Paint { rgb, .. }: Paint) -> u8 {
        let colours = &mut self.colours;
        *self.indices.entry(rgb).or_insert_with(|| {
            let distance = |other: [u8; 3]| {
                (0..3)
                    .map(|channel| u32::from(rgb[channel].abs_diff(other[channel])))
                    .sum::<u32>()
            };
            let Ok(next) = u8::try_from(colours.len()) else {
                return (1..=u8::MAX)
                    .min_by_key(|&index| distance(colours[usize::from(index)]))
                    .unwrap_or(1);
            };
            colours.push(rgb);
            next
        })
    }
}

/// What it takes to write on a picture.
#[derive(Default)]
pub struct Pen {
    pub palette: Palette,
    pub rasteriser: Rasteriser,
}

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

    /// Fills a rectangle, clipped to the picture.
    pub fn fill(&mut self, columns: Range<i32>, rows: Range<i32>, colour: u8) {
        let within = |range: Range<i32>, all: usize| {
            let clamp = |end: i32| usize::try_from(end).unwrap_or(0).min(all);
            clamp(range.start)..clamp(range.end.max(range.start))
        };
        let columns = within(columns, self.width);
        for row in within(rows, self.height()) {
            self.pixels[row * self.width..][columns.clone()].fill(colour);
        }
    }

    /// Fills a square centred on `(x, y)`, with corners rounded to the radius `rounding`.
    pub fn patch(&mut self, (x, y): (i32, i32), side: i32, rounding: i32, colour: u8) {
        let (left, top) = (x - side / 2, y - side / 2);
        for line in 0..side {
            let from_the_corner = (rounding - line.min(side - 1 - line)).max(0);
            let inset = rounding
                - f64::from(rounding.pow(2) - from_the_corner.pow(2))
                    .sqrt()
                    .round() as i32;
            self.fill(
                left + inset..left + side - inset,
                top + line..top + line + 1,
                colour,
            );
        }
    }

    /// Draws the outline of a square centred on `(x, y)`.
    pub fn frame(&mut self, (x, y): (i32, i32), side: i32, thickness: i32, colour: u8) {
        let (left, top) = (x - side / 2, y - side / 2);
        for offset in [0, side - thickness] {
            self.fill(
                left..left + side,
                top + offset..top + offset + thickness,
                colour,
            );
            self.fill(
                left + offset..left + offset + thickness,
                top..top + side,
                colour,
            );
        }
    }

    /// A line of dots, `spacing` pixels apart.
    pub fn line(
        &mut self,
        from: (i32, i32),
        to: (i32, i32),
        thickness: i32,
        spacing: i32,
        colour: u8,
    ) {
        let steps = ((to.0 - from.0).abs().max((to.1 - from.1).abs()) / spacing).max(1);
        for step in 0..=steps {
            let x = to.0 + (from.0 - to.0) * step / steps - thickness / 2;
            let y = to.1 + (from.1 - to.1) * step / steps - thickness / 2;
            self.fill(x..x + thickness, y..y + thickness, colour);
        }
    }

    /// Draws `text` with its top left at `(x, y)`, in the first colour on a background of the
    /// second. Returns the x just after the text.
    pub fn write(
        &mut self,
        (mut x, y): (i32, i32),
        text: &str,
        font: Font,
        [ink, background]: [Paint; 2],
        pen: &mut Pen,
    ) -> i32 {
        let shades: Vec<u8> = (1..=SHADES)
            .map(|shade| {
                pen.palette
                    .index_of(background.mixed(ink, f64::from(shade) / f64::from(SHADES)))
            })
            .collect();
        for letter in text.chars() {
            if takes_room(letter) {
                x += font.letter_width();
            }
            for &(across, down, covered) in pen.rasteriser.pixels_of(letter, font) {
                let (x, y) = (x - font.letter_width() + across, y + down);
                if let Some(shade) =
                    ((covered.min(1.0) * f32::from(SHADES)).round() as usize).checked_sub(1)
                {
                    self.fill(x..x + 1, y..y + 1, shades[shade]);
                }
            }
        }
        x
    }
}
