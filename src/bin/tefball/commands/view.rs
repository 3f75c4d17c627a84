//! The viewer and the editor.

use std::path::Path;

use crate::cli::{Cli, Display};
use crate::failure::Failure;
use crate::files::{self, OpenFile, Origin};
use crate::game::Kind;
use crate::look::Look;
use crate::viewer::{self, App, Preferences, Start};

pub fn run(file: OpenFile, cli: &Cli, display: Display) -> Result<(), Failure> {
    let display = display.or(cli.viewer.display);
    let start = Start {
        game_number: cli.choice.game,
        rules: cli.choice.rules.unwrap_or_default(),
        round: cli.viewer.round,
        autoplay: cli.viewer.autoplay,
        liking: Preferences {
            speed: cli.viewer.speed.unwrap_or_default(),
            glides: !display.no_motion,
            every_move: cli.debug,
            ..Preferences::default()
        },
    };
    viewer::run(
        App::new(file, start)?,
        Look::of_this_terminal(display.ascii),
        !display.no_mouse,
    )
}

/// The blank game that `tefball new` is to save as `path`.
pub fn blank_for(path: &Path) -> Result<OpenFile, String> {
    let name = path.display();
    if path.symlink_metadata().is_ok() {
        return Err(format!(
            "{name} already exists; choose another name, or open it and press e to edit it"
        ));
    }
    if !Path::new(".").join(path.parent().unwrap_or(path)).is_dir() {
        return Err(format!("{name}: its folder does not exist"));
    }
    let is_a_play = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let kind = if is_a_play { Kind::Play } else { Kind::Battle };
    if !kind.can_be_saved_as(path) || path == Path::new("-") {
        return Err(format!(
            "{name}: expected a name such as play.json or map.txt; `export` makes a Java test of a play"
        ));
    }
    files::open(Origin::New(kind, Some(path.to_owned())))
}
