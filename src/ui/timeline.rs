//! The bar that shows where in the game the viewer is, and where the key events are.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use super::Theme;
use super::symbols::{DrawnSymbols, Symbol};
use crate::replay::{self, Importance, Timeline};

pub struct TimelineBar<'a> {
    pub timeline: &'a Timeline,
    pub position: replay::Position,
    /// The fraction of the next round that the animation has covered, or 0 if tokens are not
    /// sliding.
    pub progress: f64,
    pub theme: Theme,
}

fn bar(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

impl TimelineBar<'_> {
    /// Converts a click on the bar to a position in the game, rounded to the nearest end of a
    /// round.
    pub fn position_at(&self, area: Rect, point: Position) -> replay::Position {
        let bar = bar(area);
        let fraction = f64::from(point.x.saturating_sub(bar.x))
            / f64::from(bar.width.saturating_sub(1).max(1));
        self.timeline
            .end_of_round((fraction * self.timeline.rounds() as f64).round() as usize)
    }
}

impl TimelineBar<'_> {
    /// Draws the bar, and adds the marks on it to `symbols`.
    pub fn draw(self, area: Rect, buffer: &mut Buffer, symbols: &mut DrawnSymbols) {
        let (bar, timeline) = (bar(area), self.timeline);
        let Some(last) = usize::from(bar.width).checked_sub(1) else {
            return;
        };
        let offset_of = |round: f64| {
            ((round / timeline.rounds().max(1) as f64 * last as f64).round() as usize).min(last)
        };
        let moves_played = timeline
            .mid_round(self.position)
            .map_or(0.0, |(played, all)| played as f64 / all as f64);
        let head = offset_of(
            timeline.rounds_played(self.position) as f64 + moves_played.max(self.progress),
        );
        // Where marks fall on the same column, the one that is set later here is shown.
        let mut marks = vec![None; last + 1];
        for (round, importance) in timeline.importances().enumerate() {
            if importance >= Importance::Key {
                marks[offset_of(round as f64)] = Some(Symbol::KeyEvent);
            }
        }
        for &round in &timeline.differences {
            marks[offset_of(round as f64)] = Some(Symbol::RoundDiffers);
        }
        marks[head] = Some(Symbol::Now);
        for ((offset, mark), place) in marks.into_iter().enumerate().zip(bar.positions()) {
            let style = match mark {
                Some(Symbol::RoundDiffers) => self.theme.bad().bold(),
                _ if offset <= head => self.theme.accent(),
                _ => self.theme.muted(),
            };
            let line = if offset < head { '━' } else { '─' };
            buffer[place]
                .set_char(mark.map_or(line, Symbol::glyph))
                .set_style(style);
            if let Some(mark) = mark {
                symbols.add(mark);
            }
        }
    }
}
