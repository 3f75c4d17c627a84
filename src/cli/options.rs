//! The command line.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{
    ArgMatches, Args, Command, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint,
};

use super::ignored_options::hide_in_help;
use crate::failure::Failure;
use crate::files;
use crate::game::lessons::{self, Lesson};
use crate::game::{Example, Kind, examples, suite};
use crate::judge::grading::{Only, Requirement};
use crate::judge::mistakes::Mistake;
use crate::replay::Speed;
use crate::sim::Rules;
use crate::text::visible;

/// These were no commands in the first release, so a file with such a name still opens.
const ALSO_FILE_NAMES: [&str; 6] = ["new", "test", "coverage", "mistakes", "lessons", "puzzles"];

const EXAMPLES: &str = "\
Examples:
  tefball                          Watch the first example; ? lists the keys
  tefball -e melee --autoplay      Watch a battle
  tefball test .                   Test the Java solution in this folder
  tefball new play.json            Design a play
  tefball --plain play.json        Print the exact text of a play
  tefball export play.json -o play.gif

Exit codes: 0 played or passed; 1 invalid line-up or a difference; 2 bad usage or input.";

const CHECK_EXAMPLES: &str = "\
Examples:
  javac -d classes *.java
  java -cp classes eecs285.proj2.me.PlayTefball3 2>&1 | tefball check PlayTefball3.java -
  (echo map.txt; yes '') | java -cp classes Simulator 2>&1 | tefball check map.txt -
  tefball check -e reception output.txt

Exit codes: 0 nothing is wrong; 1 a difference; 2 bad usage or input.";

const TEST_NOTES: &str = "\
It runs the folder's code with your rights, and is no sandbox. It needs a JDK, and writes nothing in DIR.

Exit codes: 0 all pass; 1 one fails or does not compile; 2 bad usage, or trouble with Java.";

/// Replay, debug and design games of Tefball and of orcs vs. elves
#[derive(Parser)]
#[command(name = "tefball", version, after_help = EXAMPLES)]
#[command(
    override_usage = "tefball [OPTIONS] [FILE] [SECOND]\n       tefball <COMMAND> [OPTIONS] ..."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    /// A scenario (.json), a Java test (.java) or a battle map; - is standard input
    #[arg(value_parser = path_parser())]
    pub file: Option<PathBuf>,
    /// Another game, to show beside the first
    #[arg(value_name = "SECOND", value_parser = path_parser())]
    pub second: Option<PathBuf>,
    /// Print the game as plain text, byte for byte
    #[arg(long, conflicts_with = "json")]
    pub plain: bool,
    /// Print JSON Lines: every round, or the verdicts of a command that judges
    #[arg(long, global = true)]
    pub json: bool,
    /// Show the game with this mistake beside the right one; with --plain, print its text
    #[arg(long, value_name = "NAME", value_parser = mistake_parser(), hide_possible_values = true, conflicts_with_all = ["json", "against"])]
    pub mistake: Option<Mistake>,
    #[command(flatten)]
    pub game_options: GameOptions,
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
pub struct GameOptions {
    /// Use a bundled example instead of a FILE
    #[arg(id = "example", short, long, global = true, value_name = "NAME")]
    #[arg(value_parser = ExampleParser, hide_possible_values = true)]
    pub examples: Vec<&'static Example>,
    /// Whether the first example stands before the first FILE.
    #[arg(skip)]
    pub example_comes_first: bool,
    /// Which play to take, if a Java test has more than one; the first is 1
    #[arg(long, global = true, value_name = "N", value_parser = parse_game_number)]
    pub game: Option<usize>,
    /// Read a Java test by running it, with your rights; it needs a JDK
    #[arg(long, global = true)]
    pub run: bool,
    /// The rule set of a battle; the first is the default
    #[arg(long, global = true, value_name = "NAME", value_parser = rules_parser(), help_heading = "Battle")]
    pub rules: Option<Rules>,
}

#[derive(Args)]
#[command(next_help_heading = "Viewer")]
pub struct ViewerOptions {
    /// Show another program's output beside the right game
    #[arg(long, value_name = "TRANSCRIPT", value_parser = path_parser(), conflicts_with_all = ["plain", "json"])]
    pub against: Option<PathBuf>,
    /// Start playing at once
    #[arg(long)]
    pub autoplay: bool,
    /// Rounds a second, from 0.25 to 1000 [default: 2]
    #[arg(long, value_name = "N")]
    pub speed: Option<Speed>,
    /// Start at this round
    #[arg(long, value_name = "N")]
    pub round: Option<usize>,
    #[command(flatten)]
    pub display: DisplayOptions,
}

