//! Writing both games as the exact text that the course's programs must print.

mod battle;
mod play;

#[cfg(feature = "program")]
pub(crate) use battle::{DEBUG_PREFIX, Page as BattlePage};
pub use battle::{Pause, write_battle};
pub use play::{CLOSING, INVALID, READY, WELCOME, write_field, write_play};
