//! Where each part of the screen goes.

pub mod board;
pub mod screen;
pub mod sidebar;
