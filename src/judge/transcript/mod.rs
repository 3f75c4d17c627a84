//! A game as printed. A transcript, the simulation and a mistake each give one. Nothing here judges.

mod announcement;
mod ending_words;
mod field_rows;
mod frame;
mod grid_rows;
mod line_shape;
mod lines;
mod play_messages;
mod reader;
mod trace;
mod write_frame;

pub use frame::{Frame, Mark};
pub use line_shape::Expected;
pub use lines::{Line, Transcript};
pub use reader::read;
pub use trace::{
    Announcement, MAX_MARKS, PrintedEnding, Stop, TextDifference, TextDifferenceKind, Trace,
};
pub use write_frame::{field_row, header, write_frame};
