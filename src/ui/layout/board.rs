//! Places the boards, the caption and the sidebar. The board has priority, and the panels get the
//! remaining space.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use crate::app::Camera;
use crate::scene::Board;
use crate::ui::board::{Projection, Scale, gutter};
use crate::ui::{Theme, caption};

/// The widths that are tried for the sidebar, the best first.
const SIDEBARS: [u16; 3] = [44, 33, 22];
/// The narrowest sidebar, which is used only when the user has turned on a panel that needs one.
const MIN_SIDEBAR: u16 = 19;
const MAX_SIDEBAR: u16 = 60;
/// The narrowest screen body that can have a sidebar.
const MIN_WIDTH_FOR_A_SIDEBAR: u16 = 44;
const GAP: u16 = 2;
/// The most rows that a full-width caption gets, with the legend under it.
const MAX_CAPTION: u16 = 8;
/// A caption in the sidebar has at least these rows, so that the panels under it seldom move.
const MIN_SIDE_CAPTION: u16 = 6;
/// If the area under the board holds at least this many characters, the caption stays within it.
/// Otherwise the caption extends under the sidebar.
const ROOMY_CAPTION: u32 = 440;

/// The inputs to the board layout, other than the window's size.
#[derive(Clone, Copy)]
pub struct BoardNeeds<'a> {
    pub board: &'a Board,
    pub camera: Camera,
    pub has_second_game: bool,
    /// The rows that are kept for the caption.
    pub caption_rows: u16,
    /// The width of a panel that the user has asked for, if there is one.
    pub wanted_sidebar: Option<u16>,
    pub theme: Theme,
}

/// The areas of the boards, the caption and the sidebar. A hidden part has an empty area.
pub struct BoardLayout {
    /// One projection, or two if there is a second game and both boards fit.
    pub boards: Vec<Projection>,
    /// The caption's area. It is under the boards, or at the top of the sidebar if the board needs
    /// the full height.
    pub caption: Rect,
    pub side: Rect,
    /// Whether the board would have too few lines with the caption under it.
    pub is_short_of_lines: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Boards {
    One,
    SideBySide,
    Stacked,
}

/// A candidate arrangement of the boards, with the scale and size that it would give.
#[derive(Clone, Copy)]
struct Plan {
    boards: Boards,
    scale: Scale,
    /// Whether the whole field is visible with cells large enough for tokens.
    is_whole: bool,
    /// The total size of the boards, including their row and column numbers.
    size: Size,
}

impl BoardLayout {
    /// `caption_height` gives the rows that the caption needs at a width.
    pub fn new(needs: BoardNeeds<'_>, body: Rect, caption_height: impl Fn(u16) -> u16) -> Self {
        let least_caption = needs.caption_rows.min(body.height / 3);
        let room = Size::new(body.width, body.height - least_caption);
        let usual = Self::with_caption_below(needs, body, room);
        // The caption cannot move to the sidebar if there are two games, or if a requested panel
        // needs the sidebar.
        if !usual.is_short_of_lines || needs.has_second_game || needs.wanted_sidebar.is_some() {
            return usual;
        }
        let Some(plan) = needs.plan_with_sidebar(body.as_size()) else {
            return usual;
        };
        let [main, side] = needs.split_off_sidebar(plan, body);
        let caption_rows = (caption_height(side.width) + 1).max(MIN_SIDE_CAPTION);
        let [caption, side] = Layout::vertical([Length(caption_rows), Fill(1)]).areas(side);
        Self {
            boards: vec![needs.project(main)],
            caption,
            side,
            is_short_of_lines: true,
        }
    }

