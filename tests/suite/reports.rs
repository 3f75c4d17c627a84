//! What `tefball test` tells a student, and what `--reports` hands to each.

use std::fs;

use crate::jdk::{THROWS_ON_ARRIVAL, add_solution, failed_requirements, has_jdk, rows_of};
use crate::support::{Folder, assert_has};

/// The name and the text of every file in a folder of reports.
fn everything_in(folder: &Folder, name: &str) -> String {
    let entries = fs::read_dir(folder.path().join(name)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .map(|path| format!("{}\n{}", path.display(), fs::read_to_string(&path).unwrap()))
        .collect()
}

#[test]
fn a_student_s_folder_has_nothing_of_the_hidden_games() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    fs::create_dir(folder.path().join("games")).unwrap();
    folder.write(
        "games/secret.json",
        r#"{"width": 37, "height": 1, "players": [{"type": "quarterback", "start": [0, 0],
        "stop": [1, 0], "throw_to": [3, 1], "speed": 1, "throw_speed": 2}]}"#,
    );
    let crashes_on_it = (
        "playBall() {",
        r#"playBall() { if (width == 37) throw new IllegalStateException("secret");"#,
    );
    add_solution(&folder, "ann", "tefball", &[THROWS_ON_ARRIVAL]);
    add_solution(&folder, "bo", "tefball", &[crashes_on_it]);
    folder
        .run("test ann bo --suite games --reports r", "")
        .says(1, &["0 of 2 pass"]);

    let hidden_header = "01234567890123456789012345678901234567";
    for student in ["r/ann", "r/bo"] {
        let handed_back = everything_in(&folder, student);
        assert!(
            !handed_back.contains("secret") && !handed_back.contains(hidden_header),
            "{handed_back}"
        );
    }
    let ann = folder.read("r/ann/report.txt");
    assert_has(
        &ann,
        "You fail 1 of the marker's 1 hidden game: 1 on quarterback.",
    );
    assert_has(&ann, "-e throw-after-arrival");
    assert_has(
        &folder.read("r/bo/report.txt"),
        "1 hidden game: 1 on mixed.",
    );
    assert_has(&everything_in(&folder, "r/marker-only/ann"), hidden_header);
    assert_has(&folder.read("r/marker-only/bo/report.txt"), "secret.json");
}

#[test]
fn a_report_s_folder_follows_from_its_own_submission() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    add_solution(&folder, "ann/src", "tefball", &[]);
    add_solution(&folder, "bob/src", "tefball", &[THROWS_ON_ARRIVAL]);
    add_solution(&folder, "out/ann/src", "tefball", &[THROWS_ON_ARRIVAL]);
    for submissions in ["ann/src bob/src", "bob/src", "./bob/../bob/src/"] {
        let command = format!("test {submissions} --only throw-after-arrival --reports out/r");
        assert_eq!(folder.run(&command, "").code, 1);
        assert_has(&folder.read("out/r/ann/src/report.txt"), "passes the game");
        assert_has(&folder.read("out/r/bob/src/report.txt"), "fails 1 of 1");
    }
    let clash = folder.run(
        "test out/ann/src --only throw-after-arrival --reports out/r",
        "",
    );
    assert_eq!(clash.code, 2);
    assert_has(&clash.err, "holds another submission's");
    assert_has(&folder.read("out/r/ann/src/report.txt"), "passes the game");
}

#[test]
fn a_report_says_what_was_seen_and_guesses_no_line() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    let looks_before_it_moves = [
        ("    @Override\n    GameResultEnum onReaching(Ball ball) {\n        return ball.thrown ? GameResultEnum.INTERCEPTION",
        "    Point before; @Override GameResultEnum outcome(Ball ball) { return before != null && before.sharesCell(ball.at) ? onReaching(ball) : GameResultEnum.ONGOING; }
        GameResultEnum onReaching(Ball ball) { return ball.thrown ? GameResultEnum.INTERCEPTION"),
        ("at = at.toward(ball.thrown", "before = at; at = at.toward(ball.thrown"),
    ];
    add_solution(&folder, "late", "tefball", &looks_before_it_moves);
    add_solution(&folder, "step", "tefball", &[("row + dy /", "row + dx /")]);
    add_solution(
        &folder,
        "rounding",
        "tefball",
        &[("Math.round(row) ==", "(int) row ==")],
    );
    add_solution(
        &folder,
        "own",
        "tefball",
        &[("toward(stop, speed)", "toward(stop, 2 * speed)")],
    );
    add_solution(&folder, "throw", "tefball", &[THROWS_ON_ARRIVAL]);
    let arrives_early = (
        "col == other.col && row == other.row",
        "Math.abs(col - other.col) + Math.abs(row - other.row) < 0.45",
    );
    add_solution(&folder, "arrival", "tefball", &[arrives_early]);
    folder
        .run("test late step rounding arrival own throw --reports r", "")
        .says(1, &[]);

    let report = |name: &str| {
        folder
            .read(&format!("r/{name}/report.txt"))
            .replace('\n', " ")
    };
    for name in ["late", "step", "rounding", "own"] {
        assert!(!report(name).contains(".java:"), "{}", report(name));
    }
    for name in ["step", "rounding", "arrival"] {
        assert_has(&report(name), "wrong in just the same way");
    }
    for name in ["own", "throw"] {
        assert!(!report(name).contains("the same way"), "{}", report(name));
    }
    assert_has(&report("late"), "Your game runs on.");
    assert!(
        !report("late").contains("not printed"),
        "{}",
        report("late")
    );
}

#[test]
fn a_wrong_assertion_in_a_student_s_test_is_not_held_against_the_solution() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    let test_expecting = |result: &str| {
        format!(
            "package eecs285.proj2.sample; class PlayTefball3 {{ public static void main(String[] a) {{
            PlayingField f = new PlayingField(1, 37, 1); f.addQuarterback(0, 0, 0, 1, 0, 2, 0, 1, 1);
            if (f.playBall() != GameResultEnum.{result}) throw new AssertionError(\"not {result}\"); }} }}"
        )
    };
    add_solution(&folder, "ann", "tefball", &[]);
    folder.write("ann/PlayTefball3.java", test_expecting("SACK"));
    let wrong_result = (
        "return GameResultEnum.INCOMPLETION;",
        "return width == 37 ? GameResultEnum.SACK : GameResultEnum.INCOMPLETION;",
    );
    add_solution(&folder, "bo", "tefball", &[wrong_result]);
    folder.write("bo/PlayTefball3.java", test_expecting("INCOMPLETION"));

    let rows = rows_of(&folder, "ann bo");
    assert_eq!(rows[0]["verdict"], "pass");
    assert_has(
        &rows[0]["left_out"].to_string(),
        "fails with a right solution too",
    );
    assert_has(&rows[0]["left_out"].to_string(), "PlayTefball3.java:3");
    assert_eq!(failed_requirements(&rows[1]), ["mixed"]);
    assert_has(&rows[1].to_string(), "A check in your own code fails.");
}
