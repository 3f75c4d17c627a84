//! Finding the line of a failing solution that one small edit cures. `docs/judge.md` describes the method.
//!
//! An *edit* replaces a piece of one line. A *site* is a statement or an expression whose edits can be compiled side by
//! side, with a switch to choose among them. The *witness* is the smallest game that shows a fault.

mod builds;
mod cure;
mod edit_list;
mod extra_games;
mod failed_solution;
mod hint;
mod ranking;
mod screening;
mod search;
mod switched_source;

pub use failed_solution::FailedSolution;
pub use hint::{Detail, LineJson};
pub use search::search;
