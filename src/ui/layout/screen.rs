//! The area and the data of each widget. Drawing and the mouse both work from this.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::board::{BoardLayout, BoardNeeds};
use super::captions::{caption_of_one_game, status_of};
use super::sidebar::{PanelHeights, SidebarLayout};
use crate::app::{App, Dialog, Notice, PlaybackState, Screen, Viewport};
use crate::game::Kind;
use crate::scene::Scene;
use crate::ui::caption::{self, Caption};
use crate::ui::choices::ChoiceList;
use crate::ui::dialog::DialogView;
use crate::ui::footer::Footer;
use crate::ui::inspector::InspectorPanel;
use crate::ui::log::LogPanel;
use crate::ui::notice::NoticeBar;
use crate::ui::panels::PanelStack;
use crate::ui::plain_text::PlainTextPanel;
use crate::ui::roster::RosterPanel;
use crate::ui::symbols::DrawnSymbols;
use crate::ui::text::{heading_and_body, length, wrap};
use crate::ui::throw_legend::ThrowLegend;
use crate::ui::timeline::TimelineBar;
use crate::ui::{Projection, Theme, draw_boards_and_timeline};

const MIN_WINDOW: Size = Size::new(24, 9);
/// The rows under the board of a lesson or a puzzle, which hold its usual text and the legend. Only a
/// longer text makes the board smaller.
const WIDE_CAPTION_ROWS: u16 = 8;
const LESSON_SIDEBAR: u16 = 37;
const PUZZLE_SIDEBAR: u16 = 27;
/// The sidebar width to request when the throw map's legend or the log of every move is on.
const NARROW_PANEL: u16 = 19;
/// The sidebar grows to show at most this many columns of the plain text.
const MAX_PLAIN_TEXT_WIDTH: usize = 40;

pub struct ScreenLayout<'a> {
    pub app: &'a App,
    pub theme: Theme,
    pub scene: Rc<Scene>,
    pub header: Rect,
    /// Everything between the header and the timeline, over which dialogs and notices are drawn.
    pub body: Rect,
    pub board_layout: BoardLayout,
    pub sidebar: SidebarLayout,
    /// The answers that a lesson offers, under its question.
    pub choices: Rect,
    /// The rows under the board that the captions leave free.
    pub legend: Rect,
    pub status: Rect,
    pub problem: Rect,
    pub timeline: Rect,
    pub footer: Rect,
}

impl<'a> ScreenLayout<'a> {
    /// Lays out the whole screen. Returns `None` if the window is too small.
    pub fn new(app: &'a App, theme: Theme, window: Rect) -> Option<Self> {
        if window.width < MIN_WINDOW.width || window.height < MIN_WINDOW.height {
            return None;
        }
        let scene = app.scene();
        let has_playback = app.screen.viewer().is_some();
        let problem = app.problem().map(Notice::Error);
        let problem = problem.map_or(0, |notice| {
            NoticeBar {
                notice: &notice,
                theme,
            }
            .height(window.width)
        });
        let status_rows = length(wrap(&status_of(app), theme, window.width - 2).len());
        let status_rows = status_rows.min(window.height / 6);
        let rows = [
            Length(1),
            Fill(1),
            Length(status_rows),
            Length(problem.min(window.height / 4)),
            Length(u16::from(has_playback)),
            Length(1),
        ];
        let [header, body, status, problem, timeline, footer] =
            Layout::vertical(rows).areas(window);

        let wanted_sidebar = if has_playback && app.shared.preferences.plain_text {
            let (columns, _) = app.shared.document.game().size();
            let text = if app.shared.document.game().kind() == Kind::Play {
                columns + 1
            } else {
                2 * columns + 1
            };
            Some(length(text.min(MAX_PLAIN_TEXT_WIDTH) + 4))
        } else {
            (app.shared.throws.is_on() || (has_playback && app.shared.preferences.every_move))
                .then_some(NARROW_PANEL)
        };
        // The caption needs one more row to compare two games, or two more when the inspector shows
        // every digit.
        let caption_rows = caption::MIN_ROWS
            + u16::from(scene.second_game.is_some())
                .max(2 * u16::from(app.shared.preferences.every_digit));
        let needs = BoardNeeds {
            caption_rows,
            board: &scene.board,
            camera: app.screen.camera(),
            has_second_game: scene.second_game.is_some(),
            wanted_sidebar,
            theme,
        };
        let board_area = body.inner(Margin::new(1, 0));
        let mut caption = caption_of_one_game(app, &scene, theme);
        let board_layout = if matches!(app.screen, Screen::Lesson(_) | Screen::Puzzle(_)) {
            let own_sidebar = match app.screen {
                Screen::Puzzle(_) => Some(PUZZLE_SIDEBAR),
                _ => scene.second_game.is_none().then_some(LESSON_SIDEBAR),
            };
            let needs = BoardNeeds {
                caption_rows: caption.height(board_area.width).max(WIDE_CAPTION_ROWS),
                wanted_sidebar: own_sidebar.max(wanted_sidebar),
                ..needs
            };
            BoardLayout::with_wide_caption(needs, board_area)
        } else {
            BoardLayout::new(needs, board_area, |width| caption.height(width))
        };
        let mut layout = Self {
            app,
            theme,
            scene: scene.clone(),
            header,
            body,
            board_layout,
            sidebar: SidebarLayout::default(),
            choices: Rect::default(),
            legend: Rect::default(),
            status,
            problem,
            timeline,
            footer,
        };
        layout.sidebar = SidebarLayout::new(layout.panel_heights(), layout.board_layout.side);
        if layout.board_layout.is_short_of_lines && layout.caption_has_the_inspector() {
            // The caption is in the sidebar and must also hold the inspector, so lay it out again
            // with the greater height.
            caption.inspector = scene.inspector.as_ref();
            layout.board_layout =
                BoardLayout::new(needs, board_area, |width| caption.height(width));
            layout.sidebar = SidebarLayout::new(layout.panel_heights(), layout.board_layout.side);
        }
        let rest = layout.room_under_captions();
        let choice_rows = layout
            .choice_list()
            .map_or(0, |list| list.height(rest.width));
        [layout.choices, layout.legend] =
            Layout::vertical([Length(choice_rows), Fill(1)]).areas(rest);
        Some(layout)
    }

