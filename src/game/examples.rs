//! The games that are built into the program.

use super::{Example, Kind, suite};

macro_rules! example {
    (play $name:literal, $description:literal) => {
        example!($name, Kind::Play, ".json", $description)
    };
    (battle $name:literal, $description:literal) => {
        example!($name, Kind::Battle, ".txt", $description)
    };
    ($name:literal, $kind:expr, $extension:literal, $description:literal) => {
        Example {
            name: $name,
            kind: $kind,
            description: $description,
            requirement: None,
            text: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/",
                $name,
                $extension
            )),
        }
    };
}

/// The built-in examples. `tefball` opens the first one when it is run without arguments.
pub static ALL: &[Example] = &[
    example!(play "reception", "The course's first play: a pass to the right"),
    example!(play "sack", "The course's second play: a faster defender"),
    example!(play "interception", "A deep defender beats the receiver to the ball"),
    example!(play "incompletion", "The ball lands before anyone gets there"),
    example!(play "eleven-a-side", "A deep fade on a full 53x120 field"),
    example!(battle "orcs-win", "A band of orcs surrounds two elves"),
    example!(battle "elves-win", "Four elves meet five orcs"),
    example!(battle "ceasefire", "Two patrols pass each other by"),
    example!(battle "draw", "An empty world, the only way to a draw"),
    example!(battle "melee", "A crowded fight that the rule set decides"),
    example!(battle "two-fronts", "Two armies on a 40x20 plain"),
];

/// Finds an example, or a game of the test suite, by its name.
pub fn named(name: &str) -> Option<&'static Example> {
    let is_it = |example: &&Example| example.name == name;
    ALL.iter()
        .find(is_it)
        .or_else(|| suite::with_untested().find(is_it))
}
