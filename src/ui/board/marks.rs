//! Draws the cursor, a lesson's guess, differences, markers and attack arrows.

use foldhash::HashSet;
use ratatui::style::Style;

use super::BoardView;
use super::canvas::Canvas;
use crate::scene::{AttackArrow, MarkerKind, Team, palette};
use crate::sim::Cell;
use crate::ui::symbols::Symbol;

impl BoardView<'_> {
    pub(super) fn draw_cursor(&self, canvas: &mut Canvas) {
        self.draw_frames(self.board.cursor.as_slice(), Symbol::Cursor, canvas);
        self.draw_frames(self.board.guess.as_slice(), Symbol::Guess, canvas);
    }

    pub(super) fn draw_differences(&self, canvas: &mut Canvas) {
        self.draw_frames(&self.board.differences, Symbol::Difference, canvas);
    }

    /// Draws `[ ]` around each cell, or around each run of cells in a row. The brackets never replace
    /// a character, so tokens stay readable. If neither bracket has room, the cell's character is reversed.
    fn draw_frames(&self, cells: &[Cell], symbol: Symbol, canvas: &mut Canvas) {
        let visible = || {
            cells
                .iter()
                .copied()
                .filter(|&cell| self.projection.view.contains(cell))
        };
        let framed: HashSet<Cell> = visible().collect();
        for cell in visible() {
            let (middle, row) = self.middle_of(cell);
            let patch = self.projection.patch(cell).columns;
            let left = patch.start.min(middle - 1);
            let right = if patch.end - 1 > middle + 1 {
                patch.end - 1
            } else {
                patch.end
            };
            let mut has_a_bracket = false;
            for (step, places, bracket) in
                [(-1, [left, left - 1], '['), (1, [right, right + 1], ']')]
            {
                let neighbour = Cell::new(cell.column.wrapping_add_signed(step), cell.row);
                has_a_bracket |= framed.contains(&neighbour)
                    || places
                        .into_iter()
                        .any(|x| canvas.highlight(x, row, bracket));
            }
            if !has_a_bracket {
                canvas.restyle(middle, row, Style::new().reversed());
            }
            canvas.symbols.add(symbol);
        }
    }

    /// Marks the square where the selected fighter was knocked out.
    pub(super) fn draw_fallen_selection(&self, canvas: &mut Canvas) {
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
            let symbol = Symbol::Fallen(fallen.team);
            if canvas.mark_first_free(places, symbol.glyph(), palette::team(fallen.team), style) {
                canvas.symbols.add(symbol);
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
                MarkerKind::Waypoint => Symbol::Waypoint,
                MarkerKind::Target => Symbol::Target,
                MarkerKind::Decisive if marker.team == Team::Ball => Symbol::Decisive,
                MarkerKind::Decisive => Symbol::Meeting,
                MarkerKind::Handle(_) => Symbol::Handle,
                MarkerKind::Fallen => Symbol::Fallen(marker.team),
                MarkerKind::FallenSelection | MarkerKind::Tick(_) | MarkerKind::LastRunEnd => {
                    continue;
                }
            };
            let glyph = match marker.kind {
                MarkerKind::Handle(number) => char::from(b'0' + number),
                _ => symbol.glyph(),
            };
            let (x, row) = self.middle_of(marker.cell);
            let (paint, style) = (
                palette::team(marker.team),
                self.theme.team(marker.team).bold(),
            );
            if !occupied.contains(&marker.cell) && canvas.mark(x, row, glyph, paint, style) {
                canvas.symbols.add(symbol);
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
            // If there is no room between the tokens, the arrow goes beside the attacker's letter.
            let beside = if across < 0 {
                [middle - 1, footprint.columns.end]
            } else {
                [footprint.columns.end, middle - 1]
            };
            let places = places
                .into_iter()
                .filter(|_| has_gaps)
                .chain(beside.map(|x| (x, row)));
            if canvas.mark_first_free(places, arrow(*attack), paint, style) {
                let example = || (arrow(*attack).into(), Some(attack.team));
                canvas.symbols.add_with(Symbol::Attack, example);
            }
        }
    }
}

fn arrow(attack: AttackArrow) -> char {
    let (across, down) = attack.direction();
    [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']][(down + 1) as usize][(across + 1) as usize]
}
