//! Sets up the terminal, runs the app in it, and restores the terminal however the app ends.

pub mod detect;
mod event_loop;
mod file_watcher;
mod input_thread;
#[cfg(unix)]
mod job_control;
mod keyboard;
mod raw_mode;
mod second_game_jobs;
pub mod signals;
pub mod worker;

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;

use color_eyre::config::{HookBuilder, Theme as ReportTheme};
use color_eyre::eyre::WrapErr;
use itertools::Itertools;

use crate::app::App;
use crate::failure::{Failure, warn};
use crate::files;
use crate::game::progress::ProgressChange;
use crate::ui::capabilities::{Capabilities, Colours};
use event_loop::{EventLoop, Exit};
use raw_mode::TerminalGuard;

/// Runs the viewer until the user quits. If it ends in any other way, unsaved edits are written to a recovery file.
pub fn run(mut app: App, capabilities: Capabilities, use_mouse: bool) -> Result<(), Failure> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    signals::forward_to_viewer(&sender)?;
    let mut screen = open_screen(capabilities, use_mouse)?;
    input_thread::read_input(sender.clone());

    let mut worker = worker::Worker::new(sender);
    let mut event_loop = EventLoop::new(&mut app, capabilities, &mut screen, &mut worker);
    let result = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run(&messages)));
    // Save the edits and the puzzle progress before restoring the terminal, which can block if the terminal is not
    // responding.
    let recovery = if matches!(result, Ok(Ok(Exit::Quit))) {
        None
    } else {
        recover_edits(&app)
    };
    let lost_progress = save_remaining_progress(&app).err();
    drop(worker);
    drop(screen);
    for message in [recovery, lost_progress].into_iter().flatten() {
        warn(&message);
    }
    let result = result.unwrap_or_else(|panic| panic::resume_unwind(panic));
    // When the terminal closes, a read or a write may fail before SIGHUP arrives. That is not an error of ours.
    #[cfg(unix)]
    if result.is_err() && job_control::terminal_has_closed() {
        return Err(Failure::Signal(signal_hook::consts::SIGHUP));
    }
    match result.wrap_err("the terminal failed")? {
        Exit::Quit => Ok(()),
        Exit::Refused(message) => Err(message.into()),
        #[cfg(unix)]
        Exit::Signal(signal) => Err(Failure::Signal(signal)),
    }
}

fn open_screen(capabilities: Capabilities, use_mouse: bool) -> Result<TerminalGuard, Failure> {
    // Install color-eyre's panic hook first. `TerminalGuard` wraps it in a hook that restores the terminal, so that a
    // panic's report is printed on the normal screen.
    let theme = if capabilities.colours == Colours::None {
        ReportTheme::new()
    } else {
        ReportTheme::dark()
    };
    HookBuilder::new().theme(theme).install()?;
    let refusal =
        |error| format!("cannot set up the terminal ({error}); --plain works without one");
    Ok(TerminalGuard::open(use_mouse).map_err(refusal)?)
}

/// Records the progress that is not in its file yet: a puzzle's latest set-up, or whatever could not be written earlier.
fn save_remaining_progress(app: &App) -> Result<(), String> {
    let changes = &app.shared.progress.unsaved;
    if changes.is_empty() {
        return Ok(());
    }
    worker::save_progress(changes).map(drop).map_err(|reason| {
        let lost = changes
            .iter()
            .filter_map(ProgressChange::achievement)
            .unique()
            .join(" and ");
        let lead = if lost.is_empty() {
            lost
        } else {
            format!("you {lost}, but ")
        };
        format!("warning: {lead}your progress could not be saved. {reason}")
    })
}

/// Writes any unsaved edits to a recovery file, and returns a message that says where they went. Returns `None` if
/// there are no unsaved edits.
fn recover_edits(app: &App) -> Option<String> {
    let document = &app.shared.document;
    let write = |what: &str, extension: &str, text: &str| match files::recover(
        &document.source.origin,
        extension,
        text,
    ) {
        Ok(path) => format!("{what} were written to {}", path.display()),
        Err(error) => format!("{what} could not be written: {error}"),
    };
    document.has_unsaved_edits().then(|| {
        let (text, words) = document.game().to_recoverable_text();
        let mut message = write("unsaved edits", document.extension(), &text);
        if let Some(words) = words {
            message += &write(
                "; the name and description did not fit in 1 MiB, and",
                "words.txt",
                &words,
            );
        }
        message
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::env;
    use std::io::Read;

    use rustix::termios::{LocalModes, tcgetattr};

    use super::*;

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
        // Reading a pseudo-terminal fails once the child process has exited, so that error is expected.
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
}
