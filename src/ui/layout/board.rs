//! Where everything goes. The board gets the room first, and the panels take what is left.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use crate::app::Camera;
use crate::scene::Board;
use crate::ui::Theme;
use crate::ui::board::{Projection, Scale, gutter};

/// The side shrinks from the first to the second before it goes.
const MIN_SIDES: [u16; 2] = [22, 19];
/// A board whose cells stay this many pixels large leaves the side room for all that it has to say.
const LARGE_ENOUGH: f64 = 5.0;
const ROOMY_SIDE: u16 = 40;
const MAX_SIDE: u16 = 56;
/// A narrower body has no side at all.
const MIN_WIDTH_FOR_A_SIDE: u16 = 50;
const GAP: u16 = 2;
/// Under the board, a caption needs this many rows, and has no use for more than the most.
const MIN_CAPTION: u16 = 3;
const MAX_CAPTION: u16 = 4;
const DIAGNOSIS_ROWS: u16 = 5;

/// What decides the places, apart from the window.
#[derive(Clone, Copy)]
pub struct BoardNeeds<'a> {
    pub board: &'a Board,
    pub camera: Camera,
    pub has_other_game: bool,
    /// Whether the user has asked for something that only a panel can show.
    pub wants_panels: bool,
    pub theme: Theme,
}

/// What is not shown has an empty area.
pub struct BoardLayout {
    /// One, or two if there is another game and both fit. Then each has a title on the row above its labels.
    pub boards: Vec<Projection>,
    /// Under the boards.
    pub caption: Rect,
    pub side: Rect,
}

#[derive(Clone, Copy, PartialEq)]
enum Boards {
    One,
    SideBySide,
    Stacked,
}

/// A way of sharing the body, and what it would come to.
#[derive(Clone, Copy)]
struct Plan {
    boards: Boards,
    scale: Scale,
    /// Whether it has the whole field at a size with tokens.
    is_whole: bool,
    /// Of all the boards with their labels.
    size: Size,
}

impl BoardLayout {
    pub fn new(needs: BoardNeeds<'_>, body: Rect) -> Self {
        let with_sidebar = needs.plan_with_sidebar(body);
        let has_sidebar = with_sidebar.is_some();
        let plan = with_sidebar.unwrap_or_else(|| needs.plan_alone(body));
        let [main, mut side] = if has_sidebar {
            needs.split_off_sidebar(plan, body)
        } else {
            [body, Rect::default()]
        };

        let [boards, mut caption, rest] = needs.split_off_caption(plan, main, has_sidebar, body);
        if !has_sidebar && rest.height > MIN_CAPTION {
            side = rest;
        }
        let rooms = plan.boards.split(boards);
        let boards: Vec<Projection> = rooms.into_iter().map(|room| needs.project(room)).collect();
        if has_sidebar && !needs.has_other_game {
            caption.width -= boards[0].area.x - caption.x;
            caption.x = boards[0].area.x;
        }
        Self {
            boards,
            caption,
            side,
        }
    }
}

impl Boards {
    /// Columns and rows.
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
    fn diagnosis_rows(&self, body: Rect) -> u16 {
        if self.has_other_game {
            DIAGNOSIS_ROWS.min(body.height / 3)
        } else {
            0
        }
    }

    fn plan_alone(&self, body: Rect) -> Plan {
        let caption = MIN_CAPTION
            .min(body.height / 3)
            .max(self.diagnosis_rows(body));
        self.plan(Size::new(body.width, body.height - caption))
    }

    fn plan_beside(&self, sidebar_width: u16, body: Rect) -> Plan {
        self.plan(Size::new(
            body.width.saturating_sub(sidebar_width + GAP),
            body.height - self.diagnosis_rows(body),
        ))
    }

    /// `None` if a sidebar would cost the board too much, and the user has not asked for one.
    fn plan_with_sidebar(&self, body: Rect) -> Option<Plan> {
        if body.width < MIN_WIDTH_FOR_A_SIDE {
            return None;
        }
        let alone = self.plan_alone(body);
        let roomy = self.plan_beside(ROOMY_SIDE, body);
        if roomy.scale.side() >= LARGE_ENOUGH && self.costs_little(roomy, alone) {
            return Some(roomy);
        }
        let narrow = MIN_SIDES.map(|width| self.plan_beside(width, body));
        let cheap = narrow
            .into_iter()
            .find(|&plan| self.costs_little(plan, alone));
        cheap.or(self.wants_panels.then_some(narrow[0]))
    }

    fn costs_little(&self, plan: Plan, alone: Plan) -> bool {
        if self.has_other_game {
            plan.scale == alone.scale && plan.boards == alone.boards
        } else {
            plan.scale.grade() >= alone.scale.grade() && plan.is_whole >= alone.is_whole
        }
    }

    /// The area of the boards with their caption, and the sidebar.
    fn split_off_sidebar(&self, plan: Plan, body: Rect) -> [Rect; 2] {
        let side_width = body
            .width
            .saturating_sub(plan.size.width + GAP)
            .clamp(MIN_SIDES[1], MAX_SIDE);
        // A whole field has no use for more width; a part of one, or a zoomed one, has.
        let can_widen = self.camera != Camera::default() || !plan.scale.has_tokens();
        let main_width = if can_widen {
            Fill(1)
        } else {
            Length(plan.size.width)
        };
        let [main, side] = Layout::horizontal([main_width, Length(side_width)])
            .spacing(GAP)
            .flex(Flex::Center)
            .areas(body);
        let [_, side] = Layout::vertical([Length(1), Fill(1)]).areas(side);
        [main, side]
    }

    /// The boards, the caption, and whatever is left under it.
    fn split_off_caption(
        &self,
        plan: Plan,
        main: Rect,
        has_sidebar: bool,
        body: Rect,
    ) -> [Rect; 3] {
        let spare = main.height.saturating_sub(plan.size.height);
        let has_caption = !has_sidebar || self.has_other_game || spare >= MIN_CAPTION;
        let most = if self.has_other_game {
            2 * DIAGNOSIS_ROWS
        } else {
            MAX_CAPTION
        };
        let gap = u16::from(spare > MIN_CAPTION.max(self.diagnosis_rows(body)));
        let rows = if has_caption {
            [plan.size.height, gap, (spare - gap).min(most)]
        } else {
            [main.height, 0, 0]
        };
        let [boards, _, caption, rest] =
            Layout::vertical([Length(rows[0]), Length(rows[1]), Length(rows[2]), Fill(1)])
                .areas(main);
        [boards, caption, rest]
    }

    /// What each board has above it and to its left.
    fn margin(&self) -> Margin {
        Margin::new(gutter(self.board), 1 + u16::from(self.has_other_game))
    }

    fn plan(&self, room: Size) -> Plan {
        let one = self.plan_for(Boards::One, room);
        if !self.has_other_game {
            return one;
        }
        let [beside, stacked] =
            [Boards::SideBySide, Boards::Stacked].map(|boards| self.plan_for(boards, room));
        let merit = |plan: Plan| (plan.scale.grade(), plan.scale.side());
        let both = if merit(stacked) > merit(beside) {
            stacked
        } else {
            beside
        };
        // Two boards are worth smaller cells, but not cells that run together.
        if both.scale.grade() >= one.scale.grade().min(2) {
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
