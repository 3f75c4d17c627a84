//! The throw map over the field, which is worked out in the background.

use super::jobs::{Job, Lane, Outbox};
use crate::game::Game;
use crate::replay::throw_map::ThrowMap;

#[derive(Debug, PartialEq)]
pub enum Throws {
    Hidden,
    Pending,
    Shown(ThrowMap),
    /// With the reason.
    Unavailable(String),
}

impl Throws {
    pub fn is_on(&self) -> bool {
        !matches!(self, Self::Hidden)
    }

    pub fn map(&self) -> Option<&ThrowMap> {
        match self {
            Self::Shown(map) => Some(map),
            _ => None,
        }
    }

    /// Whatever is still being worked out is for a game that is gone.
    pub fn switch(&mut self, on: bool, game: &Game, outbox: &mut Outbox) {
        if let Some(Ok(field)) = on.then(|| game.field()) {
            *self = Self::Pending;
            outbox.start(Job::MapThrows(field));
        } else if self.is_on() {
            *self = Self::Hidden;
            outbox.cancel(Lane::Throws);
        }
    }
}
