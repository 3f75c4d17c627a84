//! The messages that the event loop waits for, and the thread that reads the terminal's input.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::keyboard::{Keyboard, OperatingSystem};

/// The most events that `read_burst` collects in one call.
const LONGEST_BURST: usize = 1 << 20;
/// Events that arrive within this time of each other belong to one burst. A Windows console delivers a paste as key
/// presses with shorter gaps than anyone can type.
const GAP_IN_A_PASTE: Duration = Duration::from_millis(4);

pub enum Message {
    /// A terminal event, and the time at which it was read.
    Input(io::Result<Event>, Instant),
    /// A background job has finished, and the `Worker` has its result.
    JobDone,
    /// The program received this stop signal.
    #[cfg(unix)]
    Stop(i32),
    #[cfg(unix)]
    Resized,
    /// Another process sent SIGTSTP, which asks the program to suspend itself.
    #[cfg(unix)]
    SuspendRequested,
    /// The program was resumed after being suspended.
    #[cfg(unix)]
    Continued,
}

/// On a closed terminal `event::read` never returns, so the loop must not be the one to call it.
pub fn read_input(sender: Sender<Message>) {
    thread::spawn(move || {
        let mut keyboard = Keyboard::new(if cfg!(windows) {
            OperatingSystem::Windows
        } else {
            OperatingSystem::Unix
        });
        loop {
            let events = match read_burst() {
                Ok(burst) => keyboard.normalise(burst),
                Err(error) => {
                    let _ = sender.send(Message::Input(Err(error), Instant::now()));
                    return;
                }
            };
            for event in events {
                if sender
                    .send(Message::Input(Ok(event), Instant::now()))
                    .is_err()
                {
                    return;
                }
            }
        }
    });
}

/// Waits for an event. On Windows it also collects the events that follow immediately, so that a paste can be
/// recognised.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while cfg!(windows) && burst.len() < LONGEST_BURST && event::poll(GAP_IN_A_PASTE)? {
        burst.push(event::read()?);
    }
    Ok(burst)
}
