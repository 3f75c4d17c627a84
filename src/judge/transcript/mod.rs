//! A game as printed. A transcript, the simulation and a mistake each give one. Nothing here judges.

mod announcement;
mod ending_words;
mod field_rows;
mod frame;
mod frame_text;
mod grid_rows;
mod line_shape;
mod lines;
mod play_messages;
mod reader;
mod trace;

pub use frame::{Frame, Mark};
pub use frame_text::{field_row, header, write_frame};
pub use line_shape::Expected;
pub use lines::{Line, Transcript};
pub use reader::read;
pub use trace::{
    Announcement, MAX_MARKS, PrintedEnding, Stop, TextDifference, TextDifferenceKind, Trace,
};
