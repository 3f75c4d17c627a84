//! All of the program's signal handlers.
//!
//! A stop signal, such as Ctrl-C's SIGINT, normally ends the program at once. While Java is running or the viewer
//! is open there is cleaning up to do first. The signal is then only recorded, and the work checks [`stop_signal`].

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{fs, io};

use signal_hook::consts::signal::*;
use signal_hook::flag;

#[cfg(unix)]
use super::{input_thread::Message, job_control};
use crate::cancel::Cancel;
use crate::failure::Failure;

/// The stop signal that has been received, or 0 if there has been none.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// While this is true, a stop signal ends the program at once. A handler cannot be removed, so this switches it off.
static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The signals that ask the program to end. One that was ignored when the program started, as SIGHUP is under
/// `nohup`, is left out so that it stays ignored.
static STOP_SIGNALS: LazyLock<Vec<i32>> = LazyLock::new(|| {
    let mut signals = vec![SIGINT, SIGTERM];
    #[cfg(unix)]
    signals.extend([SIGHUP, SIGQUIT]);
    let ignored = ignored_signals().unwrap_or(0);
    signals.retain(|signal| ignored & (1 << (signal - 1)) == 0);
    signals
});

/// Returns a mask in which bit N - 1 is set if signal N is ignored. The portable way to ask needs `unsafe`, so this
/// reads `/proc`, and returns `None` on a system without it.
fn ignored_signals() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}

/// From now on, a stop signal is recorded and does not end the program.
fn defer_stop_signals() -> Result<(), String> {
    static INSTALLED: LazyLock<io::Result<()>> = LazyLock::new(|| {
        for &signal in STOP_SIGNALS.iter() {
            flag::register_conditional_default(signal, Arc::clone(&EXITS_AT_ONCE))?;
            flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize)?;
        }
        Ok(())
    });
    EXITS_AT_ONCE.store(false, Ordering::SeqCst);
    INSTALLED.as_ref().copied().map_err(cannot_catch)
}

fn cannot_catch(error: &io::Error) -> String {
    format!("cannot catch signals: {error}")
}

/// Returns the stop signal that has been received, if any.
pub fn stop_signal() -> Option<i32> {
    match RECEIVED.load(Ordering::SeqCst) {
        0 => None,
        signal => Some(signal as i32),
    }
}

/// Runs `work`, which a stop signal cancels. This lets it kill Java and delete its temporary files before the
/// program ends with [`Failure::Signal`].
pub fn interruptibly<T>(work: impl FnOnce(Cancel<'_>) -> T) -> Result<T, Failure> {
    defer_stop_signals()?;
    let result = work(Cancel(&|| stop_signal().is_some()));
    EXITS_AT_ONCE.store(true, Ordering::SeqCst);
    match stop_signal() {
        None => Ok(result),
        Some(signal) => Err(Failure::Signal(signal)),
    }
}

/// Sends signals to the viewer's event loop as messages, for the rest of the program's life.
#[cfg(unix)]
pub fn forward_to_viewer(sender: &std::sync::mpsc::Sender<Message>) -> Result<(), String> {
    defer_stop_signals()?;
    // crossterm also reports resizes, but not while it waits for the end of an escape sequence that it does not know.
    let wanted = STOP_SIGNALS.iter().chain(&[SIGCONT, SIGTSTP, SIGWINCH]);
    let mut signals =
        signal_hook::iterator::Signals::new(wanted).map_err(|error| cannot_catch(&error))?;
    let signal_sender = sender.clone();
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let message = match signal {
                SIGCONT => Message::Continued,
                SIGWINCH => Message::Resized,
                SIGTSTP if job_control::take_own_sigtstp() => continue,
                SIGTSTP => Message::SuspendRequested,
                _ => Message::Stop(signal),
            };
            if signal_sender.send(message).is_err() {
                break;
            }
        }
    });
    // A terminal that closes sends SIGHUP only to its own session, which this process may not belong to.
    let hang_up_sender = sender.clone();
    std::thread::spawn(move || {
        job_control::wait_until_terminal_closes();
        let _ = RECEIVED.compare_exchange(0, SIGHUP as usize, Ordering::SeqCst, Ordering::SeqCst);
        hang_up_sender.send(Message::Stop(SIGHUP))
    });
    Ok(())
}

/// Makes a write past the file size limit (`ulimit -f`) fail with an error. By default SIGXFSZ would kill the program.
#[cfg(unix)]
pub fn survive_file_size_limit() {
    let _ = flag::register(SIGXFSZ, Arc::default());
}
