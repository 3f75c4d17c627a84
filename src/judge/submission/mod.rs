//! What was handed in: its files, whose work each file is, and which files make up a solution.

mod contents;
mod d2l;
mod separate;
mod solution;
#[cfg(test)]
mod tests;

pub use contents::{is_a_zip, watched_files};
pub use separate::Submission;
pub use solution::Solution;
