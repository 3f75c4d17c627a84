//! The puzzles that come with the program, from the easiest to the hardest.

use std::sync::{Arc, LazyLock};

use super::{Puzzle, file};
use crate::game::asset_files;

pub static ALL: LazyLock<Vec<Arc<Puzzle>>> = LazyLock::new(|| {
    let files = asset_files![
        "puzzles":
        "first-pass",
        "first-fight",
        "who-goes-first",
        "one-defender",
        "lead-the-runner",
        "quick-release",
        "in-the-way",
        "two-on-one",
        "draw-the-rush",
        "buy-time",
        "meet-the-ball",
        "one-at-a-time",
        "five-in-line",
        "no-one-past",
        "divide-them",
        "hold-the-corner",
        "call-the-play",
    ];
    let read = |(name, text): (&str, &str)| {
        file::read(name.as_ref(), name.into(), text.as_bytes()).expect("a test reads them")
    };
    files.map(read).map(Arc::new).into()
});

fn index_of(puzzle: &Puzzle) -> Option<usize> {
    ALL.iter().position(|other| other.key == puzzle.key)
}

/// Returns the built-in puzzle that follows `puzzle`, if there is one.
pub fn after(puzzle: &Puzzle) -> Option<Arc<Puzzle>> {
    ALL.get(index_of(puzzle)? + 1).cloned()
}

pub fn numbered_title(puzzle: &Puzzle) -> String {
    match index_of(puzzle) {
        Some(index) => format!("{} of {}: {}", index + 1, ALL.len(), puzzle.title),
        None => puzzle.title.clone(),
    }
}
