//! What a student handed in: its files, and which of them are the solution.

mod contents;
mod solution;

pub use contents::{is_a_zip, watched_files};
pub use solution::Solution;
