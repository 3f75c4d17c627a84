//! The bar that shows where in the game the viewer is, and where the key events are.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::widgets::Widget;

use super::Theme;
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

impl Widget for TimelineBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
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
        let mut importances = vec![Importance::Routine; last + 1];
        for (round, importance) in timeline
            .importances()
            .enumerate()
            .filter(|(_, importance)| *importance >= Importance::Key)
        {
            let highest = &mut importances[offset_of(round as f64)];
            *highest = importance.max(*highest);
        }
        let mut differs = vec![false; last + 1];
        for &round in &timeline.differences {
            differs[offset_of(round as f64)] = true;
        }
        for ((offset, importance), place) in
            importances.into_iter().enumerate().zip(bar.positions())
        {
            let style = if offset <= head {
                self.theme.accent()
            } else {
                self.theme.muted()
            };
            let (symbol, style) = match importance {
                _ if offset == head => ('●', style),
                _ if differs[offset] => ('≠', self.theme.bad().bold()),
                Importance::Decisive => ('◆', style),
                Importance::Key => ('◇', style),
                _ if offset == last => ('◆', style),
                _ if offset < head => ('━', style),
                _ => ('─', style),
            };
            buffer[place].set_char(symbol).set_style(style);
        }
    }
}
