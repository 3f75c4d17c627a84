use std::fs;

use rustix::process::Signal;

use crate::pty::{CTRL_C, CTRL_S, CTRL_Z, ESC, Terminal};
use crate::support::{Folder, RECEPTION, case, scenario};

/// Removes the defender of the first example.
const AN_EDIT: &str = "e\t\t\t\x7f";

fn edited(folder: &Folder, arguments: &str) -> Terminal {
    let mut terminal = Terminal::viewer(folder.path(), arguments);
    terminal.press(AN_EDIT).see("(unsaved)");
    terminal
}

fn players(folder: &Folder, name: &str) -> usize {
    scenario(name, folder.read(name)).players.len()
}

#[test]
fn a_play_is_built_saved_and_replayed() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    terminal
        .press("onew\r")
        .see("No quarterback yet")
        .press("s14\t9\tMine\r")
        .see("Mine (unsaved)");
    terminal
        .press(&"h".repeat(14))
        .press(&"k".repeat(9))
        .press("jjllQk2jjjjjlll3")
        .see("INCOMPLETION");
    terminal.press("Rv5, 2\t5 4\t5,6\t1.25\r").see("RECEPTION");
    terminal
        .press("D[+")
        .see("speed 1.1")
        .see("INTERCEPTION")
        .press("uuu")
        .see("RECEPTION");
    terminal
        .press(CTRL_S)
        .see("Save as")
        .press("~/mine\r")
        .see("Saved /")
        .see_no("unsaved");
    insta::assert_snapshot!(folder.read("mine.json"));
    terminal
        .press(ESC)
        .press("G")
        .see("finished")
        .see("R1 catches at (5, 6)");
    assert!(terminal.press("q").exit().success());
    assert!(folder.run("mine.json", "").ok().ends_with("RECEPTION\n"));
}

#[test]
fn the_mouse_drags_points_and_a_drag_is_one_step_to_undo() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    let (x, y) = terminal.press("e").see("editing").find("D2    ⠑");
    terminal
        .mouse(0, (x, y))
        .mouse(32, (x + 3, y))
        .mouse(32, (x + 6, y - 2))
        .see("1 start 8, 3")
        .see("SACK");
    terminal
        .press(CTRL_Z)
        .see("1 start 6, 5")
        .see_no("unsaved")
        .press("\x19")
        .see("SACK");
    terminal
        .mouse(2, (x + 6, y - 2))
        .see_no("D2")
        .press("m")
        .see(" reception")
        .see_no("interception");
    // With the throw map on, only the selected player's points can be dragged. R1 cuts at (2, 6).
    terminal.click((17, 6)).see("R1: receiver");
    let (x, y) = (11, 8);
    terminal
        .mouse(0, (x, y))
        .mouse(32, (x - 3, y + 1))
        .see("intermediate 1, 7");
}

#[test]
fn a_map_is_painted_and_saved_in_the_form_that_suits_its_size() {
    let folder = Folder::with(&[("map.txt", " ")]);
    let mut terminal = Terminal::viewer(folder.path(), "map.txt");
    terminal
        .press("ekkkhhhhhO")
        .see("The orcs win.")
        .press("jlE")
        .see("The elves win.")
        .press(CTRL_S)
        .see("Saved");
    assert_eq!(
        folder.read("map.txt"),
        format!("O         \n E        \n{}", "          \n".repeat(8))
    );
    terminal
        .press("s9\r")
        .see("from 10 to the limit")
        .press("11\r\t\x7f")
        .press(CTRL_S)
        .see("11 x 10")
        .see("Saved");
    assert_eq!(
        folder.read("map.txt"),
        format!("...........\n.E.........\n{}", "...........\n".repeat(8))
    );
}

#[test]
fn it_asks_before_dropping_comments_or_changes_on_disk() {
    let commented = format!("// mine\n{RECEPTION}");
    let folder = Folder::with(&[("play.json", &commented)]);
    let mut terminal = edited(&folder, "play.json");
    terminal
        .press(CTRL_S)
        .see("has comments")
        .press("n")
        .see_no("has comments");
    assert_eq!(folder.read("play.json"), commented);
    terminal
        .press(CTRL_S)
        .press("y")
        .see("Saved")
        .press("\t\t\x7f")
        .see("(unsaved)");

    folder.write("play.json", RECEPTION);
    terminal
        .see("It was not reloaded")
        .press(CTRL_S)
        .see("Replace it?");
    assert_eq!(folder.read("play.json"), RECEPTION);
    terminal.press("y").see("Saved");
    assert_eq!(players(&folder, "play.json"), 2);
}

#[test]
fn a_java_test_is_saved_under_a_new_name_and_a_failed_save_keeps_the_edits() {
    let folder = Folder::with(&[
        ("T.java", &case("java/Variables.java")),
        ("T.json", "other"),
    ]);
    let mut terminal = edited(&folder, "T.java");
    terminal
        .press(CTRL_S)
        .see("T.json")
        .press("T.java\r")
        .see("a name such as game.json");
    terminal
        .press("no/such.json\r")
        .see("Cannot save no/such.json")
        .see("(unsaved)");
    terminal
        .press(CTRL_S)
        .press("\r")
        .see("T.json already exists")
        .press("aU\r")
        .see("Saved U.json");
    assert_eq!(
        (
            folder.read("T.java"),
            folder.read("T.json"),
            players(&folder, "U.json")
        ),
        (case("java/Variables.java"), "other".into(), 2)
    );
}

