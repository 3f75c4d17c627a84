use proptest::prelude::*;

use super::file_of;
use super::strategies::{maps, scenarios, seeded};
use tefball::Cell;
use tefball::input::{MAX_FILE_BYTES, Role, Scenario};
use tefball::internals::cancel::Cancel;
use tefball::internals::export::java;
use tefball::internals::files::{OpenFile, Origin};
use tefball::internals::game::Game;
use tefball::internals::replay::throw_map::ThrowMapper;

fn read_back(text: &str) -> Game {
    file_of(text).pick(None).unwrap().game
}

/// With any speed at all, any text, and a line-up that may be invalid.
fn awkward_scenarios() -> impl Strategy<Value = Scenario> {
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

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_saved_game_reads_back_the_same(game in prop_oneof![awkward_scenarios().prop_map(Game::Play), maps().prop_map(Game::Battle)]) {
        prop_assert_eq!(read_back(&game.to_text()), game);
    }

    #[test]
    fn an_exported_test_reads_back_the_same(mut scenario in awkward_scenarios()) {
        let test = java::to_test(&scenario, "T", Some("a.b")).unwrap();
        prop_assert!(test.is_ascii());
        scenario.name = None;
        prop_assert_eq!(read_back(&test), Game::Play(scenario));
    }

    #[test]
    fn the_throw_map_equals_playing_each_throw_separately(mut scenario in prop_oneof![scenarios(8), scenarios(14)]) {
        let map = ThrowMapper::new(scenario.to_field().unwrap()).unwrap().throw_everywhere(Cancel::NEVER).unwrap();
        let (width, height) = (scenario.width, scenario.height);
        for cell in (0..=height).flat_map(|row| (0..=width).map(move |column| Cell::new(column, row))) {
            for player in &mut scenario.players {
                if let Role::Quarterback { throw_to, .. } = &mut player.role {
                    *throw_to = cell.into();
                }
            }
            prop_assert_eq!(map.result(cell), scenario.to_field().unwrap().play_to_end().unwrap());
        }
    }
}

#[test]
fn a_throw_map_can_be_cancelled() {
    let field = read_back(tefball::internals::game::examples::ALL[0].text)
        .field()
        .unwrap();
    assert_eq!(
        ThrowMapper::new(field)
            .unwrap()
            .throw_everywhere(Cancel(&|| true)),
        None
    );
}

#[test]
fn a_scenario_just_under_the_limit_is_not_saved_just_over_it() {
    let player = r#"{"type":"defender","start":[1,1],"speed":1}"#;
    let with = |description: &str| {
        format!(
            r#"{{"description":"{description}","width":9,"height":9,"players":[{}]}}"#,
            [player; 500].join(",")
        )
    };
    let full = with(&"x".repeat(MAX_FILE_BYTES - with("").len()));
    let game = read_back(&full);
    assert_eq!(read_back(&game.to_readable_text().unwrap()), game);

    // In Windows-1252 each of these is one byte, and saved it would be two.
    let accented: Vec<u8> = full
        .bytes()
        .map(|byte| if byte == b'x' { 0xe9 } else { byte })
        .collect();
    let Game::Play(scenario) = OpenFile::parse(accented.into(), Origin::StandardInput)
        .unwrap()
        .pick(None)
        .unwrap()
        .game
    else {
        panic!()
    };
    assert!(java::to_test(&scenario, "T", None).unwrap().len() < MAX_FILE_BYTES);
    assert!(
        Game::Play(scenario)
            .to_readable_text()
            .unwrap_err()
            .contains("past the limit of 1 MiB")
    );
}
