//! The roster of a play, or the armies of a battle with their charts.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Sparkline, Widget};

use super::Theme;
use super::text::{first_shown, length, panel, under_title, with_names};
use crate::app::App;
use crate::replay::{Chart, Row};

/// The number of the first row in view, and each row in view with its area.
fn rows_in_view(app: &App, area: Rect) -> (usize, impl Iterator<Item = (&Row, Rect)>) {
    let (roster, inner) = (&app.scene().roster, under_title(area));
    let first = first_shown(roster.focus, roster.rows.len(), inner.height.into());
    (first, roster.rows[first..].iter().zip(inner.rows()))
}

pub fn draw(app: &App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let roster = &app.scene().roster;
    let (first, rows) = rows_in_view(app, area);
    let hidden = roster
        .rows
        .len()
        .saturating_sub(under_title(area).height.into());
    let remark = if hidden == 0 {
        String::new()
    } else {
        format!("↑{first} ↓{}", hidden - first)
    };
    panel(roster.title, &remark, theme, area, buffer);
    for (row, line) in rows {
        with_names(&row.text, theme).render(line, buffer);
        if row.unit.is_some() && row.unit == app.selected() {
            let own_colour = row.text.chars().next().map(|glyph| theme.glyph(glyph));
            buffer.set_style(line, own_colour.unwrap_or_default().reversed());
        }
        if let Some(chart) = &row.chart {
            let used = length(row.text.len() + 1).min(line.width);
            draw_chart(
                chart,
                theme,
                Rect {
                    x: line.x + used,
                    width: line.width - used,
                    ..line
                },
                buffer,
            );
        }
    }
}

pub fn unit_at(app: &App, area: Rect, point: Position) -> Option<usize> {
    rows_in_view(app, area)
        .1
        .find(|(_, line)| line.contains(point))?
        .0
        .unit
}

/// The width stands for the whole game, so the chart grows as the game is played.
fn draw_chart(chart: &Chart, theme: Theme, area: Rect, buffer: &mut Buffer) {
    /// One short of a full character, to leave a gap under the chart above.
    const TALLEST: u64 = 7;
    let width = usize::from(area.width);
    let greatest = chart.values.iter().copied().max().unwrap_or(0).max(1);
    let round_at = |x: usize| ((x + 1) * chart.span).div_ceil(width) - 1;
    let started = (0..width).take_while(|&x| x * chart.span / width < chart.values.len());
    let bars = started.map(|x| {
        (chart.values[round_at(x).min(chart.values.len() - 1)] * TALLEST).div_ceil(greatest)
    });
    Sparkline::default()
        .data(bars)
        .max(TALLEST + 1)
        .style(theme.team(chart.glyph).unwrap_or_default())
        .render(area, buffer);
}
