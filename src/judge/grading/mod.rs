//! Testing a solution: finding it, playing the suite and its own tests with it, and judging the lot.

mod causes;
mod mistake_coverage;
mod solution;
mod summary;
mod table;
mod warnings;

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

pub use causes::Cause;
pub use mistake_coverage::Coverage;
pub use solution::Solution;
pub use summary::summary;
pub use table::{SolutionRow, write_csv, write_table};

use super::compare::{self, Diagnosis, Finding, Verdict};
use super::jdk::{JavaProgram, Jdk, JdkError, Run, RunEnd};
use super::run_java_test::open_by_running;
use super::transcript::{self, Expected, Stop, Trace, Transcript};
use crate::cancel::Cancel;
use crate::files::{self, OpenFile, Origin, Source};
use crate::game::{Game, Kind, suite};
use crate::sim::Rules;

pub struct TestResults {
    pub kind: Kind,
    pub cases: Vec<TestedGame>,
    /// The one explanation of them all.
    pub diagnosis: Diagnosis,
    /// Of the folder's own tests, if it has any that can be read.
    pub coverage: Option<Coverage>,
    /// Why some of its own tests were left out.
    pub notes: Vec<String>,
}

pub struct TestedGame {
    pub name: String,
    /// What it tests. The folder's own have none.
    pub description: Option<&'static str>,
    pub source: Source,
    pub game: Game,
    pub trace: Arc<Trace>,
    pub finding: Finding,
}

impl TestedGame {
    /// No program fails for a choice, nor for a battle that we cannot decide.
    pub fn passes(&self) -> bool {
        matches!(
            self.finding.verdict,
            Verdict::Match | Verdict::Choice | Verdict::Undecided
        )
    }
}

impl TestResults {
    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.passes()).count()
    }
}

/// A game that is still to be played.
struct PlannedGame {
    name: String,
    description: Option<&'static str>,
    source: Source,
    game: Game,
    expected: Expected,
}

pub fn test(jdk: &Jdk, folder: &Path, cancel: Cancel<'_>) -> Result<TestResults, JdkError> {
    let solution = Solution::find(folder).map_err(JdkError::Failed)?;
    let kind = solution.program.kind;
    let (mut entries, mut notes) = (Vec::new(), Vec::new());
    for example in suite::of(kind) {
        let file = files::open(Origin::Example(example)).map_err(JdkError::Failed)?;
        add_games(&file, Some(example.description), &mut entries, &mut notes);
    }
    let built_in = entries.len();
    for test in &solution.own_tests {
        let origin = Origin::File(folder.join(test));
        let read = files::open(origin.clone())
            .ok()
            .filter(|file| !file.needs_running());
        match read.map_or_else(|| open_by_running(origin.bytes()?, origin, cancel), Ok) {
            Ok(file) => add_games(&file, None, &mut entries, &mut notes),
            Err(reason) => notes.push(reason),
        }
    }

    let play = |map_line_end| traces_of(jdk, &solution.program, &entries, map_line_end, cancel);
    // The course's maps end their lines with CRLF, a student's own may not, and some loaders take only one.
    let mut traces = play("\r\n")?;
    let loaded = |traces: &[Trace]| {
        entries
            .iter()
            .zip(traces)
            .filter(|(entry, trace)| shows_the_start(&entry.game, trace))
            .count()
    };
    if kind == Kind::Battle && loaded(&traces) < entries.len() / 2 {
        let again = play("\n")?;
        if loaded(&again) > loaded(&traces) {
            traces = again;
        }
    }
    let mut judged: Vec<_> = entries
        .iter()
        .zip(&traces)
        .map(|(entry, trace)| {
            (
                &entry.game,
                trace,
                compare::examine(&entry.game, trace, None),
            )
        })
        .collect();
    let diagnosis = compare::diagnose_together(&mut judged);
    let findings: Vec<Finding> = judged.into_iter().map(|(.., finding)| finding).collect();

    let own: Vec<&Game> = entries[built_in..]
        .iter()
        .map(|entry| &entry.game)
        .collect();
    let coverage = (!own.is_empty()).then(|| Coverage::of(&own));
    let case = |((entry, trace), finding): ((PlannedGame, Trace), Finding)| {
        let PlannedGame {
            name,
            description,
            source,
            game,
            ..
        } = entry;
        TestedGame {
            name,
            description,
            source,
            game,
            trace: Arc::new(trace),
            finding,
        }
    };
    let cases = entries
        .into_iter()
        .zip(traces)
        .zip(findings)
        .map(case)
        .collect();
    Ok(TestResults {
        kind,
        cases,
        diagnosis,
        coverage,
        notes,
    })
}

fn traces_of(
    jdk: &Jdk,
    program: &JavaProgram,
    entries: &[PlannedGame],
    map_line_end: &str,
    cancel: Cancel<'_>,
) -> Result<Vec<Trace>, JdkError> {
    let mut traces = Vec::new();
    let games: Vec<_> = entries
        .iter()
        .map(|entry| (&entry.game, entry.expected.frames))
        .collect();
    jdk.play(program, &games, map_line_end, cancel, |run| {
        traces.push(trace_of(run, entries[traces.len()].expected))
    })?;
    compare::allow_for_printing_style(entries.iter().map(|entry| &entry.game).zip(&mut traces));
    Ok(traces)
}

/// Whether its first grid is the map, or the map after a turn.
fn shows_the_start(game: &Game, trace: &Trace) -> bool {
    let mut ours = compare::right_frames(game, Rules::default()).take(2);
    ours.any(|frame| trace.frames.first() == Some(&frame))
}

fn add_games(
    file: &OpenFile,
    description: Option<&'static str>,
    entries: &mut Vec<PlannedGame>,
    notes: &mut Vec<String>,
) {
    for number in file.numbers(None) {
        let entry = file
            .pick(Some(number))
            .map_err(String::from)
            .and_then(|opened| {
                let name = opened.source.title_of(&opened.game);
                let expected = compare::expected(&opened.game, false)
                    .map_err(|error| format!("{name}: {error}"))?;
                Ok(PlannedGame {
                    name,
                    description,
                    source: opened.source,
                    game: opened.game,
                    expected,
                })
            });
        match entry {
            Ok(entry) => entries.push(entry),
            Err(reason) => notes.push(reason),
        }
    }
}

fn trace_of(Run { output, end }: Run, expected: Expected) -> Trace {
    let mut trace = transcript::read(&mut Transcript::new(Cursor::new(output)), expected);
    match end {
        _ if trace.offers_another => {}
        RunEnd::TooMuchOutput => trace.stop = Stop::Endless,
        RunEnd::Hung => trace.stop = Stop::Hang,
        // A battle's program may end as it likes.
        RunEnd::Exited if expected.kind == Kind::Play => trace.stop = Stop::Exit,
        RunEnd::Exited | RunEnd::Returned => {}
    }
    trace
}
