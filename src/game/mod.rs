//! The starting position of a play or a battle, how it is saved, and the built-in games.

mod example;
pub mod examples;
mod game_end;
mod kind;
pub mod lessons;
mod map_file;
pub mod progress;
pub mod puzzle;
mod scenario_file;
mod setup;
pub mod suite;

pub use example::Example;
pub use game_end::GameEnd;
pub use kind::Kind;
pub use setup::{Game, field_of, java_arguments};
