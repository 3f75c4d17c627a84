//! `tefball throws`: prints the field with a letter in each cell for how the play would end if the ball were thrown
//! there.

use std::io::Write;

use super::progress::DelayedProgressBar;
use crate::cancel::Cancel;
use crate::failure::Failure;
use crate::files::Opened;
use crate::judge::transcript::{field_row, header};
use crate::replay::throw_map::{LEGEND, ThrowMap, ThrowMapper, ThrowsError};
use crate::sim::Cell;

pub fn run(opened: &Opened, out: &mut impl Write) -> Result<(), Failure> {
    let name = opened.source.name();
    let field = opened
        .game
        .field()
        .map_err(|reason| format!("{name}: {reason}"))?;
    let (width, height) = (field.width(), field.height());
    let mapper = ThrowMapper::new(field).map_err(|error| match error {
        ThrowsError::Play(error) => Failure::of_play(&name, error),
        ThrowsError::TooMuchWork(_) => Failure::Refused(format!("{name}: {error}")),
    })?;
    let map = throw_with_progress(&mapper);

    writeln!(out, "{}", header(width + 1))?;
    for row in 0..=height {
        let letter = |column| {
            let result = map.result(Cell::new(column, row));
            LEGEND
                .iter()
                .find(|entry| entry.0 == result)
                .map(|entry| (column, entry.1))
        };
        writeln!(
            out,
            "{}",
            field_row(row, width + 1, (0..=width).filter_map(letter))
        )?;
    }
    writeln!(out)?;
    for (result, letter, meaning) in LEGEND {
        writeln!(out, "{letter} {meaning}: {}", map.count(result))?;
    }
    Ok(())
}

/// Computes the map with a progress bar. The mapper checks for cancellation once for each cell, so that check is used
/// to advance the bar.
fn throw_with_progress(mapper: &ThrowMapper) -> ThrowMap {
    let progress = DelayedProgressBar::new("Throwing", mapper.cells());
    let map = mapper.throw_everywhere(Cancel(&|| {
        progress.step();
        false
    }));
    map.expect("nothing cancels this map")
}
