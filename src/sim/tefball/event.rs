use serde::Serialize;

use super::{GameResultEnum, Goal, Point, Stride};
use crate::sim::Cell;

/// Something that happened in a play. A `unit` is a [`Unit::id`](super::Unit::id).
///
/// It serializes as an event of `tefball --json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum PlayEvent {
    /// A player or the ball moved toward its `goal`, or waited there.
    #[non_exhaustive]
    Move {
        unit: usize,
        goal: Goal,
        #[serde(flatten)]
        stride: Stride,
    },
    /// A receiver's move ended `at` its intermediate point.
    #[non_exhaustive]
    Cut { unit: usize, at: Point },
    /// The quarterback threw the ball `from` its position toward `target`.
    #[non_exhaustive]
    Throw {
        unit: usize,
        from: Point,
        target: Point,
    },
    /// A player with nothing left to do stood still `at` its position.
    #[non_exhaustive]
    Stand { unit: usize, at: Point },
    /// The play ended in `cell`. `unit` is the player who made the catch or the sack. For an
    /// incompletion it is the ball.
    #[non_exhaustive]
    End {
        unit: usize,
        result: GameResultEnum,
        cell: Cell,
    },
}

impl PlayEvent {
    /// The id of the object that the event is about.
    pub fn unit(&self) -> usize {
        match *self {
            Self::Move { unit, .. }
            | Self::Cut { unit, .. }
            | Self::Throw { unit, .. }
            | Self::Stand { unit, .. }
            | Self::End { unit, .. } => unit,
        }
    }
}
