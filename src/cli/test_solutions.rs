//! `tefball test`: compiling, running and judging solutions.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::json::write_line;
use super::options::TestOptions;
use super::progress::DelayedProgressBar;
use super::report_files::{ReportFiles, ReportFolder, files_for};
use crate::cancel::Cancel;
use crate::failure::Failure;
use crate::files::{self, Origin, Replace};
use crate::judge::grading::{
    self, FolderVerdict, GameOrigin, PlannedGame, SolutionRow, Summary, TestPlan, TestResults,
};
use crate::judge::jdk::{Jdk, JdkError};
use crate::judge::locate::{self, Detail, FailedSolution, LineJson};
use crate::judge::submission::{Submission, is_a_zip};
use crate::terminal::detect;
use crate::terminal::signals::interruptibly;
use crate::text::{shell_word, visible_lines};
use crate::ui::capabilities::Charset;

/// The steps of the progress bar for one solution's search.
const SEARCH_STEPS: usize = 1000;

/// The parts of one solution's results that are needed for the output. The full results can be large, so they are
/// dropped as soon as each solution has been marked.
struct Marked {
    path: PathBuf,
    row: SolutionRow,
    /// The report to print if this is the only solution. It is `None` if the solution could not be run.
    report: Option<String>,
    report_files: ReportFiles,
    /// A problem that is not the student's fault, such as a broken JDK. It makes the command exit with code 2.
    system_error: Option<String>,
    /// It is kept until the faulty line has been looked for.
    failed: Option<FailedSolution>,
    located: Vec<LineJson>,
}

#[derive(Serialize)]
struct SolutionJson {
    #[serde(flatten)]
    row: SolutionRow,
    located: Vec<LineJson>,
}

pub fn run(options: &TestOptions, out: &mut impl Write) -> Result<(), Failure> {
    let folders = &Submission::paths_among(&options.folders);
    // A path that is neither a folder nor a zip is an error only if it is the sole argument. Among several, it was
    // probably matched by a wildcard, so it just gets a row in the table.
    if let Some(missing) = folders.iter().find(|folder| {
        let is_unusable =
            !folder.exists() || (folders.len() == 1 && !folder.is_dir() && !is_a_zip(folder));
        is_unusable && !Submission::is_inside_a_download(folder)
    }) {
        return Err(format!(
            "{}: expected the folder of a solution, or a zip",
            missing.display()
        )
        .into());
    }
    if let Some(path) = &options.csv {
        check_csv_can_be_written(path)?;
    }
    let plan = plan_of(options)?;
    let jdk = Jdk::find()?;
    let mut report_folder = options
        .reports
        .as_deref()
        .map(ReportFolder::open)
        .transpose()?;

    let mut all = Vec::new();
    let mut written = Ok(());
    let finished = interruptibly(|cancel| {
        // Move the JDK in here, so that it is dropped and cleaned up while stop signals are still deferred.
        let jdk = jdk;
        let marked = mark_all(&jdk, folders, &plan, options, cancel);
        if cancel.is_requested() {
            return;
        }
        all = marked;
        let prints_a_report = all.len() == 1 && !options.json;
        if let (true, Some(report)) = (prints_a_report, &all[0].report) {
            written = writeln!(out, "{report}").and_then(|()| out.flush());
        }
        if let (Some(detail), Ok(())) = (options.locating(all.len()), &written) {
            let hints = locate_all(&jdk, &mut all, detail, cancel);
            if let (true, Some(hint)) = (prints_a_report, hints.first()) {
                written = writeln!(out, "\n{hint}");
            }
        }
    });
    if all.is_empty() {
        return finished;
    }

    // The marks are saved and printed even if the search was stopped, or standard output has been closed.
    let mut rows = Vec::new();
    let mut located = Vec::new();
    let mut system_errors = Vec::new();
    for marked in all {
        if let Some(report_folder) = &mut report_folder {
            report_folder.add(&marked.path, &marked.report_files);
        }
        rows.push(marked.row);
        located.push(marked.located);
        system_errors.extend(marked.system_error);
    }
    if let Some(folder) = report_folder
        && let Err(error) = folder.close()
    {
        system_errors.push(error);
    }
    if let Some(path) = &options.csv
        && let Err(error) = save_csv(&rows, path)
    {
        system_errors.push(error);
    }

    let all_pass = rows.iter().all(|row| row.verdict == FolderVerdict::Pass);
    if options.json {
        let mut solutions = rows.into_iter().zip(located);
        written = solutions
            .try_for_each(|(row, located)| write_line(out, &SolutionJson { row, located }));
    } else if rows.len() > 1 {
        written = grading::write_table(&rows, out);
    }
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if !system_errors.is_empty() => Err(Failure::RefusedMultiline(system_errors.join("\n"))),
        _ if all_pass => finished,
        _ => finished.and(Err(Failure::Difference)),
    }
}

fn mark_all(
    jdk: &Jdk,
    folders: &[PathBuf],
    plan: &TestPlan,
    options: &TestOptions,
    cancel: Cancel<'_>,
) -> Vec<Marked> {
    let progress = DelayedProgressBar::new("Testing", folders.len());
    let mark_all_in = |folder: &PathBuf| {
        let submissions = Submission::all_in(folder);
        progress.add_steps(submissions.len() - 1);
        let will_locate = options
            .locating(folders.len() * submissions.len())
            .is_some();
        let progress = &progress;
        submissions
            .into_par_iter()
            .with_max_len(1)
            .map(move |submission| {
                let result = if cancel.is_requested() {
                    Err(JdkError::Stopped)
                } else {
                    grading::test(jdk, &submission, plan, cancel)
                };
                progress.step();
                let results = result.as_ref().ok().filter(|_| will_locate);
                let failed =
                    results.and_then(|results| FailedSolution::of(&submission, plan, results));
                Marked {
                    failed,
                    ..marked(&submission, result, options)
                }
            })
    };
    folders
        .par_iter()
        .with_max_len(1)
        .flat_map(mark_all_in)
        .collect()
}

