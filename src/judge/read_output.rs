//! Reading another program's output for the games of a file.

use super::compare;
use super::transcript::{self, Expected, Trace, Transcript};
use crate::files::{OpenFile, Origin};
use crate::game::{Game, Kind};

/// For passing over the output of a play that we cannot read. Only its words can tell where it ends.
const UNKNOWN_PLAY: Expected = Expected {
    kind: Kind::Play,
    columns: 0,
    rows: usize::MAX,
    frames: usize::MAX / 2,
    is_one_of_several: true,
};

/// Each game with its number and its part of the output: all of the file's, or `only` that one.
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
