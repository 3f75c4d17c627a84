//! Draws a puzzle's ticks, which say in which round a piece gets to a cell, and the end of its last run.

use itertools::Itertools;

use super::BoardView;
use super::canvas::Canvas;
use crate::scene::{Marker, MarkerKind, Team, palette};
use crate::ui::capabilities::Charset;
use crate::ui::symbols::Symbol;

const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

impl BoardView<'_> {
    pub(super) fn draw_ticks(&self, canvas: &mut Canvas) {
        let markers = self.board.markers.iter();
        let labelled = markers
            .filter(|marker| self.projection.view.contains(marker.cell))
            .filter_map(|marker| Some((marker, self.label_of(marker)?)))
            .collect_vec();
        let labels_in = labelled.iter().counts_by(|(marker, _)| marker.cell);
        let mut drawn_ticks = Vec::new();
        for (marker, (symbol, text)) in labelled {
            let (middle, row) = self.middle_of(marker.cell);
            let columns = self.projection.patch(marker.cell).columns;
            let width = text.len() as i32;
            // A label that is alone in its cell goes in the middle. Several fill the cell from the left.
            let is_alone = labels_in[&marker.cell] == 1;
            let wanted = if is_alone { middle } else { columns.start };
            // A number of two digits may not fit beside a marker. As a last resort it sticks out into the next cell.
            let sticks_out = |start: i32| start < columns.start || start + width > columns.end;
            let mut free = (columns.start + 1 - width..columns.end)
                .filter(|&start| (start..start + width).all(|x| canvas.is_free(x, row)))
                .sorted_by_key(|&start| (sticks_out(start), (start - wanted).abs()));
            let stands_apart = |&start: &i32| {
                let neighbours = [start - 1, start + width].map(|x| canvas.glyph_at(x, row));
                let mut neighbours = neighbours.into_iter().flatten();
                !neighbours.any(|neighbour| read_as_one_word(text[0], neighbour))
            };
            // A tick that would touch another is left out, since 7 and 6 would be read as 76.
            let Some(start) = free.find(stands_apart) else {
                continue;
            };
            let paint = match symbol {
                Symbol::LastRunEnd => palette::HIGHLIGHT,
                _ => palette::team(marker.team),
            };
            for (x, glyph) in (start..).zip(text) {
                canvas.mark(x, row, glyph, paint, self.theme.team(marker.team));
            }
            canvas.symbols.add(symbol);
            if symbol != Symbol::LastRunEnd {
                drawn_ticks.push((marker.cell, marker.team));
            }
        }
        // A piece's ticks are listed one after another, so two that share a cell are neighbours in this list.
        if drawn_ticks
            .iter()
            .tuple_windows()
            .any(|(one, next)| one == next)
        {
            canvas.symbols.add(Symbol::TickPair);
        }
    }

    /// The ball's ticks are raised, so that they can be told from a runner's beside them even without colour.
    fn label_of(&self, marker: &Marker) -> Option<(Symbol, Vec<char>)> {
        match marker.kind {
            MarkerKind::Tick(round)
                if marker.team == Team::Ball && self.theme.charset == Charset::Unicode =>
            {
                let digits = round.to_string().into_bytes().into_iter();
                let raised = digits.map(|digit| RAISED_DIGITS[usize::from(digit - b'0')]);
                Some((Symbol::BallTick, raised.collect()))
            }
            MarkerKind::Tick(round) => Some((Symbol::Tick, round.to_string().chars().collect())),
            MarkerKind::LastRunEnd => Some((Symbol::LastRunEnd, vec![Symbol::LastRunEnd.glyph()])),
            _ => None,
        }
    }
}

/// Whether two characters side by side would look like one number or name.
fn read_as_one_word(one: char, other: char) -> bool {
    let pair = [one, other];
    pair.iter().all(char::is_ascii_alphanumeric)
        || pair.iter().all(|glyph| RAISED_DIGITS.contains(glyph))
}