/// The options of anything that opens the viewer.
#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Viewer")]
pub struct DisplayOptions {
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// Jump from round to round, with no gliding
    #[arg(long)]
    pub no_motion: bool,
    /// Leave the mouse to the terminal, so that text can be selected
    #[arg(long)]
    pub no_mouse: bool,
}

impl DisplayOptions {
    /// They may stand before a command or after it.
    pub fn or(self, other: Self) -> Self {
        Self {
            ascii: self.ascii || other.ascii,
            no_motion: self.no_motion || other.no_motion,
            no_mouse: self.no_mouse || other.no_mouse,
        }
    }
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// List the bundled examples
    Examples {
        /// List the games that `test` plays instead
        #[arg(long)]
        suite: bool,
    },
    /// List the lessons, or open one
    Lessons {
        #[arg(value_parser = lesson_parser(), hide_possible_values = true)]
        name: Option<&'static Lesson>,
        #[command(flatten)]
        display: DisplayOptions,
    },
    /// List the puzzles and your progress, or open one
    Puzzles {
        /// A puzzle's name, or a puzzle file
        #[arg(value_name = "NAME|FILE", value_parser = path_parser())]
        puzzle: Option<PathBuf>,
        #[command(flatten)]
        display: DisplayOptions,
    },
    /// Open the editor on a blank game
    New {
        /// The file to create: a play if it ends in .json, else a battle
        #[arg(value_parser = path_parser())]
        out: PathBuf,
        #[command(flatten)]
        display: DisplayOptions,
    },
    /// Judge what your program printed, and name its mistake
    #[command(after_help = CHECK_EXAMPLES, override_usage = "tefball check [OPTIONS] [FILE] <TRANSCRIPT>")]
    Check {
        /// The scenario, Java test or map that the program played; leave it out with --example
        #[arg(value_parser = path_parser())]
        file: PathBuf,
        /// What the program printed; - is standard input
        #[arg(value_parser = path_parser())]
        transcript: Option<PathBuf>,
    },
    /// Compile and run Java solutions, and mark each requirement
    #[command(after_help = TEST_NOTES)]
    Test(TestOptions),
    /// Say which mistakes your tests would expose, and which they would not
    Coverage {
        /// Java tests, scenarios or battle maps
        #[arg(value_name = "FILE", value_parser = path_parser())]
        files: Vec<PathBuf>,
    },
    /// List the mistakes that can be named
    Mistakes,
    /// Map how the play would end for every possible target
    Throws {
        /// A scenario or a Java test
        #[arg(value_parser = path_parser())]
        file: Option<PathBuf>,
    },
    /// Write a game as a scenario, a Java test, a GIF or a PNG
    Export(ExportOptions),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

impl CliCommand {
    pub fn takes_json(&self) -> bool {
        matches!(
            self,
            Self::Check { .. }
                | Self::Test(TestOptions { view: false, .. })
                | Self::Coverage { .. }
                | Self::Puzzles { .. }
        )
    }
}

#[derive(Args)]
pub struct TestOptions {
    /// The folder or zip of a solution of either game; several give a table
    #[arg(value_name = "DIR", value_parser = path_parser(), value_hint = ValueHint::DirPath, required = true)]
    pub folders: Vec<PathBuf>,
    /// Also write the table as CSV
    #[arg(long, value_name = "FILE", value_parser = path_parser())]
    pub csv: Option<PathBuf>,
    /// Test one requirement, or one game of the suite, and show all of its detail
    #[arg(long, value_name = "NAME", value_parser = parse_only)]
    pub only: Option<Only>,
    /// The class whose `main` starts a battle
    #[arg(long, value_name = "CLASS")]
    pub main: Option<String>,
    /// Also play the Java tests, scenarios or maps in this folder
    #[arg(long, value_name = "DIR", value_parser = path_parser(), value_hint = ValueHint::DirPath)]
    pub suite: Option<PathBuf>,
    /// Write each full report, and the output behind each failure, into this folder
    #[arg(long, value_name = "DIR", value_parser = path_parser(), value_hint = ValueHint::DirPath)]
    pub reports: Option<PathBuf>,
    /// Watch the failures, and test again whenever a source is saved
    #[arg(long, conflicts_with_all = ["csv", "reports"])]
    pub view: bool,
    #[command(flatten)]
    pub display: DisplayOptions,
}

#[derive(Args)]
pub struct ExportOptions {
    /// A scenario, a Java test or a battle map
    #[arg(value_parser = path_parser())]
    pub file: Option<PathBuf>,
    /// Another game, to draw beside the first
    #[arg(value_name = "SECOND", value_parser = path_parser())]
    pub second: Option<PathBuf>,
    /// The round that a PNG shows [default: the last]
    #[arg(long, value_name = "N")]
    pub round: Option<usize>,
    /// Draw a picture on white
    #[arg(long)]
    pub light: bool,
    /// Draw the game with this mistake beside the right one
    #[arg(long, value_name = "NAME", value_parser = mistake_parser(), hide_possible_values = true)]
    pub mistake: Option<Mistake>,
    /// The file to write, ending in .json, .java, .gif or .png
    #[arg(short, long, value_name = "OUT", value_parser = path_parser())]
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
    /// Give a GIF one frame a round, with no gliding
    #[arg(long)]
    pub no_motion: bool,
}

/// The options, and which of them were given.
pub fn parse() -> Result<(Cli, Command, ArgMatches), Failure> {
    if let Some(parsed) = as_a_file_name() {
        return Ok(parsed);
    }
    let command = || hide_in_help(Cli::command());
    let mut parser = command();
    let matches = parser
        .try_get_matches_from_mut(env::args_os())
        .map_err(|error| {
            // A usage error quotes the arguments, so it is made again from ones that are safe to show.
            let shown = env::args_os().map(|argument| visible(&argument.to_string_lossy()));
            Failure::Usage(command().try_get_matches_from(shown).err().unwrap_or(error))
        })?;
    let mut cli = Cli::from_arg_matches(&matches).map_err(Failure::Usage)?;
    // Each command counts its arguments by itself, so only the words as they were typed have their order.
    let file = match &cli.command {
        Some(CliCommand::Export(options)) => &options.file,
        _ => &cli.file,
    };
    let is_the_option = |word: &OsStr| {
        [&b"-e"[..], b"--example"]
            .iter()
            .any(|option| word.as_encoded_bytes().starts_with(option))
    };
    let first = env::args_os().skip(1).find(|word| {
        is_the_option(word) || file.as_deref() == Some(&files::with_home(word.as_ref()))
    });
    cli.game_options.example_comes_first = first.is_some_and(|word| is_the_option(&word));
    Ok((cli, parser, matches))
}

/// The command line, if all that it does is open a file that is named like a newer command.
fn as_a_file_name() -> Option<(Cli, Command, ArgMatches)> {
    let is_given = |name: &&str| env::args_os().skip(1).any(|argument| argument == *name);
    let name = ALSO_FILE_NAMES
        .into_iter()
        .filter(is_given)
        .find(|name| Path::new(name).is_file())?;
    let without_it = Cli::command().mut_subcommand(name, |command| command.name("\0"));
    let matches = without_it.clone().try_get_matches().ok()?;
    let cli = Cli::from_arg_matches(&matches).ok()?;
    (cli.command.is_none() && cli.file.as_deref() == Some(name.as_ref()))
        .then_some((cli, without_it, matches))
}

/// cmd.exe expands no `~`, and no shell does after `=`.
fn path_parser() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| files::with_home(&path))
}

