//! One solution's report, which fits a screen.

use super::{Cause, TestResults, TestedGame};
use crate::judge::compare::Fit;
use crate::judge::report::{Report, ReportInput, filled};
use crate::text::{count, visible};

/// The evidence is left out from where it would take the report past this many lines.
const SCREEN: usize = 23;
const MAX_CAUSES: usize = 3;
/// Where no mistake is known, this many failing games are named, since each name is a clue.
const MAX_CLUES: usize = 3;
const MAX_NOTES: usize = 2;

/// `folder` is quoted for a shell already.
pub fn summary(tested: &TestResults, folder: &str, in_colour: bool) -> String {
    let (passed, total, causes) = (tested.passed(), tested.cases.len(), tested.causes());
    let verdict = match &causes[..] {
        [] => format!("passes all {total} games."),
        causes if causes.iter().all(Cause::is_only_text) => format!(
            "plays all {total} games rightly, but prints {} of them inexactly.",
            total - passed
        ),
        _ => format!("fails {} of {total} games.", total - passed),
    };
    let mut parts = vec![format!("{folder} ({}) {verdict}", tested.kind.title())];
    let reports: Vec<Report> = causes
        .iter()
        .take(MAX_CAUSES)
        .map(|cause| report_of(cause, tested, in_colour))
        .collect();
    for (cause, report) in causes.iter().zip(&reports) {
        parts.push(format!("{}\n{}", report.lead(), games_of(cause)));
    }

    let mut closing = Vec::new();
    if causes.len() > MAX_CAUSES {
        closing.push(format!(
            "Fix those first; {} more will show.",
            count(causes.len() - MAX_CAUSES, "cause")
        ));
    }
    closing.extend(tested.assumption().map(filled));
    closing.extend(
        tested
            .warnings()
            .iter()
            .map(|warning| filled(&warning.advice())),
    );
    closing.extend(tested.notes.iter().take(MAX_NOTES).map(|note| {
        format!(
            "Left out: {}",
            visible(note.lines().take(2).collect::<Vec<_>>().join(" ").as_str())
        )
    }));
    closing.extend(tested.coverage.as_ref().map(|coverage| {
        format!(
            "Your own tests expose {}; see `tefball coverage`.",
            coverage.share()
        )
    }));
    if !causes.is_empty() {
        closing.push(format!(
            "Watch it, and test again on each save: tefball test {folder} --view"
        ));
    }
    if !closing.is_empty() {
        parts.push(closing.join("\n"));
    }

    let mut index = 2;
    for evidence in reports
        .first()
        .into_iter()
        .flat_map(|report| &report.evidence)
    {
        let lines: usize = parts
            .iter()
            .chain([evidence])
            .map(|part| part.lines().count() + 1)
            .sum();
        if lines - 1 <= SCREEN {
            parts.insert(index, evidence.clone());
            index += 1;
        }
    }
    parts.join("\n\n")
}

fn report_of(cause: &Cause<'_>, tested: &TestResults, in_colour: bool) -> Report {
    let (TestedGame { game, trace, .. }, finding) = (cause.cases[0], &cause.finding());
    let mut report = Report::of(ReportInput {
        game,
        trace,
        finding,
        in_colour,
    });
    let (Some(best), [_, ..]) = (&finding.diagnosis.best, cause.names()) else {
        return report;
    };
    let whole = tested
        .diagnosis
        .best
        .as_ref()
        .map_or(0, |best| best.mistakes.len());
    let fit = match (tested.diagnosis.fit, whole) {
        _ if finding.diagnosis.fit == Fit::Direct => String::new(),
        (Fit::Whole, 1) => format!(
            "With this one change to the rules, we get what you print in all {} games.",
            tested.cases.len()
        ),
        (Fit::Whole, _) if tested.names().len() == whole => format!(
            "With all the changes named here, we get what you print in all {} games.",
            tested.cases.len()
        ),
        _ => {
            "This explains where these games first go wrong, but not all that you print.".to_owned()
        }
    };
    report.explanation = Report::cause_in_brief(best, &finding.diagnosis.equals, &fit);
    report
}

fn games_of(cause: &Cause<'_>) -> String {
    let shown = if cause.names().is_empty() && !cause.is_only_text() {
        MAX_CLUES
    } else {
        1
    };
    let line = |case: &&TestedGame| match case.description {
        Some(description) => {
            filled(&format!("  -e {}: {description}", case.name)).replace('\n', "\n      ")
        }
        None => format!("  {}, a test of your own", visible(&case.name)),
    };
    let lines: Vec<String> = cause.cases.iter().take(shown).map(line).collect();
    let which = match cause.cases.len() {
        1 => "In one game:".to_owned(),
        all => format!("In {all} games. The smallest:"),
    };
    format!("{which}\n{}", lines.join("\n"))
}
