//! Text fields, alone or in a form.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use tui_input::Input;

use crate::app::Form;
use crate::scene::{Sentence, TextStyle};
use crate::text::visible;
use crate::ui::Theme;
use crate::ui::text::{fit, wrap};

pub fn lines(form: &Form, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let label_width = form
        .fields
        .iter()
        .map(|(label, _)| label.len() + 2)
        .max()
        .unwrap_or(0);
    let room = usize::from(width).saturating_sub(label_width);
    let mut lines = Vec::new();
    for (index, (label, input)) in form.fields.iter().enumerate() {
        let label = format!("{label:label_width$}");
        lines.push(if index == form.focus {
            [Span::styled(label, theme.key())]
                .into_iter()
                .chain(field(input, form.is_fresh, room))
                .collect()
        } else {
            Line::from(vec![
                Span::styled(label, theme.muted()),
                fit(input.value(), room).into(),
            ])
        });
    }
    lines.extend(
        form.error
            .iter()
            .flat_map(|error| wrap(&Sentence::toned(TextStyle::Alarm, error), theme, width)),
    );
    lines
}

/// Returns the visible part of a text field as three spans: before, at and after the cursor.
/// `is_fresh` highlights the text to show that typing will replace it.
pub fn field(input: &Input, is_fresh: bool, room: usize) -> [Span<'static>; 3] {
    let skipped = input.cursor().saturating_sub(room);
    let mut characters = input.value().chars().skip(skipped);
    let mut before = visible(
        &characters
            .by_ref()
            .take(input.cursor() - skipped)
            .collect::<String>(),
    );
    let cursor = Span::raw(visible(&characters.next().unwrap_or(' ').to_string()));
    while !before.is_empty() && Span::raw(&before).width() + cursor.width() > room {
        before.remove(0);
    }
    let before = Span::raw(before);
    let after: String = characters.take(room).collect();
    let after = Span::raw(fit(
        &after,
        room.saturating_sub(before.width() + cursor.width()),
    ));
    [
        if is_fresh { before.reversed() } else { before },
        cursor.reversed(),
        after,
    ]
}
