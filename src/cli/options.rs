//! The commands and their options. Each command declares only the options that it uses, so clap refuses the rest.
//!
//! The doc comment on a command or an option is its text in `--help`.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint};

use crate::failure::Failure;
use crate::files;
use crate::game::{Example, Kind, Moment, examples, suite};
use crate::judge::grading::{Only, Requirement};
use crate::judge::locate::Detail;
use crate::judge::mistakes::Mistake;
use crate::replay::Speed;
use crate::sim::Rules;
use crate::text::visible;

/// The options that mean nothing once `--plain` or `--json` has replaced the viewer.
const VIEWER_ONLY: [&str; 7] = [
    "against",
    "autoplay",
    "round",
    "speed",
    "ascii",
    "no_motion",
    "no_mouse",
];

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
It runs the folder's code as java would, so test only code that you trust. It needs a JDK, and writes nothing in DIR.

Exit codes: 0 all pass; 1 one fails or does not compile; 2 bad usage, or trouble with Java.";

/// Replay, debug and design games of Tefball and of orcs vs. elves
#[derive(Parser)]
#[command(name = "tefball", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
#[command(
    override_usage = "tefball [OPTIONS] [FILE] [SECOND]\n       tefball <COMMAND> [OPTIONS] ..."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub play: PlayOptions,
}

// The options of `tefball` with no command, which shows a game in the viewer or prints it.
// The option groups have plain comments because clap would put a doc comment in `--help`.
#[derive(Args)]
pub struct PlayOptions {
    /// A scenario (.json), a Java test (.java) or a battle map; - is standard input
    #[arg(value_parser = path_parser())]
    pub file: Option<PathBuf>,
    /// Another game, to show beside the first
    #[arg(value_name = "SECOND", value_parser = path_parser())]
    pub second: Option<PathBuf>,
    /// Print the game as plain text, byte for byte
    #[arg(long, conflicts_with = "json", conflicts_with_all = VIEWER_ONLY)]
    pub plain: bool,
    /// Print JSON Lines: one line for each round
    #[arg(long, conflicts_with_all = VIEWER_ONLY, conflicts_with_all = ["debug", "no_pause"])]
    pub json: bool,
    /// Show the game with this mistake beside the right one; with --plain, print its text
    #[arg(long, value_name = "NAME", value_parser = mistake_parser(), hide_possible_values = true, conflicts_with_all = ["json", "against"])]
    pub mistake: Option<Mistake>,
    #[command(flatten)]
    pub game_options: GameOptions,
    #[command(flatten)]
    pub battle: BattleOptions,
    /// Never wait for Enter between turns
    #[arg(long, help_heading = "Battle")]
    pub no_pause: bool,
    /// Show another program's output beside the right game
    #[arg(long, value_name = "TRANSCRIPT", value_parser = path_parser(), help_heading = "Viewer")]
    pub against: Option<PathBuf>,
    /// Start playing at once
    #[arg(long, help_heading = "Viewer")]
    pub autoplay: bool,
    /// Start at this round, or at a move such as 4.2
    #[arg(long, value_name = "N", help_heading = "Viewer")]
    pub round: Option<Moment>,
    #[command(flatten)]
    pub viewer: ViewerOptions,
}

// The options that choose a game, for every command that takes a FILE.
#[derive(Args)]
pub struct GameOptions {
    /// Use a bundled example instead of a FILE
    #[arg(id = "example", short, long, value_name = "NAME")]
    #[arg(value_parser = ExampleParser, hide_possible_values = true)]
    pub examples: Vec<&'static Example>,
    /// Whether `-e` was typed before FILE. Of two games, the one that was typed first goes on the left.
    #[arg(skip)]
    pub example_comes_first: bool,
    /// Which play to take, if a Java test has more than one; the first is 1
    #[arg(long, value_name = "N", value_parser = parse_game_number)]
    pub game: Option<usize>,
    /// Read a Java test by running its code; it needs a JDK
    #[arg(long)]
    pub run: bool,
}

#[derive(Args)]
pub struct BattleOptions {
    /// The rule set of a battle; the first is the default
    #[arg(long, value_name = "NAME", value_parser = rules_parser(), help_heading = "Battle")]
    pub rules: Option<Rules>,
}

