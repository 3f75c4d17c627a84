//! Two fields next to each other, with the cells that differ in brackets.

use std::io::{self, IsTerminal};
use std::ops::Range;

use crossterm::style::Stylize;
use tefball::Cell;

use super::Cells;
use crate::look::{Colours, Look};
use crate::words::visible;

/// Two fields of this many columns fit in 80 characters.
const MAX_COLUMNS: usize = 17;
const MAX_ROWS: usize = 21;

fn at(cells: &Cells, cell: Cell) -> Option<char> {
    cells.get(cell.row)?.get(cell.column).copied()
}

/// The cells that both have and that differ, in reading order.
pub fn differences(ours: &Cells, theirs: &Cells) -> Vec<Cell> {
    let rows = ours.iter().zip(theirs).enumerate();
    rows.flat_map(|(row, (ours, theirs))| {
        let columns = ours.iter().zip(theirs).enumerate();
        columns
            .filter(|(_, (ours, theirs))| ours != theirs)
            .map(move |(column, _)| Cell::new(column, row))
    })
    .collect()
}

/// A large field is cut down to the part around its first difference, or else around `focus`.
pub fn draw(ours: &Cells, theirs: &Cells, focus: Cell) -> String {
    let focus = differences(ours, theirs).first().copied().unwrap_or(focus);
    let all_columns = ours.iter().chain(theirs).map(Vec::len).max().unwrap_or(0);
    let all_rows = ours.len().max(theirs.len());
    let (columns, rows) = (
        around(focus.column, MAX_COLUMNS, all_columns),
        around(focus.row, MAX_ROWS, all_rows),
    );

    let label_width = rows.end.saturating_sub(1).to_string().len();
    let header: String = columns
        .clone()
        .map(|column| format!(" {}", column % 10))
        .collect();
    let width = header.len() + 1;
    let mut lines = vec![
        format!(
            "{:label_width$}{:width$}  {:label_width$} yours",
            "", " expected", ""
        ),
        format!("{:label_width$}{header}   {:label_width$}{header}", "", ""),
    ];
    for row in rows.clone() {
        let (left, right) = (
            line(ours, theirs, row, &columns),
            line(theirs, ours, row, &columns),
        );
        lines.push(
            format!("{row:>label_width$}{left}  {row:>label_width$}{right}")
                .trim_end()
                .to_owned(),
        );
    }
    if columns.len() < all_columns || rows.len() < all_rows {
        lines.push(format!(
            "(columns {} to {}, rows {} to {})",
            columns.start,
            columns.end - 1,
            rows.start,
            rows.end - 1
        ));
    }
    lines.join("\n")
}

fn around(focus: usize, most: usize, all: usize) -> Range<usize> {
    let start = focus.saturating_sub(most / 2).min(all.saturating_sub(most));
    start..all.min(start + most)
}

fn line(cells: &Cells, other: &Cells, row: usize, columns: &Range<usize>) -> String {
    let in_colour =
        io::stdout().is_terminal() && Look::of_this_terminal(false).colours > Colours::None;
    let mut text = String::new();
    let mut after_difference = false;
    for cell in columns.clone().map(|column| Cell::new(column, row)) {
        let differs = at(cells, cell).is_some() && at(cells, cell) != at(other, cell);
        text.push(match (after_difference, differs) {
            (false, false) => ' ',
            (false, true) => '[',
            (true, true) => '|',
            (true, false) => ']',
        });
        let glyph = visible(&at(cells, cell).unwrap_or(' ').to_string());
        text += &if differs && in_colour {
            glyph.red().bold().to_string()
        } else {
            glyph
        };
        after_difference = differs;
    }
    text + if after_difference { "]" } else { " " }
}
