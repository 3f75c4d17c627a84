//! The program as a citizen of the terminal.

use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use rustix::process::Signal;
use vt100::{Color, MouseProtocolMode};

use crate::pty::{CTRL_C, CTRL_Z, Terminal};
use crate::support::{Folder, RECEPTION, assert_has};

#[test]
fn ctrl_c_and_signals_restore_the_terminal() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    assert!(!terminal.is_restored());
    assert!(terminal.press(CTRL_C).exit().success() && terminal.is_restored());
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut terminal = Terminal::viewer(folder.path(), "");
        assert_eq!(
            terminal.signal(signal).exit().signal(),
            Some(signal.as_raw())
        );
        assert!(terminal.is_restored());
    }
}

#[test]
fn a_closed_terminal_ends_the_program_even_if_no_signal_comes() {
    let folder = Folder::with(&[]);
    assert_eq!(
        Terminal::viewer(folder.path(), "").close().exit().signal(),
        Some(Signal::HUP.as_raw())
    );
    let mut terminal = Terminal::shell(
        folder.path(),
        "trap '' HUP; \"$TEFBALL\"; echo $? > status",
        (80, 24),
    );
    terminal.see("q quit").close().exit();
    assert_eq!(folder.read("status"), "129\n");
    let mut editor = Terminal::shell(folder.path(), "exec \"$TEFBALL\" new a.json", (80, 24));
    assert_eq!(
        editor.see("? help").close().exit().signal(),
        Some(Signal::HUP.as_raw())
    );
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_takes_it_back() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::shell(
        folder.path(),
        "set -m; \"$TEFBALL\"; echo in the shell; read line; fg",
        (80, 24),
    );
    terminal
        .see("q quit")
        .press("l")
        .see("Round 1/7")
        .press(CTRL_Z)
        .see("in the shell");
    assert!(terminal.is_restored());
    terminal
        .press("\n")
        .see("Round 1/7")
        .see("PLAYERS")
        .press("l")
        .see("Round 2/7");
    assert!(terminal.press("q").exit().success() && terminal.is_restored());
}

#[test]
fn a_suspended_viewer_can_be_killed() {
    let folder = Folder::with(&[]);
    let script = "set -m; \"$TEFBALL\"; kill %1; bg; wait %1; echo ended with $?; read line";
    let mut terminal = Terminal::shell(folder.path(), script, (80, 24));
    assert!(
        terminal
            .see("q quit")
            .press(CTRL_Z)
            .see("ended with 143")
            .is_restored()
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_terminal_to_read_keys_from_it_says_so() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::shell(
        folder.path(),
        "setsid -w \"$TEFBALL\" < /dev/null",
        (120, 24),
    );
    assert_eq!(terminal.exit().code(), Some(2));
    assert!(terminal.see("--plain works without one").is_restored());
}

#[test]
fn a_game_can_be_piped_in_while_keys_come_from_the_terminal() {
    let folder = Folder::with(&[("play.json", RECEPTION)]);
    let mut terminal = Terminal::shell(folder.path(), "cat play.json | \"$TEFBALL\" -", (80, 24));
    assert!(
        terminal
            .see("Round 0/7")
            .press("l")
            .see("Round 1/7")
            .press("q")
            .exit()
            .success()
    );
}

#[test]
fn a_bad_file_is_refused_before_the_screen_is_touched() {
    let folder = Folder::with(&[("bad.json", "{}")]);
    let mut terminal = Terminal::shell(folder.path(), "exec \"$TEFBALL\" bad.json", (80, 24));
    assert_eq!(terminal.exit().code(), Some(2));
    assert_eq!(
        terminal.output,
        b"tefball: bad.json:1:1: expected the key `width`, which is missing\r\n"
    );
}

#[test]
fn it_survives_any_resize_during_play() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "-e eleven-a-side --autoplay --speed 0.25");
    terminal
        .resize(0, 0)
        .resize(1, 1)
        .resize(20, 5)
        .see("window is too");
    terminal
        .resize(160, 50)
        .see("D21")
        .press("?")
        .resize(30, 10)
        .see("The quarterback");
    assert!(terminal.press("q").exit().success());
}

#[test]
fn no_key_is_held_back_by_a_flood_or_a_resize() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    terminal
        .press(&"lh".repeat(1500))
        .press("G")
        .see("Round 7/7");
    for round in (0..7).rev() {
        // While the program is stopped, the key and the resize pile up to arrive together.
        terminal
            .signal(Signal::STOP)
            .resize(90 + round, 24)
            .press("h")
            .signal(Signal::CONT);
        terminal.see(&format!("Round {round}/7"));
    }
}

#[test]
fn a_paused_viewer_writes_nothing() {
    let folder = Folder::with(&[("play.json", RECEPTION)]);
    let mut terminal = Terminal::viewer(folder.path(), "play.json");
    // Neither a hovering mouse, an unbound key nor a save that changes nothing is news.
    terminal.mouse(35, (10, 10)).press("y");
    folder.write("same.json", RECEPTION);
    std::fs::rename(
        folder.path().join("same.json"),
        folder.path().join("play.json"),
    )
    .unwrap();
    assert!(!terminal.read(Duration::from_millis(600)));
}

