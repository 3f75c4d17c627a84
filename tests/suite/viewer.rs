use crate::pty::{ESC, Terminal};
use crate::support::{Folder, RECEPTION, case};

#[test]
fn step_play_speed_reset_and_quit() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    insta::assert_snapshot!(terminal.text());
    terminal
        .press("l")
        .see("Round 1/7")
        .press("\x1b[C\r")
        .see("Round 3/7")
        .press("h")
        .see("Round 2/7");
    terminal
        .press("---")
        .see("0.25/s")
        .press(" ")
        .see("playing")
        .press(" ")
        .see("paused");
    terminal
        .press("++++++++")
        .see("60/s")
        .press(" ")
        .see("Round 7/7")
        .see("finished")
        .see("Game ends with: RECEPTION");
    terminal
        .see("R3 catches at (10, 8)")
        .see("◆R3")
        .press("r")
        .see("Round 0/7");
    assert!(terminal.press("q").exit().success() && terminal.is_restored());
}

#[test]
fn moves_key_events_and_going_to_a_round() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "--round 3");
    terminal
        .see("Round 3/7")
        .press("]")
        .see("Round 4/7, move 1 of 4")
        .see("throws to (10, 8).")
        .see("next: R1");
    terminal
        .press(".")
        .see("next: D2")
        .press("h")
        .see_no("move 2")
        .see("Round 3/7")
        .press(",")
        .see("Round 3/7, move 3 of 4");
    terminal
        .press("[")
        .see("its cut (2, 6) and arrives.")
        .press("g6\r")
        .see("Round 6/7")
        .press("g99999999999999999999999\r")
        .see("Round 7/7");
}

#[test]
fn the_inspector_shows_every_digit_where_it_matters_or_on_request() {
    let folder = Folder::with(&[("p.json", &case("tefball/last-bit-costs-a-turn.json"))]);
    let mut terminal = Terminal::viewer(folder.path(), "p.json --round 10");
    terminal
        .resize(120, 35)
        .press("\t")
        .see("(0.9999999999999999, 1)")
        .see("1.1102230246251565e-16");
    terminal
        .press("g3\r")
        .see("now      (0.300, 1)")
        .press("x")
        .see("0.30000000000000004");
}

#[test]
fn the_mouse_scrubs_selects_what_is_hidden_and_follows_the_log() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    terminal
        .mouse(0, (34, 22))
        .see("Round 3/7")
        .mouse(32, (79, 5))
        .see("Round 7/7");
    let (x, y) = terminal.find("◆R3");
    terminal
        .click((x + 1, y))
        .see("R3 in round 7")
        .click((x + 1, y))
        .see("Ball in round 7")
        .see("◆»B");
    let line = terminal.press(ESC).see_no("in round").find("Q0 throws");
    terminal
        .click(line)
        .see("Round 4/7, move 1 of 4")
        .see("»Q0+");
    let hint = terminal.find("reset");
    terminal.click(hint).see("Round 0/7");
}

#[test]
fn a_zoomed_field_pans_and_follows() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "-e eleven-a-side");
    terminal
        .see("rows 20-85")
        .press("zz")
        .see("rows 17-36")
        .press("J")
        .see("rows 22-41")
        .mouse(65, (10, 10))
        .see("rows 25-44");
    terminal
        .press("G")
        .see("finished")
        .see("rows 25-44")
        .press(ESC)
        .see("◆R9")
        .press("\t")
        .see("»Q0")
        .press("0")
        .see("rows 20-85");
}

#[test]
fn a_battle_has_the_same_keys_and_its_own_panels() {
    let folder = Folder::with(&[("duel.txt", "O\n\n  E")]);
    let mut terminal = Terminal::viewer(folder.path(), "duel.txt");
    terminal.press("l\t").see("Turn 1/2").see("marched");
    insta::assert_snapshot!(terminal.text());
    terminal
        .press("G")
        .see("The elves win.")
        .see("to E 2/2 in turn 2")
        .press(ESC)
        .press("R")
        .see("Rules: move-or-attack");
    terminal
        .see_no("holds")
        .press("d")
        .see("holds")
        .see("O 0/0 ");
    terminal
        .resize(80, 17)
        .see_no("O 0/0 ")
        .press("kkkkkkkk")
        .see("O 0/0 ");
}

#[test]
fn an_invalid_line_up_opens_with_its_reason() {
    let folder = Folder::with(&[("p.json", &case("tefball/two-quarterbacks.json"))]);
    Terminal::viewer(folder.path(), "p.json")
        .see("Round 0/0")
        .see("The game has not been set up properly!")
        .see("There are 2");
}

#[test]
fn the_picker_opens_examples_files_and_plays_and_survives_a_bad_file() {
    let folder = Folder::with(&[("a.json", "{"), ("b.java", &case("java/TwoGames.java"))]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    terminal
        .press("osack\r")
        .see("Round 0/3")
        .press("oa.j")
        .see("a.json:1:1")
        .press("\r")
        .see("invalid JSON");
    terminal
        .press("\x15b.j")
        .see("b.java")
        .press("\r")
        .see("Choose one")
        .press("j")
        .see("shortHanded(), line 15")
        .press("\r")
        .see("b.java, play 2");
    Terminal::viewer(folder.path(), "b.java")
        .see("Choose one of 2 plays")
        .press("\r")
        .see_no("Choose")
        .see("Round 0/1");
}

#[test]
fn a_saved_file_is_reloaded_at_the_same_round() {
    let folder = Folder::with(&[("play.json", RECEPTION)]);
    let mut terminal = Terminal::viewer(folder.path(), "play.json --round 2");
    folder.write("play.json", RECEPTION.replace("0.708", "1.4143"));
    terminal.see("Round 2/3");
    folder.write("play.json", RECEPTION.replace("0.708", "-1"));
    terminal
        .see("play.json:10:53: players[2].speed")
        .press("h")
        .see("Round 1/3")
        .see("last good game");
    folder.write("new", RECEPTION);
    std::fs::rename(folder.path().join("new"), folder.path().join("play.json")).unwrap();
    terminal.see("Round 1/7").see_no("last good game");
}
