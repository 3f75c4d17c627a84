//! Turning sentences into styled lines. All text from a user passes through here, and so through [`visible`].

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use super::Theme;
use crate::scene::Sentence;
use crate::text::visible;

/// A span too long for any panel is cut short first.
const MAX_SPAN_CHARS: usize = 2000;

fn shown(text: &str) -> String {
    visible(&text.chars().take(MAX_SPAN_CHARS).collect::<String>())
}

/// The words of a sentence, each with the space after it. Spans with no space between them are one word.
fn words(sentence: &Sentence, theme: Theme, width: usize) -> Vec<Line<'static>> {
    let mut words = vec![Line::default()];
    for span in &sentence.0 {
        let text = shown(&span.text);
        let is_unbroken = span.is_unbroken && text.len() < width;
        for part in text.split_inclusive(|character| character == ' ' && !is_unbroken) {
            let last = words.len() - 1;
            words[last].push_span(Span::styled(part.to_owned(), theme.tone(span.tone)));
            if part.ends_with(' ') {
                words.push(Line::default());
            }
        }
    }
    words
}

/// The lines of `sentence` at this width.
pub fn wrap(sentence: &Sentence, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let width = usize::from(width.max(1));
    let mut lines = Vec::new();
    let mut line = Line::default();
    for word in words(sentence, theme, width)
        .into_iter()
        .filter(|word| word.width() > 0)
    {
        let ends_in_a_space = word
            .spans
            .last()
            .is_some_and(|span| span.content.ends_with(' '));
        let needed = word.width() - usize::from(ends_in_a_space);
        if line.width() > 0 && line.width() + needed > width {
            lines.push(std::mem::take(&mut line));
        }
        if needed <= width {
            line.extend(word.spans);
            continue;
        }
        for letter in word.spans.iter().flat_map(|span| {
            span.content
                .chars()
                .map(|letter| Span::styled(letter.to_string(), span.style))
        }) {
            if line.width() + letter.width() > width {
                lines.push(std::mem::take(&mut line));
            }
            line.push_span(letter);
        }
    }
    if line.width() > 0 {
        lines.push(line);
    }
    lines
}

/// At most `height` lines, with an ellipsis if there would be more.
pub fn wrap_within(sentence: &Sentence, theme: Theme, area: Rect) -> Vec<Line<'static>> {
    let mut lines = wrap(sentence, theme, area.width);
    if let Some(last) = usize::from(area.height)
        .checked_sub(1)
        .filter(|last| last + 1 < lines.len())
    {
        let rest: Line<'_> = lines.drain(last..).flat_map(|line| line.spans).collect();
        lines.push(cut(rest, area.width.into()));
    }
    lines
}

/// `sentence` on one line, with an ellipsis in place of whatever does not fit.
pub fn one_line(sentence: &Sentence, theme: Theme, width: usize) -> Line<'static> {
    cut(
        sentence
            .0
            .iter()
            .map(|span| Span::styled(shown(&span.text), theme.tone(span.tone)))
            .collect(),
        width,
    )
}

fn cut(line: Line<'static>, width: usize) -> Line<'static> {
    let trailing_spaces = line
        .to_string()
        .chars()
        .rev()
        .take_while(|&last| last == ' ')
        .count();
    if line.width() - trailing_spaces <= width {
        return line;
    }
    let mut kept = Line::default().style(line.style);
    for span in line.spans {
        let room = width - kept.width();
        if span.width() >= room {
            kept.push_span(Span::styled(
                fit(&format!("{}…", span.content), room),
                span.style,
            ));
            break;
        }
        kept.push_span(span);
    }
    kept
}

/// `text`, with an ellipsis in place of whatever does not fit. A number is kept whole or not at all.
pub fn fit(text: &str, width: usize) -> String {
    let mut text = visible(&text.chars().take(4 * width + 1).collect::<String>());
    if Span::raw(&text).width() > width {
        let is_in_a_number = |character: char| character.is_ascii_digit() || character == '.';
        let mut dropped = None;
        while !text.is_empty() && Span::raw(&text).width() >= width {
            dropped = text.pop();
        }
        if dropped.is_some_and(is_in_a_number) {
            text.truncate(text.trim_end_matches(is_in_a_number).len());
        }
        if width > 0 {
            text.push('…');
        }
    }
    text
}

/// A panel's heading, and the area under it.
pub fn heading_and_body(area: Rect) -> [Rect; 2] {
    Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area)
}

/// A line that is too long ends in an ellipsis.
pub fn draw_lines(lines: impl IntoIterator<Item = Line<'static>>, area: Rect, buffer: &mut Buffer) {
    for (line, row) in lines.into_iter().zip(area.rows()) {
        cut(line, row.width.into()).render(row, buffer);
    }
}

/// In the column to the right of `list`, if any of its entries are out of view.
pub fn draw_scrollbar(list: Rect, above: usize, below: usize, theme: Theme, buffer: &mut Buffer) {
    let track = Rect {
        x: list.right(),
        width: 1,
        ..list
    }
    .intersection(buffer.area);
    if above + below == 0 || track.is_empty() {
        return;
    }
    let mut state = ScrollbarState::new(above + below + 1)
        .position(above)
        .viewport_content_length(list.height.into());
    Scrollbar::new(ScrollbarOrientation::VerticalRight)
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(Some("│"))
        .thumb_symbol("┃")
        .track_style(theme.muted())
        .thumb_style(theme.accent())
        .render(track, buffer, &mut state);
}

/// The first of `count` entries to show in `room` lines, with `focus` near the middle.
pub fn first_shown(focus: usize, count: usize, room: usize) -> usize {
    focus
        .saturating_sub(room / 2)
        .min(count.saturating_sub(room))
}

/// A count of lines or characters as a screen length.
pub fn length(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
