//! The set-up of either game, and the files that hold one.

mod example;
pub mod examples;
mod kind;
pub mod lessons;
mod map_file;
pub mod puzzle;
mod scenario_file;
mod setup;
pub mod suite;

pub use example::Example;
pub use kind::Kind;
pub use setup::{Game, field_of, java_arguments};
