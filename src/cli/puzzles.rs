//! `tefball puzzles`: lists the puzzles, and finds the one that the user named.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::json::write_line;
use crate::cancel::Cancel;
use crate::failure::{Failure, warn};
use crate::files::{self, Origin, progress};
use crate::game::progress::Progress;
use crate::game::puzzle::solver::{Counts, Search};
use crate::game::puzzle::{Puzzle, bundled};
use crate::game::{Game, GameEnd};

/// One line of `puzzles --json`.
#[derive(Serialize)]
struct PuzzleLine<'a> {
    name: &'a str,
    game: &'a str,
    goal: GameEnd,
    par: Option<usize>,
    best: Option<usize>,
    best_after_reveal: Option<usize>,
    start: Value,
    set_ups: Option<usize>,
    wins: Option<usize>,
    wins_by_length: Option<&'a BTreeMap<usize, usize>>,
}

/// Returns the bundled puzzle called `name`. If there is none, reads `name` as the path of a puzzle file.
pub fn find(name: &Path) -> Result<Arc<Puzzle>, String> {
    if let Some(puzzle) = bundled::ALL
        .iter()
        .find(|puzzle| name == Path::new(&puzzle.name))
    {
        return Ok(puzzle.clone());
    }
    let origin = Origin::of(name);
    let bytes = origin
        .bytes()
        .map_err(|reason| format!("{reason}; `tefball puzzles` lists the puzzles"))?;
    files::read_puzzle(&origin, &bytes)
}

pub fn saved_progress() -> Result<Progress, String> {
    progress::read(&progress::usual_path()?)
}

pub fn progress_or_warn() -> Progress {
    saved_progress().unwrap_or_else(|reason| {
        warn(&format!("warning: your progress cannot be read. {reason}"));
        Progress::default()
    })
}

pub fn list(puzzles: &[Arc<Puzzle>], as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let progress = progress_or_warn();
    for (puzzle, number) in puzzles.iter().zip(1..) {
        let game = puzzle.start.kind().name();
        if !as_json {
            writeln!(
                out,
                "{:18}{game:9}{:9}{number:2}. {}",
                puzzle.name,
                progress.status(puzzle),
                puzzle.title
            )?;
            continue;
        }
        let text = puzzle.start.to_text();
        let search = puzzle
            .counts
            .clone()
            .map(Search::Done)
            .or_else(|| puzzle.search(Cancel::NEVER));
        let counts = search.as_ref().and_then(Search::counts);
        let line = PuzzleLine {
            name: &puzzle.name,
            game,
            goal: puzzle.goal,
            par: counts.map_or(puzzle.par, Counts::par),
            best: progress.best(puzzle),
            best_after_reveal: progress.best_after_reveal(puzzle),
            set_ups: counts.map(|counts| counts.set_ups),
            wins: counts.map(Counts::wins),
            wins_by_length: counts.map(|counts| &counts.wins_by_length),
            start: match puzzle.start {
                Game::Play(_) => serde_json::from_str(&text).expect("a scenario file is JSON"),
                Game::Battle(_) => text.lines().collect(),
            },
        };
        write_line(out, &line)?;
    }
    Ok(())
}
