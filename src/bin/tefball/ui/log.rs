//! The events up to the current position, the latest last.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Theme;
use super::text::{draw_lines, length, panel, under_title, with_names, wrap};
use crate::app::App;
use crate::replay::{self, LogWindow, Weight};

/// The part of the log that is in view.
pub struct View {
    rows: Vec<Row>,
    /// How many events show, and how many are wholly or partly above them.
    pub shown: usize,
    pub hidden: usize,
}

struct Row {
    /// The round, on an event's first row.
    margin: String,
    text: String,
    position: replay::Position,
    weight: Weight,
}

pub fn view(app: &App, area: Rect) -> View {
    let height = usize::from(under_title(area).height);
    let mut view = View {
        rows: Vec::new(),
        shown: 0,
        hidden: 0,
    };
    if height == 0 {
        return view;
    }
    let page = app.replay().log(
        app.playback.position(),
        LogWindow {
            every_move: app.every_move,
            skip: app.log_scroll,
            length: height,
        },
    );
    let digits = app.timeline().rounds().to_string().len();
    for line in page.lines.iter().rev() {
        let parts = wrap(&line.text, area.width.saturating_sub(length(digits + 1)));
        if view.shown > 0 && view.rows.len() + parts.len() > height {
            break;
        }
        view.shown += 1;
        view.rows
            .extend(parts.into_iter().enumerate().rev().map(|(part, text)| {
                let round = if part == 0 {
                    app.timeline().round_of(line.position).to_string()
                } else {
                    String::new()
                };
                Row {
                    margin: format!("{round:>digits$} "),
                    text,
                    position: line.position,
                    weight: line.weight,
                }
            }));
    }
    view.rows.reverse();
    view.hidden = page.earlier + page.lines.len() - view.shown;
    view
}

pub fn draw(app: &App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let view = view(app, area);
    let more = [('↑', view.hidden), ('↓', app.log_scroll)]
        .into_iter()
        .filter(|(_, count)| *count > 0);
    let remark: Vec<String> = more
        .map(|(arrow, count)| format!("{arrow}{count}"))
        .collect();
    let inner = panel(
        if app.every_move {
            "Log of every move"
        } else {
            "Log"
        },
        &remark.join(" "),
        theme,
        area,
        buffer,
    );
    if view.rows.is_empty() {
        let advice = if app.every_move {
            "No moves yet."
        } else {
            "Nothing yet; d logs every move."
        };
        return draw_lines([Line::styled(advice, theme.muted())], inner, buffer);
    }
    let line = |row: Row| {
        let style = if row.weight == Weight::Decisive {
            Style::new().bold()
        } else {
            Style::new()
        };
        [Span::styled(row.margin, theme.muted())]
            .into_iter()
            .chain(with_names(&row.text, theme))
            .collect::<Line<'_>>()
            .style(style)
    };
    draw_lines(view.rows.into_iter().map(line), inner, buffer);
}

pub fn position_at(app: &App, area: Rect, point: Position) -> Option<replay::Position> {
    let mut rows = view(app, area)
        .rows
        .into_iter()
        .zip(under_title(area).rows());
    rows.find(|(_, line)| line.contains(point))
        .map(|(row, _)| row.position)
}
