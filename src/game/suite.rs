//! The games that `tefball test` plays: a tiny one for each rule and each edge, and then a few mixed ones.
//!
//! In their files, each game follows a line `# name [requirement]: what it tests`.

use std::sync::LazyLock;

use super::{Example, Kind};

const PLAYS: &str = include_str!(concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/assets/suite/plays.txt"
));
const BATTLES: &str = include_str!(concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/assets/suite/battles.txt"
));
const UNTESTED_PLAYS: &str = include_str!(concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/assets/suite/untested-plays.txt"
));

pub static ALL: LazyLock<Vec<Example>> = LazyLock::new(|| {
    parse(PLAYS, Kind::Play)
        .chain(parse(BATTLES, Kind::Battle))
        .collect()
});

/// Plays that have a repeated or invalid index. The course promises not to test these, so `tefball
/// test` skips them. They can still be opened by name.
pub static UNTESTED: LazyLock<Vec<Example>> =
    LazyLock::new(|| parse(UNTESTED_PLAYS, Kind::Play).collect());

fn parse(file: &'static str, kind: Kind) -> impl Iterator<Item = Example> {
    file.split("# ").skip(1).map(move |entry| {
        let (heading, text) = entry.split_once('\n').expect("a game follows its heading");
        let (name, description) = heading.split_once(": ").expect("a heading has a name");
        let (name, requirement) = match name.split_once(" [") {
            Some((name, rest)) => (name, rest.strip_suffix(']')),
            None => (name, None),
        };
        Example {
            requirement,
            name,
            kind,
            description,
            text,
        }
    })
}

/// Returns the games that `tefball test` plays, followed by the [`UNTESTED`] ones.
pub fn with_untested() -> impl Iterator<Item = &'static Example> {
    ALL.iter().chain(UNTESTED.iter())
}

pub fn of(kind: Kind) -> impl Iterator<Item = &'static Example> {
    ALL.iter().filter(move |example| example.kind == kind)
}