#[test]
fn leaving_asks_about_unsaved_edits() {
    let folder = Folder::with(&[("play.json", RECEPTION)]);
    let mut terminal = edited(&folder, "play.json");
    terminal
        .press(CTRL_C)
        .see("before quitting")
        .press(CTRL_C)
        .press(ESC)
        .see_no("before quitting");
    terminal
        .press(ESC)
        .press("o\r")
        .see("before opening")
        .press(ESC)
        .see_no("before opening")
        .press(ESC)
        .see_no("Type to filter")
        .see("(unsaved)");
    assert!(terminal.press("qn").exit().success());
    assert_eq!(folder.read("play.json"), RECEPTION);
    assert!(edited(&folder, "play.json").press("qy").exit().success());
    assert_eq!(players(&folder, "play.json"), 3);
}

#[test]
fn edits_are_recovered_after_a_signal_or_a_closed_terminal_and_never_over_a_file() {
    let folder = Folder::with(&[]);
    fs::create_dir(folder.path().join("plays")).unwrap();
    folder.write("plays/p.play", RECEPTION);
    let mut terminal = edited(&folder, "plays/p.play");
    terminal.signal(Signal::TERM).exit();
    terminal.see("unsaved edits were written to plays/p.recovered.play");
    edited(&folder, "plays/p.play")
        .press("\t\t\x7f")
        .see_no("R2")
        .close()
        .exit();
    edited(&folder, "-e sack").close().exit();
    let names = [
        "plays/p.play",
        "plays/p.recovered.play",
        "plays/p.recovered.2.play",
        "sack.recovered.json",
    ];
    assert_eq!(names.map(|name| players(&folder, name)), [4, 3, 2, 3]);
}

#[test]
fn a_recovered_play_opens_even_if_its_words_take_it_past_the_limit() {
    let with = |description: &str| {
        format!(r#"{{"description":"{description}","width":9,"height":9,"players":[]}}"#)
    };
    let description = "x".repeat((1 << 20) - with("").len());
    let folder = Folder::with(&[("p.json", &with(&description))]);
    let mut terminal = Terminal::viewer(folder.path(), "p.json");
    terminal.see("q quit").press("eQ").see("(unsaved)");
    terminal.signal(Signal::TERM).exit();
    assert_eq!(players(&folder, "p.recovered.json"), 1);
    assert_eq!(folder.read("p.recovered.words.txt").trim(), description);
}

#[test]
fn new_opens_a_blank_game_and_refuses_a_name_that_is_taken() {
    let folder = Folder::with(&[]);
    for (name, keys, ending) in [
        ("p.json", "Q", "INCOMPLETION\n"),
        ("m.txt", "E", "The elves win.\n"),
    ] {
        let mut terminal = Terminal::viewer(folder.path(), &format!("new {name}"));
        assert!(
            terminal
                .see("editing")
                .press(keys)
                .press(CTRL_S)
                .see("Saved")
                .press("q")
                .exit()
                .success()
        );
        assert!(folder.run(name, "").ok().ends_with(ending));
        folder
            .run(&format!("new {name}"), "")
            .refused("already exists");
    }
    folder
        .run("new T.java", "")
        .refused("expected a name such as");
    folder.run("new other.json", "").refused("not a terminal");
}

#[test]
fn a_paste_is_not_keys_and_a_dropped_file_opens() {
    let folder = Folder::with(&[("play.json", RECEPTION), ("a duel.txt", "OE")]);
    let mut terminal = Terminal::viewer(folder.path(), "play.json");
    terminal
        .press("e")
        .paste("red quest")
        .see("paste was ignored")
        .see_no("unsaved");
    terminal.paste("~/a\\ duel.txt ").see("Turn 0/2");
    assert_eq!(folder.read("play.json"), RECEPTION);
}

#[test]
fn a_signal_does_not_wait_behind_keys() {
    let folder = Folder::with(&[("play.json", RECEPTION)]);
    let mut terminal = edited(&folder, "play.json");
    // While it is stopped, the keys and the signal pile up. Were the keys to go first, they would save.
    terminal
        .signal(Signal::STOP)
        .press("\t")
        .press(&"HL".repeat(1500))
        .press(CTRL_S);
    let status = terminal.signal(Signal::TERM).signal(Signal::CONT).exit();
    assert_eq!(
        (status.code(), folder.read("play.json")),
        (None, RECEPTION.into())
    );
    assert_eq!(players(&folder, "play.recovered.json"), 3);
}

#[test]
fn a_file_size_limit_is_an_error_and_the_edits_stay() {
    let folder = Folder::with(&[("play.json", RECEPTION)]);
    let mut terminal = Terminal::shell(
        folder.path(),
        "ulimit -f 0; exec \"$TEFBALL\" play.json",
        (80, 24),
    );
    terminal
        .see("q quit")
        .press(AN_EDIT)
        .press(CTRL_S)
        .see("File too large")
        .see("(unsaved)");
    assert_eq!(
        (
            folder.read("play.json"),
            fs::read_dir(folder.path()).unwrap().count()
        ),
        (RECEPTION.into(), 1)
    );
}
