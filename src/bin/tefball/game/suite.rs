//! The games that `tefball test` plays: a tiny one for each rule and each edge, and then a few mixed ones.
//!
//! In their files, each game follows a line `# name: what it tests`.

use std::sync::LazyLock;

use super::Kind;
use super::examples::Example;

const FILES: [(Kind, &str); 2] = [
    (
        Kind::Play,
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/suite/plays.txt"
        )),
    ),
    (
        Kind::Battle,
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/suite/battles.txt"
        )),
    ),
];

pub static ALL: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let games = FILES
        .into_iter()
        .flat_map(|(kind, file)| file.split("# ").skip(1).map(move |entry| (kind, entry)));
    let example = |(kind, entry): (Kind, &'static str)| {
        let (heading, text) = entry.split_once('\n').expect("a game follows its heading");
        let (name, description) = heading.split_once(": ").expect("a heading has a name");
        Example {
            name,
            kind,
            description,
            text,
        }
    };
    games.map(example).collect()
});

pub fn of(kind: Kind) -> impl Iterator<Item = &'static Example> {
    ALL.iter().filter(move |example| example.kind == kind)
}
