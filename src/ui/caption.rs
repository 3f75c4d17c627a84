//! The story of the round, and at the end the banner.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::Theme;
use super::text::{draw_lines, length, wrap, wrap_within};
use crate::scene::{ResultBanner, Scene, Sentence, sentence};

pub struct Caption<'a> {
    story: &'a Sentence,
    ending: Option<&'a ResultBanner>,
    /// In the viewer a result is not broken to fit a narrow side: it takes the end of this row.
    top_row: Option<Rect>,
    theme: Theme,
}

/// What goes where.
struct Parts {
    banner: Vec<Line<'static>>,
    /// `None` if the banner stands above the story.
    banner_area: Option<Rect>,
    story: Sentence,
}

impl<'a> Caption<'a> {
    pub fn new(scene: &'a Scene, body: Rect, is_editor: bool, theme: Theme) -> Self {
        let (story, ending) = match &scene.other_game {
            Some(other) => (&other.diagnosis, None),
            None => (&scene.story, scene.ending.as_ref()),
        };
        Self {
            story,
            ending,
            top_row: (!is_editor).then_some(Rect { height: 1, ..body }),
            theme,
        }
    }

    /// The rows in which nothing that matters is cut.
    pub fn height(&self, width: u16) -> u16 {
        self.rows_of(&self.parts(Rect::new(0, 0, width, 0)), width)
    }

    fn rows_of(&self, parts: &Parts, width: u16) -> u16 {
        let banner = parts.banner_area.map_or(parts.banner.len(), |_| 0);
        length(banner + wrap(&parts.story, self.theme, width).len())
    }

    fn parts(&self, area: Rect) -> Parts {
        let mut parts = Parts {
            banner: Vec::new(),
            banner_area: None,
            story: self.story.clone(),
        };
        let Some(ResultBanner {
            result, headline, ..
        }) = self.ending
        else {
            return parts;
        };
        let needed = length(result.len() + 2);
        parts.banner_area = self
            .top_row
            .filter(|row| (area.width + 1..=row.width).contains(&needed))
            .map(|row| Rect {
                x: row.right() - needed,
                width: needed,
                ..row
            });
        let room = parts.banner_area.unwrap_or(area).width.saturating_sub(2);
        let has_headline = result.len() + 2 + headline.len() <= room.into();
        let words =
            Sentence::strong(result).then(has_headline.then(|| sentence!["  ", headline.as_str()]));
        parts.banner = wrap(&words, self.theme, room);
        if !has_headline && !headline.is_empty() {
            parts.story = sentence![headline.trim_end_matches('.'), ". ", parts.story];
            // The viewer's log has the headline too, and the reason is nowhere else.
            if self.top_row.is_some() && self.rows_of(&parts, area.width) > area.height {
                parts.story = self.story.clone();
            }
        }
        parts
    }
}

impl Widget for Caption<'_> {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        let parts = self.parts(area);
        if let Some(ending) = self.ending {
            let mut banner = parts.banner_area.unwrap_or(area);
            banner.height = banner.height.min(length(parts.banner.len()));
            if parts.banner_area.is_some() {
                clear_the_label_before(banner, buffer);
            } else {
                area.y += banner.height;
                area.height -= banner.height;
            }
            Clear.render(banner, buffer);
            buffer.set_style(banner, self.theme.chip(ending.winner));
            draw_lines(parts.banner, banner.inner(Margin::new(1, 0)), buffer);
        }
        draw_lines(wrap_within(&parts.story, self.theme, area), area, buffer);
    }
}

/// Half a column's number would read as another.
fn clear_the_label_before(banner: Rect, buffer: &mut Buffer) {
    for x in (0..banner.x).rev() {
        let cell = &mut buffer[(x, banner.y)];
        if cell.symbol() == " " {
            break;
        }
        cell.reset();
    }
}
