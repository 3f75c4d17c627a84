//! Turning sentences into styled lines. All text from a user passes through here, and so through [`visible`].

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Widget};

use super::Theme;
use crate::words::visible;

/// Stands in for the space inside `(1, 2)` while wrapping, to keep a point on one line if it fits.
const NO_BREAK: &str = "\u{a0}";

/// The lines of `text` at this width. A text too long for any panel is cut short first.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    const LONGEST: usize = 2000;
    let text = visible(&text.chars().take(LONGEST).collect::<String>());
    let width = usize::from(width.max(1));
    let glue_point = |part: &str| match part.split_once(')') {
        Some((inside, rest)) if inside.len() + "(),".len() <= width => {
            format!("{}){rest}", inside.replace(", ", &format!(",{NO_BREAK}")))
        }
        _ => part.to_owned(),
    };
    let glued = text
        .split('(')
        .map(glue_point)
        .collect::<Vec<_>>()
        .join("(");
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&glued, options)
        .into_iter()
        .map(|line| line.replace(NO_BREAK, " "))
        .collect()
}

/// `text`, with an ellipsis in place of whatever does not fit.
pub fn fit(text: &str, width: usize) -> String {
    let mut text = visible(&text.chars().take(4 * width + 1).collect::<String>());
    if Span::raw(&text).width() > width {
        while Span::raw(&text).width() >= width && text.pop().is_some() {}
        text.push('…');
    }
    text
}

/// `text` with each name, such as `Q0` or `E`, in its own colour.
pub fn with_names(text: &str, theme: Theme) -> Line<'static> {
    let span = |word: &str| {
        let name = word.trim_end_matches([' ', ':', ',', '.']);
        let glyph = name
            .chars()
            .next()
            .filter(|&glyph| theme.team(glyph).is_some());
        match glyph
            .filter(|_| name == "Ball" || name[1..].bytes().all(|byte| byte.is_ascii_digit()))
        {
            Some(glyph) => vec![
                Span::styled(name.to_owned(), theme.glyph(glyph)),
                Span::raw(word[name.len()..].to_owned()),
            ],
            None => vec![Span::raw(word.to_owned())],
        }
    };
    text.split_inclusive(' ').flat_map(span).collect()
}

/// Draws a panel's title on a rule, and gives the area under it.
pub fn panel(title: &str, remark: &str, theme: Theme, area: Rect, buffer: &mut Buffer) -> Rect {
    let mut block = Block::new()
        .borders(Borders::TOP)
        .border_style(theme.muted());
    let title = format!("{title} ");
    if !remark.is_empty() && title.len() + remark.len() < area.width.into() {
        block = block.title_top(Line::styled(format!(" {remark}"), theme.muted()).right_aligned());
    }
    block
        .title_top(with_names(&title, theme).style(Style::reset().bold()))
        .render(area, buffer);
    under_title(area)
}

pub fn under_title(area: Rect) -> Rect {
    Rect {
        y: area.y.saturating_add(1),
        height: area.height.saturating_sub(1),
        ..area
    }
}

pub fn draw_lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    for (line, row) in lines.into_iter().zip(area.rows()) {
        line.render(row, buffer);
    }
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
