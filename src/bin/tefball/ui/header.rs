//! The name of the game, the round, the playback state and the speed.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::text::fit;
use crate::app::{App, State};

pub fn round_counter(app: &App) -> String {
    let timeline = app.timeline();
    format!(
        "{} {}/{}",
        app.replay().terms().round,
        timeline.rounds_played(app.playback.position()),
        timeline.rounds()
    )
}

pub fn draw(app: &App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let width = usize::from(area.width);
    let state = match app.playback.state(app.timeline()) {
        _ if app.hand.is_some() => "/ editing ",
        State::Paused => "‖ paused  ",
        State::Playing => "► playing ",
        State::Finished => "■ finished",
    };
    let details = [
        Some(Span::styled(format!("  {state}"), theme.accent().bold())),
        app.hand.is_none().then(|| {
            Span::styled(
                format!(" {:>6}", app.playback.speed.to_string()),
                theme.muted(),
            )
        }),
    ];
    let mut right = Line::from(round_counter(app).bold());
    for detail in details.into_iter().flatten() {
        if right.width() + detail.width() < width {
            right.push_span(detail);
        }
    }
    // In front, so that the round counter holds still.
    if let Some((played, all)) = app.timeline().mid_round(app.playback.position()) {
        let moves = Span::raw(format!("move {played} of {all} after "));
        if right.width() + moves.width() < width {
            right.spans.insert(0, moves);
        }
    }

    let room = width.saturating_sub(right.width() + 4);
    let edited = if app.document.has_unsaved_edits() {
        " (unsaved)"
    } else {
        ""
    };
    let mut left = Line::from(vec![
        " ".into(),
        fit(&app.document.title(), room.saturating_sub(edited.len())).bold(),
        Span::styled(edited, theme.bad()),
    ]);
    let game = Span::styled(format!("  {}", app.replay().terms().game), theme.muted());
    if left.width() + game.width() <= room {
        left.push_span(game);
    }
    if left.width() <= room + 1 {
        left.render(area, buffer);
    }
    right.right_aligned().render(
        Rect {
            width: area.width - 1,
            ..area
        },
        buffer,
    );
}