/// It also takes the suite's games, which would crowd the names that it offers.
#[derive(Clone)]
struct ExampleParser;

impl ExampleParser {
    fn offered() -> impl Iterator<Item = PossibleValue> {
        examples::ALL
            .iter()
            .map(|example| PossibleValue::new(example.name).help(example.description))
    }
}

impl TypedValueParser for ExampleParser {
    type Value = &'static Example;

    fn parse_ref(
        &self,
        command: &clap::Command,
        option: Option<&clap::Arg>,
        name: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let known = name.to_str().and_then(examples::named);
        let refusing = PossibleValuesParser::new(Self::offered())
            .try_map(|name| examples::named(&name).ok_or("no such example"));
        known.map_or_else(|| refusing.parse_ref(command, option, name), Ok)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(Self::offered()))
    }
}

fn mistake_parser() -> impl TypedValueParser<Value = Mistake> {
    let names = PossibleValuesParser::new(Mistake::ALL.iter().map(|mistake| mistake.name()));
    names.try_map(|name| Mistake::named(&name).ok_or("no such mistake"))
}

fn lesson_parser() -> impl TypedValueParser<Value = &'static Lesson> {
    |name: &str| {
        lessons::ALL
            .iter()
            .find(|lesson| lesson.name == name)
            .ok_or("no such lesson; `tefball lessons` lists them")
    }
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

fn parse_only(name: &str) -> Result<Only, String> {
    let game = suite::ALL.iter().find(|example| example.name == name);
    Requirement::named(name)
        .map(Only::Requirement)
        .or(game.map(Only::Game))
        .ok_or_else(|| {
            let names: Vec<&str> = Requirement::of(Kind::Play).map(Requirement::name).collect();
            format!(
                "expected {}, a number from 1 to 14, or a game of `tefball examples --suite`",
                names.join(", ")
            )
        })
}

fn parse_game_number(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|&number| number > 0)
        .ok_or("expected a whole number; plays are counted from 1")
}
