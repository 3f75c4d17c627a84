//! The panel that lists facts about the selected piece.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::text::{draw_lines, length, one_line, wrap};
use crate::scene::{Inspector, Sentence, sentence};

/// Values are aligned in a column only if it can be this wide. Otherwise each directly follows its
/// label.
const MIN_VALUE_WIDTH: usize = 18;

pub struct InspectorPanel<'a> {
    pub inspector: &'a Inspector,
    pub theme: Theme,
}

impl InspectorPanel<'_> {
    pub fn height(&self, width: u16) -> u16 {
        length(self.lines(width).len())
    }

    /// Lays the facts out several to a line, for a wide and short area. A fact is split only if it
    /// is wider than a line.
    pub fn flowed(&self, width: u16) -> Vec<Line<'static>> {
        let Self { inspector, theme } = *self;
        let mut lines = vec![
            one_line(&inspector.title, theme, width.into())
                .into_iter()
                .map(Stylize::bold)
                .collect::<Line<'_>>(),
        ];
        for (label, value) in &inspector.facts {
            let label = (!label.is_empty()).then(|| Sentence::muted(format!("{} ", label.trim())));
            for part in wrap(&sentence![label, value.clone()], theme, width) {
                match lines.last_mut() {
                    Some(line) if line.width() + 2 + part.width() <= width.into() => {
                        line.push_span("  ");
                        line.extend(part.spans);
                    }
                    _ => lines.push(part),
                }
            }
        }
        lines
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let Self { inspector, theme } = *self;
        let column = inspector
            .facts
            .iter()
            .map(|(label, _)| label.len() + 1)
            .max()
            .unwrap_or(0);
        let mut lines = vec![one_line(&inspector.title, theme, width.into()).bold()];
        for (label, value) in &inspector.facts {
            if column + MIN_VALUE_WIDTH > width.into() {
                lines.extend(wrap(
                    &sentence![Sentence::muted(format!("{label} ")), value.clone()],
                    theme,
                    width,
                ));
                continue;
            }
            let labels = [label.as_str()].into_iter().chain(std::iter::repeat(""));
            for (label, mut line) in labels.zip(wrap(value, theme, width - length(column))) {
                line.spans
                    .insert(0, Span::styled(format!("{label:column$}"), theme.muted()));
                lines.push(line);
            }
        }
        lines
    }
}

impl Widget for InspectorPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        draw_lines(self.lines(area.width), area, buffer);
    }
}
