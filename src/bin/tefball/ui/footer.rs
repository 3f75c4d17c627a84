//! Key hints, as many as fit. Each can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::Theme;
use super::text::length;
use crate::app::App;
use crate::keys::{self, Binding, Command};

const GAP: u16 = 2;
/// A window this tall can spare a second row.
const ROOMY_HEIGHT: u16 = 30;

/// A key's name or the word after it, at an offset within the footer.
struct Label {
    text: String,
    is_key: bool,
    command: Command,
    area: Rect,
}

/// It depends on the screen under any dialog, so that opening one moves nothing.
pub fn height(app: &App, window: Rect) -> u16 {
    let all: Vec<&Binding> = keys::bindings(&app.screen_scopes())
        .filter(|binding| binding.hint.is_some())
        .collect();
    let may_have_two = app.hand.is_some() || window.height >= ROOMY_HEIGHT;
    1 + u16::from(
        may_have_two
            && flow(
                &all,
                Rect {
                    height: 1,
                    ..window
                },
            )
            .is_none(),
    )
}

pub fn draw(app: &App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    for Label {
        text, is_key, area, ..
    } in labels(app, area)
    {
        let span = if is_key {
            Span::styled(text, theme.accent().bold())
        } else {
            Span::raw(text)
        };
        span.render(area, buffer);
    }
}

pub fn command_at(app: &App, area: Rect, point: Position) -> Option<Command> {
    labels(app, area)
        .into_iter()
        .find(|label| label.area.contains(point))
        .map(|label| label.command)
}

fn labels(app: &App, area: Rect) -> Vec<Label> {
    let scopes = app.scopes();
    let mut shown: Vec<&Binding> = keys::bindings(&scopes)
        .filter(|binding| binding.hint.is_some())
        .collect();
    loop {
        if let Some(labels) = flow(&shown, area) {
            return labels;
        }
        let least_needed =
            (0..shown.len()).max_by_key(|&place| shown[place].hint.map(|(rank, _)| rank));
        shown.remove(least_needed.unwrap_or(0));
    }
}

/// Lays the hints out in rows, unless they do not all fit.
fn flow(bindings: &[&Binding], area: Rect) -> Option<Vec<Label>> {
    let mut labels = Vec::new();
    let mut next = Position::new(area.x + 1, area.y);
    for binding in bindings {
        let parts = parts_of(binding);
        let width: u16 = parts
            .iter()
            .map(|(text, ..)| length(text.chars().count()))
            .sum();
        if next.x.saturating_add(width) > area.right() {
            next = Position::new(area.x + 1, next.y + 1);
        }
        if next.y >= area.bottom() || next.x + width > area.right() {
            return None;
        }
        for (text, is_key, command) in parts {
            let area = Rect::new(next.x, next.y, length(text.chars().count()), 1);
            next.x = area.right();
            labels.push(Label {
                text,
                is_key,
                command,
                area,
            });
        }
        next.x = next.x.saturating_add(GAP);
    }
    Some(labels)
}

fn parts_of(binding: &Binding) -> Vec<(String, bool, Command)> {
    let mut parts = Vec::new();
    for &(names, command) in binding.keys {
        let name = names.split(' ').next().unwrap_or_default();
        // Arrows read well without a stroke between them.
        if !parts.is_empty() && name.is_ascii() {
            parts.push(("/".to_owned(), false, command));
        }
        parts.push((name.to_owned(), true, command));
    }
    // The word does what it says: `undo` is the first of its keys, and `step` the last.
    let meant = if binding.keys[0].1 == Command::Undo {
        binding.keys.first()
    } else {
        binding.keys.last()
    };
    parts.extend(
        binding
            .hint
            .zip(meant)
            .map(|((_, word), &(_, command))| (format!(" {word}"), false, command)),
    );
    parts
}
