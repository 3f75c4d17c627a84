//! Signals, job control, and a terminal that closes.

use std::io;
use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::sources::Message;

/// How long the signal thread is given to see a signal that came while the program was stopped.
const SIGNAL_DELAY: Duration = Duration::from_millis(200);

static FIRST_STOP_SIGNAL: OnceLock<i32> = OnceLock::new();

pub fn listen(sender: &Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGCONT])?;
    let (for_signals, for_hang_up) = (sender.clone(), sender.clone());
    let message = |signal| match signal {
        SIGCONT => Message::Continued,
        _ => Message::Stop(*FIRST_STOP_SIGNAL.get_or_init(|| signal)),
    };
    thread::spawn(move || {
        signals
            .forever()
            .try_for_each(|signal| for_signals.send(message(signal)))
    });
    // SIGHUP goes only to a terminal's own session, so the descriptor is watched too.
    thread::spawn(move || wait_for_hang_up(None).then(|| for_hang_up.send(Message::Stop(SIGHUP))));
    Ok(())
}

/// The signal that stands for a closed terminal, if it has closed.
pub fn hang_up() -> Option<i32> {
    wait_for_hang_up(Some(&Timespec::default())).then_some(SIGHUP)
}

/// Gives `false` on a system that cannot poll a terminal.
fn wait_for_hang_up(timeout: Option<&Timespec>) -> bool {
    let stdout = io::stdout();
    let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
    while poll(&mut watched, timeout) == Err(Errno::INTR) {}
    watched[0]
        .revents()
        .intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Stops the whole foreground job as Ctrl-Z would, so that the shell notices even under a wrapper script.
pub fn stop_until_continued() -> io::Result<()> {
    if is_in_foreground() {
        Ok(kill_current_process_group(Signal::TSTP)?)
    } else {
        raise(SIGTSTP)
    }
}

/// `kill %1` wakes a suspended job in the background, where touching the terminal would only stop it again.
pub fn woken_to_stop() -> Option<i32> {
    if !is_in_foreground() {
        thread::sleep(SIGNAL_DELAY);
    }
    FIRST_STOP_SIGNAL.get().copied()
}

fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdout()) == Ok(getpgrp())
}

/// Ends as the signal would have ended the program, so that its parent can tell.
pub fn die_of(signal: i32) -> io::Result<()> {
    emulate_default_handler(signal)
}
