//! The rules of both games. Each simulation advances one move at a time, and reports what happened
//! as typed events.

pub mod battle;
mod cell;
mod setup_error;
pub mod tefball;

pub use battle::{BattleEvent, Entity, Hold, Map, Outcome, Rules, Side, World};
pub use cell::Cell;
pub use setup_error::SetupError;
pub(crate) use setup_error::with_commas;
pub use tefball::{
    Ball, Defender, GameResultEnum, Goal, Intent, LineUpError, PlayError, PlayEvent, Player,
    PlayingField, Point, Quarterback, Receiver, Stride, Unit,
};
