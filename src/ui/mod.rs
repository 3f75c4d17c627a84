//! Drawing the app: a widget for each panel, over just the data that it shows. Nothing here changes the app.

mod board;
pub mod capabilities;
mod caption;
mod charset;
mod dialog;
mod footer;
mod header;
mod input_mapping;
mod inspector;
mod layout;
mod log;
mod notice;
mod roster;
mod text;
mod theme;
mod throw_legend;
mod timeline;

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Widget, Wrap};

pub use board::Projection;
pub use input_mapping::Controls;
pub use layout::screen::Stage;
pub use theme::Theme;

use crate::app::{App, Notice};
use crate::scene::{Area, Board, Sentence};
use board::BoardView;
use caption::Caption;
use header::Header;
use inspector::InspectorPanel;
use notice::NoticeBar;
use throw_legend::ThrowsPanel;

pub fn draw(app: &App, theme: Theme, buffer: &mut Buffer) {
    match Stage::new(app, theme, buffer.area) {
        Some(stage) => {
            draw_boards(&stage, buffer);
            draw_panels(&stage, buffer);
            draw_bars(&stage, buffer);
        }
        None => {
            let message = format!("{}\nThe window is too small.", round_counter(app));
            Paragraph::new(message)
                .wrap(Wrap { trim: true })
                .render(buffer.area, buffer);
        }
    }
    charset::narrow(buffer, theme.charset);
}

fn round_counter(app: &App) -> String {
    let timeline = app.timeline();
    let length = app
        .document
        .replay()
        .map_or("…".to_owned(), |_| timeline.rounds().to_string());
    format!(
        "{} {}/{length}",
        app.document.game().kind().round(),
        timeline.rounds_played(app.position())
    )
}

fn draw_boards(stage: &Stage<'_>, buffer: &mut Buffer) {
    let (app, scene, theme) = (stage.app, &stage.scene, stage.theme);
    let watching = app.screen.watching();
    let glide = watching.and_then(|watching| watching.glide(app.document.reel(), app.liking));
    let ours = match glide.filter(|_| scene.rival.is_none()) {
        Some((next, time)) => Cow::Owned(scene.board.gliding_to(&next.board, time)),
        None => Cow::Borrowed(&scene.board),
    };
    let both_fit = stage.places.boards.len() > 1;
    let first = usize::from(
        !both_fit && scene.rival.is_some() && watching.is_some_and(|watching| !watching.shows_ours),
    );
    let boards = [Some(&*ours), scene.rival.as_ref().map(|rival| &rival.board)];
    for (projection, which) in stage.places.boards.iter().zip(first..) {
        let Some(board) = boards[which] else { continue };
        let throws = app.throws.map().filter(|_| which == 0);
        BoardView {
            board,
            projection,
            throws,
            has_labels: true,
            theme,
        }
        .render(projection.area, buffer);
        if let Some(rival) = &scene.rival {
            let area = projection.area;
            let width = if both_fit {
                area.width + 2
            } else {
                stage.body.right() - area.x
            };
            let title = rival.titles[which]
                .clone()
                .then((!both_fit).then(|| Sentence::muted("  v flips")));
            let row =
                Rect::new(area.x, area.y.saturating_sub(2), width, 1).intersection(stage.body);
            text::one_line(&title, theme, row.width.into()).render(row, buffer);
        }
    }
}

fn draw_panels(stage: &Stage<'_>, buffer: &mut Buffer) {
    let (app, scene, theme, panels) = (stage.app, &stage.scene, stage.theme, &stage.panels);
    let is_editor = app.screen.is_editor();
    let area = if stage.places.caption.is_empty() {
        panels.story
    } else {
        stage.places.caption
    };
    Caption::new(scene, stage.body, is_editor, theme).render(area, buffer);

    ThrowsPanel {
        throws: &app.throws,
        is_editor,
        theme,
    }
    .render(panels.throws, buffer);
    stage.roster().render(panels.roster, buffer);
    if let Some(log) = stage.log() {
        log.render(panels.log, buffer);
    }
    if let Some(inspector) = &scene.inspector {
        InspectorPanel { inspector, theme }.render(panels.inspector, buffer);
    }
    let note = view_note(
        &stage.places.boards[0].view,
        &scene.board,
        panels.view_note.width,
    );
    Span::styled(note, theme.muted()).render(panels.view_note, buffer);
}

fn view_note(view: &Area, board: &Board, width: u16) -> String {
    let spans = [
        ("rows", &view.rows, board.rows),
        ("cols", &view.columns, board.columns),
    ];
    let note = |has_totals: bool| {
        let partial =
            spans
                .iter()
                .filter(|(_, span, all)| span.len() < *all)
                .map(|(name, span, all)| {
                    let total = if has_totals {
                        format!(" of {}", all - 1)
                    } else {
                        String::new()
                    };
                    format!("{name} {}-{}{total}", span.start, span.end - 1)
                });
        partial.collect::<Vec<_>>().join(", ")
    };
    Some(note(true))
        .filter(|note| note.len() <= width.into())
        .unwrap_or_else(|| note(false))
}

fn draw_bars(stage: &Stage<'_>, buffer: &mut Buffer) {
    let (app, theme) = (stage.app, stage.theme);
    let header = Header {
        title: app.document.title(),
        is_edited: app.document.has_unsaved_edits(),
        game: app.document.game().kind().title(),
        counter: round_counter(app),
        mid_round: app.timeline().mid_round(app.position()),
        state: stage.state(),
        speed: app.liking.speed,
        theme,
    };
    header.render(stage.header, buffer);
    stage.timeline_bar().render(stage.timeline, buffer);
    stage.hints().render(stage.footer, buffer);
    if let Some(problem) = app.problem() {
        NoticeBar {
            notice: &Notice::Error(problem),
            theme,
        }
        .render(stage.problem, buffer);
    }
    if let Some(dialog) = stage.dialog() {
        dialog.render(stage.body, buffer);
    }
    if let Some(notice) = &app.notice {
        NoticeBar { notice, theme }.render(stage.body.union(stage.timeline), buffer);
    }
}
