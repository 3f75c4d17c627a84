//! The box over the screen: help, a picker, a form or a question.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::text::{draw_lines, first_shown, fit, length, wrap};
use super::{Theme, help};
use crate::app::{App, Dialog, Form, Picker, Question};
use crate::keys;
use crate::words::visible;

const WIDE: u16 = 78;
const NARROW: u16 = 60;
/// The border and the padding.
const INSET: Margin = Margin::new(2, 1);

pub struct View {
    title: String,
    area: Rect,
    /// Those in view.
    lines: Vec<Line<'static>>,
    /// The number of the first line in view.
    first: usize,
    /// How many lines do not fit.
    pub hidden: usize,
}

impl View {
    pub fn page(&self) -> usize {
        self.lines.len()
    }

    pub fn line_at(&self, point: Position) -> Option<usize> {
        self.area
            .inner(INSET)
            .rows()
            .position(|row| row.contains(point))
            .map(|row| self.first + row)
    }
}

pub fn view(app: &App, theme: Theme, body: Rect) -> Option<View> {
    let dialog = app.dialog.as_ref()?;
    let outer_width = body.width.min(
        if matches!(dialog, Dialog::Help { .. } | Dialog::Picker(_)) {
            WIDE
        } else {
            NARROW
        },
    );
    let (width, room) = (
        outer_width - 2 * INSET.horizontal,
        usize::from(body.height.saturating_sub(2 * INSET.vertical)),
    );
    let (title, lines, focus) = match dialog {
        Dialog::Help { scroll } => ("Help", help::lines(app, theme, width), scroll + room / 2),
        Dialog::Picker(picker) => (
            picker.title.as_str(),
            picker_lines(picker, theme, width),
            picker.highlighted,
        ),
        Dialog::Form(form) => (
            form.title.as_str(),
            form_lines(form, theme, width),
            form.focus,
        ),
        Dialog::Question(question) => (
            "Before going on",
            question_lines(question, dialog, theme, width),
            0,
        ),
    };
    let (first, hidden) = (
        first_shown(focus, lines.len(), room),
        lines.len().saturating_sub(room),
    );
    let lines: Vec<Line<'_>> = lines.into_iter().skip(first).take(room).collect();
    let area = body.centered(
        Constraint::Length(outer_width),
        Constraint::Length(length(lines.len()) + 2 * INSET.vertical),
    );
    Some(View {
        title: fit(title, width.into()),
        area,
        lines,
        first,
        hidden,
    })
}

pub fn draw(app: &App, theme: Theme, body: Rect, buffer: &mut Buffer) {
    let Some(view) = view(app, theme, body) else {
        return;
    };
    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.accent());
    if view.hidden > 0 {
        block = block.title_bottom(
            Line::from(format!(
                " ↑{} ↓{} more ",
                view.first,
                view.hidden - view.first
            ))
            .right_aligned(),
        );
    }
    Clear.render(
        view.area.outer(Margin::new(1, 0)).intersection(body),
        buffer,
    );
    block
        .title(Span::styled(
            format!(" {} ", view.title),
            Style::reset().bold(),
        ))
        .render(view.area, buffer);
    draw_lines(view.lines, view.area.inner(INSET), buffer);
}

fn picker_lines(picker: &Picker, theme: Theme, width: u16) -> Vec<Line<'static>> {
    const NAME_WIDTH: usize = 15;
    let mut lines: Vec<Line<'_>> = picker
        .choices
        .iter()
        .map(|choice| {
            Line::from(vec![
                format!("{:NAME_WIDTH$}", fit(&choice.name, width.into())).into(),
                Span::styled(visible(&choice.detail), theme.muted()),
            ])
        })
        .collect();
    let highlighted = &mut lines[picker.highlighted];
    *highlighted = Line::styled(highlighted.to_string(), theme.accent().reversed().bold());
    lines
}

fn form_lines(form: &Form, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let label_width = form
        .entries
        .iter()
        .map(|entry| entry.label.len() + 2)
        .max()
        .unwrap_or(0);
    let room = usize::from(width).saturating_sub(label_width + 1);
    let entries = form.entries.iter().enumerate().map(|(place, entry)| {
        let label = format!("{:label_width$}", entry.label);
        if place != form.focus {
            return Line::from(vec![
                Span::styled(label, theme.muted()),
                fit(&entry.text, room).into(),
            ]);
        }
        // The end of a long value is the part being typed.
        let backwards: String = visible(&entry.text).chars().rev().collect();
        let value = Span::raw(fit(&backwards, room).chars().rev().collect::<String>());
        let value = if form.is_fresh {
            value.reversed()
        } else {
            value
        };
        Line::from(vec![
            Span::styled(label, theme.accent().bold()),
            value,
            Span::styled("▏", theme.accent()),
        ])
    });
    let error = form
        .error
        .iter()
        .flat_map(|error| wrap(error, width))
        .map(|line| Line::styled(line, theme.bad().bold()));
    entries.chain(error).collect()
}

fn question_lines(
    question: &Question,
    dialog: &Dialog,
    theme: Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let answers = keys::bindings(dialog.scopes())
        .filter_map(|binding| Some((binding.keys[0].0.split(' ').next()?, binding.hint?.1)));
    let answers = answers.flat_map(|(key, word)| {
        [
            Span::styled(key, theme.accent().bold()),
            format!(" {word}   ").into(),
        ]
    });
    wrap(&question.text(), width)
        .into_iter()
        .map(Line::from)
        .chain([Line::default(), answers.collect()])
        .collect()
}
