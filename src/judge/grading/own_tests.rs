//! Running the student's own `PlayTefball*.java` tests against the solution, and judging the plays
//! in them.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use super::games::stop_of;
use super::{GameOrigin, PlannedGame, TestedGame};
use crate::cancel::Cancel;
use crate::files::{Bytes, OpenFile, Origin};
use crate::judge::java_file::JavaFile;
use crate::judge::jdk::{JdkError, Launch, Run, Runner};
use crate::judge::read_output::traces_in;
use crate::judge::run_java_test::open_by_running;
use crate::judge::submission::Solution;
use crate::judge::transcript::{Stop, Trace, Transcript, crash_in_text};

/// Returns the judged plays of all the tests, and a reason for each test or play that was left out.
pub fn run(
    solution: &Solution,
    folder: &Path,
    runner: &mut Runner<'_>,
    cancel: Cancel<'_>,
) -> Result<(Vec<TestedGame>, Vec<String>), JdkError> {
    let (mut games, mut left_out) = (Vec::new(), Vec::new());
    for test in &solution.own_tests {
        match run_one(test, solution, folder, runner, cancel) {
            Ok(plays) => plays.into_iter().for_each(|play| {
                play.map_or_else(|reason| left_out.push(reason), |game| games.push(game))
            }),
            Err(JdkError::Unusable(reason)) => left_out.push(reason),
            Err(error)
                if error.is_about_a_window() || matches!(error, JdkError::DoesNotCompile(_)) =>
            {
                left_out.push(format!("{}: {error}", test.path.display()))
            }
            Err(error) => return Err(error),
        }
    }
    Ok((games, left_out))
}

fn run_one(
    test: &JavaFile,
    solution: &Solution,
    folder: &Path,
    runner: &mut Runner<'_>,
    cancel: Cancel<'_>,
) -> Result<Vec<Result<TestedGame, String>>, JdkError> {
    let Some(class) = test.main_classes().into_iter().next() else {
        return Err(JdkError::Unusable(format!(
            "{}: it has no `main`",
            test.path.display()
        )));
    };
    runner.compile(
        &solution
            .needed_by(test)
            .into_iter()
            .map(JavaFile::to_source)
            .collect::<Vec<_>>(),
    )?;
    let (bytes, origin) = (
        Bytes::from(test.text.as_bytes()),
        Origin::File(folder.join(&test.path)),
    );
    let read = OpenFile::parse(bytes.clone(), origin.clone())
        .ok()
        .filter(|file| !file.needs_running());
    let file = read
        .map_or_else(
            || open_by_running(bytes.clone(), origin.clone(), cancel),
            Ok,
        )
        .map_err(JdkError::Unusable)?;

    let plans: Vec<_> = file
        .numbers(None)
        .map(|number| PlannedGame::of_file(&file, number, GameOrigin::OwnTest))
        .collect();
    let sizes: Vec<_> = plans
        .iter()
        .flatten()
        .map(|plan| (&plan.game, plan.expected.frames))
        .collect();
    let launch = Launch::of_main(&test.qualified(&class), &sizes);
    let run = Arc::new(runner.launch(&launch, true)?);
    if let Some(crash) = crash_that_the_test_causes(&run, || open_by_running(bytes, origin, cancel))
    {
        return Err(JdkError::Unusable(format!(
            "{}: this test fails with a right solution too, so check what it expects. It stops with {crash}",
            test.path.display()
        )));
    }
    let traces = traces_in(
        &file,
        None,
        &mut Transcript::new(Cursor::new(run.output.clone())),
    )
    .map_err(JdkError::Unusable)?;

    // A crash or a hang belongs to the last play that was begun, and those after it were not played.
    let last = traces
        .iter()
        .rposition(|(.., trace)| !trace.is_blank)
        .unwrap_or(0);
    let without_errors = Arc::new(Run {
        errors: Vec::new(),
        ..(*run).clone()
    });
    let mut games = Vec::new();
    for (index, (plan, (.., mut trace))) in plans.into_iter().zip(traces).enumerate().take(last + 1)
    {
        if let (true, Some(stop)) = (index == last, stop_of(&run)) {
            trace.stop = stop;
        }
        let run = Arc::clone(if index == last { &run } else { &without_errors });
        games.push(plan.map(|plan| TestedGame::new(plan, launch.clone(), run, trace)));
    }
    Ok(games)
}

/// The run's crash, if the test ends with the same exception when our simulation stands in for the solution.
fn crash_that_the_test_causes(
    run: &Run,
    run_with_our_simulation: impl FnOnce() -> Result<OpenFile, String>,
) -> Option<String> {
    let stop = crash_in_text(&String::from_utf8_lossy(&run.errors))?;
    let Stop::Crash { exception, .. } = &stop else {
        return None;
    };
    let warning = run_with_our_simulation().ok()?.warning()?;
    let (_, our_exception) = warning.split_once("the test ended with ")?;
    if !exception.text.ends_with(our_exception) {
        return None;
    }
    Trace {
        stop,
        ..Trace::default()
    }
    .crash()
}
