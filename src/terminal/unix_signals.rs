//! Signals, job control, and a terminal that closes.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcgetattr, tcgetpgrp};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::raise;

use super::ignored_signals::may_catch;
use super::input_thread::Message;

/// How long the signal thread is given to see a signal that came while the program was stopped.
const SIGNAL_DELAY: Duration = Duration::from_millis(200);
/// How often the terminal is asked whether it is still there, where it does not say so unasked.
const HANG_UP_INTERVAL: Duration = Duration::from_millis(500);

static FIRST_STOP_SIGNAL: OnceLock<i32> = OnceLock::new();
/// Set while a SIGTSTP that we sent to our own job is still to reach us.
static EXPECTS_OWN_SIGNAL: AtomicBool = AtomicBool::new(false);

pub fn listen(sender: &Sender<Message>) -> io::Result<()> {
    // crossterm reports resizes too, but not while it waits for the rest of a sequence that it does not know.
    let stops = [SIGTERM, SIGINT, SIGHUP, SIGQUIT]
        .into_iter()
        .filter(may_catch);
    let mut signals = Signals::new(stops.chain([SIGCONT, SIGTSTP, SIGWINCH]))?;
    let message = |signal| match signal {
        SIGCONT => Some(Message::Continued),
        SIGWINCH => Some(Message::Resized),
        SIGTSTP if EXPECTS_OWN_SIGNAL.swap(false, Ordering::SeqCst) => None,
        SIGTSTP => Some(Message::ToldToSuspend),
        _ => Some(stop_for(signal)),
    };
    let (for_signals, for_hang_up) = (sender.clone(), sender.clone());
    thread::spawn(move || {
        signals
            .forever()
            .filter_map(message)
            .try_for_each(|message| for_signals.send(message))
    });
    // SIGHUP goes only to a terminal's own session, so the descriptor is watched too.
    thread::spawn(move || {
        while hang_up().is_none() {
            wait_for_news();
        }
        for_hang_up.send(stop_for(SIGHUP))
    });
    Ok(())
}

fn stop_for(signal: i32) -> Message {
    Message::Stop(*FIRST_STOP_SIGNAL.get_or_init(|| signal))
}

pub fn stop_signal() -> Option<i32> {
    FIRST_STOP_SIGNAL.get().copied()
}

/// The signal that stands for a closed terminal, if it has closed.
pub fn hang_up() -> Option<i32> {
    let error = tcgetattr(io::stdout()).err()?;
    (error != Errno::INTR).then_some(SIGHUP)
}

/// Linux wakes a `poll` for no events on a hang-up. macOS never does, so there the wait is timed.
fn wait_for_news() {
    #[cfg(target_os = "linux")]
    {
        use rustix::event::{PollFd, PollFlags, poll};
        let polled = poll(&mut [PollFd::new(&io::stdout(), PollFlags::empty())], None);
        if polled == Err(Errno::INTR) || hang_up().is_some() {
            return;
        }
    }
    thread::sleep(HANG_UP_INTERVAL);
}

/// Stops the whole foreground job as Ctrl-Z would, so that the shell notices even under a wrapper script.
pub fn stop_the_job() -> io::Result<()> {
    // With no shell above it, nothing would ever wake the job.
    if getsid(None) == Ok(getpgrp()) {
        return Ok(());
    }
    if is_in_foreground() {
        EXPECTS_OWN_SIGNAL.store(true, Ordering::SeqCst);
        kill_current_process_group(Signal::TSTP)?;
    }
    stop_alone()
}

/// SIGTSTP is caught, so it would not stop us.
pub fn stop_alone() -> io::Result<()> {
    raise(SIGSTOP)
}

/// `kill %1` wakes a suspended job in the background, where touching the terminal would only stop it again.
pub fn woken_to_stop() -> Option<i32> {
    if !is_in_foreground() {
        thread::sleep(SIGNAL_DELAY);
    }
    stop_signal()
}

fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdout()) == Ok(getpgrp())
}
