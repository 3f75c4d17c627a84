//! `tefball test` pointing to the line that one small edit cures.

use serde_json::{Value, json};

use crate::jdk::{add_solution, has_jdk};
use crate::support::{Folder, assert_has};

const ROW_FOR_COLUMN: (&str, &str) = ("double dy = to.row - row;", "double dy = to.row - col;");
const DEBUG_STAYS_ON: (&str, &str) = ("World.debug = !World.debug;", "World.debug = true;");

fn solution(game: &str, changes: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&[]);
    add_solution(&folder, "ann", game, changes);
    folder
}

#[track_caller]
fn located(folder: &Folder, arguments: &str) -> Vec<Value> {
    let tested = folder.run(&format!("test --json {arguments}"), "");
    assert_eq!(tested.code, 1, "{tested:#?}");
    let rows = tested
        .out
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    rows.map(|row| row["located"].clone()).collect()
}

/// Asserts that the line is among those shown, and that each edit that is shown makes the solution pass.
#[track_caller]
fn assert_finds(game: &str, changes: &[(&str, &str)], file: &str, line: usize) {
    let folder = solution(game, changes);
    let found = located(&folder, "ann --show-fix").remove(0);
    let found = found.as_array().unwrap();
    assert!(
        found
            .iter()
            .any(|one| one["file"] == file && one["line"] == line),
        "{found:#?}"
    );
    assert!(found.len() <= 3);
    for one in found {
        assert_eq!(one["cures"], "all");
        let path = format!("ann/{}", one["file"].as_str().unwrap());
        let faulty = folder.read(&path);
        let mut lines: Vec<&str> = faulty.lines().collect();
        lines[one["line"].as_u64().unwrap() as usize - 1] = one["fixed"].as_str().unwrap();
        folder.write(&path, lines.join("\n"));
        folder.run("test ann --no-locate", "").ok();
        folder.write(&path, faulty);
    }
}

#[test]
fn the_hint_follows_the_report_and_keeps_the_edit_to_itself() {
    if !has_jdk() {
        return;
    }
    let folder = solution("tefball", &[ROW_FOR_COLUMN]);
    let faulty = folder.read("ann/Point.java");
    let report = folder.run("test ann --no-locate", "");
    let tested = folder.run("test ann --reports reports", "");
    assert_eq!((tested.code, report.code), (1, 1));
    let hint = tested.out.strip_prefix(&report.out).unwrap();
    insta::assert_snapshot!(hint);
    assert!(folder.read("reports/ann/report.txt").ends_with(hint));
    assert_eq!(folder.read("ann/Point.java"), faulty);
}

#[test]
fn a_cast_for_a_rounding_is_found() {
    if has_jdk() {
        let slip = (
            "Math.round(col) == Math.round(other.col)",
            "(int) col == (int) other.col",
        );
        assert_finds("tefball", &[slip], "Point.java", 25);
    }
}

#[test]
fn a_missing_assignment_is_found_in_a_file_with_accents_and_windows_line_ends() {
    if has_jdk() {
        let changes = [
            ("            ball.at = at;\n", ""),
            ("final class", "/* é 😀 */ final class"),
            ("\n", "\r\n"),
        ];
        assert_finds("tefball", &changes, "Quarterback.java", 18);
    }
}

#[test]
fn a_constant_in_a_battle_is_found_though_the_program_exits_and_assigns_in_a_condition() {
    if has_jdk() {
        let changes = [
            ("SIZE = 10", "SIZE = 9"),
            ("                return;", "                System.exit(0);"),
            (
                "int quietTurns = 0;",
                "int quietTurns = 0; String s; for (int i = 0; i < 1 && (s = \"\") != null; i++) s.length();",
            ),
        ];
        assert_finds("battle", &changes, "World.java", 7);
    }
}

#[test]
fn a_slip_that_only_debug_mode_shows_is_found() {
    if has_jdk() {
        assert_finds("battle", &[DEBUG_STAYS_ON], "Simulator.java", 27);
    }
}

/// Many edits to the order of play make this fault invisible in the suite.
#[test]
fn an_edit_that_only_hides_a_fault_from_the_suite_is_not_shown() {
    if !has_jdk() {
        return;
    }
    let folder = solution(
        "slips/battle-b",
        &[("if (!e.isDown() && fight(e)) {", "if (fight(e)) {")],
    );
    let found = located(&folder, "ann").remove(0);
    let lines = found.as_array().unwrap();
    assert!(
        lines.iter().all(|line| line["file"] != "Entity.java"),
        "{found:#?}"
    );
}

