//! The program's private modules, for `tests/suite/internals`. They are no part of the API.
//!
//! As unit tests, those would compile nearly all of the crate a second time.

macro_rules! open_to_tests {
    ($($name:ident),*) => {
        $(pub mod $name {
            pub use crate::$name::*;
        })*
    };
}

open_to_tests!(
    app, cancel, editor, export, files, game, judge, replay, scene, text, terminal, ui
);
