//! The caption under the board. It shows the order of play, the result banner and the story, and
//! also the inspector if the sidebar has no room for that.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Theme;
use super::inspector::InspectorPanel;
use super::order_strip::OrderStrip;
use super::text::{draw_lines, length, wrap, wrap_lines, wrap_within};
use crate::scene::{Inspector, OrderOfPlay, ResultBanner, Sentence, sentence};

/// The caption's minimum height, which holds a banner and two lines of story.
pub const MIN_ROWS: u16 = 3;

pub struct Caption<'a> {
    pub order: Option<&'a OrderOfPlay>,
    pub ending: Option<&'a ResultBanner>,
    pub story: Sentence,
    /// The order of play is shown only if this many rows remain for the rest of the caption.
    pub usual_rows: u16,
    pub inspector: Option<&'a Inspector>,
    pub theme: Theme,
}

impl Caption<'_> {
    /// The rows that the order of play, the banner, the story and the inspector need.
    pub fn height(&self, width: u16) -> u16 {
        let (banner, story) = self.banner_and_story(width);
        let story = wrap_lines(&story, self.theme, width);
        let facts = self.facts(width);
        length(usize::from(self.order.is_some()) + banner.len() + story.len() + facts.len())
    }

    fn facts(&self, width: u16) -> Vec<Line<'static>> {
        let theme = self.theme;
        self.inspector
            .map(|inspector| InspectorPanel { inspector, theme }.flowed(width))
            .unwrap_or_default()
    }

    /// Returns the banner's lines and the story. A headline that does not fit in the banner moves
    /// to the start of the story.
    fn banner_and_story(&self, width: u16) -> (Vec<Line<'static>>, Sentence) {
        let Some(ResultBanner {
            result, headline, ..
        }) = self.ending
        else {
            return (Vec::new(), self.story.clone());
        };
        let room = width.saturating_sub(2);
        let (result, story) =
            if headline.is_empty() || result.len() + 2 + headline.len() <= room.into() {
                (
                    sentence![Sentence::strong(result), "  ", headline.as_str()],
                    self.story.clone(),
                )
            } else {
                (
                    Sentence::strong(result),
                    sentence![headline.as_str(), ". ", self.story.clone()],
                )
            };
        (wrap(&result, self.theme, room), story)
    }
}

impl Widget for Caption<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let (banner, story) = self.banner_and_story(area.width);
        let facts = self.facts(area.width);

        // When rows are short the inspector has priority, because the user selected its piece. The
        // order of play is dropped first, and then the story is shortened.
        let [banner_rows, fact_rows] = [&banner, &facts].map(|lines| length(lines.len()));
        let story_rows = length(wrap_lines(&story, theme, area.width).len());
        let needed = if facts.is_empty() {
            self.usual_rows
        } else {
            banner_rows + story_rows + fact_rows
        };
        let strip_rows = u16::from(self.order.is_some() && area.height > needed);
        let story_rows = story_rows.min(
            area.height
                .saturating_sub(strip_rows + banner_rows + fact_rows),
        );
        let rows = [
            Length(strip_rows),
            Length(banner_rows),
            Length(story_rows),
            Fill(1),
        ];
        let [strip_area, banner_area, story_area, facts_area] = Layout::vertical(rows).areas(area);

        if let Some(order) = self.order {
            OrderStrip { order, theme }.render(strip_area, buffer);
        }
        if let Some(ending) = self.ending {
            buffer.set_style(banner_area, theme.chip(ending.winner));
            draw_lines(banner, banner_area.inner(Margin::new(1, 0)), buffer);
        }
        draw_lines(wrap_within(&story, theme, story_area), story_area, buffer);
        draw_lines(facts, facts_area, buffer);
    }
}
