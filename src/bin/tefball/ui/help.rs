//! The lines of the help screen.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Theme;
use super::text::{length, wrap};
use crate::app::App;
use crate::keys;

const VIEWER_MOUSE: [(&str, &str); 3] = [
    ("Click", "select; again for what is hidden under it"),
    (
        "Click or drag",
        "go to that point of the timeline or the log",
    ),
    ("Wheel", "pan (sideways with Shift), or scroll the log"),
];
const EDITOR_MOUSE: [(&str, &str); 3] = [
    (
        "Click or drag",
        "select and move a player or a point; paint",
    ),
    ("Right click", "remove"),
    ("Click a hint", "the same as its key"),
];
const TIMELINE: (&str, &str) = ("● ◇ ◆", "on the timeline: now, a key event, a decisive one");

pub fn lines(app: &App, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let owned = |&(label, meaning): &(&str, &'static str)| (label.to_owned(), meaning);
    let mouse = if app.hand.is_some() {
        EDITOR_MOUSE
    } else {
        VIEWER_MOUSE
    };
    let sections: [(&str, Vec<(String, &str)>); 3] = [
        (
            "",
            keys::bindings(&app.screen_scopes())
                .map(|binding| (binding.label(), binding.help))
                .collect(),
        ),
        ("Mouse", mouse.iter().map(owned).collect()),
        (
            "Symbols",
            app.replay()
                .terms()
                .legend
                .iter()
                .chain([&TIMELINE])
                .map(owned)
                .collect(),
        ),
    ];
    let labels = sections
        .iter()
        .flat_map(|(_, rows)| rows)
        .map(|(label, _)| label.chars().count() + 2);
    let label_width = labels.max().unwrap_or(0).min(usize::from(width / 2));

    let mut lines = Vec::new();
    for (heading, rows) in sections {
        if !heading.is_empty() {
            lines.extend([Line::default(), heading.bold().into()]);
        }
        for (label, meaning) in rows {
            let (labels, parts) = (
                wrap(&label, length(label_width)),
                wrap(meaning, width - length(label_width)),
            );
            lines.extend((0..labels.len().max(parts.len())).map(|row| {
                let [label, part] =
                    [&labels, &parts].map(|column| column.get(row).cloned().unwrap_or_default());
                Line::from(vec![
                    Span::styled(format!("{label:label_width$}"), theme.accent().bold()),
                    part.into(),
                ])
            }));
        }
    }
    lines
}
