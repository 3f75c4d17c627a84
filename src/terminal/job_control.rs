//! Suspending the viewer with Ctrl-Z, and noticing that its terminal has closed. Both are for Unix only.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcgetattr, tcgetpgrp};
use signal_hook::consts::SIGSTOP;
use signal_hook::low_level::raise;

use super::signals;

/// How long to wait for the handler of a signal that was sent while the program was suspended.
const SIGNAL_DELAY: Duration = Duration::from_millis(200);
/// How often to check whether the terminal has closed, on systems where `poll` does not report that.
const HANG_UP_INTERVAL: Duration = Duration::from_millis(500);

/// True from when [`suspend_job`] sends SIGTSTP to our process group until this process receives it.
static SENT_SIGTSTP: AtomicBool = AtomicBool::new(false);

/// Returns true, once, if the SIGTSTP that was just received is the one that [`suspend_job`] sent. Acting on that
/// signal would suspend the viewer a second time.
pub fn take_own_sigtstp() -> bool {
    SENT_SIGTSTP.swap(false, Ordering::SeqCst)
}

pub fn terminal_has_closed() -> bool {
    tcgetattr(io::stdout()).is_err_and(|error| error != Errno::INTR)
}

pub fn wait_until_terminal_closes() {
    while !terminal_has_closed() {
        // On Linux, a `poll` that asks for no events returns when the terminal closes. On macOS it never returns.
        #[cfg(target_os = "linux")]
        {
            use rustix::event::{PollFd, PollFlags, poll};
            let polled = poll(&mut [PollFd::new(&io::stdout(), PollFlags::empty())], None);
            if polled == Err(Errno::INTR) || terminal_has_closed() {
                continue;
            }
        }
        thread::sleep(HANG_UP_INTERVAL);
    }
}

/// Suspends the whole foreground process group as Ctrl-Z would, so that the shell shows its prompt even if a
/// wrapper script started this program.
pub fn suspend_job() -> io::Result<()> {
    // If our process group leads the session, there is no shell that could resume it.
    if getsid(None) == Ok(getpgrp()) {
        return Ok(());
    }
    if is_in_foreground() {
        SENT_SIGTSTP.store(true, Ordering::SeqCst);
        kill_current_process_group(Signal::TSTP)?;
    }
    suspend_process()
}

/// Suspends only this process. It raises SIGSTOP, because the viewer catches SIGTSTP.
pub fn suspend_process() -> io::Result<()> {
    raise(SIGSTOP)
}

/// Returns the stop signal, if the program was resumed only so that it could end, as `kill %1` does. The caller must
/// then leave the terminal alone, because using it from the background would suspend the program again.
pub fn stop_signal_after_resume() -> Option<i32> {
    if !is_in_foreground() {
        thread::sleep(SIGNAL_DELAY);
    }
    signals::stop_signal()
}

fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdout()) == Ok(getpgrp())
}
