//! What stands on the field.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use tefball::{Cell, GameResultEnum};

use super::field_layout::{FieldLayout, Scale};
use super::frame::{self, put};
use super::{Theme, paths};
use crate::app::{App, Throws};
use crate::replay::{Marker, Piece};

const GROUND: char = '·';
const SHARED: char = '+';
const WOUNDS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];

/// The throw map's symbol for a result. None of them is a letter, so none passes for a player.
pub fn throw_symbol(result: GameResultEnum, theme: Theme) -> (char, Style) {
    match result {
        GameResultEnum::Reception => ('✓', theme.good().reversed()),
        GameResultEnum::Interception => ('✗', theme.muted()),
        GameResultEnum::Sack => ('░', theme.muted()),
        GameResultEnum::Incompletion => (GROUND, theme.turf()),
        _ => ('?', theme.muted()),
    }
}

pub fn draw(app: &App, theme: Theme, layout: &FieldLayout, buffer: &mut Buffer) {
    let board = &app.scene().board;
    frame::draw(board, theme, layout, buffer);
    let places = || {
        layout
            .cells()
            .filter_map(|cell| Some((cell, layout.place(cell)?)))
    };
    for (_, place) in places().filter(|_| !layout.scale.ruled) {
        put(buffer, place, GROUND, frame::ground_style(board, theme));
    }
    paths::draw(board, theme, layout, buffer);
    let throw_at = |cell: Cell| match &app.throws {
        Throws::Shown(map) => {
            Some(throw_symbol(map.result(cell), theme)).filter(|(symbol, _)| *symbol != GROUND)
        }
        _ => None,
    };
    for ((symbol, style), place) in
        places().filter_map(|(cell, place)| Some((throw_at(cell)?, place)))
    {
        put(buffer, place, symbol, style);
    }
    for marker in &board.markers {
        let beside = Offset::new(throw_at(marker.cell).is_some().into(), 0);
        if let Some(place) = layout.place(marker.cell) {
            put(
                buffer,
                place + beside,
                marker.symbol,
                theme.glyph(marker.glyph),
            );
        }
    }
    for (piece, is_shared, place) in pieces_on_top(app, layout) {
        draw_piece(piece, is_shared, place, layout.scale, theme, buffer);
        if let Some((symbol, style)) = throw_at(piece.cell).filter(|_| !is_shared) {
            put(buffer, place + Offset::new(1, 0), symbol, style);
        }
    }

    let mut restyle = |cell: Option<Cell>, style: Style| {
        if let Some(place) = cell.and_then(|cell| layout.place(cell)) {
            buffer.set_style(Rect::new(place.x, place.y, 1, 1), style);
        }
    };
    restyle(board.selected, Style::new().reversed());
    restyle(board.acted, Style::new().underlined());
    if let Some(place) = board
        .deciding
        .or(app.hand.map(|hand| hand.cursor))
        .and_then(|cell| layout.place(cell))
    {
        draw_brackets(place, layout.scale, buffer);
    }
}

/// For each occupied cell in view: the piece that shows, and whether it hides any. The selection always
/// shows.
fn pieces_on_top<'a>(
    app: &'a App,
    layout: &FieldLayout,
) -> impl Iterator<Item = (&'a Piece, bool, Position)> {
    let mut tops: Vec<Option<(&Piece, bool, Position)>> = vec![None; layout.columns * layout.rows];
    for piece in &app.scene().board.pieces {
        let Some(place) = layout.place(piece.cell) else {
            continue;
        };
        let top = &mut tops[(piece.cell.row - layout.origin.row) * layout.columns
            + piece.cell.column
            - layout.origin.column];
        let selected = top
            .map(|(under, ..)| under)
            .filter(|under| Some(under.id) == app.selected());
        *top = Some((selected.unwrap_or(piece), top.is_some(), place));
    }
    tops.into_iter().flatten()
}

fn draw_piece(
    piece: &Piece,
    is_shared: bool,
    place: Position,
    scale: Scale,
    theme: Theme,
    buffer: &mut Buffer,
) {
    let style = theme.team(piece.glyph).unwrap_or_default();
    if let Some(token) = token_around(place, scale) {
        Clear.render(token, buffer);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(style)
            .render(token, buffer);
    }
    let wounded = piece.health.filter(|health| health.left < health.full);
    let badge = match wounded {
        Some(health) if health.left <= 0 => Marker::FALLEN.to_string(),
        Some(health) if scale.ruled => health.left.to_string(),
        Some(health) => WOUNDS[(health.fraction() * WOUNDS.len() as f64) as usize].to_string(),
        None if is_shared => SHARED.to_string(),
        None => String::new(),
    };
    // A square has room for three characters, so two digits push the glyph to the left.
    let start = place - Offset::new((badge.chars().count() > 1).into(), 0);
    put(buffer, start, piece.glyph, style.bold());
    for (symbol, x) in badge.chars().zip(start.x + 1..) {
        put(buffer, Position::new(x, place.y), symbol, style);
    }
}

/// In a large cell a piece is a box around its glyph.
fn token_around(place: Position, scale: Scale) -> Option<Rect> {
    (scale.height >= 3).then(|| Rect::new(place.x - 2, place.y - 1, 5, 3))
}

/// Marks the deciding cell, or the editor's cursor.
fn draw_brackets(place: Position, scale: Scale, buffer: &mut Buffer) {
    let style = Style::reset().bold();
    if let Some(token) = token_around(place, scale) {
        return Block::bordered()
            .border_type(BorderType::Thick)
            .border_style(style)
            .render(token, buffer);
    }
    let after = place + Offset::new(1, 0);
    let keeps_badge = scale.height > 1
        && buffer
            .cell(after)
            .is_some_and(|cell| cell.symbol().starts_with(SHARED));
    put(buffer, place - Offset::new(1, 0), '[', style);
    put(
        buffer,
        after + Offset::new(keeps_badge.into(), 0),
        ']',
        style,
    );
}
