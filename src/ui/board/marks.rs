//! Draws the cursor, markers and attack arrows. Each has its own symbol, so none depends on colour.

use foldhash::HashSet;
use ratatui::style::Style;

use super::BoardView;
use super::canvas::Canvas;
use crate::scene::{AttackArrow, MarkerKind, palette};
use crate::sim::Cell;

impl BoardView<'_> {
    /// Draws the editor's cursor as `[ ]` around its cell. Nothing else on the board uses brackets.
    pub(super) fn draw_cursor(&self, canvas: &mut Canvas) {
        let Some(cell) = self
            .board
            .cursor
            .filter(|&cell| self.projection.view.contains(cell))
        else {
            return;
        };
        let (middle, row) = self.middle_of(cell);
        let patch = self.projection.patch(cell).columns;
        let right = if patch.end - 1 > middle + 1 {
            patch.end - 1
        } else {
            patch.end
        };
        let left = patch.start.min(middle - 1);
        let has_left = canvas.highlight(left, row, '[');
        let has_right = canvas.highlight(right, row, ']');
        if !has_left && !has_right {
            canvas.restyle(middle, row, Style::new().reversed());
        }
    }

    /// Marks the square where the selected fighter was knocked out, and the cells that differ from
    /// the second game.
    pub(super) fn draw_highlights(&self, canvas: &mut Canvas) {
        let (board, view) = (self.board, &self.projection.view);
        for fallen in board.markers.iter().filter(|marker| {
            marker.kind == MarkerKind::FallenSelection && view.contains(marker.cell)
        }) {
            let (x, row) = self.middle_of(fallen.cell);
            let footprint = self.footprint(fallen.cell.into());
            // Another fighter may stand on that square now, so the positions next to it are tried
            // too.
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
            canvas.mark_first_free(places, '×', palette::HIGHLIGHT, style);
        }
        for &cell in board
            .differences
            .iter()
            .filter(|&&cell| view.contains(cell))
        {
            let (footprint, (x, row)) = (self.footprint(cell.into()), self.middle_of(cell));
            let is_empty = canvas
                .cell_mut(x, row)
                .is_some_and(|place| place.token.is_none());
            let places = [
                (x, row),
                (footprint.columns.start - 1, row),
                (footprint.columns.end, row),
                (x, row - 1),
            ];
            let first = if is_empty { 0 } else { 1 };
            for &(x, row) in &places[first..] {
                if canvas.write_difference(x, row, '≠') {
                    break;
                }
            }
        }
    }

    /// Draws the markers last to first, so that the later of two markers in a cell is the one
    /// shown.
    pub(super) fn draw_markers(&self, canvas: &mut Canvas) {
        let occupied: HashSet<Cell> = self
            .board
            .pieces
            .iter()
            .map(|piece| piece.shown_at.cell())
            .collect();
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
                MarkerKind::Decisive => '◆',
                MarkerKind::Handle(number) => char::from(b'0' + number),
                MarkerKind::Fallen => '×',
                MarkerKind::FallenSelection => continue,
            };
            let (x, row) = self.middle_of(marker.cell);
            if marker.kind == MarkerKind::Fallen || !occupied.contains(&marker.cell) {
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

    /// Draws an arrow for each attack, on the side of the attacker that faces the target or at a
    /// free position nearby.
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
            let paint = palette::team(attack.team).mixed(palette::HIGHLIGHT, 0.4);
            let style = self.theme.team(attack.team).bold();
            let places = [
                (x, y),
                (x - across, y),
                (x + 1, y),
                (x, y + i32::from(down == 0)),
            ];
            let has_gaps = self.projection.scale.side() >= 4.0;
            if has_gaps && canvas.mark_first_free(places, arrow(*attack), paint, style) {
                continue;
            }
            // There is no room between the tokens, so the arrow goes beside the attacker's letter.
            let beside = if across < 0 {
                [middle - 1, footprint.columns.end]
            } else {
                [footprint.columns.end, middle - 1]
            };
            let is_placed =
                canvas.mark_first_free(beside.map(|x| (x, row)), arrow(*attack), paint, style);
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
