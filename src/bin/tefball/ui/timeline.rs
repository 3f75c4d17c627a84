//! The bar that shows where in the game the viewer is, and where the key events are.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use super::Theme;
use super::frame::put;
use crate::app::App;
use crate::replay::{self, Weight};

fn bar(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

pub fn draw(app: &App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let (bar, timeline, position) = (bar(area), app.timeline(), app.playback.position());
    if bar.is_empty() {
        return;
    }
    let offset_of = |round: f64| {
        (round / timeline.rounds().max(1) as f64 * f64::from(bar.width - 1)).round() as usize
    };
    let part_played = timeline
        .mid_round(position)
        .map_or(0.0, |(played, all)| played as f64 / all as f64);
    let head = offset_of(timeline.rounds_played(position) as f64 + part_played);
    let mut weights = vec![Weight::Routine; bar.width.into()];
    for (round, weight) in timeline.weights().enumerate() {
        let weightiest = &mut weights[offset_of(round as f64)];
        *weightiest = weight.max(*weightiest);
    }
    for ((offset, weight), place) in weights.into_iter().enumerate().zip(bar.positions()) {
        let style = if offset <= head {
            theme.accent()
        } else {
            theme.muted()
        };
        let symbol = match weight {
            _ if offset == head => '●',
            Weight::Decisive => '◆',
            Weight::Key => '◇',
            _ if offset == usize::from(bar.width - 1) => '◆',
            _ if offset < head => '━',
            _ => '─',
        };
        put(buffer, place, symbol, style);
    }
}

/// The end of the round that is nearest to a point on the bar.
pub fn position_at(app: &App, area: Rect, point: Position) -> replay::Position {
    let (bar, timeline) = (bar(area), app.timeline());
    let fraction =
        f64::from(point.x.saturating_sub(bar.x)) / f64::from(bar.width.saturating_sub(1).max(1));
    timeline.end_of_round((fraction * timeline.rounds() as f64).round() as usize)
}
