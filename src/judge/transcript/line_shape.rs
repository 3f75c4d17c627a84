//! What the reader knows of a line, and of the frame that it may belong to.

use super::{Frame, Line};
use crate::game::Kind;

/// What the right output is like, which helps to tell a frame from other text.
#[derive(Clone, Copy)]
pub struct Expected {
    pub kind: Kind,
    pub columns: usize,
    pub rows: usize,
    pub frames: usize,
    /// Whether the start of another play ends this one, as opposed to being more of it.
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
    /// Columns and glyphs.
    pub marks: Vec<(usize, char)>,
    pub has_label: bool,
    /// Whether it is known to be just as the plain text would have it.
    pub is_exact: bool,
}

/// A line outside any frame.
#[derive(Clone, Debug)]
pub struct TextLine {
    pub line: Line,
    pub frames_before: usize,
    /// How many times the program had read a line by then. It is 0 in a saved output, which does not show that.
    pub reads_before: usize,
}

/// The frame that is being read.
#[derive(Default)]
pub(super) struct PartialFrame {
    pub frame: Frame,
    pub header: Option<Line>,
    pub has_labels: bool,
    /// Its first lines, in case it turns out to be no frame.
    pub lines: Vec<Line>,
    pub text_difference: Option<(String, Option<Line>)>,
    /// Whether only one border parts it from a whole grid before it.
    pub is_overflow: bool,
}
