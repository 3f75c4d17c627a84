//! Where each panel goes. Drawing and the mouse both work from this.

use ratatui::layout::{Margin, Rect, Size};

use super::field_layout::FieldLayout;
use super::text::length;
use super::{footer, inspector, status};
use crate::app::App;

const MIN_WINDOW: Size = Size::new(24, 9);
/// In a narrower window the panels go under the field.
const MIN_WIDTH_FOR_A_SIDE: u16 = 60;
const MIN_SIDE: u16 = 35;
/// Positions of up to four digits need a wider roster.
const MIN_SIDE_OF_A_VAST_FIELD: u16 = 39;
const MAX_SIDE: u16 = 64;
/// A roster this short is never cut for the log, and a longer one never below the minimum.
const SHORT_ROSTER: u16 = 7;
const MIN_ROSTER: u16 = 4;
/// The log's share of the side before the roster gets all that it wants.
const FAIR_LOG: u16 = 5;
/// With this many rows to spare under the field, the log goes there.
const ROOMY_LOG: u16 = 12;

/// A panel that is not shown has an empty area.
pub struct Layout {
    pub header: Rect,
    /// Everything between the header and the timeline, over which dialogs and notices are drawn.
    pub body: Rect,
    pub field: FieldLayout,
    pub status: Rect,
    pub throws: Rect,
    pub roster: Rect,
    pub inspector: Rect,
    pub log: Rect,
    pub problem: Rect,
    pub timeline: Rect,
    pub footer: Rect,
}

impl Layout {
    /// `None` if the window is too small.
    pub fn of(app: &App, window: Rect) -> Option<Self> {
        if window.width < MIN_WINDOW.width || window.height < MIN_WINDOW.height {
            return None;
        }
        let is_editing = app.hand.is_some();
        let mut rest = window;
        let header = take_top(&mut rest, 1);
        let footer = take_bottom(&mut rest, footer::height(app, window));
        let timeline = take_bottom(&mut rest, u16::from(!is_editing));
        let problem_height =
            status::banner_height(status::problem(app), rest.width).min(rest.height / 3);
        let problem = take_bottom(&mut rest, problem_height);

        let (field, mut under, mut side) = place_field(app, rest);
        let status_under = status::height(app, under.width);
        let status = if under.height >= status_under && under.width >= MIN_SIDE {
            take_top(&mut under, status_under)
        } else {
            let height = status::height(app, side.width);
            take_top(&mut side, height)
        };
        let throws_height = status::throws_height(app, side.width);
        let throws = take_top(&mut side, throws_height);

        let log_is_under =
            under.height >= ROOMY_LOG.max(side.height / 2) && under.width >= MIN_SIDE;
        let whole_roster = length(app.scene().roster.rows.len() + 1);
        let least_roster = if whole_roster <= SHORT_ROSTER {
            whole_roster
        } else {
            MIN_ROSTER
        };
        let inspector_height = inspector::height(app, side.width).min(side.height);
        let spare = side.height - inspector_height;
        let log_share = if is_editing || log_is_under {
            0
        } else {
            FAIR_LOG.max(spare / 3)
        };
        let roster_height = whole_roster
            .min(spare.saturating_sub(log_share).max(least_roster))
            .min(spare);
        // A blank line between panels, where there are lines to spare.
        let gap = u16::from(spare >= roster_height + log_share + 6);
        let roster = take_top(&mut side, roster_height);
        take_top(&mut side, gap);
        let inspector = take_top(&mut side, inspector_height);
        take_top(&mut side, gap.min(inspector_height));
        let log = Some(if log_is_under { under } else { side })
            .filter(|log| !is_editing && log.height > 1)
            .unwrap_or_default();
        Some(Self {
            header,
            body: rest,
            field,
            status,
            throws,
            roster,
            inspector,
            log,
            problem,
            timeline,
            footer,
        })
    }
}

/// Gives the field, the area under it, and the area for the other panels.
fn place_field(app: &App, body: Rect) -> (FieldLayout, Rect, Rect) {
    let mut rest = body;
    if body.width < MIN_WIDTH_FOR_A_SIDE {
        let field = FieldLayout::of(
            app,
            Rect {
                height: (body.height * 3 / 4).max(body.height.min(4)),
                ..body
            },
        );
        take_top(&mut rest, field.area.height);
        return (field, Rect::default(), rest);
    }
    let min_side = if app.scene().board.columns > 100 {
        MIN_SIDE_OF_A_VAST_FIELD
    } else {
        MIN_SIDE
    };
    let widest = FieldLayout::of(
        app,
        Rect {
            width: body.width - min_side - 1,
            ..body
        },
    );
    let side_width =
        (body.width - widest.area.width - 1).min(MAX_SIDE.min(body.width / 2).max(min_side));
    let side = Rect {
        x: body.right() - side_width,
        width: side_width,
        ..body
    };
    rest.width -= side_width + 1;
    let field = FieldLayout::of(app, rest);
    take_top(&mut rest, field.area.height);
    (field, rest.inner(Margin::new(1, 0)), side)
}

fn take_top(area: &mut Rect, height: u16) -> Rect {
    let taken = Rect {
        height: height.min(area.height),
        ..*area
    };
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

fn take_bottom(area: &mut Rect, height: u16) -> Rect {
    let height = height.min(area.height);
    area.height -= height;
    Rect {
        y: area.bottom(),
        height,
        ..*area
    }
}
