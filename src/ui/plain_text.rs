//! The plain text of a round, with the numbers that its lines have in `--plain`.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::text::{draw_lines, draw_scrollbar, first_shown, heading_and_body, length};
use crate::scene::PlainText;

pub struct PlainTextPanel<'a> {
    pub plain_text: &'a PlainText,
    /// How many lines the user has scrolled down from the default position. Negative values scroll
    /// up.
    pub scroll: isize,
    pub theme: Theme,
}

impl PlainTextPanel<'_> {
    /// Returns each row's line number and text. Sentences wrap, and their extra rows have no
    /// number. Rows of a field that is too wide are cropped around the focus.
    fn rows(&self, width: u16) -> Vec<(Option<usize>, String)> {
        let PlainText {
            first_line,
            text,
            focus,
        } = self.plain_text;
        let room = usize::from(width).saturating_sub(self.digits() + 1).max(3);
        let mut rows = Vec::new();
        for (line, number) in text.lines().zip(*first_line..) {
            if line.starts_with(char::is_alphabetic) {
                let parts = textwrap::wrap(line, room).into_iter().enumerate();
                rows.extend(
                    parts.map(|(index, part)| ((index == 0).then_some(number), part.into_owned())),
                );
            } else if line.len() <= room {
                rows.push((Some(number), line.to_owned()));
            } else {
                let first = first_shown(focus.1, line.len(), room);
                let mut part: Vec<char> = line[first..first + room].chars().collect();
                if first > 0 {
                    part[0] = '…';
                }
                if first + room < line.len() {
                    part[room - 1] = '…';
                }
                rows.push((Some(number), part.into_iter().collect()));
            }
        }
        rows
    }

    fn digits(&self) -> usize {
        (self.plain_text.first_line + self.plain_text.text.lines().count() - 1)
            .to_string()
            .len()
    }

    pub fn height(&self, width: u16) -> u16 {
        length(1 + self.rows(width).len())
    }

    /// Returns how many rows are scrolled out of view above the panel, and how many below.
    pub fn hidden(&self, area: Rect) -> (usize, usize) {
        let all = self.rows(area.width).len();
        let room = usize::from(area.height.saturating_sub(1));
        let most = all.saturating_sub(room);
        let first = first_shown(self.plain_text.focus.0, all, room)
            .saturating_add_signed(self.scroll)
            .min(most);
        (first, most - first)
    }
}

impl Widget for PlainTextPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [heading, body] = heading_and_body(area);
        Span::styled("PLAIN TEXT", self.theme.heading()).render(heading, buffer);
        let ((above, below), digits) = (self.hidden(area), self.digits());
        let lines = self
            .rows(area.width)
            .into_iter()
            .skip(above)
            .map(|(number, text)| {
                let number = number.map(|number| number.to_string()).unwrap_or_default();
                Line::from(vec![
                    Span::styled(format!("{number:>digits$} "), self.theme.muted()),
                    text.into(),
                ])
            });
        draw_lines(lines, body, buffer);
        draw_scrollbar(body, above, below, self.theme, buffer);
    }
}
