//! Draws the app. Each panel is a widget that receives only the data it shows, and nothing here
//! changes the app's state.

mod board;
pub mod capabilities;
mod caption;
mod charset;
mod choices;
mod dialog;
mod footer;
mod header;
mod input_mapping;
mod inspector;
mod layout;
mod legend;
mod log;
mod notice;
mod order_strip;
mod panels;
mod plain_text;
mod roster;
mod symbols;
#[cfg(test)]
mod tests;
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
pub use input_mapping::InputMapper;
pub use layout::screen::ScreenLayout;
pub use theme::Theme;

use crate::app::{App, Notice, Screen};
use crate::scene::{Area, Board, Ground, Scene, Sentence};
use board::BoardView;
use header::Header;
use inspector::InspectorPanel;
use legend::Legend;
use notice::NoticeBar;
use symbols::{DrawnSymbols, Symbol};
use throw_legend::ThrowLegend;

pub fn draw(app: &App, theme: Theme, buffer: &mut Buffer) {
    match ScreenLayout::new(app, theme, buffer.area) {
        Some(layout) => {
            let symbols = draw_boards_and_timeline(&layout, buffer);
            Legend {
                symbols: &symbols,
                theme,
            }
            .render(layout.legend, buffer);
            draw_panels(&layout, buffer);
            draw_bars(&layout, buffer);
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
    // The number of rounds is hidden while a puzzle is being set up, because it would reveal the
    // result.
    if matches!(&app.screen, Screen::Puzzle(puzzle) if puzzle.run.is_none()) {
        return "Setting up".into();
    }
    let timeline = app.timeline();
    let round = format!(
        "{} {}",
        app.shared.document.game().kind().round(),
        timeline.round_of(app.position())
    );
    if app.hides_length() {
        return round;
    }
    let length = app
        .shared
        .document
        .replay()
        .map_or("…".to_owned(), |_| timeline.rounds().to_string());
    format!("{round}/{length}")
}

/// Returns the symbols that were drawn, for the legend.
fn draw_boards_and_timeline(layout: &ScreenLayout<'_>, buffer: &mut Buffer) -> DrawnSymbols {
    let mut symbols = DrawnSymbols::default();
    if !layout.app.hides_length() {
        layout
            .timeline_bar()
            .draw(layout.timeline, buffer, &mut symbols);
    }
    let (app, scene, theme) = (layout.app, &layout.scene, layout.theme);
    let viewer = app.screen.viewer();
    let glide = viewer.and_then(|viewer| viewer.glide(&app.shared));
    let both_fit = layout.board_layout.boards.len() > 1;
    for (which, projection) in layout.shown_boards() {
        let Some(Scene { board, .. }) = scene.each().nth(which) else {
            continue;
        };
        let board = match glide
            .as_ref()
            .and_then(|(next, time)| Some((next.each().nth(which)?, time)))
        {
            Some((next, time)) => Cow::Owned(board.gliding_to(&next.board, *time)),
            None => Cow::Borrowed(board),
        };
        let board = &*board;
        let throws = if which == 0 {
            app.shared.throws.map()
        } else {
            None
        };
        let view = BoardView {
            board,
            projection,
            throws,
            has_labels: true,
            theme,
        };
        symbols.merge(view.draw(buffer));
        if let Some(second_game) = &scene.second_game {
            let area = projection.area;
            let width = if both_fit {
                (area.width + 2).max(
                    layout.board_layout.boards[1]
                        .area
                        .x
                        .saturating_sub(layout.board_layout.boards[0].area.x + 1),
                )
            } else {
                layout.body.right() - area.x
            };
            let title = second_game.titles[which]
                .clone()
                .then((!both_fit).then(|| Sentence::muted("  v switches")));
            let row =
                Rect::new(area.x, area.y.saturating_sub(2), width, 1).intersection(layout.body);
            text::one_line(&title, theme, row.width.into()).render(row, buffer);
        }
    }
    // The log and the captions of a battle write a square as 2/7, which the legend explains. A puzzle's result
    // writes "row 2, column 7", so it needs no such entry.
    let is_a_puzzle_result = matches!(app.screen, Screen::Puzzle(_)) && scene.ending.is_some();
    if scene.board.ground == Ground::Squares && app.position() > 0 && !is_a_puzzle_result {
        symbols.add(Symbol::Square);
    }
    symbols
}

fn draw_panels(layout: &ScreenLayout<'_>, buffer: &mut Buffer) {
    let (app, scene, theme, sidebar) = (layout.app, &layout.scene, layout.theme, &layout.sidebar);
    for (caption, area) in layout.captions() {
        caption.render(area, buffer);
    }
    if let Some(choices) = layout.choice_list() {
        choices.render(layout.choices, buffer);
    }
    layout.panel_stack().render(sidebar.panels, buffer);
    if let Some(panel) = layout.plain_text() {
        panel.render(sidebar.plain_text, buffer);
    }

    ThrowLegend {
        throws: &app.shared.throws,
        click_aims: app.screen.viewer().is_none(),
        theme,
    }
    .render(sidebar.throws, buffer);
    layout.roster().render(sidebar.roster, buffer);
    if let Some(log) = layout.log() {
        log.render(sidebar.log, buffer);
    }
    if let Some(inspector) = &scene.inspector {
        InspectorPanel { inspector, theme }.render(sidebar.inspector, buffer);
    }
    let note = view_note(
        &layout.board_layout.boards[0].view,
        &scene.board,
        sidebar.view_note.width,
    );
    text::draw_lines(
        [Span::styled(note, theme.muted()).into()],
        sidebar.view_note,
        buffer,
    );
}

/// Describes which rows and columns are visible when the board is only partly shown.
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
    let with_totals = note(true);
    if with_totals.len() <= width.into() {
        with_totals
    } else {
        note(false)
    }
}

fn draw_bars(layout: &ScreenLayout<'_>, buffer: &mut Buffer) {
    let (app, theme) = (layout.app, layout.theme);
    let header = Header {
        title: app.shared.document.title(),
        is_edited: app.shared.document.has_unsaved_edits(),
        game: app.shared.document.game().kind().title(),
        counter: round_counter(app),
        mid_round: app
            .timeline()
            .mid_round(app.position())
            .filter(|_| !app.hides_length()),
        // The title of a lesson or a puzzle needs the room, and the footer says what Space does.
        state: layout
            .state()
            .filter(|_| matches!(app.screen, Screen::Watching(_))),
        note: match &app.screen {
            Screen::Editing(_) => Some("/ editing".into()),
            Screen::Lesson(lesson) => lesson.question_number(),
            _ => None,
        },
        speed: app.shared.preferences.speed,
        theme,
    };
    header.render(layout.header, buffer);
    layout.hints().render(layout.footer, buffer);
    let area = layout.status.inner(ratatui::layout::Margin::new(1, 0));
    text::draw_lines(
        text::wrap_within(&layout::captions::status_of(app), theme, area),
        area,
        buffer,
    );
    if let Some(problem) = app.problem() {
        NoticeBar {
            notice: &Notice::Error(problem),
            theme,
        }
        .render(layout.problem, buffer);
    }
    if let Some(dialog) = layout.dialog() {
        dialog.render(layout.body, buffer);
    }
    if let Some(notice) = &app.notice {
        NoticeBar { notice, theme }.render(layout.body.union(layout.timeline), buffer);
    }
}
