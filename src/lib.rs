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
#![cfg_attr(not(feature = "test-internals"), warn(missing_docs))]

// The public library: the rules, their files and their text.
pub mod input;
pub mod plain;
mod sim;

pub use sim::{
    Ball, BattleEvent, Cell, Defender, Entity, GameResultEnum, Goal, Hold, Intent, LineUpError,
    Map, Outcome, PlayError, PlayEvent, Player, PlayingField, Point, Quarterback, Receiver, Rules,
    SetupError, Side, Stride, Unit, World,
};

// A game, played through, and one moment of it as data.
#[cfg(feature = "program")]
mod game;
#[cfg(feature = "program")]
mod replay;
#[cfg(feature = "program")]
mod scene;

// The viewer: `terminal` feeds keys to `app`, which `ui` draws.
#[cfg(feature = "program")]
mod app;
#[cfg(feature = "program")]
mod editor;
#[cfg(feature = "program")]
mod terminal;
#[cfg(feature = "program")]
mod ui;

// Judging another program, and games as files.
#[cfg(feature = "program")]
mod export;
#[cfg(feature = "program")]
mod files;
#[cfg(feature = "program")]
mod judge;

// The command line and its errors, and small helpers.
#[cfg(feature = "program")]
mod cancel;
#[cfg(feature = "program")]
mod cli;
#[cfg(feature = "program")]
mod failure;
#[cfg(feature = "program")]
mod text;

#[cfg(feature = "test-internals")]
#[doc(hidden)]
pub mod internals;

/// The `tefball` program. It is public only so that `main.rs` can call it, and is no part of the API.
#[cfg(feature = "program")]
#[doc(hidden)]
pub use cli::main as __main;
