use std::fs;

use serde_json::Value;

use crate::pty::Terminal;
use crate::support::{Folder, assert_has};

#[test]
fn a_puzzle_that_is_solved_is_listed_so_afterwards() {
    let folder = Folder::with(&[]);
    let first = || {
        serde_json::from_str::<Value>(
            folder
                .run("puzzles --json", "")
                .ok()
                .lines()
                .next()
                .unwrap(),
        )
        .unwrap()
    };
    let line = first();
    assert_eq!(
        (line["goal"].as_str(), &line["best"]),
        (Some("RECEPTION"), &Value::Null)
    );
    assert_eq!(
        (&line["set_ups"], &line["wins"]),
        (
            &45.into(),
            &line["wins_by_length"]
                .as_object()
                .unwrap()
                .values()
                .filter_map(Value::as_u64)
                .sum::<u64>()
                .into()
        )
    );
    assert_has(
        &folder.run("--plain -", line["start"].to_string()).ok(),
        "INCOMPLETION",
    );

    let mut terminal = Terminal::viewer(folder.path(), "puzzles first-pass");
    terminal
        .see("a reception")
        .press("\x1b[C\x1b[C\x1b[C ")
        .see("Round")
        .press("G")
        .see("Solved at par")
        .press("q");
    assert!(terminal.exit().success());
    assert_eq!(first()["best"], line["par"]);
    assert_has(&folder.run("puzzles", "").ok(), "at par");
    folder
        .run("puzzles no-such", "")
        .refused("`tefball puzzles` lists");
}

#[test]
fn a_file_s_par_comes_without_a_key_being_pressed() {
    let text = include_str!("../../assets/puzzles/first-fight.json").replace("\"par\": 3,", "");
    Terminal::viewer(
        Folder::with(&[("mine.json", &text)]).path(),
        "puzzles mine.json",
    )
    .see("Par is 3");
}

#[test]
fn quitting_saves_what_is_unsaved_or_says_that_it_cannot() {
    for is_fixed in [true, false] {
        let folder = Folder::with(&[]);
        let mut terminal = Terminal::viewer(folder.path(), "puzzles first-pass");
        let obstacle = folder.path().join(".data");
        fs::write(&obstacle, "in the folder's way").unwrap();
        terminal
            .press("\x1b[C\x1b[C\x1b[C ")
            .see("Round")
            .press("G")
            .see("not saved");
        if is_fixed {
            fs::remove_file(&obstacle).unwrap();
        }
        assert!(terminal.press("q").exit().success());
        if is_fixed {
            assert_has(&folder.run("puzzles", "").ok(), "at par");
            assert!(!terminal.text().contains("warning"));
        } else {
            assert_has(
                &terminal.text(),
                "you solved first-pass, but your progress could not be saved",
            );
        }
    }
}

#[test]
fn an_unsolved_set_up_survives_a_restart() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "puzzles first-pass");
    terminal.see("(7, 6)").press("h").see("(6, 6)").press("q");
    assert!(terminal.exit().success());
    Terminal::viewer(folder.path(), "puzzles first-pass").see("(6, 6)");
}
