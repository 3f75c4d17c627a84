//! Two small, deterministic grid games, exact to the last bit: Tefball, a one-play football game,
//! and orcs vs. elves, a battle.
//!
//! [`PlayingField`] and [`World`] are the simulations. [`input`] reads their files, and [`plain`]
//! writes their text.
//!
//! ```
//! use tefball::{GameResultEnum, PlayingField, Point};
//!
//! let at = Point::new;
//! let mut field = PlayingField::new(3, 8, 5)?;
//! field.add_quarterback(0, at(4.0, 1.0), at(4.0, 0.0), at(6.0, 4.0), 1.0, 3.0)?;
//! field.add_receiver(1, at(7.0, 1.0), at(7.0, 3.0), at(6.0, 4.0), 1.0)?;
//! field.add_defender(2, at(0.0, 5.0), 0.5)?;
//! assert!(field.check_is_valid_game());
//!
//! let mut fields = Vec::new();
//! assert_eq!(field.play_ball(&mut fields)?, GameResultEnum::Reception);
//! assert!(fields.starts_with(b" 012345678\n0---------\n1----Q--R-\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

pub mod input;
pub mod plain;
mod sim;

pub use sim::battle::{BattleEvent, Entity, Hold, Map, Outcome, Rules, Side, World};
pub use sim::tefball::{
    Ball, Defender, GameResultEnum, Goal, Intent, LineUpError, PlayError, PlayEvent, Player,
    PlayingField, Point, Quarterback, Receiver, Stride, Unit,
};
pub use sim::{Cell, SetupError};
