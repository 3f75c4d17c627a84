//! The jobs that fetch another program's game.

use std::path::Path;
use std::sync::Arc;

use crate::app::News;
use crate::files::{OpenFile, Opened, Origin};
use crate::judge::grading;
use crate::judge::jdk::{GoOn, Jdk};
use crate::judge::read_output::read_traces;
use crate::replay::side_by_side::Rival;

pub fn read_output(
    output: &Origin,
    file: &OpenFile,
    number: Option<usize>,
) -> Result<News, String> {
    let (.., trace) = read_traces(file, number, output)?.swap_remove(0);
    let remark = format!("Reloaded {}.", output.name().display());
    Ok(News {
        game: None,
        rival: Rival::output(output, trace),
        remark,
    })
}

/// Shows the smallest failing game, or with none the one named `shown`.
pub fn retest(folder: &Path, shown: &str, go_on: GoOn<'_>) -> Result<News, String> {
    let tested = grading::test(&Jdk::find()?, folder, go_on)
        .map_err(|trouble| format!("{}: {}", folder.display(), trouble))?;
    let (causes, total) = (tested.causes(), tested.cases.len());
    let (case, remark) = match causes.first() {
        Some(cause) => (
            cause.cases[0],
            format!(
                "{} of {total} games fail; this is the smallest.",
                total - tested.passed()
            ),
        ),
        None => (
            tested
                .cases
                .iter()
                .find(|case| case.name == shown)
                .unwrap_or(&tested.cases[0]),
            format!("All {total} games pass."),
        ),
    };
    let rival = Rival::Output(
        "Yours".into(),
        Arc::clone(&case.trace),
        Some(Box::new(case.finding.clone())),
    );
    Ok(News {
        game: Some(Opened {
            game: case.game.clone(),
            source: case.source.clone(),
            warning: None,
        }),
        rival,
        remark,
    })
}
