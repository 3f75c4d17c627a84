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
        all.replace('O', "\u{1b}[31mO\u{1b}[0m"),
        all.replace(" - - - - - - - - - -\n", ""),
        plain[..plain.len() - 1].concat(),
        all.clone() + &plain[plain.len() - 1].repeat(2),
    ];
    for transcript in transcripts {
        check(MELEE, transcript).says(
            0,
            &[
                "Match under move-then-attack",
                "Only the grids were compared",
            ],
        );
    }
}

#[test]
fn both_rule_sets_are_tried_unless_one_is_named() {
    let other = grids("--rules move-or-attack -", MELEE);
    check(MELEE, other.concat()).says(0, &["Match under move-or-attack"]);
    let named = run("check -e melee --rules move-then-attack -", other.concat());
    named.says(
        1,
        &[
            "Turn 2",
            "from our rulings",
            "reading order",
            "eight surrounding squares",
            "--rules move-then-attack --round 2",
        ],
    );
    assert!(!named.out.contains("bug"));
    check(MELEE, other[..4].concat() + &other[3]).says(
        1,
        &[
            "move-or-attack agrees longest",
            "--rules move-or-attack --round 4",
        ],
    );
}

#[test]
fn a_grid_that_no_order_of_play_could_give_is_a_bug() {
    let plain = grids("-", PATROL);
    let bugs = [
        (
            plain[1].replacen("| ", "|O", 1),
            "the army of `O` has grown from 1 to 2",
        ),
        (
            plain[2].clone(),
            "the O at (2/2) has neither held that square nor marched one step",
        ),
        (
            plain[1].replace('O', " "),
            "the O at (0/0) is gone, with no enemy near it",
        ),
        (
            plain[1].replace('O', " ").replacen("| ", "|O", 1),
            "the O at (0/0) has not marched",
        ),
    ];
    for (second, reason) in bugs {
        check(PATROL, plain[0].clone() + &second).says(1, &["A bug in Turn 1", reason]);
    }
    check(PATROL, plain[0].replace('O', "E")).says(1, &["A bug in Turn 0"]);
    check(
        PATROL,
        plain[0].repeat(2) + &plain[1].replacen("| ", "|O", 1),
    )
    .says(1, &["from our rulings", "A later grid", "has grown"]);
}

#[test]
fn missing_and_misshapen_grids_never_match() {
    let plain = grids("-", PATROL);
    let (row, border) = ("| | | | | | | | | | |\n", " - - - - - - - - - -\n");
    let differences = [
        (String::new(), "Empty output"),
        ("Enter a file name:".into(), "No grid was found"),
        (plain[..3].concat(), "stops early"),
        (plain[1..].concat(), "Turn 0 is missing"),
        (
            plain.concat().replace("| |\n", "|\n"),
            "expected 10 squares in a row, found 9",
        ),
        (
            plain[0].replacen(&format!("{row}{border}"), "", 1) + &plain[1],
            "expected 10 rows, found 9",
        ),
        (
            plain.join(&format!("{row}{border}")),
            "expected 10 rows, found 11",
        ),
    ];
    for (transcript, kind) in differences {
        check(PATROL, transcript).says(1, &[kind]);
    }
    check(" ", "Draw!".into()).says(1, &["No grid was found"]);
}

#[test]
fn output_that_never_ends_still_gets_its_answer() {
    let (folder, plain) = (Folder::with(&[("map.txt", PATROL)]), grids("-", PATROL));
    folder
        .run_on_endless_input("check map.txt -", &plain.concat(), &plain[plain.len() - 1])
        .says(1, &["runs on"]);
    folder
        .run_on_endless_input("check map.txt -", "", "File name? \n")
        .says(1, &["No grid", "does not seem to end"]);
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
