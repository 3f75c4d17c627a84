//! The command line.

use std::env;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use tefball::Rules;

use crate::app::Speed;
use crate::examples::{self, Example};
use crate::failure::Failure;
use crate::words::visible;

const EXAMPLES: &str = "\
Examples:
  tefball                          Watch the first example; ? lists the keys
  tefball -e melee --autoplay      Watch a battle
  tefball --plain play.json        Print the exact text of a play
  tefball throws -e interception   Find where to throw
  tefball export play.json -o play.gif
  java PlayTefball3 | tefball check PlayTefball3.java -
  (echo map.txt; yes '') | java Simulator | tefball check map.txt -

Exit codes: 0 played or matched; 1 invalid line-up or a difference; 2 bad usage or input.";

const CHECK_EXAMPLES: &str = "\
Examples:
  java PlayTefball3 | tefball check PlayTefball3.java -
  (echo map.txt; yes '') | java Simulator | tefball check map.txt -
  tefball check -e reception output.txt

Exit codes: 0 a match; 1 a difference; 2 bad usage or input.";

/// Replay, debug and design games of Tefball and of orcs vs. elves
#[derive(Parser)]
#[command(name = "tefball", version, after_help = EXAMPLES)]
#[command(override_usage = "tefball [OPTIONS] [FILE]\n       tefball <COMMAND> [OPTIONS] ...")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A scenario (.json), a Java test (.java) or a battle map; - is standard input
    pub file: Option<PathBuf>,
    /// Print the game as plain text, byte for byte
    #[arg(long, conflicts_with = "json")]
    pub plain: bool,
    /// Print every round as JSON Lines
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub choice: Choice,
    /// Start in debug mode, which shows every move
    #[arg(long, help_heading = "Battle")]
    pub debug: bool,
    /// Never wait for Enter between turns
    #[arg(long, help_heading = "Battle")]
    pub no_pause: bool,
    #[command(flatten)]
    pub viewer: ViewerOptions,
}

/// The options that say which game is meant, in any command.
#[derive(Args)]
pub struct Choice {
    /// Use a bundled example instead of FILE
    #[arg(short, long, global = true, value_name = "NAME")]
    #[arg(value_parser = example_parser(), hide_possible_values = true)]
    pub example: Option<&'static Example>,
    /// Which play to take, if a Java test has more than one; the first is 1
    #[arg(long, global = true, value_name = "N", value_parser = parse_game_number)]
    pub game: Option<usize>,
    /// The rule set of a battle; the first is the default
    #[arg(long, global = true, value_name = "NAME", value_parser = rules_parser(), help_heading = "Battle")]
    pub rules: Option<Rules>,
}

#[derive(Args)]
#[command(next_help_heading = "Viewer")]
pub struct ViewerOptions {
    /// Start playing at once
    #[arg(long)]
    pub autoplay: bool,
    /// Rounds a second, from 0.25 to 1000 [default: 2]
    #[arg(long, value_name = "N")]
    pub speed: Option<Speed>,
    /// Start at this round
    #[arg(long, value_name = "N")]
    pub round: Option<usize>,
    /// Leave the mouse to the terminal, so that text can be selected
    #[arg(long)]
    pub no_mouse: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the bundled examples
    Examples,
    /// Find where your program's output first goes wrong, and why
    #[command(after_help = CHECK_EXAMPLES, allow_missing_positional = true)]
    Check {
        /// The scenario, Java test or map that the program played; leave it out with --example
        file: Option<PathBuf>,
        /// What the program printed; - is standard input
        transcript: PathBuf,
    },
    /// Map how the play would end for every possible target
    Throws {
        /// A scenario or a Java test
        file: Option<PathBuf>,
    },
    /// Write a game as a scenario, a Java test or a GIF
    Export(ExportOptions),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct ExportOptions {
    /// A scenario, a Java test or a battle map
    pub file: Option<PathBuf>,
    /// The file to write, ending in .json, .java or .gif
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    pub force: bool,
    /// The package of a Java test [default: that of a Java FILE]
    #[arg(long, value_name = "NAME")]
    pub package: Option<String>,
    /// Rounds a second in a GIF, from 0.25 to 1000 [default: 2]
    #[arg(long, value_name = "N")]
    pub speed: Option<Speed>,
}

pub fn parse() -> Result<Cli, Failure> {
    Cli::try_parse().map_err(|error| {
        // A usage error quotes the arguments, so it is made again from ones that are safe to show.
        let shown = env::args_os().map(|argument| visible(&argument.to_string_lossy()));
        Failure::Usage(Cli::try_parse_from(shown).err().unwrap_or(error))
    })
}

fn example_parser() -> impl TypedValueParser<Value = &'static Example> {
    let names = PossibleValuesParser::new(examples::ALL.iter().map(|example| example.name));
    names.try_map(|name| {
        examples::ALL
            .iter()
            .find(|example| example.name == name)
            .ok_or("no such example")
    })
}

fn rules_parser() -> impl TypedValueParser<Value = Rules> {
    let names = PossibleValuesParser::new(Rules::ALL.iter().map(|rules| rules.name()));
    names.try_map(|name| {
        Rules::ALL
            .iter()
            .copied()
            .find(|rules| rules.name() == name)
            .ok_or("no such rule set")
    })
}

fn parse_game_number(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|&number| number > 0)
        .ok_or("expected a whole number; plays are counted from 1")
}
