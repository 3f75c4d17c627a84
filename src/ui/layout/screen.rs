//! The area and the data of each widget. Drawing and the mouse both work from this.

use std::rc::Rc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::board::{BoardLayout, BoardNeeds};
use super::sidebar::{PanelHeights, SidebarLayout};
use crate::app::{App, Notice, PlaybackState, Viewport};
use crate::scene::Scene;
use crate::ui::caption::Caption;
use crate::ui::dialog::DialogView;
use crate::ui::footer::Footer;
use crate::ui::inspector::InspectorPanel;
use crate::ui::log::LogPanel;
use crate::ui::notice::NoticeBar;
use crate::ui::roster::RosterPanel;
use crate::ui::text::heading_and_body;
use crate::ui::throw_legend::ThrowLegend;
use crate::ui::timeline::TimelineBar;
use crate::ui::{Projection, Theme};

const MIN_WINDOW: Size = Size::new(24, 9);
/// A window this tall can spare a second row of hints.
const ROOMY_HEIGHT: u16 = 44;
const STORY_ROWS: u16 = 4;
const EDITOR_STORY_ROWS: u16 = 6;

pub struct ScreenLayout<'a> {
    pub app: &'a App,
    pub theme: Theme,
    pub scene: Rc<Scene>,
    pub header: Rect,
    /// Everything between the header and the timeline, over which dialogs and notices are drawn.
    pub body: Rect,
    pub board_layout: BoardLayout,
    pub sidebar: SidebarLayout,
    pub problem: Rect,
    pub timeline: Rect,
    pub footer: Rect,
}

impl<'a> ScreenLayout<'a> {
    /// `None` if the window is too small.
    pub fn new(app: &'a App, theme: Theme, window: Rect) -> Option<Self> {
        if window.width < MIN_WINDOW.width || window.height < MIN_WINDOW.height {
            return None;
        }
        let (scene, is_editor) = (app.scene(), app.screen.is_editor());
        let problem = app.problem().map(Notice::Error);
        let problem = problem.map_or(0, |notice| {
            NoticeBar {
                notice: &notice,
                theme,
            }
            .height(window.width)
        });
        let rows = [
            Length(1),
            Fill(1),
            Length(problem.min(window.height / 4)),
            Length(u16::from(!is_editor)),
            Length(1 + u16::from(is_editor || window.height >= ROOMY_HEIGHT)),
        ];
        let [header, body, problem, timeline, footer] = Layout::vertical(rows).areas(window);

        let wants_panels = scene.inspector.is_some()
            || app.throws.is_on()
            || is_editor
            || app.preferences.every_move;
        let needs = BoardNeeds {
            board: &scene.board,
            camera: app.screen.camera(),
            has_other_game: scene.other_game.is_some(),
            wants_panels,
            theme,
        };
        let board_layout = BoardLayout::new(needs, body.inner(Margin::new(1, 0)));
        let width = board_layout.side.width;
        let story_rows = || {
            let usual = if is_editor {
                EDITOR_STORY_ROWS
            } else {
                STORY_ROWS - u16::from(width >= 40)
            };
            // Only an ending may move the panels, since its reason must not be cut.
            let at_the_end = scene.ending.as_ref().map_or(0, |_| {
                Caption::new(&scene, body, is_editor, theme).height(width)
            });
            usual.max(at_the_end.min(board_layout.side.height / 2))
        };
        let wanted = PanelHeights {
            story: if board_layout.caption.is_empty() {
                story_rows()
            } else {
                0
            },
            throws: ThrowLegend {
                throws: &app.throws,
                is_editor,
                theme,
            }
            .height(width),
            roster: RosterPanel::height(&scene.roster),
            inspector: scene.inspector.as_ref().map_or(0, |inspector| {
                InspectorPanel { inspector, theme }.height(width)
            }),
            has_log: !is_editor,
            view_note: u16::from(board_layout.boards[0].view != scene.board.whole()),
        };
        let sidebar = SidebarLayout::new(wanted, board_layout.side);
        Some(Self {
            app,
            theme,
            scene,
            header,
            body,
            board_layout,
            sidebar,
            problem,
            timeline,
            footer,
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
        let window = viewer.log_window(
            self.app.preferences,
            heading_and_body(self.sidebar.log)[1].height.into(),
        );
        Some(LogPanel {
            page: self
                .app
                .document
                .replay_cache()
                .log(self.app.position(), window),
            window,
            can_narrow: viewer.selected.is_some(),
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

    /// `None` in the editor.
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
            theme: self.theme,
        }
    }

    pub fn dialog(&self) -> Option<DialogView<'a>> {
        let document = &self.app.document;
        Some(DialogView {
            dialog: self.app.dialogs.last()?,
            kind: document.game().kind(),
            screen_scopes: self.app.screen_scopes(),
            theme: self.theme,
        })
    }

    /// All that the mouse needs on the board, without the replay that measuring the log costs.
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
