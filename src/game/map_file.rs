//! Writing a battle map as a file.

use crate::sim::{Cell, Map, Side};

/// Returns the text of a map file. A 10×10 map has spaces for empty squares, as the course's maps
/// do. A larger map has `.`, because the reader ignores spaces outside 10×10 and would lose the
/// size.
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
