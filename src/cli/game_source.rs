//! From the command line's FILE, `--example` and `--run` to a game.

use std::path::Path;

use super::options::Choice;
use super::signals::interruptibly;
use crate::failure::{Failure, warn};
use crate::files::{self, OpenFile, Opened, Origin};
use crate::game::examples::{self, Example};

/// With neither, it is the first example.
pub fn origin(file: Option<&Path>, choice: &Choice) -> Result<Origin, String> {
    match (file, choice.example) {
        (Some(_), Some(_)) => Err("give either a FILE or --example, not both".into()),
        (Some(path), None) => match path
            .to_str()
            .filter(|_| !path.exists())
            .and_then(examples::named)
        {
            Some(Example { name, .. }) => Err(format!(
                "{name}: there is no such file; for the example, say -e {name}"
            )),
            None => Ok(Origin::of(path)),
        },
        (None, example) => Ok(Origin::Example(example.unwrap_or(&examples::ALL[0]))),
    }
}

/// For the commands in which falling back on the first example would only hide a slip.
pub fn named_origin(file: Option<&Path>, choice: &Choice) -> Result<Origin, String> {
    if file.is_none() && choice.example.is_none() {
        return Err("expected a FILE, or --example NAME; see --help".into());
    }
    origin(file, choice)
}

pub fn check_can_both_be_read(file: &Origin, transcript: &Origin) -> Result<(), String> {
    if *file == Origin::StandardInput && file == transcript {
        return Err("FILE and TRANSCRIPT cannot both be standard input".into());
    }
    Ok(())
}

/// The viewer shows a file's warning itself.
pub fn read_for_the_viewer(origin: Origin, choice: &Choice) -> Result<OpenFile, Failure> {
    read_quietly(origin, choice, true)
}

pub fn read(origin: Origin, choice: &Choice) -> Result<OpenFile, Failure> {
    let file = read_quietly(origin, choice, false)?;
    if let Some(warning) = file.warning() {
        warn(&warning);
    }
    Ok(file)
}

pub fn open(origin: Origin, choice: &Choice) -> Result<Opened, Failure> {
    Ok(read(origin, choice)?.pick(choice.game)?)
}

fn read_quietly(
    origin: Origin,
    choice: &Choice,
    is_for_the_viewer: bool,
) -> Result<OpenFile, Failure> {
    if !choice.run {
        return Ok(files::open(origin)?);
    }
    // Reading may wait on a pipe, and Ctrl-C must still end that.
    let bytes = origin.bytes()?;
    interruptibly(is_for_the_viewer, |go_on| {
        OpenFile::by_running(bytes, origin, go_on)
    })?
    .map_err(Failure::Quoting)
}