    /// Lays out a lesson or a puzzle, whose words matter as much as its board. The caption has the
    /// full width at the bottom, and the sidebar is beside the board whenever one is wanted.
    pub fn with_wide_caption(needs: BoardNeeds<'_>, body: Rect) -> Self {
        let room = Size::new(
            body.width,
            body.height - needs.caption_rows.min(body.height * 2 / 3),
        );
        let with_sidebar = needs.plan_with_sidebar(room);
        let plan = with_sidebar.unwrap_or_else(|| needs.plan(room));
        let top_rows = match with_sidebar {
            None if needs.camera == Camera::default() => (plan.size.height + 1).min(room.height),
            _ => room.height,
        };
        let [top, mut caption] = Layout::vertical([Length(top_rows), Fill(1)]).areas(body);
        let [main, side] = match with_sidebar {
            Some(plan) => needs.split_off_sidebar(plan, top),
            None => [top, Rect::default()],
        };
        let boards = plan.boards.split(Rect {
            height: main.height.min(room.height),
            ..main
        });
        caption = caption.centered_horizontally(Length(
            main.union(if side.is_empty() { main } else { side }).width,
        ));
        Self {
            boards: boards.into_iter().map(|room| needs.project(room)).collect(),
            caption,
            side,
            is_short_of_lines: false,
        }
    }

    /// Lays out `body` with the caption under the boards, which may take up to `room`.
    fn with_caption_below(needs: BoardNeeds<'_>, body: Rect, room: Size) -> Self {
        let with_sidebar = needs.plan_with_sidebar(room);
        let plan = with_sidebar.unwrap_or_else(|| needs.plan(room));
        let [main, mut side] = match with_sidebar {
            Some(plan) => needs.split_off_sidebar(plan, body),
            None => [body, Rect::default()],
        };

        let board_rows = if needs.camera == Camera::default() {
            plan.size.height.min(room.height)
        } else {
            room.height
        };
        // A requested panel ends above the caption, so the gap gives it one more line.
        let roomy = if needs.wanted_sidebar.is_some() {
            caption::MIN_ROWS + 2
        } else {
            MAX_CAPTION
        };
        let gap = u16::from(body.height - board_rows > roomy);
        let [boards, _, mut caption] =
            Layout::vertical([Length(board_rows), Length(gap), Fill(1)]).areas(main);
        if with_sidebar.is_some()
            && (caption.area() < ROOMY_CAPTION || (needs.has_second_game && caption.width < 70))
        {
            caption.width = side.right() - caption.x;
            caption.height = caption
                .height
                .min(MAX_CAPTION + 2 * u16::from(needs.has_second_game));
            side.height = caption.y - side.y;
        } else if with_sidebar.is_none()
            && !needs.has_second_game
            && caption.height > MAX_CAPTION + caption::MIN_ROWS
        {
            [caption, side] = Layout::vertical([Length(MAX_CAPTION), Fill(1)]).areas(caption);
        }
        let boards = plan
            .boards
            .split(boards)
            .into_iter()
            .map(|room| needs.project(room))
            .collect();
        Self {
            boards,
            caption,
            side,
            is_short_of_lines: plan.scale.squeezes_rows(),
        }
    }
}

impl Boards {
    /// Returns how many boards there are across and down.
    fn grid(self) -> (u16, u16) {
        (
            1 + u16::from(self == Self::SideBySide),
            1 + u16::from(self == Self::Stacked),
        )
    }

