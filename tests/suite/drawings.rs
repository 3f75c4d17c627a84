//! `tefball test` marks a battle by what it does, however it is drawn or worded.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::Value;

use crate::jdk::{add_solution, failed_requirements, has_jdk, rows_of};
use crate::support::{Folder, assert_has};

/// The characters of one way to draw a grid.
#[derive(Clone, Debug)]
struct Drawing {
    wall: char,
    corner: char,
    floor: char,
    empty: char,
    /// The spaces on each side of a letter, and the lines above and below it.
    padding: (usize, usize),
    /// The number of the first row, if rows and columns are labelled.
    first_label: Option<usize>,
    has_colours: bool,
    banner: &'static str,
    side_text: &'static str,
}

fn drawings() -> impl Strategy<Value = Drawing> {
    let lines = select(vec![
        ('|', '+', '-'),
        ('|', '|', '_'),
        ('#', '#', '#'),
        ('║', '╬', '═'),
        (':', ' ', '~'),
        ('I', 'x', 'x'),
    ]);
    let banners = select(vec!["", "=== ORCS vs ELVES ===", "| O | E | O | E |"]);
    let extras = (
        proptest::option::of(0..2_usize),
        any::<bool>(),
        banners,
        select(vec!["", "  O = orc | E = elf"]),
    );
    (
        lines,
        select(vec![' ', '.', '·']),
        (0..3_usize, 0..2_usize),
        extras,
    )
        .prop_map(
            |(
                (wall, corner, floor),
                empty,
                padding,
                (first_label, has_colours, banner, side_text),
            )| Drawing {
                wall,
                corner,
                floor,
                empty,
                padding,
                first_label,
                has_colours,
                banner,
                side_text,
            },
        )
}

impl Drawing {
    /// Java for the fixture's `print` method.
    fn java(&self) -> String {
        let Self {
            wall,
            corner,
            floor,
            empty,
            banner,
            side_text,
            ..
        } = self;
        let (pad, width) = (" ".repeat(self.padding.0), 2 * self.padding.0 + 1);
        let margin = if self.first_label.is_some() {
            "   "
        } else {
            ""
        };
        let line_of = |edge: char, fill: char| {
            format!(
                "{margin}{edge}{}",
                format!("{}{edge}", fill.to_string().repeat(width)).repeat(10)
            )
        };
        let (rule, spacer) = (
            line_of(*corner, *floor),
            (line_of(*wall, ' ') + "\\n").repeat(self.padding.1),
        );
        let (header, label) =
            self.first_label
                .map_or((String::new(), "\"\"".to_owned()), |first| {
                    let numbers: String = (first..first + 10)
                        .map(|number| format!(" {:^width$}", number % 10))
                        .collect();
                    (
                        format!("{margin}{numbers}\\n"),
                        format!("String.format(\"%2d \", r + {first})"),
                    )
                });
        let letter = if self.has_colours {
            r#"(e.glyph == 'O' ? "\033[31m" : "\033[1;92m") + e.glyph + "\033[0m""#
        } else {
            r#""" + e.glyph"#
        };
        format!(
            r#"void print() {{
                System.out.println("{banner}\n{header}{rule}");
                for (int r = 0; r < SIZE; r++) {{
                    String line = "{spacer}" + {label} + "{wall}";
                    for (int c = 0; c < SIZE; c++) {{
                        Entity e = at(r, c);
                        line += "{pad}" + (e == null ? "{empty}" : {letter}) + "{pad}{wall}";
                    }}
                    System.out.println(line + (r == 1 ? "{side_text}" : "") + "\n{spacer}{rule}");
                }}
            }}
            void printAsUsual() {{"#
        )
    }
}

type Change = (&'static str, &'static str);

const PLACE: &str = r#"glyph + " at (" + row + "/" + column + ")""#;
const MARCH: &str = r#"e + " moves to (" + r + "/" + c + ")""#;
const HOLD: &str = r#"e + " is held by " + target(e)"#;
const ATTACK: &str = r#"e + " attacks " + target + ": " + target.hitPoints + " -> " + (target.hitPoints - e.damage)"#;

