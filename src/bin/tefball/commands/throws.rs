//! `tefball throws`: the throw map as text.

use std::io::Write;

use tefball::Cell;

use super::progress::Progress;
use crate::failure::Failure;
use crate::files::Opened;
use crate::throw_map::{LEGEND, ThrowMap, ThrowsError, Windup};

pub fn run(opened: &Opened, out: &mut impl Write) -> Result<(), Failure> {
    let name = opened.source.name();
    let field = opened
        .game
        .field()
        .map_err(|reason| format!("{name}: {reason}"))?;
    let (width, height) = (field.width(), field.height());
    let windup = Windup::new(field).map_err(|error| match error {
        ThrowsError::Play(error) => Failure::of_play(&name, error),
        ThrowsError::TooMuchWork(_) => Failure::Refused(format!("{name}: {error}")),
    })?;
    let map = throw_with_progress(&windup);

    let header: String = (0..=width)
        .map(|column| (column % 10).to_string())
        .collect();
    writeln!(out, " {header}")?;
    for row in 0..=height {
        let letter = |column| {
            LEGEND
                .iter()
                .find(|(result, ..)| *result == map.result(Cell::new(column, row)))
                .map(|entry| entry.1)
        };
        writeln!(
            out,
            "{}{}",
            row % 10,
            (0..=width).filter_map(letter).collect::<String>()
        )?;
    }
    writeln!(out)?;
    for (result, letter, meaning) in LEGEND {
        writeln!(out, "{letter} {meaning}: {}", map.count(result))?;
    }
    Ok(())
}

fn throw_with_progress(windup: &Windup) -> ThrowMap {
    let progress = Progress::new("Throwing", windup.cells());
    let map = windup.throw_everywhere(|| {
        progress.step();
        true
    });
    map.expect("nothing cancels this map")
}
