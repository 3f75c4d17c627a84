//! The throw map over the field, which is worked out in the background.

use super::{App, Effect};
use crate::throw_map::ThrowMap;

#[derive(Debug, PartialEq)]
pub enum Throws {
    Hidden,
    Pending,
    Shown(ThrowMap),
    /// With the reason.
    Unavailable(String),
}

impl App {
    pub(super) fn toggle_throws(&mut self) {
        self.throws = if self.throws == Throws::Hidden {
            Throws::Pending
        } else {
            Throws::Hidden
        };
        if self.throws == Throws::Hidden {
            self.effects.push(Effect::CancelThrows);
        }
        self.refresh_throws();
    }

    /// Whatever is still being worked out is for a game that is gone.
    pub(super) fn refresh_throws(&mut self) {
        self.throw_requests += 1;
        if self.throws == Throws::Hidden {
            return;
        }
        let (throws, effect) = match self.document.game().field() {
            Ok(field) => (
                Throws::Pending,
                Effect::MapThrows(self.throw_requests, field),
            ),
            Err(_) => (Throws::Hidden, Effect::CancelThrows),
        };
        self.throws = throws;
        self.effects.push(effect);
    }

    pub(super) fn receive_throws(&mut self, request: u64, map: Result<ThrowMap, String>) {
        if request == self.throw_requests {
            self.throws = map.map_or_else(Throws::Unavailable, Throws::Shown);
        }
    }
}
