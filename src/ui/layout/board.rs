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
        let caption_rows = |rows: u16| rows.min(body.height / 3);
        let kept_for_diagnosis = if needs.has_other_game {
            caption_rows(DIAGNOSIS_ROWS)
        } else {
            0
        };
        let kept_alone = caption_rows(MIN_CAPTION).max(kept_for_diagnosis);
        let alone = needs.plan(Size::new(body.width, body.height - kept_alone));
        let beside = |side: u16| {
            needs.plan(Size::new(
                body.width.saturating_sub(side + GAP),
                body.height - kept_for_diagnosis,
            ))
        };
        let roomy = Some(beside(ROOMY_SIDE)).filter(|plan| plan.scale.side() >= LARGE_ENOUGH);
        let beside = MIN_SIDES.map(beside);
        let costs_little = |plan: &Plan| match needs.has_other_game {
            true => plan.scale == alone.scale && plan.boards == alone.boards,
            false => plan.scale.grade() >= alone.scale.grade() && plan.is_whole >= alone.is_whole,
        };
        let with_side = roomy
            .into_iter()
            .chain(beside)
            .find(costs_little)
            .or(needs.wants_panels.then_some(beside[0]));
        let with_side = with_side.filter(|_| body.width >= MIN_WIDTH_FOR_A_SIDE);
        let (plan, has_side) = (with_side.unwrap_or(alone), with_side.is_some());

        let mut main = body;
        let mut side = Rect::default();
        if has_side {
            let side_width = body
                .width
                .saturating_sub(plan.size.width + GAP)
                .clamp(MIN_SIDES[1], MAX_SIDE);
            // A whole field has no use for more width; a part of one, or a zoomed one, has.
            let can_widen = needs.camera != Camera::default() || !plan.scale.has_tokens();
            let main_width = if can_widen {
                Fill(1)
            } else {
                Length(plan.size.width)
            };
            [main, side] = Layout::horizontal([main_width, Length(side_width)])
                .spacing(GAP)
                .flex(Flex::Center)
                .areas(body);
            side = Layout::vertical([Length(1), Fill(1)]).areas::<2>(side)[1];
        }

        let spare = main.height.saturating_sub(plan.size.height);
        let has_caption = !has_side || needs.has_other_game || spare >= MIN_CAPTION;
        let most = if needs.has_other_game {
            2 * DIAGNOSIS_ROWS
        } else {
            MAX_CAPTION
        };
        let gap = u16::from(spare > MIN_CAPTION.max(kept_for_diagnosis));
        let rows = if has_caption {
            [plan.size.height, gap, (spare - gap).min(most)]
        } else {
            [main.height, 0, 0]
        };
        let [boards, _, caption, rest] =
            Layout::vertical([Length(rows[0]), Length(rows[1]), Length(rows[2]), Fill(1)])
                .areas(main);
        if !has_side && rest.height > MIN_CAPTION {
            side = rest;
        }
        let boards: Vec<Projection> = plan
            .boards
            .split(boards)
            .into_iter()
            .map(|room| needs.project(room))
            .collect();
        let indent = if has_side && !needs.has_other_game {
            boards[0].area.x - caption.x
        } else {
            0
        };
        Self {
            boards,
            caption: Rect {
                x: caption.x + indent,
                width: caption.width - indent,
                ..caption
            },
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
