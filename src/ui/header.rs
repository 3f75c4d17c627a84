//! The name of the game, the round, the playback state and the speed.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::text::fit;
use crate::app::PlaybackState;
use crate::replay::Speed;

const MIN_TITLE: usize = 12;

pub struct Header {
    pub title: String,
    pub is_edited: bool,
    pub game: &'static str,
    /// The round counter, such as `Round 3/7`.
    pub counter: String,
    /// In the middle of a round, the number of moves played and the round's total.
    pub mid_round: Option<(usize, usize)>,
    pub state: Option<PlaybackState>,
    /// What to show in place of the playback state and the speed, if there is no such state.
    pub note: Option<String>,
    pub speed: Speed,
    pub theme: Theme,
}

impl Header {
    fn right(&self, width: usize) -> Line<'static> {
        let state = match self.state {
            None => self.note.as_deref(),
            Some(PlaybackState::Paused) => Some("‖ paused  "),
            Some(PlaybackState::Playing) => Some("► playing "),
            Some(PlaybackState::Finished) => Some("■ finished"),
        };
        let state = state.map(|state| Span::styled(format!("  {state}"), self.theme.key()));
        let speed = self.state.map(|_| {
            Span::styled(
                format!(" {:>5}", self.speed.to_string()),
                self.theme.muted(),
            )
        });
        let mut line = Line::from(self.counter.clone().bold());
        for detail in state.into_iter().chain(speed) {
            if line.width() + detail.width() < width {
                line.push_span(detail);
            }
        }
        if let Some((played, all)) = self.mid_round {
            let moves = Span::raw(format!(", move {played} of {all}"));
            // To make room for the move counter, drop the speed first and then the playback state.
            while line.spans.len() > 1 && line.width() + moves.width() + MIN_TITLE > width {
                line.spans.pop();
            }
            if line.width() + moves.width() < width {
                line.spans.insert(1, moves);
            }
        }
        line
    }

    fn left(&self, room: usize) -> Line<'static> {
        let edited = if self.is_edited { " (unsaved)" } else { "" };
        let title = fit(&self.title, room.saturating_sub(edited.len()));
        let mut line = Line::from(vec![
            " ".into(),
            title.bold(),
            Span::styled(edited, self.theme.bad()),
        ]);
        let game = Span::styled(format!("  {}", self.game), self.theme.muted());
        if line.width() + game.width() <= room {
            line.push_span(game);
        }
        if line.width() <= room + 1 {
            line
        } else {
            Line::default()
        }
    }
}

impl Widget for Header {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let right = self.right(area.width.into());
        self.left(usize::from(area.width).saturating_sub(right.width() + 4))
            .render(area, buffer);
        right.right_aligned().render(
            Rect {
                width: area.width - 1,
                ..area
            },
            buffer,
        );
    }
}
