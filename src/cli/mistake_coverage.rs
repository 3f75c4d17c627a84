//! `tefball coverage`: lists which known mistakes the user's test games would reveal, and which they would miss.

use std::io::Write;

use serde_json::json;

use super::json::write_line;
use crate::failure::Failure;
use crate::files::OpenFile;
use crate::game::Game;
use crate::judge::compare;
use crate::judge::grading::Coverage;
use crate::judge::mistakes::Mistake;
use crate::judge::report::filled;
use crate::text::count;

pub fn run(
    files: &[OpenFile],
    only: Option<usize>,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut games: Vec<Game> = Vec::new();
    for file in files {
        for number in file.numbers(only) {
            let game = file.pick(Some(number))?.game;
            compare::expected(&game, false)
                .map_err(|error| Failure::of_play(&file.source.name(), error))?;
            games.push(game);
        }
    }
    let coverage = Coverage::of(&games.iter().collect::<Vec<_>>());
    let names = |mistakes: &[Mistake]| {
        mistakes
            .iter()
            .map(|mistake| mistake.name())
            .collect::<Vec<_>>()
    };
    if as_json {
        return Ok(write_line(
            out,
            &json!({ "exposed": names(&coverage.exposed), "missed": names(&coverage.missed) }),
        )?);
    }
    writeln!(
        out,
        "{} would expose {}.",
        count(games.len(), "game"),
        coverage.share()
    )?;
    if !coverage.exposed.is_empty() {
        writeln!(
            out,
            "\n{}",
            filled(&format!(
                "Exposed: {}.",
                names(&coverage.exposed).join(", ")
            ))
        )?;
    }
    if !coverage.missed.is_empty() {
        writeln!(out, "\nMissed, with a game that would expose each:")?;
    }
    for mistake in coverage.missed {
        writeln!(out, "  {:26}{}", mistake.name(), mistake.exposed_by())?;
        writeln!(out, "  {:26}as in -e {}", "", mistake.example())?;
    }
    Ok(())
}
