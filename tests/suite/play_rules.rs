use std::fs;

use proptest::prelude::*;
use tefball::{GameResultEnum, LineUpError, PlayError, PlayEvent, PlayingField, Point};

use crate::strategies::{scenarios, seeded};
use crate::support::{RECEPTION, case, plain_text, scenario};

const ORIGIN: Point = Point::new(0.0, 0.0);

/// Each file is named after the rule that it pins down.
#[test]
fn every_case_gives_its_expected_text() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/tefball")).unwrap();
    let names: Vec<_> = folder
        .filter_map(|entry| {
            Some(
                entry
                    .ok()?
                    .file_name()
                    .to_str()?
                    .strip_suffix(".json")?
                    .to_owned(),
            )
        })
        .collect();
    assert_eq!(names.len(), 22);
    for name in names {
        assert_eq!(
            plain_text(&case(&format!("tefball/{name}.json"))),
            case(&format!("tefball/{name}.expected")),
            "{name}"
        );
    }
}

#[test]
fn bad_arguments_are_errors() {
    for (players, width, height) in [(1, 0, 5), (1, 5, 1001), (501, 5, 5), (usize::MAX, 5, 5)] {
        assert!(PlayingField::new(players, width, height).is_err());
    }
    let mut field = PlayingField::new(1, 5, 5).unwrap();
    for speed in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(
            field.add_defender(0, ORIGIN, speed).unwrap_err().argument(),
            "speed"
        );
        assert_eq!(
            field
                .add_quarterback(0, ORIGIN, ORIGIN, ORIGIN, 1.0, speed)
                .unwrap_err()
                .argument(),
            "throw_speed"
        );
    }
    for column in [-0.1, 5.1, f64::NAN] {
        assert_eq!(
            field
                .add_receiver(0, ORIGIN, Point::new(column, 0.0), ORIGIN, 1.0)
                .unwrap_err()
                .argument(),
            "intermediate"
        );
    }
    assert_eq!(field.players().len(), 0);
    assert!(field.aim(ORIGIN).is_err());
    assert!(matches!(
        field.play_ball(&mut Vec::new()),
        Err(PlayError::LineUp(LineUpError::NoQuarterback))
    ));
}

#[test]
fn no_one_joins_a_play_that_has_begun() {
    let mut field = scenario("play.json", RECEPTION).to_field().unwrap();
    field.play_move(&mut |_| {}).unwrap();
    assert!(field.add_defender(4, ORIGIN, 1.0).is_err());
    field.play_round(&mut |_| {}).unwrap();
    assert!(field.add_defender(4, ORIGIN, 1.0).is_err());
}

#[test]
fn aiming_changes_the_target_of_the_ball() {
    let mut field = scenario("play.json", RECEPTION).to_field().unwrap();
    field.aim(Point::new(3.0, 2.0)).unwrap();
    assert_eq!(field.ball().unwrap().throw_to(), Point::new(3.0, 2.0));
}

/// A throw map leaves out the players who cannot reach the ball, so these receivers include some who only just can.
#[test]
fn the_predicted_result_of_a_throw_is_that_of_playing_it() {
    let at = Point::new;
    let check = |[passer, target, start, stop]: [Point; 4], speed: f64, throw_speed: f64| {
        let mut field = PlayingField::new(2, 40, 40).unwrap();
        field
            .add_quarterback(0, passer, passer, target, 1.0, throw_speed)
            .unwrap();
        field.add_receiver(1, start, start, stop, speed).unwrap();
        field.play_round(&mut |_| {}).unwrap();
        assert_eq!(
            field.result_of_throw(target).unwrap(),
            field.play_to_end().unwrap(),
            "{start} {speed} {throw_speed}"
        );
    };
    let speeds = [
        (0.1, 0.5),
        (0.25, 3.0),
        (0.5, 1.0),
        (1.0, 1.5),
        (2.0, 3.0),
        (3.0, 5.0),
        (3.0, 0.5),
    ];
    for column in (0..=30).map(f64::from) {
        for row in (0..=12).map(f64::from) {
            for (speed, throw_speed) in speeds {
                check(
                    [ORIGIN, at(30.0, 0.0), at(column, row), at(column, 0.0)],
                    speed,
                    throw_speed,
                );
            }
        }
    }
    // A throw to the passer's own spot, and two slanting throws that are in reach only in mid-flight.
    check(
        [at(2.0, 1.0), at(2.0, 1.0), at(1.75, 2.75), at(2.0, 1.0)],
        2.0,
        2.0,
    );
    check(
        [
            at(35.0, 33.5),
            at(1.0, 17.0),
            at(30.0, 37.5),
            at(27.0, 29.0),
        ],
        2.0,
        3.0,
    );
    check(
        [
            at(32.5, 36.5),
            at(6.0, 9.0),
            at(15.25, 32.0),
            at(18.0, 21.0),
        ],
        0.5,
        1.0,
    );
}

