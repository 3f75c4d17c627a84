//! What a panic leaves on the terminal.

use std::env;
use std::io::Read;

use rustix::termios::{LocalModes, tcgetattr};

use tefball::internals::terminal::open_screen;
use tefball::internals::ui::capabilities::Capabilities;

const IN_THE_CHILD: &str = "TEFBALL_TEST_PANIC";

/// The program has no known way to panic, so this test runs itself in a pseudo-terminal and panics there.
#[test]
fn a_panic_is_reported_on_a_restored_terminal() {
    if env::var_os(IN_THE_CHILD).is_some() {
        let _screen = open_screen(Capabilities::of(|_| None), true).unwrap();
        panic!("on purpose");
    }
    let (mut pty, pts) = pty_process::blocking::open().unwrap();
    pty.resize(pty_process::Size::new(24, 80)).unwrap();
    let command = pty_process::blocking::Command::new(env::current_exe().unwrap());
    let mut child = command
        .args(["a_panic_is_reported", "--nocapture"])
        .env(IN_THE_CHILD, "1")
        .spawn(pts)
        .unwrap();
    let mut output = Vec::new();
    // Reading ends in an error once the child has gone.
    let _ = pty.read_to_end(&mut output);
    assert!(!child.wait().unwrap().success());

    let output = String::from_utf8_lossy(&output);
    let (_, after_restoring) = output.split_once("\x1b[?1049l\x1b[?25h").unwrap();
    assert!(after_restoring.contains("on purpose"), "{output}");
    assert!(
        tcgetattr(&pty)
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON)
    );
}
