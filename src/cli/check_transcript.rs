//! `tefball check`: compares what another program printed (its transcript) with the correct game.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use serde::Serialize;

use super::game_source;
use super::json::write_line;
use super::options::CheckOptions;
use crate::failure::Failure;
use crate::files::{self, OpenFile, Origin, Source};
use crate::game::{Game, Kind};
use crate::judge::compare::{self, Finding, Verdict};
use crate::judge::read_output::read_traces;
use crate::judge::report::{FindingJson, Report, ReportInput, filled};
use crate::judge::transcript::Trace;
use crate::terminal::detect;
use crate::text::shell_word;

const ONLY_THE_USUAL_DRAWING: &str = "`check` can read only the usual drawing, in which a row looks like |O| |E| and has a line of dashes below it. If you draw your grid in another way, we could not read it, and your program may well be right. `tefball test` learns any drawing.";

/// One line of `check --json`.
#[derive(Serialize)]
struct VerdictLine {
    game: usize,
    #[serde(flatten)]
    finding: FindingJson,
}

/// One game of FILE, with what the program printed for it (`trace`) and the result of comparing them (`finding`).
struct CheckedGame {
    number: usize,
    game: Game,
    trace: Trace,
    finding: Finding,
}

pub fn run(options: &CheckOptions, out: &mut impl Write) -> Result<(), Failure> {
    let (file, transcript) = options.paths();
    let origin = game_source::named_origin(file, &options.game_options)?;
    let transcript = Origin::of(transcript);
    game_source::check_can_both_be_read(&origin, &transcript)?;
    match game_source::read(origin.clone(), &options.game_options) {
        Ok(file) => check(&file, &transcript, options, out),
        Err(Failure::Refused(error)) => Err(hint_if_swapped(error, &origin, &transcript).into()),
        Err(other) => Err(other),
    }
}

fn check(
    file: &OpenFile,
    transcript: &Origin,
    options: &CheckOptions,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let rules = options.battle.rules;
    let traces = read_traces(file, options.game_options.game, transcript)?;
    let judged = traces.into_iter().map(|(number, game, trace)| CheckedGame {
        number,
        finding: compare::judge(&game, &trace, rules),
        game,
        trace,
    });
    let all: Vec<CheckedGame> = judged.collect();
    let passes = |checked: &&CheckedGame| match checked.finding.verdict {
        Verdict::Choice => checked.game.kind() == Kind::Battle && rules.is_none(),
        verdict => verdict == Verdict::Match,
    };
    let first_failure = all.iter().find(|checked| !passes(checked));

    let in_colour = io::stdout().is_terminal() && detect::takes_colour();
    let report_of = |checked: &CheckedGame| {
        Report::of(ReportInput {
            game: &checked.game,
            trace: &checked.trace,
            finding: &checked.finding,
            in_colour,
        })
    };
    if options.json {
        for checked in &all {
            write_line(
                out,
                &VerdictLine {
                    game: checked.number,
                    finding: FindingJson::new(&checked.finding, &checked.trace),
                },
            )?;
        }
    } else {
        if all.len() > 1 {
            for checked in &all {
                let report = report_of(checked);
                let names = report
                    .tag()
                    .map(|tag| format!(" {tag}"))
                    .unwrap_or_default();
                writeln!(out, "Play {}: {}{names}", checked.number, report.headline)?;
            }
        }
        let in_full = if all.len() == 1 {
            all.first()
        } else {
            first_failure
        };
        if let Some(checked) = in_full {
            if all.len() > 1 {
                writeln!(out, "\nIn play {}:", checked.number)?;
            }
            writeln!(out, "{}", report_of(checked).text())?;
            if may_be_misread(checked) {
                writeln!(out, "\n{}", filled(ONLY_THE_USUAL_DRAWING))?;
            }
            if let Some(command) = viewer_command(
                &file.source,
                file.has_several_games(),
                transcript,
                checked,
                options,
            ) {
                writeln!(out, "\nSee it in the viewer:\n  {command}")?;
            }
        }
    }
    if first_failure.is_none() {
        Ok(())
    } else {
        Err(Failure::Difference)
    }
}

/// Returns true if this is a battle whose output is not blank, and yet contains no correct grid. The program may then
/// just draw its grid in a way that `check` cannot read.
fn may_be_misread(checked: &CheckedGame) -> bool {
    let CheckedGame {
        game,
        trace,
        finding,
        ..
    } = checked;
    let has_no_right_grid = trace.frames.is_empty() || finding.right_frames() == Some(0);
    game.kind() == Kind::Battle && !trace.is_blank && has_no_right_grid
}

/// Returns a command line that shows the first wrong round in the viewer. Returns `None` if no round differs, or if the
/// viewer would need input that cannot be read again, such as standard input.
fn viewer_command(
    source: &Source,
    has_several: bool,
    transcript: &Origin,
    checked: &CheckedGame,
    options: &CheckOptions,
) -> Option<String> {
    let finding = &checked.finding;
    if finding.difference.is_none() || checked.trace.frames.is_empty() {
        return None;
    }
    let round = finding.round?;
    let mut words = vec!["tefball".to_owned()];
    words.push(match &source.origin {
        Origin::Example(example) => format!("-e {}", example.name),
        origin => path_word(origin.path()?),
    });
    if source.was_run {
        words.push("--run".to_owned());
    }
    if has_several {
        words.push(format!("--game {}", checked.number));
    }
    if let Some(rules) = options.battle.rules {
        words.push(format!("--rules {rules}"));
    }
    let mistakes = finding
        .diagnosis
        .best
        .as_ref()
        .map(|best| best.mistakes.as_slice());
    words.push(match (transcript.path(), mistakes, checked.game.kind()) {
        (Some(path), ..) => format!("--against {}", path_word(path)),
        (None, Some(&[made]), Kind::Play) if made == made.mistake.into() => {
            format!("--mistake {}", made.mistake.name())
        }
        (None, _, Kind::Play) => format!("--round {round}"),
        // Entities may legally act in another order than ours, so our battle alone would not show what went wrong.
        (None, _, Kind::Battle) => return None,
    });
    Some(words.join(" "))
}

/// Formats a path as an argument for a suggested command. A leading `-` gets `./` so that it is not taken for an
/// option.
fn path_word(path: &Path) -> String {
    let name = path.to_string_lossy();
    shell_word(&if name.starts_with('-') {
        format!("./{name}")
    } else {
        name.into_owned()
    })
}

/// Takes the `error` from reading FILE. If TRANSCRIPT turns out to be a game, the user probably swapped the two
/// arguments, so this adds the correct command to the message.
fn hint_if_swapped(error: String, file: &Origin, transcript: &Origin) -> String {
    let is_a_game =
        |origin: &Origin| origin.path().is_some() && files::open(origin.clone()).is_ok();
    if is_a_game(transcript) {
        let [game, output] =
            [transcript, file].map(|origin| origin.path().map_or("-".into(), path_word));
        format!("{error}. The game comes first: tefball check {game} {output}")
    } else {
        error
    }
}
