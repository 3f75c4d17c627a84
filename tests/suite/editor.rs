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
        .press("e")
        .press(&"\t\x1b[3~".repeat(4))
        .see("There is no quarterback.");
    terminal.press("s14\t9\tMine\t\x15\r").see("field 14 x 9");
    terminal
        .press(&"h".repeat(14))
        .press(&"k".repeat(9))
        .press("jjllQk2jjjjjlll3")
        .see("Game ends with: INCOMPLETION");
    terminal
        .press("Rv5, 2\t5 4\t5,6\t1.25\r")
        .see("Game ends with: RECEPTION");
    terminal
        .press("D[+")
        .see("speed 1.1")
        .see("Game ends with: INTERCEPTION")
        .press("uuu")
        .see("Game ends with: RECEPTION");
    terminal
        .press(CTRL_S)
        .see("Save as")
        .press("mine\r")
        .see("Saved mine.json")
        .see_no("unsaved");
    insta::assert_snapshot!(folder.read("mine.json"));
    terminal
        .press(ESC)
        .press("G")
        .see("finished")
        .see("R1 catches the ball in cell (5, 6)");
    assert!(terminal.press("q").exit().success());
    assert!(folder.run("mine.json", "").ok().ends_with("RECEPTION\n"));
}

#[test]
fn the_mouse_drags_points_and_a_drag_is_one_step_to_undo() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    let (x, y) = terminal.press("e").see("editing").find("D ·");
    terminal
        .mouse(0, (x, y))
        .mouse(32, (x + 2, y))
        .mouse(32, (x + 4, y - 2))
        .see("D2  8.000  3.000")
        .see("SACK");
    terminal
        .press(CTRL_Z)
        .see("D2  6.000  5.000")
        .see_no("unsaved")
        .press("\x19")
        .see("SACK");
    terminal
        .mouse(2, (x + 4, y - 2))
        .see_no("D2")
        .press("m")
        .see("✓ reception")
        .see_no("interception");
    terminal
        .mouse(0, (x - 8, y + 1))
        .mouse(32, (x - 10, y + 2))
        .see("intermediate 1, 7");
}

#[test]
fn a_map_is_painted_and_saved_in_the_form_that_suits_its_size() {
    let folder = Folder::with(&[("map.txt", " ")]);
    let mut terminal = Terminal::viewer(folder.path(), "map.txt");
    terminal
        .press("eo")
        .see("The orcs win.")
        .press("jle")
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
