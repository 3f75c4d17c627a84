use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use tefball::Rules::{MoveOrAttack, MoveThenAttack};
use tefball::{BattleEvent, Cell, Outcome, Rules, Side, World};

use crate::strategies::{maps, seeded};
use crate::support::{Folder, case, map, run};

/// The debug lines of the given turn, counted from 1.
fn turn(text: &str, rules: Rules, number: usize) -> Vec<String> {
    let (mut world, mut lines) = (World::new(&map(text), rules), Vec::new());
    for _ in 0..number {
        lines.clear();
        world.play_turn(&mut |event| lines.push(event.to_string()));
    }
    lines
}

#[test]
fn each_marches_once_or_holds_for_the_first_reason_that_applies() {
    assert_eq!(
        turn("O        O\n O\n\n\n\n\n\n       E\nEO", MoveThenAttack, 1)[..6],
        [
            "O at (0/0) holds: (1/1) is occupied",
            "O at (0/9) holds: edge of the world",
            "O at (1/1) moves to (2/2)",
            "E at (7/7) moves to (6/6)",
            "E at (8/0) holds: enemy O at (8/1) is adjacent",
            "O at (8/1) holds: enemy E at (8/0) is adjacent",
        ]
    );
}

#[test]
fn an_entity_sees_the_world_as_those_before_it_left_it() {
    assert_eq!(
        turn("\n E\n  E      O", MoveThenAttack, 1)[..2],
        ["E at (1/1) moves to (0/0)", "E at (2/2) moves to (1/1)"]
    );
}

#[test]
fn one_that_has_just_marched_attacks_only_under_move_then_attack() {
    let (marches, holds) = (
        "O at (0/0) moves to (1/1)",
        "E at (2/2) holds: enemy O at (1/1) is adjacent",
    );
    let by_orc = "O at (1/1) attacks E at (2/2): hit points 15 -> 12";
    let (by_elf, end) = (
        "E at (2/2) attacks O at (1/1): hit points 10 -> 3",
        "turns since the last attack: 0",
    );
    assert_eq!(
        turn("O\n\n  E", MoveThenAttack, 1),
        [marches, holds, by_orc, by_elf, end]
    );
    assert_eq!(
        turn("O\n\n  E", MoveOrAttack, 1),
        [marches, holds, by_elf, end]
    );
}

#[test]
fn the_unconscious_neither_strike_nor_are_struck_and_leave_at_the_end_of_the_turn() {
    assert_eq!(
        turn("EEE\n OO", MoveThenAttack, 1)[5..],
        [
            "E at (0/0) attacks O at (1/1): hit points 10 -> 3",
            "E at (0/1) attacks O at (1/1): hit points 3 -> -4",
            "E at (0/2) attacks O at (1/2): hit points 10 -> 3",
            "O at (1/2) attacks E at (0/1): hit points 15 -> 12",
            "O at (1/1) is unconscious and is removed",
            "turns since the last attack: 0",
        ]
    );
}

#[test]
fn under_move_or_attack_the_unconscious_leave_at_once() {
    assert_eq!(
        turn("EEE\n O", MoveOrAttack, 1)[3..],
        [
            "E at (0/1) attacks O at (1/1): hit points 3 -> -4",
            "O at (1/1) is unconscious and is removed",
            "E at (0/2) holds: edge of the world",
            "turns since the last attack: 0",
        ]
    );
}

#[test]
fn an_attack_restarts_the_count_of_quiet_turns() {
    let quiet = [1, 2, 3].map(|number| {
        turn("O\n\n\n\n\n     E", MoveThenAttack, number)
            .pop()
            .unwrap()
    });
    assert_eq!(
        quiet.map(|line| line.chars().last().unwrap()),
        ['1', '0', '0']
    );
}

#[test]
fn a_world_tells_its_rules_and_its_quiet_turns() {
    let mut world = World::new(&map("E        O"), MoveOrAttack);
    (0..3).for_each(|_| world.play_turn(&mut |_| {}));
    assert_eq!((world.rules(), world.quiet_turns()), (MoveOrAttack, 3));
}

#[test]
fn no_one_stands_outside_the_map() {
    let mut map = map("\nO");
    for outside in [Cell::new(10, 0), Cell::new(0, 10)] {
        assert_eq!(map.get(outside), None);
        assert!(map.set(outside, Some(Side::Elves)).is_err());
    }
}

