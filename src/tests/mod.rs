//! What the tests of the program's parts share, and the tests that span several parts.

mod round_trips;
#[path = "../../tests/suite/strategies.rs"]
pub mod strategies;
#[cfg(test)]
mod viewer;

use proptest::prelude::*;

use crate::files::{OpenFile, Origin};
use crate::game::Game;

pub fn file_of(text: &str) -> OpenFile {
    OpenFile::parse(text.as_bytes().into(), Origin::StandardInput).unwrap()
}

pub fn games(greatest_side: usize) -> impl Strategy<Value = Game> {
    prop_oneof![
        strategies::scenarios(greatest_side).prop_map(Game::Play),
        strategies::maps().prop_map(Game::Battle)
    ]
}
