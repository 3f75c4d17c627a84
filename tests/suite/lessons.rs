use serde_json::{Value, json};

use crate::pty::Terminal;
use crate::support::{Folder, assert_has};

/// Returns the first JSON block of the manual's page for lecturers.
fn lesson_of_the_manual() -> &'static str {
    let page = include_str!("../../docs/writing-a-lesson.md");
    let (_, rest) = page.split_once("```json\n").unwrap();
    rest.split_once("```").unwrap().0
}

#[test]
fn a_lesson_is_listed_as_done_and_the_puzzles_of_the_last_release_stay_solved() {
    let folder = Folder::with(&[]);
    std::fs::create_dir_all(folder.path().join(".data/tefball")).unwrap();
    folder.write(
        ".data/tefball/progress.json",
        r#"{"solved":{"first-pass":{"cells":[[10,6]],"indices":[]}},"version":1}"#,
    );
    let mut terminal = Terminal::viewer(folder.path(), "lessons one-call");
    terminal
        .see("Lesson 1 of")
        .press("G")
        .see("RECEPTION")
        .press("q");
    assert!(terminal.exit().success());

    let listed = folder.run("lessons --json", "").ok();
    assert_eq!(
        serde_json::from_str::<Value>(listed.lines().next().unwrap()).unwrap(),
        json!({"name": "one-call", "title": "One call, three behaviours", "game": "tefball", "questions": 2, "done": true})
    );
    assert_has(&folder.run("lessons", "").ok(), "next  2. A valid line-up");
    assert_has(&folder.run("puzzles", "").ok(), "at par");
}

#[test]
fn the_manual_s_lesson_opens_as_any_file_and_reloads() {
    let folder = Folder::with(&[("mine.json", lesson_of_the_manual())]);
    assert_has(&folder.run("--plain mine.json", "").ok(), "INCOMPLETION");
    assert_has(
        &folder.run("lessons mine.json --json", "").ok(),
        r#""questions":2"#,
    );
    for arguments in ["lessons mine.json", "mine.json"] {
        folder.write("mine.json", lesson_of_the_manual());
        let mut terminal = Terminal::viewer(folder.path(), arguments);
        terminal.see("Q0 has a speed of 0.8.");
        folder.write(
            "mine.json",
            lesson_of_the_manual().replace("Q0 has", "It has"),
        );
        terminal.see("It has a speed of 0.8.");
    }
}

#[test]
fn what_is_no_lesson_is_refused_with_its_cause() {
    let folder = Folder::with(&[(
        "never.json",
        &lesson_of_the_manual().replace("Q0 runs", "?"),
    )]);
    folder.run("export -e sack -o play.json", "").ok();
    folder
        .run("lessons never.json", "")
        .refused("`Q0 throws to (7, 2)`");
    folder
        .run("lessons play.json", "")
        .refused("this is a scenario");
    folder
        .run("lessons no-such", "")
        .refused("`tefball lessons` lists");
}
