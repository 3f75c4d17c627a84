//! A game as printed. A transcript, the simulation and a mistake each give one. Nothing here judges.

pub mod announcement;
mod field_rows;
mod frame;
mod grid_rows;
mod line_shape;
mod lines;
mod play_messages;
mod reader;
mod trace;
mod write_frame;

pub use announcement::words_of;
pub use frame::{Frame, Mark};
pub use grid_rows::{is_part_of_a_grid, missing_line};
pub use line_shape::Expected;
pub use lines::{Line, Transcript};
pub use reader::{crash_in_text, read};
pub use trace::{
    Announcement, MAX_MARKS, PrintedEnding, Stop, TextDifference, TextDifferenceKind, Trace,
};
pub use write_frame::{field_row, header, write_frame};
