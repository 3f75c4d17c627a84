//! Splitting a program's saved output into one trace for each game of a test file.

use super::compare;
use super::transcript::{self, Expected, Trace, Transcript};
use crate::files::{OpenFile, Origin};
use crate::game::{Game, Kind};

/// Stands in for a play whose set-up we could not read, so that its output can be skipped. Its size
/// is unknown, so only its closing line shows where it ends.
const UNKNOWN_PLAY: Expected = Expected {
    kind: Kind::Play,
    columns: 0,
    rows: usize::MAX,
    frames: usize::MAX / 2,
    is_one_of_several: true,
};

/// Reads `output`, and returns the number, the game and the trace of each game in `file`. If `only`
/// is given, just the game with that number is returned.
pub fn read_traces(
    file: &OpenFile,
    only: Option<usize>,
    output: &Origin,
) -> Result<Vec<(usize, Game, Trace)>, String> {
    let mut transcript = Transcript::new(output.reader()?);
    let traces = traces_in(file, only, &mut transcript)?;
    match &transcript.error {
        Some(error) => Err(output.unreadable(error)),
        None => Ok(traces),
    }
}

pub fn traces_in(
    file: &OpenFile,
    only: Option<usize>,
    transcript: &mut Transcript,
) -> Result<Vec<(usize, Game, Trace)>, String> {
    let numbers = file.numbers(only);
    let is_one_of_several = only.is_some() || file.has_several_games();
    let expected_of = |game: &Game| {
        compare::expected(game, is_one_of_several)
            .map_err(|error| format!("{}: {error}", file.source.name()))
    };
    let mut wanted = Vec::new();
    for number in numbers.clone() {
        let game = file.pick(Some(number))?.game;
        wanted.push((number, expected_of(&game)?, game));
    }

    for earlier in &file.entries[..numbers.start() - 1] {
        let expected = earlier
            .game
            .as_ref()
            .ok()
            .and_then(|game| expected_of(game).ok());
        transcript::read(transcript, expected.unwrap_or(UNKNOWN_PLAY));
    }
    let mut traces: Vec<_> = wanted
        .into_iter()
        .map(|(number, expected, game)| (number, game, transcript::read(transcript, expected)))
        .collect();
    compare::allow_for_printing_style(traces.iter_mut().map(|(_, game, trace)| (&*game, trace)));
    Ok(traces)
}
