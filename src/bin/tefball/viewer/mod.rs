//! The interactive viewer and editor: `terminal` drives `ui`, which draws `app`.

mod app;
mod editor;
mod keys;
mod terminal;
#[cfg(test)]
mod tests;
mod ui;

pub use app::{App, Preferences, Start};
pub use terminal::run;
