//! The background jobs that load the second game, which the viewer shows beside the first.

use std::path::Path;
use std::sync::Arc;

use crate::app::{SecondGameUpdate, ShownFailure};
use crate::cancel::Cancel;
use crate::files::{self, OpenFile, Opened, Origin};
use crate::game::Kind;
use crate::judge::grading::{self, TestPlan, TestedGame};
use crate::judge::jdk::Jdk;
use crate::judge::locate::{self, Detail, FailedSolution};
use crate::judge::read_output::read_traces;
use crate::judge::submission::Submission;
use crate::replay::side_by_side::{ProgramOutput, SecondGame, in_brief};
use crate::scene::{Sentence, sentence};
use crate::sim::Rules;

/// Reads the transcript given to `--against` again.
pub fn read_output(
    output: &Origin,
    file: &OpenFile,
    number: Option<usize>,
    rules: Option<Rules>,
) -> Result<SecondGameUpdate, String> {
    let (.., trace) = read_traces(file, number, output)?.swap_remove(0);
    let remark = format!("Reloaded {}.", output.name().display());
    Ok(SecondGameUpdate::Reloaded(
        SecondGame::output(output, trace, rules),
        remark,
    ))
}

/// Reads the second game's own file again.
pub fn reload_game(
    origin: Origin,
    number: Option<usize>,
    kind: Kind,
    first_title: String,
) -> Result<SecondGameUpdate, String> {
    let opened = files::open(origin)?.pick(number)?;
    let remark = format!("Reloaded {}.", opened.source.name());
    Ok(SecondGameUpdate::Reloaded(
        SecondGame::game(kind, first_title, opened)?,
        remark,
    ))
}

/// Tests the solution in `folder` for `test --view`, and pairs each failed requirement with the smallest game that
/// shows it. The game named `shown` is used for a failure that has no game, and when everything passes.
pub fn retest(
    folder: &Path,
    plan: &TestPlan,
    shown: &str,
    cancel: Cancel<'_>,
) -> Result<SecondGameUpdate, String> {
    let jdk = Jdk::find()?;
    let submission = Submission::only_one_in(folder)
        .map_err(|reason| format!("{}: {reason}", folder.display()))?;
    let results = grading::test(&jdk, &submission, plan, cancel)
        .map_err(|error| format!("{}: {error}", folder.display()))?;
    let usual = results
        .games
        .iter()
        .find(|game| game.plan.name == shown)
        .unwrap_or(&results.games[0]);
    let shown_with = |game: &TestedGame, words: Sentence| ShownFailure {
        game: Opened {
            game: game.plan.game.clone(),
            source: game.plan.source.clone(),
            warning: None,
        },
        second_game: SecondGame::Output(ProgramOutput {
            name: "Yours".into(),
            trace: Arc::clone(&game.trace),
            rules: None,
            verdict: Some(Box::new((game.finding.clone(), words))),
        }),
    };
    let mut failures = Vec::new();
    for (requirement, fault) in results.checklist.faults() {
        let game = fault
            .games
            .first()
            .map_or(usual, |&index| &results.games[index]);
        let words = in_brief(&results.report_of(fault, false), &game.trace);
        failures.push(shown_with(
            game,
            sentence![Sentence::strong(format!("{}: ", requirement.name())), words],
        ));
    }
    if failures.is_empty() {
        failures.push(shown_with(
            usual,
            Sentence::strong(format!("All {} games pass.", results.score().1)),
        ));
    }
    Ok(SecondGameUpdate::Tested {
        checklist: grading::checklist_lines(&results.checklist, false),
        failures,
        failed: FailedSolution::of(&submission, plan, &results).map(Box::new),
    })
}

pub fn find_faulty_line(
    failed: &FailedSolution,
    detail: Detail,
    cancel: Cancel<'_>,
) -> Result<String, String> {
    let result = locate::search(&*Jdk::find()?, failed, &|_| {}, cancel)
        .map_err(|error| format!("We could not look for the faulty line: {error}"))?;
    Ok(result.in_brief(detail))
}