    /// Returns the rows of the caption's area that its text does not use. There are none if the
    /// caption has moved to the top of the sidebar.
    fn room_under_captions(&self) -> Rect {
        let area = self.board_layout.caption;
        let is_in_sidebar = area.y == self.body.y;
        if is_in_sidebar {
            return Rect::default();
        }
        let bottom = |(caption, place): &(Caption<'_>, Rect)| place.y + caption.height(place.width);
        let used = self.captions().iter().map(bottom).max().unwrap_or(area.y);
        let top = used.min(area.bottom());
        Rect::new(area.x, top, area.width, area.bottom() - top)
    }

    pub(super) fn caption_has_the_inspector(&self) -> bool {
        self.app.screen.selected().is_some() && self.sidebar.inspector.is_empty()
    }

    fn panel_heights(&self) -> PanelHeights {
        let (app, theme, width) = (self.app, self.theme, self.board_layout.side.width);
        let has_playback = app.screen.viewer().is_some();
        PanelHeights {
            throws: ThrowLegend {
                throws: &app.shared.throws,
                click_aims: !has_playback,
                theme,
            }
            .height(width),
            plain_text: self.plain_text().map_or(0, |panel| panel.height(width)),
            panels: self.panel_stack().height(width),
            roster: RosterPanel::height(&self.scene.roster),
            inspector: self.scene.inspector.as_ref().map_or(0, |inspector| {
                InspectorPanel { inspector, theme }.height(width)
            }),
            has_selection: app.screen.selected().is_some() && self.scene.inspector.is_some(),
            allows_inspector: self.scene.second_game.is_none(),
            has_log: has_playback,
            view_note: u16::from(self.board_layout.boards[0].view != self.scene.board.whole()),
        }
    }

    /// Returns each visible board's index in [`Scene::each`], with its projection onto the screen.
    pub fn shown_boards(&self) -> impl Iterator<Item = (usize, &Projection)> {
        let boards = &self.board_layout.boards;
        let shows_only_the_second = boards.len() == 1
            && self.scene.second_game.is_some()
            && self
                .app
                .screen
                .viewer()
                .is_some_and(|viewer| !viewer.shows_ours);
        (usize::from(shows_only_the_second)..).zip(boards)
    }

    pub fn panel_stack(&self) -> PanelStack<'_> {
        PanelStack {
            panels: &self.scene.panels,
            theme: self.theme,
        }
    }

