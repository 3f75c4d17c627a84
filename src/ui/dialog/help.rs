//! The help screen: the game's rules, its legend, and the keys in groups.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::keys::{GROUPS, Scope};
use crate::game::Kind;
use crate::scene::{Sentence, Team, sentence};
use crate::ui::Theme;
use crate::ui::charset::key_names;
use crate::ui::legend::Legend;
use crate::ui::symbols::DrawnSymbols;
use crate::ui::text::{length, wrap};

type Rows = &'static [(&'static str, &'static str)];

const LABEL_WIDTH: usize = 25;

const VIEWER_MOUSE: Rows = &[
    ("Click", "select; again for what is hidden under it"),
    ("Click the log", "go to that event, and select who acted"),
    ("Drag the timeline", "go to that round"),
    ("Wheel", "pan (sideways with Shift), zoom with Ctrl"),
];
const EDITOR_MOUSE: Rows = &[
    (
        "Click or drag",
        "select and move a player or a point; paint",
    ),
    ("Click on the throw map", "aim the throw there"),
    ("Right click", "remove"),
];

fn rules(kind: Kind) -> [Sentence; 3] {
    let name = Sentence::name;
    match kind {
        Kind::Play => [
            sentence![
                "The quarterback ",
                name(Team::Quarterback, "Q"),
                " carries the ball ",
                name(Team::Ball, "B"),
                " to its stop, and then throws it."
            ],
            sentence![
                "Receivers ",
                name(Team::Receiver, "R"),
                " run their routes. Defenders ",
                name(Team::Defender, "D"),
                " chase Q, then the target."
            ],
            "Ending a turn in the ball's cell is a catch, or before the throw a sack.".into(),
        ],
        Kind::Battle => [
            sentence![
                "Orcs ",
                name(Team::Orcs, "O"),
                " march down and right, elves ",
                name(Team::Elves, "E"),
                " up and left, until they meet."
            ],
            "An orc has 10 hit points and deals 3; an elf has 15 and deals 7.".into(),
            "The last side standing wins. Ten turns with no attack are a ceasefire.".into(),
        ],
    }
}

pub fn lines(
    kind: Kind,
    scopes: &[Scope],
    symbols: &DrawnSymbols,
    theme: Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let owned = |rows: Rows| {
        rows.iter()
            .map(|&(label, meaning)| (label.to_owned(), meaning))
    };
    let mut sections: Vec<(&str, Vec<_>)> = Vec::new();
    for group in GROUPS {
        let rows = group
            .bindings(scopes)
            .map(|binding| (key_names(&binding.label(), theme.charset), binding.help));
        sections.push((group.0, rows.collect()));
    }
    sections.push((
        "Mouse",
        owned(if scopes.contains(&Scope::Editor) {
            EDITOR_MOUSE
        } else {
            VIEWER_MOUSE
        })
        .collect(),
    ));

    let mut lines: Vec<Line<'_>> = rules(kind)
        .iter()
        .flat_map(|rule| wrap(rule, theme, width))
        .collect();
    let label_width = LABEL_WIDTH.min(usize::from(width / 2));
    lines.extend([Line::default(), "On the screen now".bold().into()]);
    lines.extend(Legend { symbols, theme }.table(width));
    for (heading, rows) in sections.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        lines.extend([Line::default(), heading.bold().into()]);
        for (label, meaning) in rows {
            let labels = wrap(&label.into(), theme, length(label_width - 1));
            let parts = wrap(&meaning.into(), theme, width - length(label_width));
            lines.extend((0..labels.len().max(parts.len())).map(|row| {
                let [label, part] = [&labels, &parts]
                    .map(|column| column.get(row).map(Line::to_string).unwrap_or_default());
                Line::from(vec![
                    Span::styled(format!("{label:label_width$}"), theme.key()),
                    part.into(),
                ])
            }));
        }
    }
    lines
}
