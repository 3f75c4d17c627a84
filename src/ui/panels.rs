//! The panels of a lesson or a puzzle, one under another.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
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

impl PanelStack<'_> {
    pub fn height(&self, width: u16) -> u16 {
        length(self.lines(width, true).len())
    }

    fn lines(&self, width: u16, has_gaps: bool) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for panel in self.panels {
            if has_gaps && !lines.is_empty() {
                lines.push(Line::default());
            }
            lines.push(Line::styled(visible(&panel.heading), self.theme.heading()));
            lines.extend(
                panel
                    .lines
                    .iter()
                    .flat_map(|line| wrap(line, self.theme, width)),
            );
        }
        lines
    }
}

impl Widget for PanelStack<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut lines = self.lines(area.width, self.height(area.width) <= area.height);
        if let Some(last) = usize::from(area.height).checked_sub(1)
            && lines.len() > last + 1
        {
            lines[last] = Line::styled("…", self.theme.muted());
        }
        draw_lines(lines, area, buffer);
    }
}