// The options of every command that opens the viewer.
#[derive(Args)]
#[command(next_help_heading = "Viewer")]
pub struct ViewerOptions {
    /// Start in debug mode, which shows every move
    #[arg(long)]
    pub debug: bool,
    /// Rounds a second, from 0.25 to 1000 [default: 2]
    #[arg(long, value_name = "N")]
    pub speed: Option<Speed>,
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

#[derive(Subcommand)]
pub enum CliCommand {
    /// List the bundled examples
    Examples {
        /// List the games that `test` plays instead
        #[arg(long)]
        suite: bool,
    },
    /// List the lessons and your progress, or open one
    Lessons {
        /// A lesson's name, or a lesson file
        #[arg(value_name = "NAME|FILE", value_parser = path_parser())]
        lesson: Option<PathBuf>,
        /// Print JSON Lines: one line for each lesson
        #[arg(long, conflicts_with = "ViewerOptions")]
        json: bool,
        #[command(flatten)]
        viewer: ViewerOptions,
    },
    /// List the puzzles and your progress, or open one
    Puzzles {
        /// A puzzle's name, or a puzzle file
        #[arg(value_name = "NAME|FILE", value_parser = path_parser())]
        puzzle: Option<PathBuf>,
        /// Print JSON Lines: one line for each puzzle
        #[arg(long, conflicts_with = "ViewerOptions")]
        json: bool,
        #[command(flatten)]
        viewer: ViewerOptions,
    },
    /// Open the editor on a blank game
    New {
        /// The file to create: a play if it ends in .json, else a battle
        #[arg(value_parser = path_parser())]
        out: PathBuf,
        #[command(flatten)]
        battle: BattleOptions,
        #[command(flatten)]
        viewer: ViewerOptions,
    },
    /// Judge what your program printed, and name its mistake
    #[command(after_help = CHECK_EXAMPLES, override_usage = "tefball check [OPTIONS] [FILE] <TRANSCRIPT>")]
    Check(CheckOptions),
    /// Compile and run Java solutions, and mark each requirement
    #[command(after_help = TEST_NOTES)]
    Test(TestOptions),
    /// Say which mistakes your tests would expose, and which they would not
    Coverage {
        /// Java tests, scenarios or battle maps, or a folder that has them
        #[arg(value_name = "FILE", value_parser = path_parser())]
        files: Vec<PathBuf>,
        /// Print the two lists as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        game_options: GameOptions,
    },
    /// List the mistakes that can be named
    Mistakes,
    /// Map how the play would end for every possible target
    Throws {
        /// A scenario or a Java test
        #[arg(value_parser = path_parser())]
        file: Option<PathBuf>,
        #[command(flatten)]
        game_options: GameOptions,
    },
    /// Write a game as a scenario, a Java test, a GIF or a PNG
    Export(ExportOptions),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct CheckOptions {
    /// The scenario, Java test or map that the program played; leave it out with --example
    #[arg(value_parser = path_parser())]
    file: PathBuf,
    /// What the program printed; - is standard input
    #[arg(value_parser = path_parser())]
    transcript: Option<PathBuf>,
    /// Print JSON Lines: one verdict for each game
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game_options: GameOptions,
    #[command(flatten)]
    pub battle: BattleOptions,
}

impl CheckOptions {
    /// Returns FILE and TRANSCRIPT. A single argument is the transcript, although clap stores it in `file`.
    pub fn paths(&self) -> (Option<&Path>, &Path) {
        match &self.transcript {
            Some(transcript) => (Some(&self.file), transcript),
            None => (None, &self.file),
        }
    }
}

#[derive(Args)]
#[command(mut_group("BattleOptions", |group| group.requires("view")))]
#[command(mut_group("ViewerOptions", |group| group.requires("view")))]
pub struct TestOptions {
    /// The folder or zip of a solution of either game; several give a table
    #[arg(value_name = "DIR", value_parser = path_parser(), value_hint = ValueHint::DirPath, required = true)]
    pub folders: Vec<PathBuf>,
    /// Print JSON Lines: one verdict for each solution
    #[arg(long)]
    pub json: bool,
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
    /// Write each full report, and the output of each failed game, into this folder
    #[arg(long, value_name = "DIR", value_parser = path_parser(), value_hint = ValueHint::DirPath)]
    pub reports: Option<PathBuf>,
    /// Look for the faulty line of every solution that fails; one solution gets this unasked
    #[arg(long, conflicts_with = "only")]
    pub locate: bool,
    /// Do not look for the faulty line
    #[arg(long, conflicts_with_all = ["locate", "show_fix"])]
    pub no_locate: bool,
    /// Look for the faulty line, and show the edit that cures it
    #[arg(long, conflicts_with = "only")]
    pub show_fix: bool,
    /// Watch the failures, and test again whenever a source is saved
    #[arg(long, conflicts_with_all = ["csv", "json", "reports"])]
    pub view: bool,
    #[command(flatten)]
    pub battle: BattleOptions,
    #[command(flatten)]
    pub viewer: ViewerOptions,
}

impl TestOptions {
    /// How much to tell of a faulty line, or `None` if none is to be looked for.
    pub fn locating(&self, solutions: usize) -> Option<Detail> {
        if self.show_fix {
            return Some(Detail::Fix);
        }
        (self.locate || (solutions == 1 && !self.no_locate)).then_some(Detail::Hint)
    }
}

#[derive(Args)]
pub struct ExportOptions {
    /// A scenario, a Java test, a battle map or a lesson
    #[arg(value_parser = path_parser())]
    pub file: Option<PathBuf>,
    /// Use a built-in lesson instead of a FILE
    #[arg(long, value_name = "NAME", value_parser = path_parser(), conflicts_with_all = ["file", "GameOptions"])]
    pub lesson: Option<PathBuf>,
    /// Another game, to draw beside the first
    #[arg(value_name = "SECOND", value_parser = path_parser())]
    pub second: Option<PathBuf>,
    /// For a PNG, a round or a move such as 4.2; for a GIF, a range such as 3..6
    #[arg(long, value_name = "N", value_parser = parse_rounds)]
    pub round: Option<Rounds>,
    /// Draw a picture on white
    #[arg(long)]
    pub light: bool,
    /// Draw the game with this mistake beside the right one
    #[arg(long, value_name = "NAME", value_parser = mistake_parser(), hide_possible_values = true)]
    pub mistake: Option<Mistake>,
    /// The file to write, ending in .json, .java, .gif or .png; slide-%d.png gives each caption of a lesson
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
    #[command(flatten)]
    pub game_options: GameOptions,
    #[command(flatten)]
    pub battle: BattleOptions,
}

/// The value of `export --round`.
#[derive(Clone, Copy)]
pub enum Rounds {
    One(Moment),
    /// The first round and the last.
    Range(usize, usize),
}

/// Parses this process's arguments.
pub fn parse() -> Result<Cli, Failure> {
    // Windows shells leave a wildcard such as `submissions/*` for the program to expand, which `wild` does.
    let mut words: Vec<OsString> = wild::args_os().collect();
    move_command_first(&mut words);
    let matches = Cli::command()
        .try_get_matches_from(&words)
        .map_err(|error| {
            // clap's message quotes the arguments, which may contain escape sequences. Parsing an escaped copy gives
            // the same error in a form that is safe to print.
            let escaped = words.iter().map(|word| visible(&word.to_string_lossy()));
            Failure::Usage(Cli::try_parse_from(escaped).err().unwrap_or(error))
        })?;
    let mut cli = Cli::from_arg_matches(&matches).map_err(Failure::Usage)?;
    let (game_options, matches) = match (&mut cli.command, matches.subcommand()) {
        (Some(CliCommand::Export(options)), Some((_, matches))) => {
            (&mut options.game_options, matches)
        }
        _ => (&mut cli.play.game_options, &matches),
    };
    game_options.example_comes_first = matches.index_of("example") < matches.index_of("file");
    Ok(cli)
}

/// Turns `tefball --json check A B` into `tefball check --json A B`, because clap gives a command only the options
/// that follow its name.
fn move_command_first(words: &mut [OsString]) {
    let parser = Cli::command();
    let takes_a_value = |word: &str| {
        parser.get_arguments().any(|option| {
            let is_named = option
                .get_long()
                .is_some_and(|name| word == format!("--{name}"))
                || option
                    .get_short()
                    .is_some_and(|letter| word == format!("-{letter}"));
            is_named && option.get_action().takes_values()
        })
    };
    let mut index = 1;
    while let Some(word) = words.get(index).and_then(|word| word.to_str()) {
        if parser.find_subcommand(word).is_some() {
            words[1..=index].rotate_right(1);
            return;
        }
        if word == "--" || !word.starts_with('-') {
            return;
        }
        index += if takes_a_value(word) { 2 } else { 1 };
    }
}

/// Parses a path and expands a leading `~`. cmd.exe never expands one, and no shell does in `--csv=~/marks.csv`.
fn path_parser() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| files::with_home(&path))
}

/// Parses the name given to `--example`. It accepts the games of the test suite too, but leaves them out of error
/// messages and shell completions because there are so many.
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

/// Parses the value of `--only`, which names either a requirement or a game of the test suite.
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

fn parse_rounds(text: &str) -> Result<Rounds, &'static str> {
    match text
        .split_once("..")
        .map(|(first, last)| (first.parse(), last.parse()))
    {
        None => text.parse().map(Rounds::One),
        Some((Ok(first), Ok(last))) if first <= last => Ok(Rounds::Range(first, last)),
        Some(_) => Err("expected a range from one round to a later one, such as 3..6"),
    }
}

fn parse_game_number(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|&number| number > 0)
        .ok_or("expected a whole number; plays are counted from 1")
}
