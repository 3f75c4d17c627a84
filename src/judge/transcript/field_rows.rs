//! Recognising the header and the rows of a Tefball field, even if they are spaced differently from
//! the exact text.

use super::Line;
use super::line_shape::{Expected, LineShape, PartialFrame, PrintedRow};
use super::write_frame::last_digit;
use crate::input::Role;

/// Characters that programs print in an empty cell. NUL is the value of a Java `char` that was
/// never set.
const EMPTY: [char; 7] = ['\0', '-', '.', '_', ' ', '*', '·'];

/// Whether the letter stands for the ball or for a kind of player.
fn is_glyph(letter: char) -> bool {
    letter == 'B' || Role::find(|role| role.glyph == letter).is_some()
}

pub(super) fn shape(line: &Line, expected: Expected, partial: &PartialFrame) -> LineShape {
    let number = if partial.header.is_none() && partial.frame.rows >= expected.rows {
        0
    } else {
        partial.frame.rows
    };
    if let Some(row) = exact_row(line.text.as_bytes(), number, expected.columns) {
        return LineShape::PrintedRow(row);
    }
    let text = line.without_colours();
    if is_header(&text, expected.columns) {
        return LineShape::Header;
    }
    loose_row(&text, number, expected, partial).map_or(LineShape::Text, LineShape::PrintedRow)
}

/// The fast path, for a row that is exactly as the plain text has it. Nearly every line of a long
/// transcript is such a row.
fn exact_row(text: &[u8], number: usize, columns: usize) -> Option<PrintedRow> {
    const CHUNK: usize = 16;
    let (&label, cells) = text.split_first()?;
    if char::from(label) != last_digit(number) || cells.len() != columns {
        return None;
    }
    let mut marks = Vec::new();
    for (index, chunk) in cells
        .chunks(CHUNK)
        .enumerate()
        .filter(|(_, chunk)| *chunk != [b'-'; CHUNK])
    {
        for (offset, &cell) in chunk.iter().enumerate().filter(|(_, cell)| **cell != b'-') {
            if !is_glyph(cell.into()) {
                return None;
            }
            marks.push((index * CHUNK + offset, char::from(cell)));
        }
    }
    Some(PrintedRow {
        columns,
        marks,
        has_label: true,
        is_exact: true,
    })
}

/// Whether the line is a header of column numbers. They may count from 0 or 1, and may be shortened
/// to their last digits.
fn is_header(text: &str, columns: usize) -> bool {
    let digits = || text.chars().filter(|c| !c.is_whitespace() && *c != '|');
    let length = digits().count();
    let counts_from = |first: usize| {
        digits().eq((first..).map(last_digit).take(length))
            || digits().eq((first..)
                .flat_map(|number| number.to_string().into_bytes())
                .map(char::from)
                .take(length))
    };
    length >= columns.saturating_sub(1).clamp(1, 3)
        && (counts_from(0) || (length > 2 && counts_from(1)))
}

fn loose_row(
    text: &str,
    number: usize,
    expected: Expected,
    partial: &PartialFrame,
) -> Option<PrintedRow> {
    let unindented = text.trim_start();
    let rest = unindented.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_label = rest.len() < unindented.len();
    let packed: Vec<char> = rest
        .chars()
        .filter(|c| !c.is_whitespace() && !matches!(c, ':' | '|'))
        .collect();
    // A program may fill its cells with spaces.
    let is_blank_filled =
        has_label && packed.len() < expected.columns && rest.chars().count() == expected.columns;
    let cells = if is_blank_filled {
        rest.chars().collect()
    } else {
        packed
    };

    let is_usual = |cell: &&char| EMPTY.contains(cell) || is_glyph(cell.to_ascii_uppercase());
    let usual = cells.iter().filter(is_usual).count();
    let is_a_number = rest.starts_with('.') && rest.contains(|c: char| c.is_ascii_digit());
    let is_row_like = usual > 0 && 4 * usual >= 3 * cells.len().saturating_sub(1) && !is_a_number;
    let is_about_as_long = cells.len().abs_diff(expected.columns) <= 1
        || (number > 0 && cells.len() == partial.frame.columns);
    let belongs = if has_label {
        // A row of a very different length still belongs to the field if it follows a header and
        // has the next row number.

        is_about_as_long || (partial.header.is_some() && unindented.starts_with(last_digit(number)))
    } else {
        is_about_as_long && !partial.has_labels
    };
    let marks = cells
        .iter()
        .copied()
        .enumerate()
        .filter(|(_, cell)| !EMPTY.contains(cell))
        .collect();
    (is_row_like && belongs).then_some(PrintedRow {
        columns: cells.len(),
        marks,
        has_label,
        is_exact: false,
    })
}
