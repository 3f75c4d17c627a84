//! Draws trails and routes with Braille dots, which are too small to be mistaken for tokens.

use super::BoardView;
use super::canvas::Canvas;
use crate::scene::palette::{self, Paint};
use crate::scene::{Ground, Path, PathKind};
use crate::ui::capabilities::Charset;
use crate::ui::symbols::Symbol;

/// A Braille character is 2 dots wide and 4 tall. These are its dots' bits, by row and then column.
const DOT_BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;
/// The distance between a route's dots. A trail has no gaps, which is how the two are told apart.
const ROUTE_SPACING: f64 = 3.0;

impl BoardView<'_> {
    pub(super) fn draw_paths(&self, canvas: &mut Canvas) {
        let width = usize::from(self.projection.area.width);
        let mut characters: Vec<(u8, Option<&Path>)> =
            vec![(0, None); self.projection.area.area() as usize];
        // Without Braille, routes would look like trails, so a play skips them. A battle's trails
        // also need faint colours, or they would clutter the board.
        let has_fine_dots = self.theme.charset == Charset::Unicode;
        let is_drawn = |path: &&Path| match self.board.ground {
            Ground::Grass => has_fine_dots || path.kind != PathKind::Route,
            Ground::Squares => {
                path.kind != PathKind::Trail || (has_fine_dots && self.theme.paints())
            }
        };
        for path in self.board.paths.iter().filter(is_drawn) {
            for (x, y) in self.dots(path) {
                let (bits, owner) = &mut characters[y / 4 * width + x / 2];
                *bits |= DOT_BITS[y % 4][x % 2];
                if path.kind != PathKind::Route
                    || owner.is_none_or(|owner| owner.kind == PathKind::LastRun)
                {
                    *owner = Some(path);
                }
            }
        }
        for (index, (bits, owner)) in characters.into_iter().enumerate() {
            let (Some(path), Some(symbol)) =
                (owner, char::from_u32(BLANK_BRAILLE + u32::from(bits)))
            else {
                continue;
            };
            let paint = |under: Paint| palette::path(path, self.board.ground, under);
            let (x, row) = ((index % width) as i32, (index / width) as i32);
            // A dot that touches a token makes its edge look notched, so a gap is left on each side.
            let touches_token = (x - 1..=x + 1).any(|x| {
                canvas
                    .cell_mut(x, row)
                    .is_some_and(|place| place.token.is_some())
            });
            if !touches_token && canvas.dot(x, row, symbol, paint, self.theme.team(path.team)) {
                canvas.symbols.add(match path.kind {
                    PathKind::Trail => Symbol::Trail,
                    PathKind::Route => Symbol::Route,
                    PathKind::Forecast => Symbol::Forecast,
                    PathKind::LastRun => Symbol::LastRun,
                });
            }
        }
    }

    /// Returns the visible Braille dots of `path`, as offsets from the board's top left. The line
    /// is clipped first, so its invisible part takes no time.
    fn dots(&self, path: &Path) -> impl Iterator<Item = (usize, usize)> {
        // Lines aim at the centre of a token, which is off the cell's centre if the token leaves
        // gaps.
        let footprint = self.footprint(self.projection.origin().into());
        let scale = self.projection.scale;
        let inset = |pixels: usize, scale: f64| {
            if scale >= 4.0 {
                scale - pixels as f64
            } else {
                0.0
            }
        };
        let inset_x = inset(footprint.columns.len(), scale.x);
        let inset_y = inset(footprint.heights.len(), scale.y);
        let in_dots = |(x, y): (f64, f64)| [x * 2.0 - inset_x, y * 2.0 - inset_y];
        // Dots are spaced from the destination, so that they stay in place while the player runs
        // along the route.
        let start = in_dots(self.projection.pixel(path.to));
        let end = in_dots(self.projection.pixel(path.from));
        let area = self.projection.area;
        let size = [f64::from(area.width) * 2.0, f64::from(area.height) * 4.0];
        let spacing = if path.kind == PathKind::Route {
            ROUTE_SPACING
        } else {
            1.0
        };
        let steps = (end[0] - start[0]).abs().max((end[1] - start[1]).abs()) / spacing;
        let stride = [0, 1].map(|axis| {
            if steps > 0.0 {
                (end[axis] - start[axis]) / steps
            } else {
                0.0
            }
        });

        let (mut first, mut last) = (0.0_f64, steps);
        for axis in [0, 1].into_iter().filter(|&axis| stride[axis] != 0.0) {
            let crossings = [0.0, size[axis]].map(|edge| (edge - start[axis]) / stride[axis]);
            first = first.max(crossings[0].min(crossings[1]));
            last = last.min(crossings[0].max(crossings[1]));
        }
        (first as usize..(last + 1.0) as usize)
            .map(move |step| [0, 1].map(|axis| start[axis] + stride[axis] * step as f64))
            .filter(move |[x, y]| (0.0..size[0]).contains(x) && (0.0..size[1]).contains(y))
            .map(|[x, y]| (x as usize, y as usize))
    }
}
