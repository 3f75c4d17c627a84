//! The box over the screen: help, a picker, a form or a question.

mod form;
mod help;
mod picker;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};

use super::Theme;
use super::text::{draw_lines, draw_scrollbar, first_shown, fit, length, wrap};
use crate::app::keys::{self, Scope};
use crate::app::{Dialog, Question};
use crate::game::Kind;
use crate::ui::symbols::DrawnSymbols;
use picker::PickerView;

const PICKER_SIZE: (u16, u16) = (110, 32);
const HELP_WIDTH: u16 = 80;
const NARROW: u16 = 60;
/// The space that a dialog's border and padding take on each side.
const INSET: Margin = Margin::new(2, 1);

pub struct DialogView<'a> {
    pub dialog: &'a Dialog,
    /// The kind of game that is open. The help dialog shows its rules, and the keys of
    /// `screen_scopes`.
    pub kind: Kind,
    pub screen_scopes: Vec<Scope>,
    /// The symbols on the screen behind the help dialog.
    pub symbols: DrawnSymbols,
    pub theme: Theme,
}

/// A laid-out dialog that consists only of lines of text.
struct TextDialog {
    title: String,
    area: Rect,
    /// The lines that are scrolled into view.
    lines: Vec<Line<'static>>,
    /// The number of the first line in view.
    first: usize,
    /// How many lines do not fit.
    hidden: usize,
}

enum Content<'a> {
    TextDialog(TextDialog),
    Picker(PickerView<'a>, Rect),
}

impl DialogView<'_> {
    /// Returns the number of visible lines, and the number that do not fit.
    pub fn page_and_hidden(&self, body: Rect) -> (usize, usize) {
        match self.content(body) {
            Content::TextDialog(text_dialog) => (text_dialog.lines.len(), text_dialog.hidden),
            Content::Picker(view, area) => (view.page(area.inner(INSET)), 0),
        }
    }

    pub fn line_at(&self, body: Rect, point: Position) -> Option<usize> {
        match self.content(body) {
            Content::TextDialog(text_dialog) => Some(
                text_dialog.first
                    + text_dialog
                        .area
                        .inner(INSET)
                        .rows()
                        .position(|row| row.contains(point))?,
            ),
            Content::Picker(view, area) => view.row_at(area.inner(INSET), point),
        }
    }

    fn content(&self, body: Rect) -> Content<'_> {
        let theme = self.theme;
        let outer_width = body
            .width
            .min(if matches!(self.dialog, Dialog::Help { .. }) {
                HELP_WIDTH
            } else {
                NARROW
            });
        let width = outer_width - 2 * INSET.horizontal;
        let room = usize::from(body.height.saturating_sub(2 * INSET.vertical));
        let (title, lines, focus) = match self.dialog {
            Dialog::Picker(picker) => {
                let area = body.centered(
                    Constraint::Length(PICKER_SIZE.0),
                    Constraint::Length(PICKER_SIZE.1),
                );
                return Content::Picker(PickerView { picker, theme }, area);
            }
            Dialog::Help { scroll } => (
                self.kind.title(),
                help::lines(self.kind, &self.screen_scopes, &self.symbols, theme, width),
                scroll + room / 2,
            ),
            Dialog::Form(form) => (
                form.title.as_str(),
                form::lines(form, theme, width),
                form.focus,
            ),
            Dialog::Question(question) => {
                ("Before going on", self.question_lines(question, width), 0)
            }
        };
        let first = first_shown(focus, lines.len(), room);
        let hidden = lines.len().saturating_sub(room);
        let lines: Vec<Line<'_>> = lines.into_iter().skip(first).take(room).collect();
        let height = length(lines.len()) + 2 * INSET.vertical;
        let area = body.centered(Constraint::Length(outer_width), Constraint::Length(height));
        Content::TextDialog(TextDialog {
            title: title.to_owned(),
            area,
            lines,
            first,
            hidden,
        })
    }

    fn question_lines(&self, question: &Question, width: u16) -> Vec<Line<'static>> {
        let mut answers = Line::default();
        for binding in keys::bindings(self.dialog.scopes()) {
            if let (Some(key), Some((_, word))) =
                (binding.keys[0].0.split(' ').next(), binding.hint)
            {
                answers.extend([
                    Span::styled(key, self.theme.key()),
                    format!(" {word}   ").into(),
                ]);
            }
        }
        let mut lines = wrap(&question.text().into(), self.theme, width);
        lines.extend([Line::default(), answers]);
        lines
    }

    fn draw_box(&self, title: &str, area: Rect, body: Rect, buffer: &mut Buffer) {
        let title = format!(" {} ", fit(title, area.width.saturating_sub(4).into()));
        Clear.render(area.outer(Margin::new(1, 0)).intersection(body), buffer);
        let block = Block::bordered().border_style(self.theme.accent());
        block
            .title(Span::styled(title, Style::reset().bold()))
            .render(area, buffer);
    }
}

impl Widget for DialogView<'_> {
    fn render(self, body: Rect, buffer: &mut Buffer) {
        match self.content(body) {
            Content::Picker(view, area) => {
                self.draw_box(&view.picker.title, area, body, buffer);
                view.render(area.inner(INSET), buffer);
            }
            Content::TextDialog(TextDialog {
                title,
                area,
                lines,
                first,
                hidden,
            }) => {
                self.draw_box(&title, area, body, buffer);
                draw_lines(lines, area.inner(INSET), buffer);
                draw_scrollbar(
                    area.inner(Margin::new(1, 1)),
                    first,
                    hidden - first,
                    self.theme,
                    buffer,
                );
            }
        }
    }
}
