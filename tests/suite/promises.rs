//! What earlier releases saved and printed. c5d3401 wrote the files in `tests/cases/released/`, and d9256a1
//! those in the folder of its name there.

use serde_json::Value;

use crate::jdk::{add_solution, has_jdk};
use crate::support::{Folder, case, map};

fn saved_files() -> Folder {
    let folder = Folder::with(&[]);
    for name in ["slant.json", "Slant.java", "skirmish.txt", "two-fronts.txt"] {
        folder.write(name, case(&format!("released/{name}")));
    }
    folder
}

#[test]
fn its_scenario_opens_whole() {
    let folder = saved_files();
    folder.run("export slant.json -o again.json", "").ok();
    assert_eq!(folder.read("again.json"), folder.read("slant.json"));
}

#[test]
fn its_maps_open_whole() {
    for (name, size) in [("skirmish.txt", (10, 10)), ("two-fronts.txt", (40, 20))] {
        let text = case(&format!("released/{name}"));
        let opened = map(&text);
        assert_eq!((opened.width(), opened.height()), size);
        let letters = text.lines().enumerate().flat_map(|(row, line)| {
            line.char_indices()
                .filter(|(_, glyph)| glyph.is_alphabetic())
                .map(move |(column, glyph)| (column, row, glyph))
        });
        assert!(
            opened
                .occupants()
                .map(|(square, side)| (square.column, square.row, side.glyph()))
                .eq(letters)
        );
    }
}

#[test]
fn its_text_is_printed_byte_for_byte() {
    let commands = [
        ("--plain slant.json", "slant.plain"),
        ("Slant.java --game 1", "slant.plain"),
        ("throws slant.json", "slant.throws"),
        (
            "--plain --debug --no-pause --rules move-or-attack skirmish.txt",
            "skirmish.plain",
        ),
    ];
    for (arguments, printed) in commands {
        assert_eq!(
            saved_files().run(arguments, "").ok(),
            case(&format!("released/{printed}")),
            "{arguments}"
        );
    }
}

#[test]
fn its_json_lines_are_the_same() {
    let values = |text: String| {
        text.lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect::<Vec<Value>>()
    };
    for (file, printed) in [
        ("slant.json", "slant.jsonl"),
        ("skirmish.txt", "skirmish.jsonl"),
    ] {
        let ours = saved_files().run(&format!("--json {file}"), "").ok();
        assert_eq!(values(ours), values(case(&format!("released/{printed}"))));
    }
}

#[test]
fn its_flags_and_exit_codes_hold() {
    let (folder, text) = (saved_files(), case("released/slant.plain"));
    folder.write("invalid.json", case("tefball/no-quarterback.json"));
    folder.write("right.out", &text);
    folder.write("wrong.out", text.replacen('R', "D", 1));
    let codes = [
        ("--version", 0),
        (
            "--example sack --autoplay --speed 4 --round 2 --no-mouse",
            0,
        ),
        ("examples", 0),
        ("completions bash", 0),
        ("check slant.json right.out", 0),
        ("check slant.json wrong.out", 1),
        ("check skirmish.txt right.out --rules move-then-attack", 1),
        ("export slant.json -o S.java --package a.b", 0),
        ("export slant.json -o S.java", 2),
        ("export slant.json --output S.java --force", 0),
        ("export -e sack -o s.gif --speed 4", 0),
        ("export invalid.json -o kept.json", 0),
        ("--plain invalid.json", 1),
        ("--json invalid.json", 1),
        ("throws invalid.json", 1),
        ("throws skirmish.txt", 2),
        ("missing.json", 2),
        ("--no-such-flag", 2),
    ];
    for (arguments, code) in codes {
        assert_eq!(folder.run(arguments, "").code, code, "{arguments}");
    }
}

#[test]
fn the_second_release_s_scenario_and_findings_hold() {
    let released = |name: &str| case(&format!("released/d9256a1/{name}"));
    let folder = saved_files();
    folder.write("eleven.json", released("eleven.json"));
    folder.write("mistaken.plain", released("mistaken.plain"));
    folder.run("export eleven.json -o again.json", "").ok();
    assert_eq!(folder.read("again.json"), released("eleven.json"));
    for (arguments, printed, code) in [
        (
            "--plain slant.json --mistake throws-on-arrival",
            "mistaken.plain",
            0,
        ),
        ("check slant.json mistaken.plain --json", "check.json", 1),
        ("coverage slant.json --json", "coverage.json", 0),
    ] {
        let ours = folder.run(arguments, "");
        // `coverage` used to ask for a test of a repeated index, which `test` leaves out.
        let expected = released(printed).replace(r#","accepts-repeated-index""#, "");
        assert_eq!((ours.code, ours.out), (code, expected), "{arguments}");
    }
}

/// The counts differ, since games that the course rules out are no longer played.
#[test]
fn the_second_release_s_keys_and_columns_of_test_keep_their_order() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    add_solution(&folder, "tefball", "tefball", &[]);
    let printed = folder.run("test tefball --json --csv marks.csv", "").ok();
    let [old, new] = [case("released/d9256a1/test.json"), printed]
        .map(|text| serde_json::from_str::<Value>(&text).unwrap());
    for (key, value) in old.as_object().unwrap() {
        match key.as_str() {
            "passed" | "total" => assert_eq!(new[key], new["cases"].as_array().unwrap().len()),
            "cases" => assert_eq!(new[key][0], value[0]),
            _ => assert_eq!(&new[key], value, "{key}"),
        }
    }
    let old_table = case("released/d9256a1/test.csv");
    assert!(
        folder
            .read("marks.csv")
            .starts_with(old_table.lines().next().unwrap())
    );
}
