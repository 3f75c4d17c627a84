//! From the command line's FILE, `--example` and `--run` to a game.

use std::path::Path;

use super::options::GameOptions;
use super::signals::interruptibly;
use crate::failure::{Failure, warn};
use crate::files::{self, OpenFile, Opened, Origin};
use crate::game::{Example, examples};
use crate::judge::run_java_test::open_by_running;

/// With neither, it is the first example.
pub fn origin(file: Option<&Path>, game_options: &GameOptions) -> Result<Origin, String> {
    match (file, game_options.example) {
        (Some(_), Some(_)) => Err("give either a FILE or --example, not both".into()),
        (Some(path), None) => match path.to_str().and_then(examples::named) {
            Some(Example { name, .. }) if !path.exists() => Err(format!(
                "{name}: there is no such file; for the example, say -e {name}"
            )),
            _ => Ok(Origin::of(path)),
        },
        (None, example) => Ok(Origin::Example(example.unwrap_or(&examples::ALL[0]))),
    }
}

/// For the commands in which falling back on the first example would hide a forgotten argument.
pub fn named_origin(file: Option<&Path>, game_options: &GameOptions) -> Result<Origin, String> {
    if file.is_none() && game_options.example.is_none() {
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

/// The viewer shows a file's warning itself.
pub fn read_for_the_viewer(
    origin: Origin,
    game_options: &GameOptions,
) -> Result<OpenFile, Failure> {
    read_quietly(origin, game_options, true)
}

pub fn read(origin: Origin, game_options: &GameOptions) -> Result<OpenFile, Failure> {
    let file = read_quietly(origin, game_options, false)?;
    if let Some(warning) = file.warning() {
        warn(&warning);
    }
    Ok(file)
}

pub fn open(origin: Origin, game_options: &GameOptions) -> Result<Opened, Failure> {
    Ok(read(origin, game_options)?.pick(game_options.game)?)
}

fn read_quietly(
    origin: Origin,
    game_options: &GameOptions,
    is_for_the_viewer: bool,
) -> Result<OpenFile, Failure> {
    if !game_options.run {
        return Ok(files::open(origin)?);
    }
    // Reading may wait on a pipe, and Ctrl-C must still end that.
    let bytes = origin.bytes()?;
    interruptibly(is_for_the_viewer, |cancel| {
        open_by_running(bytes, origin, cancel)
    })?
    .map_err(Failure::Quoting)
}
