//! The panels of a lesson or a puzzle, one under another.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Theme;
use super::text::{draw_lines, length, wrap};
use crate::scene::Panel;
use crate::text::visible;

pub struct PanelStack<'a> {
    pub panels: &'a [Panel],
    pub theme: Theme,
}

struct Row {
    text: Line<'static>,
    /// The index of its panel, and that of the line which it is part of.
    source: Option<(usize, usize)>,
}

impl PanelStack<'_> {
    pub fn height(&self, width: u16) -> u16 {
        length(self.rows(width, true).len())
    }

    /// Returns the index of the panel under `point`, and that of its line there.
    pub fn line_at(&self, area: Rect, point: Position) -> Option<(usize, usize)> {
        let mut rows = self.rows_in(area).into_iter().zip(area.rows());
        rows.find(|(_, row)| row.contains(point))?.0.source
    }

    /// The blank rows between the panels are left out if there is no room for them.
    fn rows_in(&self, area: Rect) -> Vec<Row> {
        self.rows(area.width, self.height(area.width) <= area.height)
    }

    fn rows(&self, width: u16, has_gaps: bool) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, panel) in self.panels.iter().enumerate() {
            if has_gaps && index > 0 {
                rows.push(Row {
                    text: Line::default(),
                    source: None,
                });
            }
            rows.push(Row {
                text: Line::styled(visible(&panel.heading), self.theme.heading()),
                source: None,
            });
            for (line, sentence) in panel.lines.iter().enumerate() {
                let row = |text| Row {
                    text,
                    source: Some((index, line)),
                };
                rows.extend(wrap(sentence, self.theme, width).into_iter().map(row));
            }
        }
        rows
    }
}

impl Widget for PanelStack<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut lines: Vec<Line<'_>> = self.rows_in(area).into_iter().map(|row| row.text).collect();
        if let Some(last) = usize::from(area.height).checked_sub(1)
            && lines.len() > last + 1
        {
            lines[last] = Line::styled("…", self.theme.muted());
        }
        draw_lines(lines, area, buffer);
    }
}
