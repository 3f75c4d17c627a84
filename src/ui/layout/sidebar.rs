//! How the panels share the side. Each keeps its place for as long as there is room for it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

/// A roster this short is never cut for the log.
const SHORT_ROSTER: u16 = 8;
/// A heading and a few lines.
const LEAST_LOG: u16 = 4;

/// The rows that each panel needs, or 0 if it has nothing to show.
#[derive(Clone, Copy)]
pub struct PanelHeights {
    pub story: u16,
    pub throws: u16,
    pub roster: u16,
    pub inspector: u16,
    pub has_log: bool,
    pub view_note: u16,
}

pub struct SidebarLayout {
    pub story: Rect,
    pub throws: Rect,
    pub roster: Rect,
    pub log: Rect,
    pub inspector: Rect,
    pub view_note: Rect,
}

impl SidebarLayout {
    pub fn new(wanted: PanelHeights, side: Rect) -> Self {
        let mut left = side.height;
        // Each takes a blank row with it.
        let mut grant = |wish: u16| {
            let rows = if wish == 0 { 0 } else { (wish + 1).min(left) };
            left -= rows;
            rows
        };
        let inspector = grant(wanted.inspector);
        let throws = grant(wanted.throws);
        let story = grant(wanted.story);
        let view_note = wanted.view_note.min(left);
        left -= view_note;

        let for_the_log = if wanted.has_log {
            LEAST_LOG.max(side.height / 3)
        } else {
            0
        };
        let roster = match wanted.roster + 1 {
            all if all <= SHORT_ROSTER && all + LEAST_LOG.min(for_the_log) <= left => all,
            all => all.min(left.saturating_sub(for_the_log)),
        };
        let roster = if roster < LEAST_LOG.min(wanted.roster + 1) {
            0
        } else {
            roster
        };
        let rows = [
            Length(story),
            Length(throws),
            Length(roster),
            Fill(1),
            Length(inspector),
            Length(view_note),
        ];
        let [story, throws, roster, log, inspector, view_note] = Layout::vertical(rows).areas(side);
        let without_last_row = |area: Rect| Rect {
            height: area.height.saturating_sub(1),
            ..area
        };
        let blank = u16::from(inspector.height > wanted.inspector);
        let inspector = Rect {
            y: inspector.y + blank,
            height: inspector.height - blank,
            ..inspector
        };
        Self {
            story: without_last_row(story),
            throws: without_last_row(throws),
            roster: without_last_row(roster),
            log: if wanted.has_log && log.height > 1 {
                log
            } else {
                Rect::default()
            },
            // With no log between them, it follows the roster.
            inspector: if wanted.has_log {
                inspector
            } else {
                Rect {
                    y: log.y,
                    ..inspector
                }
            },
            view_note,
        }
    }
}
