//! The program's parts from the inside, and what their tests share.

mod console;
mod helpers;
mod judge;
#[cfg(unix)]
mod panic_report;
mod round_trips;
mod viewer;

use crate::strategies;
use proptest::prelude::*;

use tefball::internals::files::{OpenFile, Origin};
use tefball::internals::game::Game;

pub fn file_of(text: &str) -> OpenFile {
    OpenFile::parse(text.as_bytes().into(), Origin::StandardInput).unwrap()
}

pub fn games(greatest_side: usize) -> impl Strategy<Value = Game> {
    prop_oneof![
        strategies::scenarios(greatest_side).prop_map(Game::Play),
        strategies::maps().prop_map(Game::Battle)
    ]
}
