//! The messages that the event loop waits for, and the thread that reads the terminal's input.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::keyboard::{Keyboard, OperatingSystem};

/// The most events that are taken as having come at once.
const LONGEST_BURST: usize = 1 << 20;
/// A Windows console hands a paste over in pieces, with shorter gaps than any typist leaves.
const GAP_IN_A_PASTE: Duration = Duration::from_millis(4);

pub enum Message {
    /// With the time at which it came.
    Input(io::Result<Event>, Instant),
    JobDone,
    /// A signal that ends the program.
    #[cfg(unix)]
    Stop(i32),
    #[cfg(unix)]
    Resized,
    /// SIGTSTP, from outside.
    #[cfg(unix)]
    SuspendRequested,
    /// The program is running again, after being stopped.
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
                Ok(burst) => keyboard.as_meant(burst),
                Err(error) => return drop(sender.send(Message::Input(Err(error), Instant::now()))),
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

fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while cfg!(windows) && burst.len() < LONGEST_BURST && event::poll(GAP_IN_A_PASTE)? {
        burst.push(event::read()?);
    }
    Ok(burst)
}
