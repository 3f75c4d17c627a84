//! Signs around tokens and on the ground. None of them tells anything by colour alone.

use ratatui::style::Style;

use super::BoardView;
use super::canvas::Canvas;
use super::projection::ScreenPatch;
use super::tokens::Token;
use crate::scene::{AttackArrow, MarkerKind, Piece, palette};

/// What goes to the left and the right of a cell, or where a token is in the way, above and below it.
type Pointers = [char; 4];

const BRACKETS: Pointers = ['[', ']', '▼', '▲'];
const SELECTION: Pointers = ['»', '«', '↓', '↑'];

impl BoardView<'_> {
    pub(super) fn draw_highlights(&self, tokens: &[Token<'_>], canvas: &mut Canvas) {
        let (board, view) = (self.board, &self.projection.view);
        let bracketed = board.bracketed.filter(|&cell| view.contains(cell));
        if let Some(cell) = bracketed {
            point_at(&self.footprint(cell.into()), BRACKETS, 0, canvas);
        }
        for Token {
            piece, footprint, ..
        } in tokens
        {
            if Some(piece.id) == board.selected {
                point_at(
                    footprint,
                    SELECTION,
                    i32::from(bracketed == Some(piece.cell())),
                    canvas,
                );
            }
        }
        for fallen in board.markers.iter().filter(|marker| {
            marker.kind == MarkerKind::FallenSelection && view.contains(marker.cell)
        }) {
            let (x, row) = self.middle_of(fallen.cell);
            let footprint = self.footprint(fallen.cell.into());
            // Someone else may stand there now, and is not the selection.
            let places = [
                (x, row),
                (footprint.columns.end, row),
                (footprint.columns.start - 1, row),
                (x, row + 1),
            ];
            let style = Style::new()
                .bold()
                .underlined()
                .patch(self.reversed_if_unpainted());
            places
                .into_iter()
                .any(|(x, row)| canvas.mark(x, row, '×', palette::HIGHLIGHT, style));
        }
        if let Some(actor) = board
            .acted
            .and_then(|id| board.piece(id))
            .filter(|piece| view.contains(piece.cell()))
        {
            let footprint = self.footprint(actor.shown_at);
            let _ = canvas.highlight(footprint.columns.start - 1, footprint.row, '►')
                || canvas.highlight(footprint.start_of(1), footprint.row - 1, '▼');
        }
        for &cell in board
            .differences
            .iter()
            .filter(|&&cell| view.contains(cell))
        {
            let (footprint, (x, row)) = (self.footprint(cell.into()), self.middle_of(cell));
            let is_empty = canvas
                .place(x, row)
                .is_some_and(|place| place.token.is_none());
            let places = [
                (x, row),
                (footprint.columns.start - 1, row),
                (footprint.columns.end, row),
                (x, row - 1),
            ];
            places[usize::from(!is_empty)..]
                .iter()
                .any(|&(x, row)| canvas.alarm(x, row, '≠'));
        }
    }

    /// A later marker matters more, and so has the first pick.
    pub(super) fn draw_markers(&self, canvas: &mut Canvas) {
        for marker in self
            .board
            .markers
            .iter()
            .rev()
            .filter(|marker| self.projection.view.contains(marker.cell))
        {
            let symbol = match marker.kind {
                MarkerKind::Waypoint => '◇',
                MarkerKind::Target => '◎',
                MarkerKind::Handle(number) => char::from(b'0' + number),
                MarkerKind::Fallen => '×',
                MarkerKind::FallenSelection => continue,
            };
            let (x, row) = self.middle_of(marker.cell);
            let is_under_a_token = |piece: &Piece| piece.shown_at.cell() == marker.cell;
            if marker.kind == MarkerKind::Fallen || !self.board.pieces.iter().any(is_under_a_token)
            {
                canvas.mark(
                    x,
                    row,
                    symbol,
                    palette::team(marker.team),
                    self.theme.team(marker.team).bold(),
                );
            }
        }
    }

    /// An arrow on the attacker's side that faces its target, or as near to there as is free.
    pub(super) fn draw_attacks(&self, canvas: &mut Canvas) {
        for attack in self
            .board
            .attacks
            .iter()
            .filter(|attack| self.projection.view.contains(attack.from))
        {
            let (across, down) = attack.direction();
            let footprint = self.footprint(attack.from.into());
            let (middle, row) = self.middle_of(attack.from);
            let rows = footprint.rows();
            let x =
                [footprint.columns.start - 1, middle, footprint.columns.end][(across + 1) as usize];
            let y =
                [rows.start.min(row - 1), row, (rows.end - 1).max(row + 1)][(down + 1) as usize];
            let (paint, style) = (
                palette::team(attack.team).mixed(palette::HIGHLIGHT, 0.4),
                self.theme.team(attack.team).bold(),
            );
            let places = [
                (x, y),
                (x - across, y),
                (x + 1, y),
                (x, y + i32::from(down == 0)),
            ];
            let has_gaps = self.projection.scale.side() >= 4.0;
            if has_gaps
                && places
                    .into_iter()
                    .any(|(x, y)| canvas.mark(x, y, arrow(*attack), paint, style))
            {
                continue;
            }
            // With no room between tokens, it takes the attacker's last place, unless that is its letter's.
            let last = footprint.columns.end - 1;
            let is_placed = match footprint.columns.len() {
                1 => canvas.mark(last + 1, row, arrow(*attack), paint, style),
                _ => {
                    canvas.mark(last, row, arrow(*attack), paint, style)
                        || canvas.replace(last, row, arrow(*attack))
                }
            };
            if !is_placed {
                canvas.restyle(middle, row, Style::new().italic());
            }
        }
    }
}

fn arrow(attack: AttackArrow) -> char {
    let (across, down) = attack.direction();
    [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']][(down + 1) as usize][(across + 1) as usize]
}

/// `distance` leaves room for other pointers inside these.
fn point_at(
    footprint: &ScreenPatch,
    [left, right, above, below]: Pointers,
    distance: i32,
    canvas: &mut Canvas,
) {
    let has_left = canvas.highlight(footprint.columns.start - 1 - distance, footprint.row, left);
    let has_right = canvas.highlight(footprint.columns.end + distance, footprint.row, right);
    if !(has_left && has_right) {
        let (x, rows) = (footprint.start_of(1), footprint.rows());
        canvas.highlight(x, rows.start.min(footprint.row - 1), above);
        canvas.highlight(x, (rows.end - 1).max(footprint.row + 1), below);
    }
}
