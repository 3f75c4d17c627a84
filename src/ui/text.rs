//! Wraps, shortens and draws styled text. Text from a user's files goes through [`visible`] here,
//! which escapes control characters.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use super::Theme;
use crate::scene::Sentence;
use crate::text::visible;

/// Spans are cut to this many characters before wrapping, so that a huge text cannot slow drawing
/// down.
const MAX_SPAN_CHARS: usize = 2000;

fn shown(text: &str) -> String {
    visible(&text.chars().take(MAX_SPAN_CHARS).collect::<String>())
}

/// Splits a sentence into words, each with its trailing space. Adjacent spans with no space between
/// them form one word.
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

/// Word-wraps `sentence` to `width` columns.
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

/// Like [`wrap`], but a line break in the sentence starts a new line.
pub fn wrap_lines(sentence: &Sentence, theme: Theme, width: u16) -> Vec<Line<'static>> {
    sentence
        .lines()
        .iter()
        .flat_map(|line| wrap(line, theme, width))
        .collect()
}

/// Word-wraps `sentence` to fit `area`. If it is too long, the last line ends in an ellipsis.
pub fn wrap_within(sentence: &Sentence, theme: Theme, area: Rect) -> Vec<Line<'static>> {
    let mut lines = wrap_lines(sentence, theme, area.width);
    if let Some(last) = usize::from(area.height)
        .checked_sub(1)
        .filter(|last| last + 1 < lines.len())
    {
        let rest: Line<'_> = lines.drain(last..).flat_map(|line| line.spans).collect();
        lines.push(cut(rest, area.width.into()));
    }
    lines
}

/// Returns `sentence` as one line, shortened with an ellipsis if it is wider than `width`.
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

/// Shortens `text` to `width` with an ellipsis. It never cuts inside a number, which would show a
/// wrong value.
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

/// Splits a panel's area into its one-line heading and the rest.
pub fn heading_and_body(area: Rect) -> [Rect; 2] {
    Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area)
}

/// Draws one line on each row of `area`, shortening any that is too wide with an ellipsis.
pub fn draw_lines(lines: impl IntoIterator<Item = Line<'static>>, area: Rect, buffer: &mut Buffer) {
    for (line, row) in lines.into_iter().zip(area.rows()) {
        cut(line, row.width.into()).render(row, buffer);
    }
}

/// Draws a scrollbar just right of `list`, unless no entries are hidden `above` or `below` it.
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

/// Returns the scroll offset that puts entry `focus` near the middle, when `room` of `count`
/// entries are visible.
pub fn first_shown(focus: usize, count: usize, room: usize) -> usize {
    focus
        .saturating_sub(room / 2)
        .min(count.saturating_sub(room))
}

/// Converts a count to the `u16` that ratatui uses for sizes, saturating if it is too large.
pub fn length(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
