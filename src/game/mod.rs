//! The starting position of a play or a battle, how it is saved, and the built-in games.

mod example;
pub mod examples;
mod game_end;
mod kind;
pub mod lesson;
mod map_file;
mod moment;
pub mod progress;
pub mod puzzle;
mod scenario_file;
mod setup;
pub mod suite;

pub use example::Example;
pub use game_end::GameEnd;
pub use kind::Kind;
pub use moment::Moment;
pub use setup::{Game, field_of, java_arguments};

/// Builds an array with the name and the text of each of these JSON files in a folder of `assets`.
macro_rules! asset_files {
    ($folder:literal: $($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $folder, "/", $name, ".json")))),*]
    };
}

use asset_files;
