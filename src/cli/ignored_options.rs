//! Options that a mode accepts, for the sake of earlier releases, and makes no use of.

use clap::parser::ValueSource;
use clap::{ArgMatches, Command};

use crate::failure::warn;

const GAME: &[&str] = &["example", "game", "run"];
const DISPLAY: &[&str] = &["ascii", "no_motion", "no_mouse"];
const PLAYBACK: &[&str] = &["autoplay", "speed", "round", "debug", "rules"];

/// A mode is a command, or `--plain`, `--json`, `test --view` or `the viewer`.
fn is_used(id: &str, mode: &str) -> bool {
    let used: &[&[&str]] = match mode {
        "the viewer" => &[GAME, DISPLAY, PLAYBACK, &["against", "mistake"]],
        "--plain" => &[GAME, &["plain", "mistake", "rules", "debug", "no_pause"]],
        "--json" | "check" => &[GAME, &["json", "rules"]],
        "lessons" | "puzzles" => &[DISPLAY, &["speed", "debug", "json"]],
        "new" | "test --view" => &[DISPLAY, &["speed", "debug", "rules"]],
        "test" => &[&["json"]],
        "coverage" => &[GAME, &["json"]],
        "throws" => &[GAME],
        "export" => &[GAME, &["rules", "speed", "no_motion", "round", "mistake"]],
        _ => &[],
    };
    used.concat().contains(&id)
}

/// Each command's `--help` leaves out the global options that it ignores.
pub fn hide_in_help(command: Command) -> Command {
    let globals: Vec<_> = command
        .get_arguments()
        .filter(|option| option.is_global_set())
        .cloned()
        .collect();
    command.mut_subcommands(|subcommand| {
        let name = subcommand.get_name().to_owned();
        let ignored = globals
            .iter()
            .filter(|option| !is_used(option.get_id().as_str(), &name) || name == "lessons");
        subcommand.args(ignored.map(|option| option.clone().hide(true)))
    })
}

pub fn warn_of_those_given(command: &Command, matches: &ArgMatches, mode: &str) {
    for option in command.get_arguments() {
        let id = option.get_id().as_str();
        let is_in = |matches: &ArgMatches| {
            matches.try_contains_id(id).is_ok()
                && matches.value_source(id) == Some(ValueSource::CommandLine)
        };
        let is_given =
            is_in(matches) || matches.subcommand().is_some_and(|(_, inner)| is_in(inner));
        if let Some(name) = option.get_long()
            && is_given
            && !is_used(id, mode)
        {
            warn(&format!("warning: {mode} ignores --{name}"));
        }
    }
}
