//! Trails and routes, as fine dots that cannot be taken for a glyph.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use super::Theme;
use super::field_layout::FieldLayout;
use super::frame::put;
use crate::replay::{Board, Path, PathKind};

/// A Braille character is 2 dots wide and 4 tall. These are its dots' bits, by row and then column.
const DOT_BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;
/// A route is dotted, where a trail is solid.
const ROUTE_SPACING: usize = 3;

pub fn draw(board: &Board, theme: Theme, layout: &FieldLayout, buffer: &mut Buffer) {
    if board.paths.is_empty() {
        return;
    }
    let area = layout.frame.inner(Margin::new(1, 1));
    let mut characters = vec![(0, ' '); area.area() as usize];
    for path in &board.paths {
        for (x, y) in dots(path, layout, area) {
            let (bits, owner) = &mut characters[y / 4 * usize::from(area.width) + x / 2];
            *bits |= DOT_BITS[y % 4][x % 2];
            *owner = path.glyph;
        }
    }
    for (position, (bits, owner)) in area.positions().zip(characters) {
        if let Some(symbol) = char::from_u32(BLANK_BRAILLE + u32::from(bits))
            .filter(|_| bits != 0 && !is_on_a_rule(position, layout))
        {
            put(
                buffer,
                position,
                symbol,
                theme.team(owner).unwrap_or_default(),
            );
        }
    }
}

/// Bounding lines stay whole, but for the crossings that a diagonal passes through.
fn is_on_a_rule(position: Position, layout: &FieldLayout) -> bool {
    let FieldLayout { frame, scale, .. } = *layout;
    scale.ruled
        && (position.x - frame.x).is_multiple_of(scale.width)
            != (position.y - frame.y).is_multiple_of(scale.height)
}

/// The dots of `path` that fall in `area`, counted from its corner. Those out of view cost nothing.
fn dots(path: &Path, layout: &FieldLayout, area: Rect) -> impl Iterator<Item = (usize, usize)> {
    let in_dots =
        |(x, y): (f64, f64)| [(x - f64::from(area.x)) * 2.0, (y - f64::from(area.y)) * 4.0];
    // From the far end, so that a route's dots hold still as its owner runs along it.
    let (start, end) = (
        in_dots(layout.project(path.to)),
        in_dots(layout.project(path.from)),
    );
    let size = [f64::from(area.width) * 2.0, f64::from(area.height) * 4.0];
    let spacing = if path.kind == PathKind::Route {
        ROUTE_SPACING as f64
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
    for axis in [0, 1] {
        if stride[axis] != 0.0 {
            let crossings = [0.0, size[axis]].map(|edge| (edge - start[axis]) / stride[axis]);
            (first, last) = (
                first.max(crossings[0].min(crossings[1])),
                last.min(crossings[0].max(crossings[1])),
            );
        }
    }
    let points = (first as usize..(last + 1.0) as usize)
        .map(move |step| [0, 1].map(|axis| start[axis] + stride[axis] * step as f64));
    points
        .filter(move |[x, y]| (0.0..size[0]).contains(x) && (0.0..size[1]).contains(y))
        .map(|[x, y]| (x as usize, y as usize))
}
