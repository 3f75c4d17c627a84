//! What the lines of a battle's grid look like, among whatever else a program prints.

use super::line_shape::{LineShape, PrintedRow};

/// Fewer squares than this between bars are part of a banner.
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

/// A line such as `|O| |` or `3 | O |   | `, whatever comes before or after the squares.
fn row(text: &str) -> Option<PrintedRow> {
    let (_, after_first_bar) = text.split_once(BARS)?;
    let (between_bars, _) = after_first_bar.rsplit_once(BARS)?;
    let mut row = PrintedRow {
        is_exact: true,
        ..PrintedRow::default()
    };
    // Some programs give each square two bars of its own.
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
            // Words beside the grid may have bars of their own.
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

pub fn is_part_of_a_grid(text: &str) -> bool {
    row(text).is_some() || (ends_in_a_border(text) && !text.contains(char::is_alphabetic))
}

/// Where the first grid in `text` lacks a level line, if it does.
pub fn missing_line(text: &str) -> Option<&'static str> {
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let rows: Vec<usize> = (0..lines.len())
        .filter(|&index| row(lines[index]).is_some_and(|row| row.columns == COURSE_SQUARES))
        .take(COURSE_SQUARES)
        .collect();
    let strokes = |index: usize| {
        lines[index]
            .chars()
            .filter(|c| {
                matches!(c, '-' | '=' | '_' | '+' | '~' | '*' | '#' | '─'..='╿')
                    && !BARS.contains(c)
            })
            .count()
    };
    let has_a_line_among = |mut among: std::ops::Range<usize>| {
        among.any(|index| index < lines.len() && strokes(index) >= COURSE_SQUARES)
    };
    // Underscores in the squares themselves draw the line under a row.
    let is_underlined = |index: usize| lines[index].contains('_');
    let first = *rows.first()?;
    // Under any but the last grid may stand the top line of the next.
    let last = (0..lines.len() - 1)
        .rfind(|&index| row(lines[index]).is_some() && row(lines[index + 1]).is_none())?;
    if !rows
        .windows(2)
        .all(|pair| is_underlined(pair[0]) || has_a_line_among(pair[0] + 1..pair[1]))
    {
        Some("between its rows")
    } else if !has_a_line_among(first.saturating_sub(2)..first) {
        Some("above its first row")
    } else if !is_underlined(last)
        && (!has_a_line_among(last + 1..last + 2)
            || lines[last + 1]
                .trim_start()
                .starts_with(char::is_alphabetic))
    {
        Some("below its last row")
    } else {
        None
    }
}
