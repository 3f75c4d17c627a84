//! What the event loop waits for. Every source has a thread, and all feed one channel.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, MouseEventKind};

use crate::throw_map::ThrowMap;

pub enum Message {
    Input(io::Result<Event>),
    ThrowsMapped(u64, Result<ThrowMap, String>),
    /// A signal that ends the program.
    #[cfg(unix)]
    Stop(i32),
    /// The program is running again, after being stopped.
    #[cfg(unix)]
    Continued,
}

/// On a closed terminal `event::read` never returns, so the loop must not be the one to call it.
pub fn read_input(sender: Sender<Message>) {
    // This makes crossterm listen for resizes from now, and not from whenever the thread gets to run.
    // If it fails, so does the thread's first read, which reports it.
    let _ = event::poll(Duration::ZERO);
    thread::spawn(move || {
        loop {
            let event = event::read();
            let has_failed = event.is_err();
            let is_hovering =
                matches!(&event, Ok(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved);
            if (!is_hovering && sender.send(Message::Input(event)).is_err()) || has_failed {
                return;
            }
        }
    });
}
