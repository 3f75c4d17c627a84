//! The story of the round, and at the end the banner.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Clear, Widget};

use super::Theme;
use super::text::{draw_lines, length, wrap, wrap_within};
use crate::scene::{Ending, Sentence, sentence};

pub struct Caption<'a> {
    pub story: &'a Sentence,
    pub ending: Option<&'a Ending>,
    /// Where the banner may go if its result is too long for the caption.
    pub top_row: Option<Rect>,
    pub theme: Theme,
}

impl Widget for Caption<'_> {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        let mut story = self.story.clone();
        if let Some(Ending {
            result,
            headline,
            winner,
        }) = self.ending
        {
            let fits = |text_length: usize, room: Rect| text_length + 2 <= room.width.into();
            let elsewhere = self
                .top_row
                .filter(|&row| !fits(result.len(), area) && fits(result.len(), row));
            let mut banner = elsewhere.unwrap_or(area);
            let mut words = Sentence::strong(result);
            if fits(result.len() + 2 + headline.len(), banner) {
                words = sentence![words, "  ", headline.as_str()];
            } else if !headline.is_empty() {
                story = sentence![headline.trim_end_matches('.'), ". ", story];
            }
            let lines = wrap(&words, self.theme, banner.width.saturating_sub(2));
            banner.height = banner.height.min(length(lines.len()));
            Clear.render(banner, buffer);
            buffer.set_style(banner, self.theme.chip(*winner));
            draw_lines(lines, banner.inner(Margin::new(1, 0)), buffer);
            if elsewhere.is_none() {
                area.y += banner.height;
                area.height -= banner.height;
            }
        }
        draw_lines(wrap_within(&story, self.theme, area), area, buffer);
    }
}
