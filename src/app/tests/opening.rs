use std::fs;

use crate::game::{Kind, examples};
use crate::test_support::TestApp;

const TWO_GAMES: &str = include_str!("../../../tests/cases/java/TwoGames.java");

#[test]
fn help_over_the_choice_of_plays_gives_it_back() {
    let mut viewer = TestApp::on_disk("TwoGames.java", TWO_GAMES);
    viewer
        .see("Choose one of 2")
        .press("?")
        .see("Basics")
        .press("Esc")
        .see("Choose one of 2");
    viewer
        .press("j")
        .see("shortHanded()")
        .press("Enter")
        .see("TwoGames.java, play 2");
}

#[test]
fn the_picker_groups_previews_and_filters() {
    let mut viewer = TestApp::on_disk("mine.json", examples::ALL[0].text);
    let mut listed = viewer.press("o").text();
    for _ in 0..4 {
        listed += &viewer.press("PgDn").text();
    }
    viewer.press("Esc");
    let places = [
        "│ Lessons",
        "│ Puzzles",
        "│ Tefball",
        "interception",
        "New play",
        "│ Orcs vs. elves",
        "melee",
        "New battle",
    ]
    .map(|part| listed.find(part).unwrap());
    assert!(places.is_sorted(), "{listed}");
    viewer
        .press("o r e c e p t")
        .see("first play: a pass to")
        .see("Q0")
        .press("Ctrl-U")
        .press("m e l")
        .see("A crowded fight")
        .see_no("reception")
        .see_no("Q0");
    viewer
        .press("Ctrl-U m i n e")
        .see("first play: the rush")
        .press("x")
        .see("Nothing matches.")
        .press("Enter Backspace Enter")
        .see_no("Open");
}

#[test]
fn the_picker_starts_a_blank_game_in_the_editor() {
    for (keys, kind) in [("n e w Enter", Kind::Play), ("n e w ↓ Enter", Kind::Battle)] {
        let mut viewer = TestApp::example("sack");
        viewer.press("o").press(keys).see("untitled").see("editing");
        assert_eq!(viewer.app.shared.document.game().kind(), kind);
    }
}

#[test]
fn a_paste_never_runs_as_keys() {
    let mut viewer = TestApp::on_disk("play.json", examples::ALL[0].text);
    for keys in ["", "e", "?"] {
        viewer
            .press(keys)
            .paste("red quest")
            .see("The paste was ignored")
            .see_no("unsaved");
    }
    viewer
        .press("Esc Tab L q")
        .paste("y")
        .see("before quitting");
    assert_eq!(
        fs::read_to_string(viewer.path("play.json")).unwrap(),
        examples::ALL[0].text
    );
}

#[cfg(unix)]
#[test]
fn a_dropped_path_opens_however_the_terminal_wrote_it() {
    let spellings = [
        "DIR/it's a.txt",
        "\"DIR/it's a.txt\" ",
        r"'DIR/it'\''s a.txt'",
        "DIR/it\\'s\\ a.txt\n",
        "file://DIR/it%27s%20a.txt",
    ];
    for spelling in spellings {
        let mut viewer = TestApp::example("sack");
        fs::write(viewer.path("it's a.txt"), "OE").unwrap();
        let dropped = spelling.replace("DIR", viewer.folder.path().to_str().unwrap());
        viewer
            .press("e Tab L")
            .paste(&dropped)
            .see("before opening")
            .press("n")
            .see("Turn 0/2");
    }
}

#[test]
fn the_picker_lists_only_files_that_can_be_games() {
    let mut viewer = TestApp::on_disk("zz.dat", "OE");
    std::fs::write(viewer.path("zz.png"), b"\x89PNG\r\n").unwrap();
    std::fs::write(viewer.path("zz-notes"), "Buy milk.").unwrap();
    viewer
        .press("o z z")
        .see("» zz.dat")
        .see_no("zz.png")
        .see_no("zz-notes");
}

#[test]
fn a_puzzle_file_opens_as_a_puzzle() {
    let text = include_str!("../../../assets/puzzles/first-pass.json");
    TestApp::on_disk("mine.json", text).see("Par is 4 rounds");
}

#[test]
fn a_line_break_in_a_description_is_shown_as_a_space() {
    let text = r#"{"description": "One line.\nAnother.", "width": 4, "height": 4, "players": [
        {"type": "quarterback", "start": [1, 1], "stop": [1, 0], "throw_to": [3, 3], "speed": 1, "throw_speed": 1}]}"#;
    TestApp::of_text(text).see("One line. Another.");
}
