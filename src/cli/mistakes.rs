//! `tefball mistakes`, which lists the known mistakes, and `--plain --mistake`, which prints a game played with one.

use std::io::{self, Write};

use crate::failure::{Failure, warn};
use crate::game::{Game, Kind};
use crate::judge::mistakes::{self, Mistake};
use crate::judge::transcript::{Frame, PrintedEnding, write_frame};
use crate::plain::{READY, WELCOME};
use crate::sim::Rules;

pub fn list(out: &mut impl Write) -> io::Result<()> {
    Mistake::ALL.iter().try_for_each(|mistake| {
        writeln!(
            out,
            "{:<26}{:<9}{}",
            mistake.name(),
            mistake.kind().name(),
            mistake.what()
        )
    })
}

/// Fails, with a message for the user, if `mistake` cannot be made in `game`.
pub fn check_applies(mistake: Mistake, game: &Game) -> Result<(), String> {
    if mistake.applies_to(game) {
        Ok(())
    } else if mistake.kind() == game.kind() {
        Err("a mistake can be shown only in a play of quarterbacks, receivers and defenders".into())
    } else {
        Err(format!(
            "{} is a mistake in {}, and this game is {}",
            mistake.name(),
            mistake.kind().title(),
            game.kind().title()
        ))
    }
}

/// Prints the text that a program with this mistake would print for `game`.
pub fn write_plain(
    game: &Game,
    mistake: Mistake,
    rules: Rules,
    out: &mut impl Write,
) -> Result<(), Failure> {
    check_applies(mistake, game)?;
    let mut model = mistakes::model_of(game, mistake, rules).expect("it suits the game");
    let is_refused = model.ending() == Some(PrintedEnding::InvalidLineUp);
    if game.kind() == Kind::Play {
        writeln!(out, "{WELCOME}")?;
        if !is_refused {
            writeln!(out, "{READY}")?;
        }
    }
    let mut frame = Frame::default();
    while model.print(&mut frame) {
        write_frame(&frame, game.kind(), out)?;
    }
    match model.ending() {
        Some(ending) => writeln!(out, "{ending}")?,
        None => warn("with this mistake the game never ends, so the text is cut short"),
    }
    if is_refused {
        Err(Failure::InvalidLineUp(
            "the line-up is invalid, even with this mistake".into(),
        ))
    } else {
        Ok(())
    }
}
