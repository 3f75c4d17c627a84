use proptest::prelude::*;
use tefball::{Cell, Side};

use crate::strategies::{maps, seeded};
use crate::support::{Folder, Run, run};

/// The grids of a battle, each with its borders.
fn grids(arguments: &str, map: &str) -> Vec<String> {
    let lines: Vec<_> = run(arguments, map)
        .ok()
        .lines()
        .map(|line| format!("{line}\n"))
        .collect();
    lines.chunks_exact(21).map(<[String]>::concat).collect()
}

fn check(map: &str, transcript: String) -> Run {
    Folder::with(&[("map.txt", map)]).run("check map.txt -", transcript)
}

const MELEE: &str = include_str!("../../assets/melee.txt");
const PATROL: &str = "O\n\n\n\n\n\n\n\n\n   E";

#[test]
fn grids_match_however_they_are_dressed() {
    let plain = grids("-", MELEE);
    let all = plain.concat();
    let transcripts = [
        run("--debug -", MELEE).ok(),
        all.replace("|O", "| O ")
            .replace("|E", "| E ")
            .replace("| |", "|   |")
            .replace("|\n", "| \r\n"),
        format!(
            "=====\n| Orcs vs Elves |\n|      |\n=====\nFile name: {}",
            plain.join("Turn over\nO | E\nPress enter:")
        ),
        all.replace("\n|", "\n| 7 |"),
        all.replace("|\n", "|  Orcs: 9 | Elves: 9\n"),
        all.replace('O', "\u{1b}[31mO\u{1b}[0m"),
        all.replace(" - - - - - - - - - -\n", ""),
        plain[..plain.len() - 1].concat() + "The orcs have won",
        all.clone() + &plain[plain.len() - 1].repeat(2),
    ];
    for transcript in transcripts {
        check(MELEE, transcript).says(0, &["Match under move-then-attack"]);
    }
}

#[test]
fn both_rule_sets_are_tried_unless_one_is_named() {
    let other = grids("--rules move-or-attack -", MELEE);
    check(MELEE, other.concat()).says(0, &["Match under move-or-attack"]);
    let named = run("check -e melee --rules move-then-attack -", other.concat());
    named.says(1, &["Legal", "differs from move-then-attack in Turn 2"]);
    assert!(!named.out.contains("bug"));
}

#[test]
fn the_announced_ending_is_read_and_quoted() {
    let all = grids("-", MELEE).concat();
    for words in [
        "No elves are left, so the orcs have won",
        "The orcs beat the elves",
        "Das war's",
        "The elves have been conquered!",
        "The orcs have conquered!",
    ] {
        check(MELEE, format!("{all}{words}\n")).says(0, &[words]);
    }
    for words in ["Elves win!", "It's a draw", "Cease-fire"] {
        check(MELEE, format!("{all}{words}\n")).says(1, &["[wrong-ending]", words]);
    }
}

#[test]
fn a_grid_that_no_order_of_play_could_give_is_a_bug() {
    let plain = grids("-", PATROL);
    let bugs = [
        (
            plain[1].replacen("| ", "|O", 1),
            "There are more `O` than before",
        ),
        (plain[2].clone(), "The orc at (2/2) cannot have got there"),
        (plain[1].replace('O', " "), "(0/0)"),
        (plain[1].replace('O', " ").replacen("| ", "|O", 1), "(0/0)"),
    ];
    for (second, reason) in bugs {
        check(PATROL, plain[0].clone() + &second).says(1, &["This is a bug", "Turn 1", reason]);
    }
    check(PATROL, plain[0].replace('O', "E")).says(1, &["This is a bug", "map"]);
    check(PATROL, plain[0].repeat(3) + &plain[1]).says(1, &["This is a bug", "Turn 1"]);
}

#[test]
fn missing_and_misshapen_grids_never_match() {
    let plain = grids("-", PATROL);
    let (row, border) = ("| | | | | | | | | | |\n", " - - - - - - - - - -\n");
    let differences = [
        (String::new(), "The output is empty"),
        ("Enter a file name:".into(), "No grid was found"),
        (plain[..2].concat(), "give it that input"),
        (plain[..3].concat(), "stops early"),
        (plain[..3].concat(), "A battle goes on until"),
        (plain.concat().replace("| |\n", "|\n"), "has 10 of 9"),
        (
            plain[0].replacen(&format!("{row}{border}"), "", 1) + &plain[1],
            "has 9 of 10",
        ),
        (plain.join(&format!("{row}{border}")), "has 11 of 10"),
    ];
    for (transcript, kind) in differences {
        check(PATROL, transcript).says(1, &[kind]);
    }
    check(PATROL, plain[1..].concat()).says(0, &["Legal"]);
    check(" ", "Draw!".into()).says(1, &["No grid was found"]);
}

