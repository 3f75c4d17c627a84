//! The list of answers that a lesson's question offers.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::text::{first_shown, length, one_line};
use crate::game::Game;
use crate::game::lesson::Answer;
use crate::scene::sentence;

/// A longer list scrolls.
const MAX_ROWS: u16 = 3;

/// The answers stand side by side, and go on in the next row when one is full.
pub struct ChoiceList<'a> {
    pub choices: &'a [Answer],
    pub chosen: Answer,
    pub game: &'a Game,
    pub theme: Theme,
}

impl ChoiceList<'_> {
    pub fn height(&self, width: u16) -> u16 {
        length(self.rows(width).len()).min(MAX_ROWS)
    }

    pub fn choice_at(&self, area: Rect, point: Position) -> Option<Answer> {
        let mut placed = self.placed(area).into_iter();
        placed
            .find(|(.., place)| place.contains(point))
            .map(|(choice, ..)| choice)
    }

    fn label(&self, choice: Answer, width: u16) -> Line<'static> {
        let words = choice.words(self.game);
        let mut label = if choice == self.chosen {
            Span::styled(format!("[{words}]"), self.theme.key().reversed()).into()
        } else {
            one_line(&sentence![" ", words, " "], self.theme, width.into())
        };
        // An answer of several words needs a wider gap, to show where it ends.
        if !matches!(choice, Answer::Number(_)) {
            label.push_span(" ");
        }
        label
    }

    fn rows(&self, width: u16) -> Vec<Vec<(Answer, Line<'static>)>> {
        let mut rows: Vec<Vec<(Answer, Line<'static>)>> = Vec::new();
        for &choice in self.choices {
            let label = self.label(choice, width);
            let used = |row: &[(Answer, Line<'_>)]| {
                row.iter().map(|(_, label)| label.width()).sum::<usize>()
            };
            match rows.last_mut() {
                Some(row) if used(row) + label.width() <= width.into() => row.push((choice, label)),
                _ => rows.push(vec![(choice, label)]),
            }
        }
        rows
    }

    fn placed(&self, area: Rect) -> Vec<(Answer, Line<'static>, Rect)> {
        let rows = self.rows(area.width);
        let focus = rows
            .iter()
            .position(|row| row.iter().any(|(choice, _)| *choice == self.chosen));
        let first = first_shown(focus.unwrap_or(0), rows.len(), area.height.into());
        let mut placed = Vec::new();
        for (row, mut rest) in rows.into_iter().skip(first).zip(area.rows()) {
            for (choice, label) in row {
                let width = length(label.width()).min(rest.width);
                placed.push((choice, label, Rect { width, ..rest }));
                rest.x += width;
                rest.width -= width;
            }
        }
        placed
    }
}

impl Widget for ChoiceList<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (_, label, place) in self.placed(area) {
            label.render(place, buffer);
        }
    }
}
