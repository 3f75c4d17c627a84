//! The viewer.

use crate::app::{App, Start};
use crate::cli::Cli;
use crate::failure::Failure;
use crate::files::{self, Origin};
use crate::terminal;

pub fn run(origin: Origin, cli: &Cli) -> Result<(), Failure> {
    let start = Start {
        game_number: cli.choice.game,
        rules: cli.choice.rules.unwrap_or_default(),
        round: cli.viewer.round.unwrap_or(0),
        speed: cli.viewer.speed.unwrap_or_default(),
        autoplay: cli.viewer.autoplay,
        every_move: cli.debug,
    };
    let app = App::new(files::open(origin)?, &start)?;
    terminal::run(app, !cli.viewer.no_mouse)
}
