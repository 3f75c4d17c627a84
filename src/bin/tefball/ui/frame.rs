//! The empty field: its frame, bounding lines, labels, and which part is in view.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};
use tefball::Cell;

use super::Theme;
use super::field_layout::FieldLayout;
use super::text::length;
use crate::replay::{Board, Ground};

/// Draws one character, unless it falls outside the window.
pub fn put(buffer: &mut Buffer, position: Position, symbol: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(position) {
        cell.reset();
        cell.set_char(symbol).set_style(style);
    }
}

pub fn ground_style(board: &Board, theme: Theme) -> Style {
    match board.ground {
        Ground::Turf => theme.turf(),
        Ground::Squares => theme.muted(),
    }
}

pub fn draw(board: &Board, theme: Theme, layout: &FieldLayout, buffer: &mut Buffer) {
    let style = ground_style(board, theme);
    if layout.scale.ruled {
        draw_rules(layout, style, buffer);
    } else {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(style)
            .render(layout.frame, buffer);
    }
    draw_labels(layout, theme, buffer);
    if layout.columns < board.columns || layout.rows < board.rows {
        draw_part_in_view(board, layout, theme, buffer);
    }
}

fn draw_rules(layout: &FieldLayout, style: Style, buffer: &mut Buffer) {
    const CROSSINGS: [[char; 3]; 3] = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']];
    let FieldLayout { frame, scale, .. } = *layout;
    let part = |offset: u16, size: u16| usize::from(offset > 0) + usize::from(offset + 1 == size);
    for position in frame.positions() {
        let (x, y) = (position.x - frame.x, position.y - frame.y);
        let symbol = match (x % scale.width == 0, y % scale.height == 0) {
            (true, true) => CROSSINGS[part(y, frame.height)][part(x, frame.width)],
            (true, false) => '│',
            (false, true) => '─',
            (false, false) => continue,
        };
        put(buffer, position, symbol, style);
    }
}

fn draw_labels(layout: &FieldLayout, theme: Theme, buffer: &mut Buffer) {
    let FieldLayout {
        area,
        frame,
        origin,
        ..
    } = *layout;
    let mut label = |number: usize, x: u16, y: u16| {
        let text = number.to_string();
        let room = Rect::new(x, y, length(text.len()), 1).intersection(area);
        Span::styled(text, theme.muted()).render(room, buffer);
    };
    let digits = |number: usize| length(number.to_string().len());
    let widest = digits(origin.column + layout.columns - 1);
    let step = [1, 2, 5]
        .into_iter()
        .find(|step| step * layout.scale.width > widest)
        .unwrap_or(10);
    for cell in layout
        .cells()
        .filter(|cell| cell.row == origin.row || cell.column == origin.column)
    {
        let (Cell { column, row }, Some(place)) = (cell, layout.place(cell)) else {
            continue;
        };
        if row == origin.row && column % usize::from(step) == 0 {
            label(column, place.x - (digits(column) - 1) / 2, area.y);
        }
        if column == origin.column {
            label(row, frame.x - digits(row), place.y);
        }
    }
}

/// Scroll bars on the frame, and the same in figures.
fn draw_part_in_view(board: &Board, layout: &FieldLayout, theme: Theme, buffer: &mut Buffer) {
    let FieldLayout {
        frame,
        origin,
        columns,
        rows,
        ..
    } = *layout;
    let thumb = |first: usize, shown: usize, all: usize, track: u16| {
        let (track, hidden) = (usize::from(track - 2), all - shown);
        let size = if hidden == 0 {
            0
        } else {
            (track * shown / all).max(1)
        };
        let start = 1 + (track - size) * first / hidden.max(1);
        length(start)..length(start + size)
    };
    for x in thumb(origin.column, columns, board.columns, frame.width) {
        put(
            buffer,
            Position::new(frame.x + x, frame.y),
            '━',
            theme.accent().bold(),
        );
    }
    for y in thumb(origin.row, rows, board.rows, frame.height) {
        put(
            buffer,
            Position::new(frame.right() - 1, frame.y + y),
            '┃',
            theme.accent().bold(),
        );
    }
    let range = |name: &str, first: usize, shown: usize, all: usize| {
        if shown < all {
            format!(" {name} {first}-{}/{}", first + shown - 1, all - 1)
        } else {
            String::new()
        }
    };
    let caption = range("cols", origin.column, columns, board.columns)
        + &range("rows", origin.row, rows, board.rows)
        + " ";
    let room = Rect::new(frame.x + 1, frame.bottom() - 1, frame.width - 2, 1);
    Span::styled(caption, theme.accent()).render(room.intersection(buffer.area), buffer);
}
