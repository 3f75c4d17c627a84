//! `tefball throws`: the throw map as text.

use std::io::Write;
use std::sync::Once;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use tefball::Cell;

use crate::failure::Failure;
use crate::files::Opened;
use crate::throw_map::{LEGEND, ThrowMap, ThrowsError, Windup};

/// A map that is done sooner shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(200);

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

/// The bar draws on standard error, and only if that is a terminal.
fn throw_with_progress(windup: &Windup) -> ThrowMap {
    let style = ProgressStyle::with_template("Throwing {wide_bar} {percent}%, {eta} to go");
    let bar =
        ProgressBar::with_draw_target(Some(windup.cells() as u64), ProgressDrawTarget::hidden())
            .with_style(style.expect("the template is well formed"));
    let (started, reveal) = (Instant::now(), Once::new());
    let map = windup.throw_everywhere(|| {
        if !reveal.is_completed() && started.elapsed() > PROGRESS_DELAY {
            reveal.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        bar.inc(1);
        true
    });
    bar.finish_and_clear();
    map.expect("nothing cancels this map")
}