#[test]
fn another_drawing_is_said_to_be_beyond_check() {
    let usual = grids("-", PATROL).concat();
    let floors_of_underscores = usual.replace(" - - - - - - - - - -", "|_|_|_|_|_|_|_|_|_|_|");
    for transcript in [usual.replace('|', "#"), floors_of_underscores] {
        check(PATROL, transcript).says(1, &["can read only the usual drawing"]);
    }
}

#[test]
fn output_that_never_ends_still_gets_its_answer() {
    let (folder, plain) = (Folder::with(&[("map.txt", PATROL)]), grids("-", PATROL));
    folder
        .run_on_endless_input("check map.txt -", &plain.concat(), &plain[plain.len() - 1])
        .says(1, &["[no-ceasefire]", "never ends"]);
    folder
        .run_on_endless_input("check map.txt -", "", "File name? \n")
        .says(1, &["no grid", "never ends"]);
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The other rule set is a legitimate order of play, so it must never be called a bug.
    #[test]
    fn another_order_of_play_is_never_a_bug(map in maps()) {
        let line = |row| (0..map.width()).map(|column| map.get(Cell::new(column, row)).map_or('.', Side::glyph)).collect::<String>() + "\n";
        let folder = Folder::with(&[("map.txt", &(0..map.height()).map(line).collect::<String>())]);
        let checked = folder.run("check map.txt - --rules move-then-attack", folder.run("map.txt --rules move-or-attack", "").ok());
        prop_assert!(checked.code <= 1 && !checked.out.contains("bug"), "{}", checked.out);
    }
}

#[test]
fn a_battle_too_large_to_settle_is_not_accused_but_gets_a_lead() {
    let checked = check(MELEE, run("--plain - --mistake attacks-all", MELEE).ok());
    checked.says(1, &["[attacks-all]", "It may be legal"]);
    assert!(!checked.out.contains("bug"), "{}", checked.out);
}

#[test]
fn grids_that_are_no_turns_are_passed_over() {
    let plain = grids("-", PATROL);
    let (start, later) = (&plain[0], &plain[1..]);
    let doubled: String = later.iter().map(|grid| grid.repeat(2)).collect();
    for transcript in [
        start.clone() + &plain.concat(),
        start.clone() + &doubled,
        start.repeat(2) + &doubled,
    ] {
        check(PATROL, transcript).says(0, &["Match", "skipped the extra ones"]);
    }
    // Standing still from some turn on, or in one turn only, is no way of printing.
    let stalled = plain[..2].concat() + &plain[1].repeat(9);
    let hiccup = plain[..3].concat() + &plain[2..].concat();
    for transcript in [start.repeat(11), stalled, hiccup] {
        check(PATROL, transcript).says(1, &["This is a bug: no order of play"]);
    }
}

#[test]
fn words_around_a_right_ending_are_not_held_against_it() {
    let (quiet, short) = (grids("-", PATROL).concat(), grids("-", "OE"));
    let countdown = short.join("Ceasefire in 10 turns\n") + "No orc lives.\n";
    let crash = "Exception in thread \"main\" java.util.NoSuchElementException\n";
    for (map, transcript) in [
        (
            PATROL,
            quiet.clone() + "Ten turns without combat.\nResult: DRAW\n",
        ),
        (
            PATROL,
            quiet.clone() + "Nobody has attacked in a while, so it's a draw.\n",
        ),
        (PATROL, format!("{quiet}Ceasefire!\nPlay again? {crash}")),
        (PATROL, format!("{quiet}Ceasefire!\nPlay again?\n{quiet}")),
        (PATROL, grids("-", " ").concat() + &quiet),
        ("OE", countdown),
    ] {
        check(map, transcript).says(0, &[]);
    }
}

#[test]
fn marching_only_in_every_other_turn_is_no_way_of_printing() {
    let plain = grids("-", PATROL);
    let halting: String = plain[1..6].iter().map(|grid| grid.repeat(2)).collect();
    check(PATROL, format!("{}{halting}Ceasefire\n", plain[0]))
        .says(1, &["no order of play gives Turn 2"]);
}
