//! What has just happened, the throw map's legend, and messages.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::Theme;
use super::field::throw_symbol;
use super::text::{draw_lines, length, panel, with_names, wrap};
use crate::app::{App, Notice, Throws};
use crate::throw_map::LEGEND;

/// The panel keeps this height when it has less to say, so that the ones under it hold still.
const USUAL_LINES: usize = 3;
const MOST_LINES: usize = 5;

fn lines(app: &App, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let scene = app.scene();
    let verdict = scene
        .verdict
        .iter()
        .flat_map(|verdict| wrap(verdict, width))
        .map(|line| Line::styled(line, theme.accent().bold()));
    verdict
        .chain(
            scene
                .status
                .iter()
                .flat_map(|sentence| wrap(sentence, width))
                .map(|line| with_names(&line, theme)),
        )
        .collect()
}

pub fn height(app: &App, width: u16) -> u16 {
    1 + length(
        lines(app, Theme::PLAIN, width)
            .len()
            .clamp(USUAL_LINES, MOST_LINES),
    )
}

pub fn draw(app: &App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let title = if app.scene().verdict.is_some() {
        "Result"
    } else {
        "Now"
    };
    let inner = panel(title, "", theme, area, buffer);
    draw_lines(lines(app, theme, area.width), inner, buffer);
}

fn throws_lines(app: &App, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let map = match &app.throws {
        Throws::Hidden => return Vec::new(),
        Throws::Pending => return vec!["Throwing to every cell...".into(), Line::default()],
        Throws::Unavailable(reason) => {
            return wrap(reason, width).into_iter().map(Line::from).collect();
        }
        Throws::Shown(map) => map,
    };
    let mut lines = vec![Line::default(), Line::default()];
    let mut row = 0;
    for (result, _, meaning) in LEGEND
        .into_iter()
        .filter(|(result, ..)| map.count(*result) > 0)
    {
        let (symbol, style) = throw_symbol(result, theme);
        let text = format!(" {meaning} {}", map.count(result));
        if lines[row].width() > 0 && lines[row].width() + 1 + text.len() > width.into() {
            row += 1;
            lines.resize(lines.len().max(row + 1), Line::default());
        }
        lines[row].extend([
            Span::styled(symbol.to_string(), style),
            text.into(),
            "  ".into(),
        ]);
    }
    lines
}

pub fn throws_height(app: &App, width: u16) -> u16 {
    length(throws_lines(app, Theme::PLAIN, width).len() + usize::from(app.throws != Throws::Hidden))
}

pub fn draw_throws(app: &App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let inner = panel("Throw map", "", theme, area, buffer);
    draw_lines(throws_lines(app, theme, area.width), inner, buffer);
}

pub fn problem(app: &App) -> Option<Notice> {
    app.file_problem.clone().map(Notice::Error)
}

fn banner_lines(notice: &Notice, width: u16) -> Vec<String> {
    let (Notice::Info(text) | Notice::Error(text)) = notice;
    wrap(text, width.saturating_sub(2))
}

pub fn banner_height(notice: Option<Notice>, width: u16) -> u16 {
    notice.map_or(0, |notice| length(banner_lines(&notice, width).len()))
}

/// Draws a message across the bottom of `room`.
pub fn draw_banner(notice: Option<Notice>, theme: Theme, room: Rect, buffer: &mut Buffer) {
    let Some(notice) = notice else { return };
    let lines = banner_lines(&notice, room.width);
    let height = length(lines.len()).min(room.height);
    let area = Rect {
        y: room.bottom() - height,
        height,
        ..room
    };
    let style: Style = if matches!(notice, Notice::Error(_)) {
        theme.bad()
    } else {
        theme.accent()
    };
    Clear.render(area, buffer);
    buffer.set_style(area, style.reversed().bold());
    draw_lines(
        lines.into_iter().map(Line::from),
        area.inner(Margin::new(1, 0)),
        buffer,
    );
}
