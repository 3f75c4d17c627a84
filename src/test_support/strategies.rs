//! Random games for property tests. `tests/suite` includes this file too, so it uses only the public library.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::input::{PlayerSetup, Role, Scenario};
use crate::{Cell, Map, Point, Side};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(285),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn point(width: usize, height: usize) -> impl Strategy<Value = Point> {
    let coordinate = |most: usize| {
        prop_oneof![
            (0..=2 * most).prop_map(|halves| halves as f64 / 2.0),
            0.0..=most as f64
        ]
    };
    (coordinate(width), coordinate(height)).prop_map(|(column, row)| Point::new(column, row))
}

/// A valid line-up, with the quarterback at any index.
pub fn scenarios(greatest_side: usize) -> impl Strategy<Value = Scenario> {
    (1..=greatest_side, 1..=greatest_side).prop_flat_map(|(width, height)| {
        let speed = || prop_oneof![Just(1.0), 0.3..3.0];
        let values = (
            point(width, height),
            point(width, height),
            point(width, height),
            speed(),
            speed(),
            any::<bool>(),
        );
        (vec(values, 1..7), any::<prop::sample::Index>()).prop_map(move |(players, passer)| {
            let mut scenario = Scenario::new(width, height);
            scenario.num_players = players.len();
            for (index, (start, second, third, speed, throw_speed, defends)) in
                players.into_iter().enumerate()
            {
                let role = match defends {
                    _ if index == passer.index(scenario.num_players) => Role::Quarterback {
                        stop: second,
                        throw_to: third,
                        throw_speed,
                    },
                    true => Role::Defender,
                    false => Role::Receiver {
                        intermediate: second,
                        stop: third,
                    },
                };
                scenario
                    .players
                    .push(PlayerSetup::new(index, start, speed, role));
            }
            scenario
        })
    })
}

pub fn maps() -> impl Strategy<Value = Map> {
    let side = || prop_oneof![Just(10), 10..24_usize];
    (side(), side()).prop_flat_map(|(width, height)| {
        vec((0..width, 0..height, any::<bool>()), 0..60).prop_map(move |entities| {
            let mut map = Map::new(width, height).unwrap();
            for (column, row, is_orc) in entities {
                map.set(
                    Cell::new(column, row),
                    Some(if is_orc { Side::Orcs } else { Side::Elves }),
                )
                .unwrap();
            }
            map
        })
    })
}