#[test]
fn an_invalid_line_up_has_its_reason() {
    let reasons = [
        (vec![], LineUpError::MissingIndex(1)),
        (vec![2], LineUpError::MissingIndex(1)),
        (vec![1, 1], LineUpError::RepeatedIndex(1)),
        (vec![1, 2, 3], LineUpError::IndexTooHigh(3)),
    ];
    for (defenders, reason) in reasons {
        let mut field = PlayingField::new(3, 5, 5).unwrap();
        field
            .add_quarterback(0, ORIGIN, ORIGIN, ORIGIN, 1.0, 1.0)
            .unwrap();
        defenders
            .into_iter()
            .for_each(|index| field.add_defender(index, ORIGIN, 1.0).unwrap());
        assert_eq!(field.check_line_up(), Err(reason));
    }
}

#[test]
fn a_play_may_last_ten_thousand_rounds_and_no_more() {
    // A sixteenth is exact, and the throw to the passer's own spot takes one more round.
    let lasting = |rounds: u32| {
        let (mut field, stop) = (
            PlayingField::new(1, 1000, 1).unwrap(),
            Point::new(f64::from(rounds - 1) / 16.0, 0.0),
        );
        field
            .add_quarterback(0, ORIGIN, stop, stop, 1.0 / 16.0, 1.0)
            .unwrap();
        field
    };
    let mut longest = lasting(10_000);
    assert_eq!(
        (longest.play_to_end().unwrap(), longest.rounds_played()),
        (GameResultEnum::Incompletion, 10_000)
    );
    let mut text = Vec::new();
    assert!(matches!(
        lasting(10_001).play_ball(&mut text),
        Err(PlayError::RoundLimit)
    ));
    assert_eq!(text, b"");
}

#[test]
fn only_an_exact_half_rounds_up() {
    let columns = [0.5_f64.next_down(), 0.5, 2.5, 999.5_f64.next_down(), -1e-17]
        .map(|column| Point::new(column, 0.0).cell().column);
    assert_eq!(columns, [0, 1, 3, 999, 0]);
}

fn all_events(mut field: PlayingField) -> Vec<PlayEvent> {
    let mut events = Vec::new();
    while field.play_move(&mut |event| events.push(event)).unwrap() == GameResultEnum::Ongoing {}
    events
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_play_ends_once(scenario in scenarios(30)) {
        let events = all_events(scenario.to_field().unwrap());
        prop_assert_eq!(events.iter().position(|event| matches!(event, PlayEvent::End { .. })), Some(events.len() - 1));
    }

    #[test]
    fn no_one_moves_further_than_their_speed(scenario in scenarios(30)) {
        let mut field = scenario.to_field().unwrap();
        while field.result() == GameResultEnum::Ongoing {
            let before = field.clone();
            field.play_round(&mut |_| {}).unwrap();
            for ((then, now), setup) in before.players().zip(field.players()).zip(&scenario.players) {
                prop_assert!(then.position().distance_to(now.position()) <= setup.speed + 1e-9);
            }
            let (then, now) = (before.ball().unwrap(), field.ball().unwrap());
            prop_assert!(!then.is_thrown() || then.position().distance_to(now.position()) <= now.speed() + 1e-9);
        }
    }

    #[test]
    fn the_order_of_adding_players_does_not_matter(
        (scenario, shuffled) in scenarios(30).prop_flat_map(|scenario| (Just(scenario.clone()), Just(scenario.players).prop_shuffle()))
    ) {
        let mut reordered = scenario.clone();
        reordered.players = shuffled;
        prop_assert_eq!(all_events(scenario.to_field().unwrap()), all_events(reordered.to_field().unwrap()));
    }
}
