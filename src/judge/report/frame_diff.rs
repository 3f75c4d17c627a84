//! Two frames next to each other, with the cells that matter in brackets.

use std::ops::Range;

use crossterm::style::{Color, Stylize};

use crate::judge::compare::Frames;
use crate::judge::transcript::Frame;
use crate::scene::{Team, palette};
use crate::sim::Cell;
use crate::text::visible;

/// Two fields of this many columns fit in 80 characters.
const MAX_COLUMNS: usize = 17;
const MAX_ROWS: usize = 13;

/// The brackets stand on `named`, the cell that the report's words name, or else on every cell that differs.
/// A large field is cut down to the part around the first of them.
pub fn draw(
    Frames { ours, theirs }: &Frames,
    [left, right]: [&str; 2],
    named: Option<Cell>,
    empty: char,
    in_colour: bool,
) -> String {
    let first_mark = ours.marks.first().map(|mark| mark.cell());
    let focus = named
        .or(ours.differences(theirs).first().copied())
        .or(first_mark)
        .unwrap_or_default();
    let (all_columns, all_rows) = (ours.columns.max(theirs.columns), ours.rows.max(theirs.rows));
    let (columns, rows) = (
        around(focus.column, MAX_COLUMNS, all_columns),
        around(focus.row, MAX_ROWS, all_rows),
    );

    let indent = rows.end.saturating_sub(1).to_string().len();
    let header: String = columns
        .clone()
        .map(|column| format!(" {}", column % 10))
        .collect();
    let width = (header.len() + 1).max(left.len() + 1);
    let mut lines = vec![
        format!("{:indent$} {left:width$} {:indent$} {right}", "", ""),
        format!("{:indent$}{header:width$}  {:indent$}{header}", "", ""),
    ];
    let padding = width - header.len() - 1;
    for row in rows.clone() {
        let [left, right] = [(ours, theirs), (theirs, ours)]
            .map(|(frame, other)| line(frame, other, named, row, &columns, empty, in_colour));
        lines.push(
            format!("{row:>indent$}{left}{:padding$}  {row:>indent$}{right}", "")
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

fn line(
    frame: &Frame,
    other: &Frame,
    named: Option<Cell>,
    row: usize,
    columns: &Range<usize>,
    empty: char,
    in_colour: bool,
) -> String {
    let at = |frame: &Frame, cell: Cell| {
        (cell.column < frame.columns && cell.row < frame.rows).then(|| frame.glyph_at(cell))
    };
    let mut text = String::new();
    let mut after_difference = false;
    for cell in columns.clone().map(|column| Cell::new(column, row)) {
        let content = at(frame, cell);
        let differs = match named {
            Some(named) => cell == named,
            None => content.is_some() && content != at(other, cell),
        };
        text.push([[' ', '['], [']', '|']][usize::from(after_difference)][usize::from(differs)]);
        let glyph = content.map_or(' ', |glyph| glyph.unwrap_or(empty));
        let shown = visible(&glyph.to_string());
        text += &match (in_colour, content.flatten()) {
            (true, mark) if differs || mark.is_some() => {
                let styled = shown.bold().with(Color::AnsiValue(
                    palette::look(Team::printed_as(glyph)).text,
                ));
                if differs { styled.reverse() } else { styled }.to_string()
            }
            _ => shown,
        };
        after_difference = differs;
    }
    text + if after_difference { "]" } else { " " }
}