/// Looks for the faulty line of each solution that failed, and returns a paragraph on each. It waits until all have been
/// marked, so that its load on the computer cannot make another student's program time out.
fn locate_all(jdk: &Jdk, all: &mut [Marked], detail: Detail, cancel: Cancel<'_>) -> Vec<String> {
    let failures = all
        .iter_mut()
        .filter_map(|marked| Some((marked.failed.take()?, marked)));
    let failures: Vec<_> = failures.collect();
    let progress = DelayedProgressBar::for_a_search(
        "Looking for the faulty line (Ctrl-C stops)",
        failures.len() * SEARCH_STEPS,
    );
    let mut hints = Vec::new();
    for (index, (failed, marked)) in failures.into_iter().enumerate() {
        let on_progress =
            |share: f64| progress.reach(((index as f64 + share) * SEARCH_STEPS as f64) as usize);
        let hint = match locate::search(jdk, &failed, &on_progress, cancel) {
            Ok(result) => {
                marked.row.faulty_lines = result.places().unwrap_or_default();
                marked.located = result.json(detail);
                result.text(detail)
            }
            Err(JdkError::Stopped) => break,
            Err(error) => format!(
                "We could not look for the faulty line: {}",
                visible_lines(&error.to_string())
            ),
        };
        marked.report_files.add_to_the_reports(&hint);
        hints.push(hint);
    }
    hints
}

/// Builds the description of what to test from the options. This reads the games in the `--suite` folder.
pub fn plan_of(options: &TestOptions) -> Result<TestPlan, String> {
    let hidden_games = options
        .suite
        .as_deref()
        .map(games_in)
        .transpose()?
        .unwrap_or_default();
    Ok(TestPlan {
        main: options.main.clone(),
        only: options.only,
        hidden_games,
    })
}

/// Reads every game in the `--suite` folder. One unusable file fails the whole command, because leaving it out would
/// change every student's mark.
fn games_in(folder: &Path) -> Result<Vec<PlannedGame>, String> {
    let listing = files::list(folder);
    if let Some(error) = listing.error {
        return Err(error);
    }
    let mut games = Vec::new();
    for name in listing.files {
        let file = files::open(Origin::File(folder.join(name)))?;
        for number in file.numbers(None) {
            games.push(PlannedGame::of_file(&file, number, GameOrigin::Hidden)?);
        }
    }
    if games.is_empty() {
        return Err(format!(
            "{}: expected Java tests, scenarios or maps in it",
            folder.display()
        ));
    }
    Ok(games)
}

/// Checks the `--csv` path before testing starts, so that a long run does not end with a file that cannot be written.
fn check_csv_can_be_written(path: &Path) -> Result<(), String> {
    let is_a_table = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    if path.exists() && !is_a_table {
        return Err(format!(
            "{} already exists, and only a file that ends in .csv is replaced",
            path.display()
        ));
    }
    let can_write = match path.metadata() {
        Ok(found) if found.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => fs::File::options().append(true).open(path),
        Err(_) => tempfile::tempfile_in(Path::new(".").join(path.parent().unwrap_or(path))),
    };
    can_write
        .map(drop)
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}

fn save_csv(rows: &[SolutionRow], path: &Path) -> Result<(), String> {
    let bytes = grading::write_csv(rows).map_err(|error| error.to_string());
    let saved = bytes.and_then(|bytes| {
        files::save(path, &bytes, &Replace::Always).map_err(|error| error.to_string())
    });
    saved.map_err(|error| format!("cannot write {}: {error}", path.display()))
}

/// Turns one solution's results into its row of the table, its printed report and its files for `--reports`.
fn marked(
    submission: &Submission,
    mut result: Result<TestResults, JdkError>,
    options: &TestOptions,
) -> Marked {
    let name = shell_word(&submission.path.to_string_lossy());
    let text_of = |result: &Result<TestResults, JdkError>, is_for_a_file: bool| match result {
        Ok(results) => Summary {
            results,
            folder: &name,
            in_colour: !is_for_a_file && io::stdout().is_terminal() && detect::takes_colour(),
            is_ascii: !is_for_a_file && detect::capabilities(false).charset != Charset::Unicode,
            in_full: is_for_a_file || options.only.is_some(),
        }
        .text(),
        Err(error) => format!("{name}: {}", visible_lines(&error.to_string())),
    };
    let text = text_of(&result, false);
    let (report, system_error) = match &result {
        Err(error) if error.is_about_a_window() || matches!(error, JdkError::Machine(_)) => {
            (None, Some(text))
        }
        Ok(TestResults {
            unreadable: Some(reason),
            ..
        }) => (Some(text), Some(format!("{name}: {reason}"))),
        _ => (Some(text), None),
    };
    let row = SolutionRow::new(submission, &result);

    let mut report_files = ReportFiles::default();
    if options.reports.is_some() {
        report_files.for_the_student = files_for(text_of(&result, true), result.as_ref().ok());
        if let Ok(results) = &mut result
            && results.has_hidden_games()
        {
            results.remove_hidden_evidence();
            let public = files_for(text_of(&result, true), result.as_ref().ok());
            report_files.for_the_marker =
                std::mem::replace(&mut report_files.for_the_student, public);
        }
    }
    Marked {
        path: submission.path.clone(),
        row,
        report,
        report_files,
        system_error,
        failed: None,
        located: Vec::new(),
    }
}