    fn split(self, area: Rect) -> Vec<Rect> {
        match self {
            Self::One => vec![area],
            Self::SideBySide => Layout::horizontal([Length(area.width.saturating_sub(GAP) / 2); 2])
                .spacing(GAP)
                .split(area)
                .to_vec(),
            Self::Stacked => Layout::vertical([Length(area.height / 2); 2])
                .split(area)
                .to_vec(),
        }
    }
}

impl BoardNeeds<'_> {
    /// Plans the boards with a sidebar beside them. Returns `None` if that would make the board
    /// less readable and the user has not asked for a panel.
    fn plan_with_sidebar(&self, room: Size) -> Option<Plan> {
        if room.width < MIN_WIDTH_FOR_A_SIDEBAR
            || (self.has_second_game && self.wanted_sidebar.is_none() && room.width < 150)
        {
            return None;
        }
        let beside = |width: u16| {
            self.plan(Size::new(
                room.width.saturating_sub(width + GAP),
                room.height,
            ))
        };
        let alone = self.plan(room);
        let costs_little = |plan: &Plan| {
            let is_wide_enough = !plan.scale.has_tokens() || plan.scale.x >= alone.scale.x.min(3.0);
            plan.scale.legibility() >= alone.scale.legibility()
                && plan.is_whole >= alone.is_whole
                && plan.boards == alone.boards
                && is_wide_enough
        };
        let least = self.wanted_sidebar.unwrap_or(0);
        let cheap = SIDEBARS
            .into_iter()
            .map(|width| beside(width.max(least)))
            .filter(costs_little);
        // Choose the plan with the largest cells, and among equals the widest sidebar. Without
        // tokens, prefer a plan that keeps the cells' width.
        let largest = cheap.rev().max_by_key(|plan| {
            let Scale { x, y, .. } = plan.scale;
            if plan.scale.has_tokens() {
                (y as u16, x.min(5.0) as u16)
            } else {
                (0, (x >= alone.scale.x.min(2.0)).into())
            }
        });
        largest.or_else(|| Some(beside(self.wanted_sidebar?.max(MIN_SIDEBAR))))
    }

    /// Splits `body` into the area for the boards and their caption, and the area for the sidebar.
    fn split_off_sidebar(&self, plan: Plan, body: Rect) -> [Rect; 2] {
        let side_width = body
            .width
            .saturating_sub(plan.size.width + GAP)
            .clamp(MIN_SIDEBAR, MAX_SIDEBAR);
        // Extra width helps only a board that is zoomed or has small cells, since it can then show
        // more.
        let can_widen = self.camera != Camera::default() || !plan.scale.has_tokens();
        let main_width = if can_widen {
            Fill(1)
        } else {
            Length(plan.size.width)
        };
        Layout::horizontal([main_width, Length(side_width)])
            .spacing(GAP)
            .flex(Flex::Center)
            .areas(body)
    }

    /// Returns the space that each board needs above it and to its left, for its title and numbers.
    fn margin(&self) -> Margin {
        Margin::new(gutter(self.board), 1 + u16::from(self.has_second_game))
    }

    fn plan(&self, room: Size) -> Plan {
        let one = self.plan_for(Boards::One, room);
        if !self.has_second_game {
            return one;
        }
        let [beside, stacked] =
            [Boards::SideBySide, Boards::Stacked].map(|boards| self.plan_for(boards, room));
        let score = |plan: Plan| (plan.scale.legibility(), plan.scale.side());
        let both = if score(stacked) > score(beside) {
            stacked
        } else {
            beside
        };
        // Show both boards even if cells get smaller, but not if neighbouring cells would share a
        // character.
        let has_lines_for_both = both.size.height <= room.height;
        if has_lines_for_both && both.scale.legibility() >= one.scale.legibility().min(2) {
            both
        } else {
            one
        }
    }

    fn plan_for(&self, boards: Boards, room: Size) -> Plan {
        let ((columns, rows), margin) = (boards.grid(), self.margin());
        let gaps = GAP * (columns - 1);
        let each = Size::new(
            (room.width.saturating_sub(gaps) / columns).saturating_sub(margin.horizontal),
            (room.height / rows).saturating_sub(margin.vertical),
        );
        let (scale, area) = Scale::fitted(self.board, each, self.theme);
        let used = scale.size_of(&area);
        let size = Size::new(
            (used.width + margin.horizontal) * columns + gaps,
            (used.height + margin.vertical) * rows,
        );
        Plan {
            boards,
            scale,
            size,
            is_whole: scale.has_tokens() && area == self.board.whole(),
        }
    }

    fn project(&self, room: Rect) -> Projection {
        let margin = self.margin();
        let ground = Rect::new(
            room.x + margin.horizontal,
            room.y + margin.vertical,
            room.width.saturating_sub(margin.horizontal),
            room.height.saturating_sub(margin.vertical),
        );
        Projection::new(self.board, ground, self.camera, self.theme)
    }
}
