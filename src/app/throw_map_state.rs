//! The throw map over the field, which is worked out in the background.

use super::jobs::{EffectQueue, Job, JobKind};
use crate::game::Game;
use crate::replay::throw_map::ThrowMap;

#[derive(Debug, PartialEq)]
pub enum ThrowMapState {
    Hidden,
    Pending,
    Shown(ThrowMap),
    /// This game has no throw map, for the reason given.
    Unavailable(String),
}

impl ThrowMapState {
    pub fn is_on(&self) -> bool {
        !matches!(self, Self::Hidden)
    }

    pub fn map(&self) -> Option<&ThrowMap> {
        match self {
            Self::Shown(map) => Some(map),
            _ => None,
        }
    }

    /// Turns the map on or off, and drops any map that is still being worked out.
    pub fn switch(&mut self, on: bool, game: &Game, effects: &mut EffectQueue) {
        if let Some(Ok(field)) = on.then(|| game.field()) {
            *self = Self::Pending;
            effects.start(Job::MapThrows(field));
        } else if self.is_on() {
            *self = Self::Hidden;
            effects.cancel(JobKind::MapThrows);
        }
    }
}
