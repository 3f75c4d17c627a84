//! A map file.

use crate::sim::{Cell, Map, Side};

/// A 10×10 map is in the course's form. A larger one has `.` for empty squares, which keeps its size.
pub fn to_text(map: &Map) -> String {
    let empty = if map.width().max(map.height()) > Map::MIN_SIDE {
        '.'
    } else {
        ' '
    };
    let line = |row| {
        (0..map.width())
            .map(move |column| map.get(Cell::new(column, row)).map_or(empty, Side::glyph))
    };
    (0..map.height())
        .flat_map(|row| line(row).chain(['\n']))
        .collect()
}
