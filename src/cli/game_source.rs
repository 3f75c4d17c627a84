//! Opens the games that the command line names with FILE, `--example`, `--game` and `--run`.

use std::path::Path;

use super::mistakes::check_applies;
use super::options::GameOptions;
use crate::failure::{Failure, warn};
use crate::files::{self, Bytes, OpenFile, Opened, Origin};
use crate::game::{Example, examples};
use crate::judge::mistakes::Mistake;
use crate::judge::run_java_test::open_by_running;
use crate::replay::side_by_side::SecondGame;
use crate::terminal::signals::interruptibly;

/// Returns where each named game comes from, in the order in which the user typed them. There are at most two.
pub fn origins(
    files: [Option<&Path>; 2],
    game_options: &GameOptions,
) -> Result<Vec<Origin>, String> {
    let mut origins = Vec::new();
    for path in files.into_iter().flatten() {
        if let Some(Example { name, .. }) = path.to_str().and_then(examples::named)
            && !path.exists()
        {
            return Err(format!(
                "{name}: there is no such file; for the example, say -e {name}"
            ));
        }
        origins.push(Origin::of(path));
    }
    let index = if game_options.example_comes_first {
        0
    } else {
        origins.len()
    };
    origins.splice(
        index..index,
        game_options
            .examples
            .iter()
            .map(|&example| Origin::Example(example)),
    );
    match &origins[..] {
        [_, _, _, ..] => Err("at most two games can be shown side by side".into()),
        [Origin::StandardInput, Origin::StandardInput] => {
            Err("only one game can be standard input".into())
        }
        _ => Ok(origins),
    }
}

/// Returns where the one named game comes from. With neither a FILE nor `--example`, that is the first bundled example.
pub fn origin(file: Option<&Path>, game_options: &GameOptions) -> Result<Origin, String> {
    match &origins([file, None], game_options)?[..] {
        [] => Ok(Origin::Example(&examples::ALL[0])),
        [one] => Ok(one.clone()),
        _ => Err("give either a FILE or --example, not both".into()),
    }
}

/// Returns what to show beside `first`: the second game, or `first` as played with `mistake`, or nothing.
pub fn second_game(
    first: &Opened,
    second: Option<&Opened>,
    mistake: Option<Mistake>,
) -> Result<Option<SecondGame>, String> {
    match (second, mistake) {
        (Some(_), Some(_)) => Err("give either a second game or --mistake, not both".into()),
        (Some(second), None) => SecondGame::game(
            first.game.kind(),
            first.source.title_of(&first.game),
            second.clone(),
        )
        .map(Some),
        (None, Some(mistake)) => {
            check_applies(mistake, &first.game).map(|()| Some(SecondGame::Mistake(mistake)))
        }
        (None, None) => Ok(None),
    }
}

/// Opens the second of two games. `--game` applies only if this file has several plays, since the user may have meant
/// it for the first file.
pub fn open_second(origin: Origin, game_options: &GameOptions) -> Result<Opened, Failure> {
    let file = read_quietly(origin, game_options)?;
    Ok(file.pick(if file.has_several_games() {
        game_options.game
    } else {
        None
    })?)
}

/// Like [`origin`], but fails if no game is named. In a command such as `check`, using the first example would hide
/// that the user forgot an argument.
pub fn named_origin(file: Option<&Path>, game_options: &GameOptions) -> Result<Origin, String> {
    if file.is_none() && game_options.examples.is_empty() {
        return Err("expected a FILE, or --example NAME; see --help".into());
    }
    origin(file, game_options)
}

pub fn check_can_both_be_read(file: &Origin, transcript: &Origin) -> Result<(), String> {
    if *file == Origin::StandardInput && file == transcript {
        return Err("FILE and TRANSCRIPT cannot both be standard input".into());
    }
    Ok(())
}

/// Reads a file with all of its games, and prints its warning if it has one.
pub fn read(origin: Origin, game_options: &GameOptions) -> Result<OpenFile, Failure> {
    let file = read_quietly(origin, game_options)?;
    if let Some(warning) = file.warning() {
        warn(&warning);
    }
    Ok(file)
}

/// Reads a file, and picks the game that `--game` names.
pub fn open(origin: Origin, game_options: &GameOptions) -> Result<Opened, Failure> {
    Ok(read(origin, game_options)?.pick(game_options.game)?)
}

/// Reads a file without printing its warning, which the viewer shows itself.
pub fn read_quietly(origin: Origin, game_options: &GameOptions) -> Result<OpenFile, Failure> {
    if !game_options.run {
        return Ok(files::open(origin)?);
    }
    // Read the file before calling `interruptibly`. A read from a pipe can block, and Ctrl-C must still end it.
    parse(origin.bytes()?, origin, game_options)
}

/// Opens a file whose bytes have been read already.
pub fn parse(
    bytes: Bytes,
    origin: Origin,
    game_options: &GameOptions,
) -> Result<OpenFile, Failure> {
    if !game_options.run {
        return Ok(OpenFile::parse(bytes, origin)?);
    }
    interruptibly(|cancel| open_by_running(bytes, origin, cancel))?
        .map_err(Failure::RefusedMultiline)
}
