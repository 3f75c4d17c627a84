//! The usual drawing of a battle's grid, with a bar on both sides of each square. `check` has only a saved
//! output, so it cannot learn another drawing from the program as `test` does.

use super::line_shape::{LineShape, PrintedRow};

/// A line with fewer squares than this is not a row. It is more likely a title between bars.
const MIN_SQUARES: usize = 3;
const COURSE_SQUARES: usize = 10;
const BARS: [char; 3] = ['|', '│', '║'];

pub(super) fn shape(text: &str) -> LineShape {
    match row(text) {
        Some(row) => LineShape::PrintedRow(row),
        None if ends_in_a_border(text) => LineShape::Border,
        None => LineShape::Text,
    }
}

/// Parses a row such as `|O| |E|` or `3 | O |   | E |`. Text before the first bar and after the
/// last is ignored.
fn row(text: &str) -> Option<PrintedRow> {
    let (_, after_first_bar) = text.split_once(BARS)?;
    let (between_bars, _) = after_first_bar.rsplit_once(BARS)?;
    let mut row = PrintedRow {
        is_exact: true,
        ..PrintedRow::default()
    };
    // Empty pieces are skipped, because some programs draw `|O||E|`.
    let mut squares = between_bars
        .split(BARS)
        .filter(|square| !square.is_empty())
        .peekable();
    // The row's number may stand between bars too.
    squares.next_if(|label| label.trim().parse::<u8>().is_ok());
    for square in squares {
        let mut characters = square.trim().chars();
        match (characters.next(), characters.next()) {
            (None | Some('.' | '_' | '\0' | '·'), None) => {}
            (Some(glyph), None) if glyph.is_ascii_alphabetic() => {
                row.marks.push((row.columns, glyph.to_ascii_uppercase()))
            }
            // After ten squares, anything longer than one character is text beside the grid that
            // happens to contain a bar.
            (_, Some(_)) if row.columns >= COURSE_SQUARES => break,
            _ => return None,
        }
        row.columns += 1;
    }
    (row.columns >= MIN_SQUARES).then_some(row)
}

fn ends_in_a_border(text: &str) -> bool {
    let ending = text
        .chars()
        .rev()
        .take_while(|c| matches!(c, '-' | '+' | '=' | '_' | '|' | ' ' | '─'..='╿'));
    ending.filter(|c| !matches!(c, ' ' | '|')).count() >= MIN_SQUARES
}
