use std::fs;
use std::sync::Arc;

use crate::files::{self, Origin, Replace};
use crate::game::examples;
use crate::game::puzzle::file;
use crate::test_support::TestApp;

const PUZZLE: &str = include_str!("../../../assets/puzzles/first-pass.json");

#[test]
fn a_name_of_another_format_is_refused() {
    for example in ["reception", "melee"] {
        for name in [
            "slide.png",
            "slide.GIF",
            "a.jpg",
            "a.pdf",
            "a.csv",
            "T.java",
        ] {
            let mut viewer = TestApp::example(example);
            viewer
                .press("e S")
                .paste(name)
                .press("Enter")
                .see("a name such as game.")
                .see("press X");
            assert!(!viewer.path(name).exists(), "{name}");
        }
        for name in ["game.txt", "game.in"] {
            let mut viewer = TestApp::example(example);
            viewer.press("e S").paste(name).press("Enter").see("Saved");
            assert!(files::open(Origin::File(viewer.path(name))).is_ok());
        }
    }
}

#[test]
fn a_game_that_was_opened_under_such_a_name_is_offered_its_own_ending() {
    let text = examples::named("reception").unwrap().text;
    let mut viewer = TestApp::on_disk("slide.png", text);
    viewer
        .press("e Tab L Ctrl-S")
        .see("Save as")
        .press("Enter")
        .see("Saved");
    assert!(viewer.path("slide.json").exists());
    assert_eq!(fs::read_to_string(viewer.path("slide.png")).unwrap(), text);
}

#[test]
fn nothing_is_saved_over_a_puzzle() {
    let puzzle = file::read("mine.json".as_ref(), "mine".into(), PUZZLE.as_bytes()).unwrap();
    let set_up = || TestApp::new(files::open(Origin::Puzzle(Arc::new(puzzle.clone()))).unwrap());
    set_up().press("Ctrl-S").see("mine-set-up.json");

    let unfinished = format!("// To do.\n{}", PUZZLE.replace("RECEPTION", "?"));
    for text in [PUZZLE, &unfinished] {
        for (mut viewer, keys) in [(set_up(), "Ctrl-S"), (TestApp::example("sack"), "e S")] {
            let path = viewer.path("mine.json");
            fs::write(&path, text).unwrap();
            viewer
                .press(keys)
                .paste("mine.json")
                .press("Enter")
                .see("it is a puzzle");
            assert!(viewer.app.dialogs.is_empty());
            assert!(files::save(&path, b"{}", &Replace::Always).is_err());
            assert_eq!(fs::read_to_string(path).unwrap(), text);
        }
    }
}

#[test]
fn the_export_key_writes_what_the_name_asks_for_and_asks_before_replacing() {
    let mut viewer = TestApp::on_disk("play.json", examples::named("sack").unwrap().text);
    viewer
        .press(". X")
        .see("-1-1.png")
        .press("Enter")
        .see("Wrote");
    let first_move = fs::read(viewer.path("play-1-1.png")).unwrap();
    assert!(first_move.starts_with(b"\x89PNG"));

    let mut export = |keys: &str, name: &str| {
        let path = viewer.path(name);
        viewer
            .press(keys)
            .paste(path.to_str().unwrap())
            .press("Enter");
        (viewer.text(), fs::read(path).unwrap_or_default())
    };
    assert_ne!(export(". X", "later.png").1, first_move);
    assert!(export("X", "all.gif").1.starts_with(b"GIF89a"));
    assert!(export("X", "copy.json").1.starts_with(b"{"));
    assert!(export("X", "Test1.java").0.contains("package"));
    assert!(export("X", "a.svg").0.contains("expected a name"));
    let (screen, bytes) = export("Esc X", "play-1-1.png");
    assert!(screen.contains("already exists") && bytes == first_move);
    viewer.press("y").see("Wrote");
    assert_ne!(fs::read(viewer.path("play-1-1.png")).unwrap(), first_move);
}
