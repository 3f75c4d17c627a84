//! The jobs that fetch another program's game.

use std::path::Path;
use std::sync::Arc;

use crate::app::OtherGameUpdate;
use crate::cancel::Cancel;
use crate::files::{OpenFile, Opened, Origin};
use crate::judge::grading;
use crate::judge::jdk::Jdk;
use crate::judge::read_output::read_traces;
use crate::replay::side_by_side::OtherGame;

pub fn read_output(
    output: &Origin,
    file: &OpenFile,
    number: Option<usize>,
) -> Result<OtherGameUpdate, String> {
    let (.., trace) = read_traces(file, number, output)?.swap_remove(0);
    let remark = format!("Reloaded {}.", output.name().display());
    Ok(OtherGameUpdate {
        game: None,
        other_game: OtherGame::output(output, trace),
        remark,
    })
}

/// Shows the smallest failing game, or with none the one named `shown`.
pub fn retest(folder: &Path, shown: &str, cancel: Cancel<'_>) -> Result<OtherGameUpdate, String> {
    let tested = grading::test(&Jdk::find()?, folder, cancel)
        .map_err(|error| format!("{}: {}", folder.display(), error))?;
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
    let other_game = OtherGame::Output(
        "Yours".into(),
        Arc::clone(&case.trace),
        Some(Box::new(case.finding.clone())),
    );
    Ok(OtherGameUpdate {
        game: Some(Opened {
            game: case.game.clone(),
            source: case.source.clone(),
            warning: None,
        }),
        other_game,
        remark,
    })
}
