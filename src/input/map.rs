//! Reading battle maps. It tolerates lower case, short lines and extra white space, which hand-made
//! files often have.

use super::error::ReadError;
use super::{Contents, Format, Setup};
use crate::{Cell, Map, Side};

const COURSE_SIDE: usize = Map::MIN_SIDE;

/// A character of the file, with its square and its byte offset.
#[derive(Clone, Copy)]
struct MapSymbol {
    character: char,
    square: Cell,
    offset: usize,
}

impl MapSymbol {
    fn occupant(self) -> Option<Side> {
        [Side::Orcs, Side::Elves]
            .into_iter()
            .find(|side| side.glyph() == self.character.to_ascii_uppercase())
    }

    /// Whether the character is an orc, an elf or `.`.
    fn is_visible_square(self) -> bool {
        self.occupant().is_some() || self.character == '.'
    }

    fn is_square(self) -> bool {
        self.is_visible_square() || matches!(self.character, ' ' | '\u{a0}')
    }

    fn is_outside(self, side: usize) -> bool {
        self.square.column >= side || self.square.row >= side
    }
}

pub(super) fn read(text: &str) -> Result<Contents, ReadError> {
    let outside =
        symbols(text).find(|symbol| symbol.is_visible_square() && symbol.is_outside(COURSE_SIDE));
    let is_ignored = |symbol: &MapSymbol| {
        outside.is_none() && symbol.is_outside(COURSE_SIDE) && symbol.character.is_whitespace()
    };
    if let Some(stray) = symbols(text).find(|symbol| !symbol.is_square() && !is_ignored(symbol)) {
        return Err(stray_character(stray, text));
    }

    let lengths: Vec<usize> = text
        .trim_end_matches('\n')
        .split('\n')
        .map(|line| line.chars().count())
        .collect();
    let (width, height) = (lengths[0], lengths.len());
    let first_uneven = lengths.iter().position(|&length| length != width);
    let size = match (outside, first_uneven) {
        (None, _) => (COURSE_SIDE, COURSE_SIDE),
        (Some(_), None) => (width.max(COURSE_SIDE), height.max(COURSE_SIDE)),
        (Some(symbol), Some(row)) => {
            let cause = format!(
                "`{}` lies outside the course's 10x10 world, and the lines of a larger map \
                 must be equally long, \
                 but line {} has {} characters and line 1 has {width}",
                symbol.character,
                row + 1,
                lengths[row],
            );
            return Err(ReadError::at(symbol.offset, cause));
        }
    };

    let mut map = Map::new(size.0, size.1).map_err(|_| too_large(text, size))?;
    for symbol in symbols(text).filter(|symbol| symbol.occupant().is_some()) {
        map.set(symbol.square, symbol.occupant())
            .map_err(|error| ReadError::at(symbol.offset, error.problem))?;
    }
    let warning = match (outside, first_uneven) {
        (Some(_), _) => padding_warning(text, size),
        (None, None) if width.min(height) > COURSE_SIDE => Some(format!(
            "this {width}x{height} map has only spaces outside 10x10, so it plays as 10x10; \
             write `.` for its empty squares to keep its size"
        )),
        (None, _) => None,
    };
    Ok(Contents {
        warning,
        ..Contents::single(Format::Map, Setup::Battle(map))
    })
}

/// Warns if spaces at the right or bottom edge make the map larger. In a map that uses `.` for
/// empty squares, such spaces are probably accidental.
fn padding_warning(text: &str, (width, height): (usize, usize)) -> Option<String> {
    let visible = || symbols(text).filter(|symbol| symbol.is_visible_square());
    let reaches_the_edges = (width <= COURSE_SIDE
        || visible().any(|symbol| symbol.square.column + 1 == width))
        && (height <= COURSE_SIDE || visible().any(|symbol| symbol.square.row + 1 == height));
    (text.contains('.') && !reaches_the_edges).then(|| {
        format!(
            "the spaces at the edge of this map count as squares, so it plays as {width}x{height}"
        )
    })
}

/// Returns every character of the file except the newlines, with its position.
fn symbols(text: &str) -> impl Iterator<Item = MapSymbol> {
    let mut next = Cell::default();
    text.char_indices().filter_map(move |(offset, character)| {
        let square = next;
        next = match character {
            '\n' => Cell::new(0, square.row + 1),
            _ => Cell::new(square.column + 1, square.row),
        };
        (character != '\n').then_some(MapSymbol {
            character,
            square,
            offset,
        })
    })
}

fn too_large(text: &str, (width, height): (usize, usize)) -> ReadError {
    let offset = symbols(text)
        .find(|symbol| symbol.is_outside(Map::MAX_SIDE))
        .map_or(0, |symbol| symbol.offset);
    ReadError::at(
        offset,
        format!(
            "the map is {width}x{height}, and the limit for a side is {}",
            Map::MAX_SIDE
        ),
    )
}

/// Returns the error for a character that is not allowed in a map, with a hint about the likely
/// cause.
fn stray_character(symbol: MapSymbol, text: &str) -> ReadError {
    let line = text.split('\n').nth(symbol.square.row).unwrap_or_default();
    let other_letters = line
        .chars()
        .filter(|c| c.is_alphabetic() && !"OoEe".contains(*c))
        .count();
    let hint = match symbol.character {
        '\t' => "; a tab has no fixed width, so use spaces",
        '0' => "; that is a zero, and an orc is the letter `O`",
        _ if other_letters >= 2 => {
            "; this line looks like a title or a note, and a map has only its rows"
        }
        '|' | '-' => "; a map has no lines between its squares",
        ',' | ';' => "; a map has one character for each square, and no separators",
        _ => "",
    };
    let found = match symbol.character {
        '\t' => "a tab".to_owned(),
        visible if visible.is_ascii_graphic() => format!("`{visible}`"),
        other => format!("`{other}` (U+{:04X})", u32::from(other)),
    };
    ReadError::at(
        symbol.offset,
        format!("expected `O`, `E`, a space or `.` in a battle map, found {found}{hint}"),
    )
}
