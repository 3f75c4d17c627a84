//! A message across the bottom of an area.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::Theme;
use super::text::{draw_lines, length, wrap};
use crate::app::Notice;

pub struct NoticeBar<'a> {
    pub notice: &'a Notice,
    pub theme: Theme,
}

impl NoticeBar<'_> {
    pub fn height(&self, width: u16) -> u16 {
        length(self.lines(width).len())
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let (Notice::Info(text) | Notice::Error(text)) = self.notice;
        wrap(&text.as_str().into(), self.theme, width.saturating_sub(2))
    }
}

impl Widget for NoticeBar<'_> {
    fn render(self, room: Rect, buffer: &mut Buffer) {
        let height = self.height(room.width).min(room.height);
        let area = Rect {
            y: room.bottom() - height,
            height,
            ..room
        };
        let style = match self.notice {
            Notice::Error(_) => self.theme.bad(),
            Notice::Info(_) => self.theme.accent(),
        };
        Clear.render(area, buffer);
        buffer.set_style(area, style.reversed().bold());
        draw_lines(
            self.lines(room.width),
            area.inner(Margin::new(1, 0)),
            buffer,
        );
    }
}