    pub fn choice_list(&self) -> Option<ChoiceList<'a>> {
        let lesson = self.app.screen.lesson()?;
        Some(ChoiceList {
            choices: &lesson.question()?.choices,
            chosen: lesson.cursor,
            game: &lesson.lesson.game,
            theme: self.theme,
        })
    }

    pub fn plain_text(&self) -> Option<PlainTextPanel<'_>> {
        Some(PlainTextPanel {
            plain_text: self.scene.plain_text.as_ref()?,
            scroll: self.app.screen.viewer()?.text_scroll,
            theme: self.theme,
        })
    }

    pub fn roster(&self) -> RosterPanel<'_> {
        RosterPanel {
            roster: &self.scene.roster,
            selected: self.app.screen.selected(),
            theme: self.theme,
        }
    }

    pub fn log(&self) -> Option<LogPanel> {
        if self.sidebar.log.is_empty() {
            return None;
        }
        let viewer = self.app.screen.viewer()?;
        let rows = heading_and_body(self.sidebar.log)[1].height.into();
        let mut window = viewer.log_window(self.app.shared.preferences, rows);
        let replay_cache = self.app.shared.document.replay_cache();
        let mut page = replay_cache.log(self.app.position(), window);
        // Until the first key event, the log shows every move rather than nothing.
        if page.lines.is_empty() {
            window.every_move = true;
            page = replay_cache.log(self.app.position(), window);
        }
        Some(LogPanel {
            page,
            window,
            can_filter: viewer.selected.is_some(),
            rounds: self.app.timeline().rounds(),
            theme: self.theme,
        })
    }

    pub fn timeline_bar(&self) -> TimelineBar<'a> {
        let progress = self
            .app
            .screen
            .viewer()
            .and_then(|viewer| viewer.playback.progress());
        let progress = match progress {
            Some(progress) if self.app.is_gliding() => progress,
            _ => 0.0,
        };
        TimelineBar {
            timeline: self.app.timeline(),
            position: self.app.position(),
            progress,
            theme: self.theme,
        }
    }

    /// Returns the playback state, or `None` in the editor.
    pub fn state(&self) -> Option<PlaybackState> {
        self.app
            .screen
            .viewer()
            .map(|viewer| viewer.playback.state(self.app.timeline()))
    }

    pub fn hints(&self) -> Footer {
        Footer {
            scopes: self.app.scopes(),
            state: self.state(),
            esc_hint: self.app.screen.back_hint(&self.app.shared.document),
            is_a_lesson: matches!(self.app.screen, Screen::Lesson(_)),
            theme: self.theme,
        }
    }

    pub fn dialog(&self) -> Option<DialogView<'a>> {
        let document = &self.app.shared.document;
        let dialog = self.app.dialogs.last()?;
        // The help lists the symbols that are on the screen. They are known only after drawing, so
        // the boards are drawn into a temporary buffer.
        let symbols = match dialog {
            Dialog::Help { .. } => {
                let window = self.header.union(self.footer);
                draw_boards_and_timeline(self, &mut Buffer::empty(window))
            }
            _ => DrawnSymbols::default(),
        };
        Some(DialogView {
            dialog,
            symbols,
            kind: document.game().kind(),
            screen_scopes: self.app.screen_scopes(),
            theme: self.theme,
        })
    }

    /// Returns a viewport with only the board's fields filled in. It is cheaper than `viewport`,
    /// which replays moves to measure the log.
    pub fn board_viewport(&self) -> Viewport {
        let projection: &Projection = &self.board_layout.boards[0];
        Viewport {
            origin: projection.origin(),
            columns: projection.view.columns.len(),
            rows: projection.view.rows.len(),
            scale: projection.scale.side(),
            fitted_scale: projection.fitted_scale.side(),
            ..Viewport::default()
        }
    }

    pub fn viewport(&self) -> Viewport {
        if let Some(panel) = self.plain_text()
            && self.app.dialogs.is_empty()
        {
            let (hidden, hidden_below) = panel.hidden(self.sidebar.plain_text);
            return Viewport {
                page: self.sidebar.plain_text.height.saturating_sub(1).into(),
                hidden,
                hidden_below,
                ..self.board_viewport()
            };
        }
        let (page, hidden) = match self.dialog() {
            Some(dialog) => dialog.page_and_hidden(self.body),
            None => self
                .log()
                .map_or((0, 0), |log| (log.page.lines.len(), log.page.earlier)),
        };
        Viewport {
            page,
            hidden,
            ..self.board_viewport()
        }
    }
}
