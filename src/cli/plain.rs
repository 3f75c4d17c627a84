//! `--plain`: prints a game in exactly the text that the course specifies.

use std::io::{self, IsTerminal, StdinLock, Write};

use super::options::PlayOptions;
use crate::failure::Failure;
use crate::files::{Opened, Origin};
use crate::game::{Game, field_of};
use crate::input::Lines;
use crate::plain::{self, Pause};
use crate::sim::World;

const PROMPT: &str = "Press Enter to continue (d toggles debug): ";

pub fn run(opened: &Opened, options: &PlayOptions, out: &mut impl Write) -> Result<(), Failure> {
    match &opened.game {
        Game::Play(scenario) => {
            plain::write_play(&mut field_of(scenario), out)
                .map_err(|error| Failure::of_play(&opened.source.name(), error))?;
        }
        Game::Battle(map) => {
            let pauses =
                options.plain && !options.no_pause && opened.source.origin != Origin::StandardInput;
            let mut answers = pauses.then(|| Lines::new(io::stdin().lock()));
            let mut world = World::new(map, options.battle.rules.unwrap_or_default());
            plain::write_battle(&mut world, out, options.viewer.debug, |out| {
                pause(&mut answers, out)
            })?;
        }
    }
    Ok(())
}

/// Prompts between two turns of a battle and reads the answer. At the end of standard input it sets `answers` to
/// `None`, and the rest of the battle plays without prompts.
fn pause(answers: &mut Option<Lines<StdinLock<'_>>>, out: &mut impl Write) -> io::Result<Pause> {
    let Some(lines) = answers else {
        return Ok(Pause::Continue);
    };
    out.flush()?;
    let _ = write!(io::stderr(), "{PROMPT}");
    let Some(Ok(answer)) = lines.next() else {
        *answers = None;
        if io::stderr().is_terminal() {
            let _ = writeln!(io::stderr());
        }
        return Ok(Pause::Continue);
    };
    Ok(if answer.trim().eq_ignore_ascii_case("d") {
        Pause::ToggleDebug
    } else {
        Pause::Continue
    })
}
