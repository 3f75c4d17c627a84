//! The log panel, which lists the events up to the current position, oldest first.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::text::{draw_lines, draw_scrollbar, heading_and_body, one_line, wrap};
use crate::replay::{LogLine, LogPage, LogWindow};
use crate::scene::{Sentence, sentence};

pub struct LogPanel {
    pub page: Rc<LogPage>,
    pub window: LogWindow,
    /// Whether a piece is selected, so that the log can be filtered to its events.
    pub can_filter: bool,
    /// The number of rounds in the game, which sets the width of the column of round numbers.
    pub rounds: usize,
    pub theme: Theme,
}

impl LogPanel {
    pub fn line_at(&self, area: Rect, point: Position) -> Option<&LogLine> {
        let mut rows = self.page.lines.iter().zip(heading_and_body(area)[1].rows());
        rows.find(|(_, row)| row.contains(point))
            .map(|(line, _)| line)
    }

    fn heading(&self) -> Line<'static> {
        let mut heading = Line::from(Span::styled(
            if self.window.every_move && !self.page.lines.is_empty() {
                "EVERY MOVE"
            } else {
                "LOG"
            },
            self.theme.heading(),
        ));
        if self.can_filter {
            let word = if self.window.about.is_some() {
                " shows all"
            } else {
                " filters"
            };
            heading.extend([
                Span::styled("  f", self.theme.key()),
                Span::styled(word, self.theme.muted()),
            ]);
        }
        heading
    }
}

impl Widget for LogPanel {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [heading, body] = heading_and_body(area);
        self.heading().render(heading, buffer);
        if self.page.lines.is_empty() {
            return draw_lines(
                wrap(&Sentence::muted("No moves yet."), self.theme, body.width),
                body,
                buffer,
            );
        }
        let digits = self.rounds.to_string().len();
        let lines = self.page.lines.iter().map(|line| {
            let round = Sentence::muted(format!("{:digits$} ", line.round));
            let width = usize::from(body.width);
            let fits = |words: &&Sentence| digits + 1 + words.to_string().chars().count() <= width;
            let words = line.wordings.iter().find(fits).or(line.wordings.last());
            one_line(&sentence![round, words.cloned()], self.theme, width)
        });
        draw_lines(lines, body, buffer);
        draw_scrollbar(
            body,
            self.page.earlier,
            self.window.skip,
            self.theme,
            buffer,
        );
    }
}
