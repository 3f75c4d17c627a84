//! Signals, job control, and a terminal that closes.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::sources::Message;

pub fn listen(sender: &Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGCONT])?;
    let (for_signals, for_hang_up) = (sender.clone(), sender.clone());
    let message = |signal| if signal == SIGCONT { Message::Continued } else { Message::Stop(signal) };
    thread::spawn(move || signals.forever().try_for_each(|signal| for_signals.send(message(signal))));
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
    watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Stops the whole foreground job as Ctrl-Z would, so that the shell notices even under a wrapper script.
pub fn stop_until_continued() -> io::Result<()> {
    if tcgetpgrp(io::stdout()) == Ok(getpgrp()) {
        Ok(kill_current_process_group(Signal::TSTP)?)
    } else {
        raise(SIGTSTP)
    }
}

/// Ends as the signal would have ended the program, so that its parent can tell.
pub fn die_of(signal: i32) -> io::Result<()> {
    emulate_default_handler(signal)
}