#[test]
fn each_ending_comes_on_time() {
    let endings = [
        (" ", Outcome::Draw, 0, "Draw: no one is left."),
        ("O", Outcome::OrcsWin, 0, "The orcs win."),
        ("OOO\nOEO", Outcome::OrcsWin, 1, "The orcs win."),
        ("OE", Outcome::ElvesWin, 2, "The elves win."),
        (
            "E        O",
            Outcome::Ceasefire,
            10,
            "Ceasefire: no attacks for 10 turns.",
        ),
    ];
    for (text, outcome, turns, last_line) in endings {
        let mut world = World::new(&map(text), MoveThenAttack);
        (0..20).for_each(|_| world.play_turn(&mut |_| {}));
        assert_eq!(
            (world.outcome(), world.turns_played()),
            (Some(outcome), turns),
            "{text}"
        );
        assert_eq!(outcome.to_string(), last_line);
    }
}

#[test]
fn every_square_has_a_line_on_all_four_sides() {
    let (border, empty) = (" - - - - - - - - - -\n", "| | | | | | | | | | |\n");
    let rest = format!("{empty}{border}").repeat(9);
    assert_eq!(
        run("--plain -", " O").ok(),
        format!("{border}| |O| | | | | | | | |\n{border}{rest}The orcs win.\n")
    );
}

#[test]
fn the_pause_toggles_debug_mode_and_stops_prompting_at_the_end_of_input() {
    const PROMPT: &str = "Press Enter to continue (d toggles debug): ";
    let folder = Folder::with(&[("map.txt", "E        O")]);
    let played = folder.run("--plain map.txt", "dd\n  D \r\nd\n");
    let words: Vec<_> = played
        .out
        .lines()
        .filter(|line| !line.starts_with([' ', '|']))
        .collect();
    assert_eq!(
        words,
        [
            "Debug mode is on.",
            "[debug] E at (0/0) holds: edge of the world",
            "[debug] O at (0/9) holds: edge of the world",
            "[debug] turns since the last attack: 3",
            "Debug mode is off.",
            "Ceasefire: no attacks for 10 turns.",
        ]
    );
    assert_eq!(played.err, PROMPT.repeat(4));
    for arguments in ["--plain --no-pause map.txt", "map.txt"] {
        let played = folder.run(arguments, "d\n");
        assert_eq!((&*played.err, played.out.contains("ebug")), ("", false));
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_battle_ends_and_keeps_its_invariants(map in maps(), rules in prop::sample::select(Rules::ALL)) {
        let mut world = World::new(&map, rules);
        while world.outcome().is_none() {
            prop_assert!(world.turns_played() < 1000);
            let before: HashMap<_, _> = world.entities().map(|entity| (entity.id, entity.hit_points)).collect();
            let mut deeds = Vec::new();
            loop {
                world.play_move(&mut |event| match event {
                    BattleEvent::March { entity, .. } => deeds.push((entity.id, "march")),
                    BattleEvent::Attack { entity, .. } => deeds.push((entity.id, "attack")),
                    _ => {}
                });
                prop_assert_eq!(world.entities().map(|entity| entity.square).collect::<HashSet<_>>().len(), world.entities().count());
                if world.is_between_turns() {
                    break;
                }
            }
            prop_assert_eq!(deeds.iter().collect::<HashSet<_>>().len(), deeds.len());
            prop_assert!(world.entities().all(|entity| (1..=before[&entity.id]).contains(&entity.hit_points)));
        }
    }
}

/// The expected text comes from a separate model of the rules.
#[test]
fn the_cases_give_their_expected_text() {
    let cases =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/battle")).unwrap();
    let names: Vec<_> = cases
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    let expected: Vec<_> = names
        .iter()
        .filter_map(|name| name.strip_suffix(".expected")?.split_once('.'))
        .collect();
    assert_eq!(expected.len(), 10);
    for (map, rules) in expected {
        let played = run(
            &format!("--debug --rules {rules} -"),
            case(&format!("battle/{map}.txt")),
        );
        assert_eq!(
            played.ok(),
            case(&format!("battle/{map}.{rules}.expected")),
            "{map} {rules}"
        );
    }
}
