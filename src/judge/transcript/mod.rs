//! Reading a program's output into a [`Trace`]: its frames, its ending, and why it stopped. The
//! trace is judged in `compare`.

pub mod announcement;
mod field_rows;
mod frame;
mod grid_lines;
mod grid_rows;
mod layout;
mod line_shape;
mod lines;
mod play_messages;
mod reader;
mod screen;
mod squares;
mod trace;
mod write_frame;

pub use announcement::words_of;
pub use frame::{Frame, Mark};
pub use layout::{Layout, read_battle};
pub use line_shape::{Expected, TextLine};
pub use lines::{Line, Transcript};
pub use reader::{crash_in_text, is_student_code, read};
pub use screen::{ScreenLine, screen_lines};
pub use squares::{Letters, Squares};
pub use trace::{
    Announcement, MAX_MARKS, PrintedEnding, Stop, TextDifference, TextDifferenceKind, Trace,
};
pub use write_frame::{field_row, header, write_frame};
