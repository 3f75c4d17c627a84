//! The facts about the selection.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Theme;
use super::text::{draw_lines, length, panel, with_names, wrap};
use crate::app::App;
use crate::replay::Inspector;

/// Each line's label and its part of the value.
fn rows(inspector: &Inspector, width: u16) -> Vec<(String, String)> {
    let label_width = inspector
        .facts
        .iter()
        .map(|(label, _)| label.len() + 1)
        .max()
        .unwrap_or(0);
    let mut rows = Vec::new();
    for (label, value) in &inspector.facts {
        let labels = [label.as_str()].into_iter().chain(std::iter::repeat(""));
        rows.extend(
            labels
                .map(|label| format!("{label:label_width$}"))
                .zip(wrap(value, width.saturating_sub(length(label_width)))),
        );
    }
    rows
}

pub fn height(app: &App, width: u16) -> u16 {
    app.scene()
        .inspector
        .as_ref()
        .map_or(0, |inspector| length(1 + rows(inspector, width).len()))
}

pub fn draw(app: &App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let Some(inspector) = &app.scene().inspector else {
        return;
    };
    let inner = panel(&inspector.title, "", theme, area, buffer);
    let line = |(label, value): (String, String)| -> Line<'_> {
        [Span::styled(label, theme.muted())]
            .into_iter()
            .chain(with_names(&value, theme))
            .collect()
    };
    draw_lines(
        rows(inspector, area.width).into_iter().map(line),
        inner,
        buffer,
    );
}
