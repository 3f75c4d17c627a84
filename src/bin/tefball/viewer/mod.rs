//! The interactive viewer and editor: `terminal` drives `ui`, which draws `app`.

mod app;
mod duel;
mod editor;
mod keys;
mod terminal;
#[cfg(test)]
mod tests;
mod ui;

pub use app::{App, Feed, Preferences, Start};
pub use duel::Rival;
pub use terminal::run;
