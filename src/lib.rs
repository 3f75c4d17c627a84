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

// The public library: the rules, their files and their text.
pub mod input;
pub mod plain;
mod sim;

pub use sim::{
    Ball, BattleEvent, Cell, Defender, Entity, GameResultEnum, Goal, Hold, Intent, LineUpError,
    Map, Outcome, PlayError, PlayEvent, Player, PlayingField, Point, Quarterback, Receiver, Rules,
    SetupError, Side, Stride, Unit, World,
};

// The `tefball` program. None of it is part of the library's API.
cfg_if::cfg_if! {
    if #[cfg(feature = "program")] {
        // A game, played through, and one moment of it as data.
        mod game;
        mod replay;
        mod scene;

        // The viewer: `terminal` feeds keys to `app`, which `ui` draws.
        mod app;
        mod editor;
        mod terminal;
        mod ui;

        // Judging another program, and games as files.
        mod export;
        mod files;
        mod judge;

        // The command line and its errors, and small helpers.
        mod cancel;
        mod cli;
        mod failure;
        mod text;

        #[cfg(test)]
        mod test_support;

        /// It is public only so that `main.rs` can call it.
        #[doc(hidden)]
        pub use cli::main as __main;
    }
}
