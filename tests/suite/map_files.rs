use tefball::{Cell, Side, input};

use crate::support::{Folder, assert_has, every_way_of_saving, load, map, run};

#[test]
fn every_encoding_and_line_end_gives_the_same_map() {
    for bytes in every_way_of_saving("\n\u{a0}O\n\n   E\n") {
        let occupants: Vec<_> = map(&bytes).occupants().collect();
        assert_eq!(
            occupants,
            [
                (Cell::new(1, 1), Side::Orcs),
                (Cell::new(3, 3), Side::Elves)
            ],
            "{bytes:?}"
        );
    }
}

#[test]
fn sloppy_maps_mean_the_exact_one() {
    let exact = format!("O         \n E        \n{}", "          \n".repeat(8));
    let sloppy = [
        "O\n E",
        "o\n.e\n\n\n",
        "O          \n E        \t\t\n",
        &format!("{exact}\t\n   \n"),
        exact.trim_end_matches('\n'),
    ];
    for text in sloppy {
        assert_eq!(map(text), map(&exact), "{text:?}");
        assert_eq!(
            input::load("map.txt".as_ref(), text.as_bytes())
                .unwrap()
                .warning,
            None
        );
    }
}

#[test]
fn a_larger_map_takes_its_size_from_its_lines() {
    let sizes = [
        ("...........O\nE...........\n\n\n".to_owned(), (12, 10)),
        ("O\n".repeat(11), (10, 11)),
        ((".".repeat(100) + "\n").repeat(100), (100, 100)),
    ];
    for (text, size) in sizes {
        assert_eq!((map(&text).width(), map(&text).height()), size);
    }
}

#[test]
fn a_size_that_may_surprise_gets_a_warning() {
    let only_spaces_outside = run(
        "--plain -",
        format!("O          \n{}", "           \n".repeat(10)),
    );
    assert_has(&only_spaces_outside.err, "plays as 10x10; write `.`");
    assert_eq!(only_spaces_outside.ok(), run("--plain -", "O").ok());
    assert_has(&run("--plain -", "O..........  \n").err, "plays as 13x10");
}

#[test]
fn a_larger_map_gets_a_warning_only_if_spaces_make_it_larger_than_its_dots() {
    let warnings = [
        ("O..........\n".to_owned(), false),
        (".\n".repeat(11), false),
        ("...........\n".repeat(11), false),
        ("          O \n".to_owned(), false),
        ("O.......... \n".to_owned(), true),
        (".\n".repeat(11) + " \n", true),
    ];
    for (text, warns) in warnings {
        let contents = input::load("map.txt".as_ref(), text.as_bytes()).unwrap();
        assert_eq!(contents.warning.is_some(), warns, "{text:?}");
    }
}

#[test]
fn errors_give_the_place_and_a_hint() {
    let errors = [
        ("", "map.txt: the file is empty"),
        (
            "O\n \tE",
            "map.txt:2:2: expected `O`, `E`, a space or `.` in a battle map, found a tab",
        ),
        (
            "\u{a0}0",
            "map.txt:1:2: expected `O`, `E`, a space or `.` in a battle map, found `0`; that is a zero",
        ),
        ("O\tE", "a tab has no fixed width"),
        ("|O|E|", "found `|`; a map has no lines between its squares"),
        (
            "O,E,O",
            "found `,`; a map has one character for each square",
        ),
        ("O\u{200b}", "(U+200B)"),
        ("My battle\nO", "looks like a title"),
        ("{\\rtf1\\ansi O}", "map.txt:1:1: this is an RTF document"),
        ("PK\u{3}\u{4}\0", "Word document"),
        ("O\0 \0", "UTF-16 without a byte-order mark"),
        (
            "          \n          \n           E",
            "map.txt:3:12: `E` lies outside",
        ),
        (
            "           E\n            \n   ",
            "line 3 has 3 characters and line 1 has 12",
        ),
        (
            &".".repeat(101),
            "map.txt:1:101: the map is 101x10, and the limit for a side is 100",
        ),
        (&"O\n".repeat(101), "map.txt:101:1: the map is 10x101"),
    ];
    for (text, message) in errors {
        assert_has(&load("map.txt", text).unwrap_err(), message);
    }
}

#[test]
fn a_lone_stray_letter_gets_no_hint() {
    let error = load("map.txt", "O X E").unwrap_err();
    assert!(error.ends_with("found `X`"), "{error}");
}

#[test]
fn an_error_in_the_map_of_a_puzzle_points_at_its_row() {
    let mut puzzle: serde_json::Value =
        serde_json::from_str(include_str!("../../assets/puzzles/first-fight.json")).unwrap();
    puzzle["start"] = serde_json::json!(["O", "E", "X"]);
    Folder::with(&[("mine.json", &puzzle.to_string())])
        .run("puzzles mine.json --json", "")
        .refused("start[2]: expected `O`, `E`, a space or `.`");
}