#[test]
fn with_two_slips_a_line_cures_one_requirement_and_says_so() {
    if !has_jdk() {
        return;
    }
    let folder = solution(
        "tefball",
        &[
            ("quarterbacks == 1", "quarterbacks >= 1"),
            ("glyph = player.glyph;", "{ glyph = player.glyph; break; }"),
        ],
    );
    let found = located(&folder, "ann");
    assert_eq!(
        found[0][0],
        json!({"file": "PlayingField.java", "line": 40, "cures": "line-up"})
    );
}

#[test]
fn no_line_is_named_if_no_small_edit_cures() {
    if !has_jdk() {
        return;
    }
    let field = "public class PlayingField {\n}\n";
    let folder = Folder::with(&[]);
    std::fs::create_dir(folder.path().join("ann")).unwrap();
    folder.write("ann/PlayingField.java", field);
    folder
        .run("test ann", "")
        .says(1, &["We cannot name a line"]);
    assert_eq!(located(&folder, "ann"), [json!([])]);
}

#[test]
fn a_class_is_searched_only_if_that_is_asked_for() {
    if !has_jdk() {
        return;
    }
    let folder = solution("tefball", &[ROW_FOR_COLUMN]);
    add_solution(&folder, "bo", "tefball", &[]);
    assert_eq!(located(&folder, "ann bo"), [json!([]), json!([])]);
    let tested = folder.run("test ann bo --locate --csv marks.csv", "");
    tested.says(1, &["; Point.java:15\n"]);
    assert_has(&folder.read("marks.csv"), ",Point.java:15\n");
    folder
        .run("test ann --locate --only ball", "")
        .refused("--only");
}

#[test]
fn a_hint_says_nothing_of_a_hidden_game() {
    if !has_jdk() {
        return;
    }
    let slip = ("draw();", "if (width != 77) draw();");
    let folder = solution("tefball", &[slip]);
    std::fs::create_dir(folder.path().join("games")).unwrap();
    let passer = r#"{"type": "quarterback", "start": [0, 0], "stop": [0, 0], "throw_to": [1, 1], "speed": 1, "throw_speed": 2}"#;
    folder.write(
        "games/secret.json",
        format!(r#"{{"width": 77, "height": 1, "players": [{passer}]}}"#),
    );
    assert_eq!(
        folder
            .run("test ann --suite games --reports reports", "")
            .code,
        1
    );
    let report = folder.read("reports/ann/report.txt").replace('\n', " ");
    assert_has(&report, "PlayingField.java:46");
    assert_has(&report, "spoils: one of the marker's hidden games");
    assert!(!report.contains("secret"), "{report}");
}

#[cfg(unix)]
mod in_a_terminal {
    use rustix::process::Signal;

    use super::*;
    use crate::pty::Terminal;

    #[test]
    fn ctrl_c_ends_the_search_and_keeps_the_marks() {
        if !has_jdk() {
            return;
        }
        // Two statements are missing, so the search would go on for long.
        let folder = solution(
            "tefball",
            &[
                ("at = at.toward(goal, speed);", ""),
                ("if (at.isAt(goal)) goal = stop;", ""),
            ],
        );
        std::fs::create_dir(folder.path().join("temporary")).unwrap();
        let script = "TMPDIR=$PWD/temporary exec \"$TEFBALL\" test ann --csv marks.csv";
        let mut terminal = Terminal::shell(folder.path(), script, (80, 40));
        terminal
            .see("ann (Tefball) fails")
            .see("Looking for the faulty line");
        assert!(!terminal.signal(Signal::INT).exit().success());
        assert_has(&folder.read("marks.csv"), "ann,fail");
        assert_eq!(
            std::fs::read_dir(folder.path().join("temporary"))
                .unwrap()
                .count(),
            0
        );
    }

    #[test]
    fn the_view_shows_the_line_until_it_is_fixed() {
        if !has_jdk() {
            return;
        }
        let folder = solution("tefball", &[ROW_FOR_COLUMN]);
        let mut terminal = Terminal::viewer(folder.path(), "test ann --view");
        terminal
            .see("Looking for the faulty line")
            .see("Point.java:15: double dy = to.row - col;");
        add_solution(&folder, "ann", "tefball", &[]);
        terminal.see("games pass").see_no("Point.java:15");
        assert!(terminal.press("q").exit().success());
    }
}