#[test]
fn no_mouse_leaves_the_mouse_alone() {
    let folder = Folder::with(&[]);
    let captures = |arguments| {
        Terminal::viewer(folder.path(), arguments)
            .screen()
            .mouse_protocol_mode()
            != MouseProtocolMode::None
    };
    assert_eq!([captures(""), captures("--no-mouse")], [true, false]);
}

#[test]
fn without_colour_glyphs_stay_bold_and_the_selection_shows() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::shell(folder.path(), "NO_COLOR=1 exec \"$TEFBALL\"", (80, 24));
    let (x, y) = terminal
        .see("q quit")
        .press("\t")
        .see("no move yet")
        .find("»Q0");
    let glyph = terminal.screen().cell(y, x + 1).unwrap();
    assert!(glyph.bold() && glyph.inverse());
    assert!((0..24).all(|y| {
        (0..80).all(|x| terminal.screen().cell(y, x).unwrap().fgcolor() == Color::Default)
    }));
}

#[test]
fn control_characters_in_names_and_paths_never_reach_the_terminal() {
    let hostile = RECEPTION
        .replace("\"Reception\"", r#""\u001b]0;x\u0007\u009b""#)
        .replace("The course", r"\u001b]0;");
    let folder = Folder::with(&[("play.json", &hostile), ("\u{1b}]0;.txt", "\u{1b}]0;")]);
    let mut terminal = Terminal::viewer(folder.path(), "play.json");
    assert_has(&terminal.screen().contents(), r"\u{1b}]0;x\u{7}\u{9b}");
    terminal
        .press("o.txt")
        .see(r"\u{1b}]0;.txt")
        .press("\r")
        .see("in a battle map");
    assert!(
        !terminal
            .output
            .windows(2)
            .any(|pair| pair == b"\x1b]" || pair == "\u{9b}".as_bytes())
    );
}

#[test]
fn sigtstp_from_outside_gives_the_terminal_back() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    terminal
        .signal(Signal::TSTP)
        .wait_until("a restored terminal", |terminal| terminal.is_restored());
    // A wake-up that comes before the program has stopped is lost, so it is repeated.
    terminal.wait_until("the viewer", |terminal| {
        terminal.signal(Signal::CONT).screen().alternate_screen()
    });
    terminal.see("Round 0/7").press("l").see("Round 1/7");
}

#[test]
fn with_no_shell_to_return_to_ctrl_z_does_not_freeze_it() {
    let folder = Folder::with(&[]);
    Terminal::viewer(folder.path(), "")
        .press(CTRL_Z)
        .press("l")
        .see("Round 1/7");
}

#[test]
fn a_resize_after_an_unknown_sequence_is_drawn() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    terminal.press("\x1b[E").read(Duration::from_millis(100));
    terminal.resize(120, 35).see("runs to stop");
}

#[test]
fn esc_and_a_key_that_arrive_together_are_two_keys() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    terminal
        .press("g5")
        .see("Go to")
        .press("\x1b\r")
        .see_no("Go to")
        .see("Round 1/7");
}

#[test]
fn a_plain_locale_gets_ascii_and_a_dumb_terminal_the_plain_text() {
    let folder = Folder::with(&[]);
    for script in ["LC_ALL=C exec \"$TEFBALL\"", "exec \"$TEFBALL\" --ascii"] {
        let mut terminal = Terminal::shell(folder.path(), script, (80, 24));
        assert!(
            terminal
                .see("q quit")
                .press("G\t?")
                .see("On the screen now")
                .output
                .is_ascii()
        );
    }
    let mut terminal = Terminal::shell(folder.path(), "TERM=dumb exec \"$TEFBALL\"", (80, 24));
    assert!(terminal.exit().success() && !terminal.output.contains(&0x1b));
    let output = String::from_utf8(terminal.output.clone()).unwrap();
    assert!(output.starts_with("tefball: TERM is dumb") && output.ends_with("RECEPTION\r\n"));
}

#[test]
fn keys_are_not_lost_while_the_terminal_reads_nothing() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "-e eleven-a-side --autoplay --speed 8");
    terminal
        .resize(200, 55)
        .press(&"z0".repeat(200))
        .press("g17\r")
        .see("Round 17/39");
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::shell(folder.path(), "trap '' HUP; exec \"$TEFBALL\"", (80, 24));
    terminal
        .see("q quit")
        .signal(Signal::HUP)
        .press("l")
        .see("Round 1/7");
    assert!(terminal.press("q").exit().success());
}

#[test]
fn option_and_an_arrow_moves_by_a_word_and_ctrl_g_cancels() {
    let folder = Folder::with(&[]);
    let mut terminal = Terminal::viewer(folder.path(), "");
    terminal
        .press("es\t\tdeep fade\x1bbleft \x1bf!")
        .see("deep left fade!");
    terminal.press("\x07").see_no("deep left").see("editing");
}
