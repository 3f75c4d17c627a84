//! What the unit tests of several modules share.

mod printed;
pub mod strategies;
mod test_app;

use proptest::prelude::*;

pub use printed::{printed, printed_with};
pub use test_app::*;

use crate::files::{OpenFile, Origin};
use crate::game::Game;
use crate::input::Scenario;
use strategies::scenarios;

pub fn file_of(text: &str) -> OpenFile {
    OpenFile::parse(text.as_bytes().into(), Origin::StandardInput).unwrap()
}

pub fn games(greatest_side: usize) -> impl Strategy<Value = Game> {
    prop_oneof![
        strategies::scenarios(greatest_side).prop_map(Game::Play),
        strategies::maps().prop_map(Game::Battle)
    ]
}

pub fn game_of(text: &str) -> Game {
    file_of(text).pick(None).unwrap().game
}

/// With any speed at all, any text, and a line-up that may be invalid.
pub fn awkward_scenarios() -> impl Strategy<Value = Scenario> {
    let speed = prop_oneof![
        prop::num::f64::POSITIVE | prop::num::f64::NORMAL | prop::num::f64::SUBNORMAL,
        Just(3e9),
        Just(1e15)
    ];
    (
        scenarios(1000),
        speed,
        prop::option::of("(?s).{0,20}|[\\\\u0a\"\n]{0,9}"),
        0..9_usize,
    )
        .prop_map(|(mut scenario, speed, name, index)| {
            (
                scenario.players[0].speed,
                scenario.players[0].index,
                scenario.num_players,
            ) = (speed, index, index / 2);
            scenario.name = name;
            scenario
        })
}
