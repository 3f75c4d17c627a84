//! The rules of both games. Each advances one move at a time and reports typed events.

pub mod battle;
mod cell;
mod setup_error;
pub mod tefball;

pub use cell::Cell;
pub use setup_error::SetupError;
