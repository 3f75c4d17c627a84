//! The puzzles that come with the program, from the easiest to the hardest.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::solver::Counts;
use super::{Puzzle, file};
use crate::game::asset_files;

/// The title of each chapter, with the name and the text of each of its puzzles.
const CHAPTERS: [(&str, &[(&str, &str)]); 5] = [
    (
        "First steps",
        &asset_files!["puzzles": "first-pass", "first-fight", "who-goes-first", "one-defender"],
    ),
    (
        "Timing",
        &asset_files!["puzzles": "lead-the-runner", "quick-release", "in-the-way", "two-on-one"],
    ),
    (
        "Misdirection",
        &asset_files!["puzzles": "draw-the-rush", "buy-time", "meet-the-ball", "one-at-a-time"],
    ),
    (
        "Against the odds",
        &asset_files!["puzzles": "five-in-line", "no-one-past", "divide-them", "hold-the-corner", "call-the-play"],
    ),
    (
        "Linked choices",
        &asset_files!["puzzles": "run-for-it", "share-the-blows", "pick-it-off", "break-through", "throw-the-game", "turncoat", "one-step-too-far", "rearguard"],
    ),
];

/// What the solver finds for each puzzle, so that none is searched when it opens. A test keeps it true.
const COUNTS: &str = include_str!(concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/assets/puzzle-counts.json"
));

pub static ALL: LazyLock<Vec<Arc<Puzzle>>> = LazyLock::new(|| {
    let mut counts: BTreeMap<&str, Counts> =
        serde_json::from_str(COUNTS).expect("a test reads them");
    let read = |&(name, text): &(&str, &str)| {
        let puzzle =
            file::read(name.as_ref(), name.into(), text.as_bytes()).expect("a test reads them");
        Arc::new(Puzzle {
            counts: counts.remove(name),
            ..puzzle
        })
    };
    CHAPTERS
        .iter()
        .flat_map(|(_, files)| *files)
        .map(read)
        .collect()
});

/// Returns the title of each chapter, with its puzzles.
pub fn chapters() -> impl Iterator<Item = (&'static str, &'static [Arc<Puzzle>])> {
    let mut rest = &ALL[..];
    CHAPTERS.into_iter().map(move |(title, files)| {
        let (puzzles, later) = rest.split_at(files.len());
        rest = later;
        (title, puzzles)
    })
}

/// Returns the number of a built-in puzzle, from 1, or `None` for one of the user's own.
pub fn number_of(puzzle: &Puzzle) -> Option<usize> {
    Some(ALL.iter().position(|other| other.key == puzzle.key)? + 1)
}

/// Returns the built-in puzzle that follows `puzzle`, if there is one.
pub fn after(puzzle: &Puzzle) -> Option<Arc<Puzzle>> {
    ALL.get(number_of(puzzle)?).cloned()
}

pub fn numbered_title(puzzle: &Puzzle) -> String {
    match number_of(puzzle) {
        Some(number) => format!("Puzzle {number} of {}: {}", ALL.len(), puzzle.title),
        None => puzzle.title.clone(),
    }
}
