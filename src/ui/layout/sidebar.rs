//! Divides the sidebar's height among the panels, which are stacked in a fixed order.

use ratatui::layout::Rect;

/// A roster of up to this many rows is never shortened to make room for another panel.
const SHORT_ROSTER: u16 = 8;
/// The fewest rows in which a list panel is useful: a heading and three entries.
const MIN_LIST: u16 = 4;
/// The inspector is left out of a sidebar narrower than this, where its facts would wrap.
const MIN_INSPECTOR_WIDTH: u16 = 30;
/// The inspector gets at least this many rows, so that the log below does not move as its contents
/// change.
const USUAL_INSPECTOR: u16 = 8;

/// The rows that each panel needs, or 0 if it has nothing to show.
#[derive(Clone, Copy)]
pub struct PanelHeights {
    pub throws: u16,
    pub plain_text: u16,
    /// The panels of a lesson or a puzzle.
    pub panels: u16,
    pub roster: u16,
    pub inspector: u16,
    pub has_selection: bool,
    /// False when two boards are shown, because each then has its own inspector below it.
    pub allows_inspector: bool,
    pub has_log: bool,
    pub view_note: u16,
}

/// The area of each sidebar panel. A hidden panel has an empty area.
#[derive(Default)]
pub struct SidebarLayout {
    pub throws: Rect,
    pub plain_text: Rect,
    pub panels: Rect,
    pub roster: Rect,
    pub inspector: Rect,
    pub log: Rect,
    pub view_note: Rect,
}

/// Removes `rows` rows and one blank separator row from the top of `rest`, and returns the panel's
/// area.
fn take(rest: &mut Rect, rows: u16) -> Rect {
    let panel = Rect {
        height: rows.min(rest.height),
        ..*rest
    };
    let used = if rows == 0 {
        0
    } else {
        rows.saturating_add(1).min(rest.height)
    };
    rest.y += used;
    rest.height -= used;
    panel
}

impl SidebarLayout {
    pub fn new(wanted: PanelHeights, mut rest: Rect) -> Self {
        let mut layout = Self {
            throws: take(&mut rest, wanted.throws),
            plain_text: take(&mut rest, wanted.plain_text),
            ..Self::default()
        };
        let note_rows = wanted.view_note.min(rest.height);
        rest.height -= note_rows;
        layout.view_note = Rect {
            y: rest.bottom(),
            height: note_rows,
            ..rest
        };

        if wanted.panels > 0 {
            layout.panels = rest;
            return layout;
        }

        // When nothing is selected, the inspector is shown only if the whole roster and the log fit
        // as well.
        let log = if wanted.has_log { MIN_LIST + 1 } else { 0 };
        let inspector = wanted.inspector.max(USUAL_INSPECTOR);
        let others = if wanted.has_selection {
            wanted.roster.min(SHORT_ROSTER) + 1
        } else {
            wanted.roster + 3 + log
        };
        let has_inspector = wanted.allows_inspector
            && (wanted.has_log || wanted.has_selection)
            && rest.width >= MIN_INSPECTOR_WIDTH
            && others + inspector <= rest.height;
        let inspector = if has_inspector { inspector } else { 0 };

        let spare = rest.height.saturating_sub(
            inspector
                + u16::from(has_inspector)
                + log.max(if wanted.has_log { rest.height / 3 } else { 0 }),
        );
        let roster = wanted.roster.min(spare.max(SHORT_ROSTER)).min(rest.height);
        if roster >= MIN_LIST.min(wanted.roster) {
            layout.roster = take(&mut rest, roster);
        }
        layout.inspector = take(&mut rest, inspector);
        if wanted.has_log && rest.height > 1 {
            layout.log = rest;
        }
        layout
    }
}
