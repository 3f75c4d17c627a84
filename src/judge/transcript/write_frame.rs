//! Writing a frame as the plain text would show it.

use std::io::{self, Write};

use super::Frame;
use crate::game::Kind;

pub fn header(columns: usize) -> String {
    [' ']
        .into_iter()
        .chain((0..columns).map(last_digit))
        .collect()
}

pub fn last_digit(number: usize) -> char {
    char::from(b'0' + (number % 10) as u8)
}

/// One row of a Tefball field. `marks` gives the column and the letter of each occupied cell.
pub fn field_row(row: usize, columns: usize, marks: impl Iterator<Item = (usize, char)>) -> String {
    [last_digit(row)]
        .into_iter()
        .chain(cells(columns, '-', marks))
        .collect()
}

fn cells(columns: usize, empty: char, marks: impl Iterator<Item = (usize, char)>) -> Vec<char> {
    let mut cells = vec![empty; columns];
    for (column, glyph) in marks.filter(|(column, _)| *column < columns) {
        cells[column] = glyph;
    }
    cells
}

pub fn write_frame(frame: &Frame, kind: Kind, out: &mut impl Write) -> io::Result<()> {
    let border = " -".repeat(frame.columns);
    writeln!(
        out,
        "{}",
        if kind == Kind::Play {
            header(frame.columns)
        } else {
            border.clone()
        }
    )?;
    let mut rest = frame.marks.iter().peekable();
    for row in 0..frame.rows {
        let marks = std::iter::from_fn(|| rest.next_if(|mark| mark.cell().row == row));
        let marks = marks.map(|mark| (mark.cell().column, mark.glyph));
        match kind {
            Kind::Play => writeln!(out, "{}", field_row(row, frame.columns, marks))?,
            Kind::Battle => {
                let squares: String = cells(frame.columns, ' ', marks)
                    .into_iter()
                    .flat_map(|glyph| [glyph, '|'])
                    .collect();
                writeln!(out, "|{squares}\n{border}")?;
            }
        }
    }
    Ok(())
}