/// Ways to write a place, for an entity and for the square that it marches to.
const PLACES: [[Change; 2]; 3] = [
    [
        (PLACE, r#"glyph + " x=" + (column + 1) + " y=" + (row + 1)"#),
        (MARCH, r#"e + " moves to x=" + (c + 1) + " y=" + (r + 1)"#),
    ],
    [
        (
            PLACE,
            r#"glyph + "\n  row: " + row + "\n  column: " + column"#,
        ),
        (MARCH, r#"e + "\n  new row: " + r + "\n  new column: " + c"#),
    ],
    [
        (
            PLACE,
            r#"(glyph == 'O' ? "Orc on " : "Elf on ") + (char) ('A' + column) + (row + 1)"#,
        ),
        (MARCH, r#"e + " steps to " + (char) ('A' + c) + (r + 1)"#),
    ],
];
const HOLDS: [Change; 2] = [
    (HOLD, HOLD),
    (HOLD, r#"e + " is held\nenemy: " + target(e)"#),
];
const ATTACKS: [Change; 3] = [
    (
        ATTACK,
        r#"e + " attacks " + target + "\nbefore: " + target.hitPoints + "\nafter: " + (target.hitPoints - e.damage)"#,
    ),
    (
        ATTACK,
        r#""-- attack --\nattacker " + e + "\ntarget " + target + "\nhp " + target.hitPoints + "\ndamage " + e.damage + "\nhp " + (target.hitPoints - e.damage)"#,
    ),
    (
        ATTACK,
        r#"target.hitPoints + " -> " + (target.hitPoints - e.damage) + " for " + target + ", hit by " + e"#,
    ),
];

/// Each comes with the one feature that it breaks.
const FAULTS: [(Change, &str); 6] = [
    (("return hitPoints > 0;", "return hitPoints >= 0;"), "10"),
    (("TURNS = 10", "TURNS = 5"), "14"),
    (("\"The orcs win.\"", "\"The elves win.\""), "11"),
    (("inside && at(r, c) == null", "inside"), "7"),
    (("!World.debug;", "true;"), "2"),
    (("int c = e.column + e.step;", "int c = e.column + 1;"), "5"),
];

/// The requirements of a row, with the numbers of lines taken out of their reasons.
fn marks_of(row: &Value) -> Vec<String> {
    let marks = row["requirements"]
        .as_array()
        .unwrap()
        .iter()
        .map(Value::to_string);
    let without_line = |mark: String| match mark.split_once("(line ") {
        Some((start, rest)) => {
            start.to_owned() + rest.trim_start_matches(|c: char| c.is_ascii_digit())
        }
        None => mark,
    };
    marks.map(without_line).collect()
}

fn names_with(row: &Value, verdict: &str) -> String {
    let marks = row["requirements"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|mark| mark["verdict"] == verdict);
    marks
        .map(|mark| mark["name"].as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn any_drawing_and_any_messages_give_the_report_of_the_usual_ones() {
    if !has_jdk() {
        return;
    }
    // Starting Java is slow, so the seeded cases are drawn first and then marked as one class.
    let mut random = TestRunner::deterministic();
    let (folder, mut names) = (Folder::with(&[]), Vec::new());
    for (index, (fault, _)) in FAULTS.into_iter().enumerate() {
        let print = drawings().new_tree(&mut random).unwrap().current().java();
        let mut changes = vec![
            ("void print() {", print.as_str()),
            HOLDS[index % 2],
            ATTACKS[index / 2],
        ];
        changes.extend(PLACES[index % 3]);
        add_solution(&folder, &format!("sound-{index}"), "battle", &changes);
        changes.push(fault);
        add_solution(&folder, &format!("faulty-{index}"), "battle", &changes);
        add_solution(&folder, &format!("usual-{index}"), "battle", &[fault]);
        names.push(format!("sound-{index} faulty-{index} usual-{index}"));
    }
    let rows = rows_of(&folder, &names.join(" "));
    assert_eq!(rows.len(), 3 * FAULTS.len());
    for (rows, (_, feature)) in rows.chunks(3).zip(FAULTS) {
        let [sound, faulty, usual] = rows else {
            unreachable!()
        };
        assert_eq!(
            names_with(sound, "pass").split(' ').count(),
            14,
            "{} {}",
            sound["dir"],
            sound["requirements"]
        );
        assert_eq!(failed_requirements(usual), [feature]);
        assert_eq!(marks_of(faulty), marks_of(usual), "{}", faulty["dir"]);
        assert_eq!(faulty["names"], usual["names"]);
    }
}

/// Marks a class in which each student is the fixture with some changes. Each comes with the features that
/// should fail, be blocked and be unchecked.
fn assert_marks(class: &[(&[Change], [&str; 3])]) -> Folder {
    let folder = Folder::with(&[]);
    let names: Vec<String> = (0..class.len()).map(|index| format!("s{index}")).collect();
    for (name, (changes, _)) in names.iter().zip(class) {
        add_solution(&folder, name, "battle", changes);
    }
    let rows = rows_of(
        &folder,
        &format!("{} --csv marks.csv --reports r", names.join(" ")),
    );
    assert_eq!(rows.len(), class.len());
    for (row, (changes, expected)) in rows.iter().zip(class) {
        let found = ["fail", "blocked", "unchecked"].map(|verdict| names_with(row, verdict));
        assert_eq!(found, *expected, "{changes:?} {}", row["requirements"]);
    }
    folder
}

#[test]
fn a_fact_that_debug_mode_leaves_out_fails_its_feature_alone() {
    if !has_jdk() {
        return;
    }
    let numbered_turns = (
        r#""turns since the last attack: " + quietTurns"#,
        r#""turn " + ++turn"#,
    );
    let long_attack = (
        ATTACK,
        r#""a\nb\nc\nd\nf\ng\nh\n" + e + " attacks " + target + "\nleft: " + (target.hitPoints - e.damage)"#,
    );
    let folder = assert_marks(&[
        (&[long_attack], ["9", "", ""]),
        (
            &[(
                ATTACK,
                r#"e + " attacks " + target.glyph + ": " + target.hitPoints + " -> " + (target.hitPoints - e.damage)"#,
            )],
            ["9", "", ""],
        ),
        (
            &[(PLACE, r#""(" + row + "/" + column + ")""#)],
            ["9", "", ""],
        ),
        (&[(HOLD, r#"e + " is held""#)], ["8", "", ""]),
        (
            &[(
                MARCH,
                r#"(e.glyph == 'O' ? "O" : e) + " moves to (" + r + "/" + c + ")""#,
            )],
            ["4", "", ""],
        ),
        (
            &[(
                MARCH,
                r#"e + " moves to (" + (e.row + 1) + "/" + (e.column + 1) + ")""#,
            )],
            ["5", "", ""],
        ),
        (
            &[
                numbered_turns,
                ("int quietTurns = 0;", "int quietTurns = 0, turn = 0;"),
            ],
            ["14", "", ""],
        ),
    ]);
    assert_has(&folder.read("r/s0/report.txt"), "left: 9");
    folder
        .run("test s0 --no-locate", "")
        .says(1, &["more lines left out; --only 9 shows all"]);
}

#[test]
fn a_tick_means_that_it_was_seen_and_only_the_unseen_is_blocked() {
    if !has_jdk() {
        return;
    }
    let folder = assert_marks(&[
        (
            &[
                ("The orcs win.", "Winner: Elves"),
                ("The elves win.", "Winner: Orcs"),
            ],
            ["", "", "11 12"],
        ),
        (
            &[
                ("\"The orcs win.\"", "\"Elves won\""),
                ("\"The elves win.\"", "\"Orcs won\""),
            ],
            ["11 12", "", ""],
        ),
        (
            &[
                ("TURNS = 10", "TURNS = 5"),
                ("Ceasefire: no attacks for 10 turns.", "Peace at last"),
            ],
            ["14", "", ""],
        ),
        (
            &[("return hitPoints > 0;", "return hitPoints >= 0;")],
            ["10", "", ""],
        ),
        (
            &[(
                "if (target(e) != null) {",
                "if (target(e) != null && (target(e).row == e.row || target(e).column == e.column)) {",
            )],
            ["8", "", ""],
        ),
    ]);
    assert_has(
        &folder.read("marks.csv"),
        r#"11 was not checked (it says ""Winner: Elves"")"#,
    );
    assert_has(&folder.read("r/s2/report.txt"), "after 5 quiet turns");
    let report = folder.read("r/s3/report.txt");
    assert_has(&report.replace('\n', " "), "the fight around (4/4)");
    let marked: Vec<&str> = report
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()) && line.contains("[E]"))
        .collect();
    assert_eq!(marked, ["4 . . . O[E]O . . . .   4 . . . O[E]O . . . ."]);
    assert!(
        !report.contains("[O]") && !report.contains("[.]"),
        "{report}"
    );
}

#[test]
fn a_missing_line_or_square_fails_feature_3() {
    if !has_jdk() {
        return;
    }
    let folder = assert_marks(&[
        (
            &[("new StringBuilder(\"|\")", "new StringBuilder(r + \" \")")],
            ["3", "", ""],
        ),
        (
            &[(
                "? ' ' : e.glyph).append('|')",
                "? '.' : e.glyph).append(' ')",
            )],
            ["3", "", ""],
        ),
        (
            &[(
                "System.out.println(line);\n            System.out.println(rule);",
                "System.out.println(line); if (r < 9) System.out.println(rule);",
            )],
            ["3", "", ""],
        ),
        (
            &[(
                "for (int c = 0; c < SIZE; c++) {",
                "for (int c = 0; c < SIZE - 1; c++) {",
            )],
            ["3", "1 4 5 6 7 8 9 10 11 12 13 14", ""],
        ),
        (
            &[("world.print();", "")],
            ["3", "1 4 5 6 7 8 9 10 11 12 13 14", ""],
        ),
    ]);
    let reasons = [
        "to the left of its first column",
        "between its columns",
        "below its last row",
        "has 10 of 9",
        "draws no grid",
    ];
    for (index, reason) in reasons.into_iter().enumerate() {
        assert_has(
            &folder
                .read(&format!("r/s{index}/report.txt"))
                .replace('\n', " "),
            reason,
        );
    }
}

#[test]
fn a_drawing_that_we_cannot_learn_fails_no_one() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    add_solution(
        &folder,
        "ann",
        "battle",
        &[(
            "e == null ? ' ' : e.glyph",
            "e == null ? \"\" : \"(\" + e.glyph + \")\"",
        )],
    );
    let tested = folder.run("test ann --json --no-locate", "");
    assert_eq!(tested.code, 2);
    assert_has(&tested.err, "we cannot read its grid");
    let row: Value = serde_json::from_str(&tested.out).unwrap();
    assert_eq!(
        (&row["verdict"], names_with(&row, "pass")),
        (&"error".into(), "1 2".to_owned())
    );
    assert_eq!(
        names_with(&row, "unchecked"),
        "3 4 5 6 7 8 9 10 11 12 13 14"
    );
}

#[test]
fn a_program_may_open_pause_and_draw_when_it_likes() {
    if !has_jdk() {
        return;
    }
    let start = "int quietTurns = 0;";
    let two_grids_in_a_row_with_walls_like_floors = [
        (start, "int quietTurns = 0; world.print();"),
        (
            "while (true) {\n            world.print();",
            "while (true) {",
        ),
        (
            "world.removeUnconscious();",
            "world.removeUnconscious(); world.print();",
        ),
        (" - - - - - - - - - -", "*********************"),
        ("StringBuilder(\"|\")", "StringBuilder(\"*\")"),
        ("append('|')", "append('*')"),
    ];
    assert_marks(&[
        (&two_grids_in_a_row_with_walls_like_floors, ["", "", ""]),
        (
            &[(
                "System.out.println(\"Name of",
                "System.out.println(\"Title. Press Enter.\"); readLine(); System.out.println(\"Name of",
            )],
            ["", "", ""],
        ),
        (
            &[(
                start,
                "int quietTurns = 0; System.out.println(\"Press Enter to begin\"); readLine();",
            )],
            ["", "", ""],
        ),
        (
            &[
                (start, "int quietTurns = 0; boolean begun = false;"),
                (
                    "world.print();",
                    "if (begun || ending(world, 0) != null) world.print(); begun = true;",
                ),
            ],
            ["", "", ""],
        ),
        (
            &[(
                "String line = lines.get(r);",
                "String line = lines.get(r); System.out.println(line);",
            )],
            ["", "", ""],
        ),
    ]);
}
