//! Doing what the app asks for.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;
use std::thread;

use tefball::PlayingField;

use super::sources::Message;
use crate::app::{Action, Effect};
use crate::files;
use crate::throw_map::Windup;

/// No request has this number.
const NONE_WANTED: u64 = 0;

pub struct Worker {
    sender: Sender<Message>,
    /// The request whose throw map is still wanted. Any other gives up.
    wanted: Arc<AtomicU64>,
}

impl Worker {
    pub fn new(sender: Sender<Message>) -> Self {
        Self {
            sender,
            wanted: Arc::new(AtomicU64::new(NONE_WANTED)),
        }
    }

    /// Gives the outcome, unless there is none or it comes later.
    pub fn carry_out(&self, effect: Effect) -> Option<Action> {
        match effect {
            Effect::List(folder) => return Some(Action::Listed(files::list(&folder))),
            Effect::Open(origin) => return Some(Action::Opened(files::open(origin))),
            Effect::Save {
                path,
                text,
                replace,
            } => {
                let result = files::save(&path, text.as_bytes(), &replace);
                return Some(Action::Saved(path, result));
            }
            Effect::MapThrows(request, field) => self.map_throws(request, field),
            Effect::CancelThrows => self.wanted.store(NONE_WANTED, Ordering::Relaxed),
            Effect::Quit | Effect::Suspend => {}
        }
        None
    }

    fn map_throws(&self, request: u64, field: PlayingField) {
        self.wanted.store(request, Ordering::Relaxed);
        let (wanted, sender) = (Arc::clone(&self.wanted), self.sender.clone());
        thread::spawn(move || {
            let is_wanted = || wanted.load(Ordering::Relaxed) == request;
            let map = Windup::new(field)
                .map(|windup| windup.throw_everywhere(is_wanted))
                .map_err(|error| error.to_string());
            if let Some(map) = map.transpose() {
                // If the viewer has quit, no one wants the map.
                let _ = sender.send(Message::ThrowsMapped(request, map));
            }
        });
    }
}
