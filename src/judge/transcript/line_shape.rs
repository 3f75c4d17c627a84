//! The types that the transcript reader uses to classify lines and to collect them into frames.

use super::{Frame, Line};
use crate::game::Kind;

/// The size and length of the right output. The reader uses them to tell frames from other text.
#[derive(Clone, Copy)]
pub struct Expected {
    pub kind: Kind,
    pub columns: usize,
    pub rows: usize,
    pub frames: usize,
    /// Whether the transcript holds several plays. If so, reading stops where the next play begins.
    pub is_one_of_several: bool,
}

pub(super) enum LineShape {
    /// A field's line of column numbers.
    Header,
    /// A line above or below a grid's row.
    Border,
    PrintedRow(PrintedRow),
    Text,
}

#[derive(Default)]
pub(super) struct PrintedRow {
    pub columns: usize,
    /// The column and the letter of each occupied cell.
    pub marks: Vec<(usize, char)>,
    pub has_label: bool,
    /// Whether the row is already known to equal the plain text's, so that it need not be compared
    /// again.
    pub is_exact: bool,
}

/// A line outside any frame.
#[derive(Clone, Debug)]
pub struct TextLine {
    pub line: Line,
    pub frames_before: usize,
    /// How many lines the program had read before it printed this one. It is always 0 for a saved
    /// output, which does not show reads.
    pub reads_before: usize,
}

/// The frame that is being read.
#[derive(Default)]
pub(super) struct PartialFrame {
    pub frame: Frame,
    pub header: Option<Line>,
    pub has_labels: bool,
    /// The first lines of the frame. They are kept so that they can be treated as ordinary text if
    /// this turns out not to be a frame.
    pub lines: Vec<Line>,
    pub text_difference: Option<(String, Option<Line>)>,
    /// Whether these rows follow a complete grid with only one border line between. If there are
    /// only one or two, they are extra rows of that grid.
    pub is_overflow: bool,
}
