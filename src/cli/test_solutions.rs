//! `tefball test`: compiling, running and judging solutions.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use rayon::prelude::*;

use super::json::write_line;
use super::options::TestOptions;
use super::progress::DelayedProgressBar;
use super::signals::interruptibly;
use crate::failure::Failure;
use crate::files::{self, Replace};
use crate::judge::grading::{self, SolutionRow, TestResults};
use crate::judge::jdk::{Jdk, JdkError};
use crate::terminal::detect;
use crate::text::{shell_word, visible_lines};

/// With this many folders, warming javac up saves more time than it takes.
const WORTH_A_WARM_UP: usize = 12;

pub fn run(options: &TestOptions, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let folders = &options.folders;
    // Among several, a stray file that a wildcard has caught is a row of the table.
    if let Some(missing) = folders
        .iter()
        .find(|folder| !folder.exists() || (folders.len() == 1 && !folder.is_dir()))
    {
        return Err(format!("{}: expected the folder of a solution", missing.display()).into());
    }
    let is_a_table = |path: &Path| {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
    };
    if let Some(taken) = options
        .csv
        .as_ref()
        .filter(|path| path.exists() && !is_a_table(path))
    {
        return Err(format!(
            "{} already exists, and only a file that ends in .csv is replaced",
            taken.display()
        )
        .into());
    }
    let jdk = Jdk::find()?;

    let progress = DelayedProgressBar::new("Testing", folders.len());
    let results: Vec<(SolutionRow, Option<String>)> = interruptibly(false, |cancel| {
        let mut jdk = jdk;
        if folders.len() >= WORTH_A_WARM_UP {
            // Without it they only take longer.
            let _ = jdk.warm_up(cancel);
        }
        let test = |folder: &Path| {
            let result = if !cancel.is_requested() {
                grading::test(&jdk, folder, cancel)
            } else {
                Err(JdkError::Stopped)
            };
            progress.step();
            (
                SolutionRow::new(folder, &result),
                (folders.len() == 1).then(|| in_full(folder, &result)),
            )
        };
        folders
            .par_iter()
            .with_max_len(1)
            .map(|folder| test(folder))
            .collect()
    })?;
    drop(progress);

    let (rows, reports): (Vec<SolutionRow>, Vec<Option<String>>) = results.into_iter().unzip();
    match &reports[0] {
        _ if as_json => rows.iter().try_for_each(|row| write_line(out, row))?,
        Some(report) => writeln!(out, "{report}")?,
        None => grading::write_table(&rows, out)?,
    }
    if let Some(path) = &options.csv {
        let saved = grading::write_csv(&rows).map_err(|error| error.to_string());
        let saved = saved.and_then(|bytes| {
            files::save(path, &bytes, &Replace::Always).map_err(|error| error.to_string())
        });
        saved.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    if rows.iter().all(|row| row.verdict == "pass") {
        Ok(())
    } else {
        Err(Failure::Difference)
    }
}

fn in_full(folder: &Path, result: &Result<TestResults, JdkError>) -> String {
    let folder = shell_word(&folder.to_string_lossy());
    match result {
        Ok(tested) => grading::summary(
            tested,
            &folder,
            io::stdout().is_terminal() && detect::takes_colour(),
        ),
        Err(error @ JdkError::DoesNotCompile(said)) if said.contains("javafx") => {
            format!(
                "{folder}: {}\n\nIt opens a JavaFX window, so it cannot be run here.",
                visible_lines(&error.to_string())
            )
        }
        Err(error) => format!("{folder}: {}", visible_lines(&error.to_string())),
    }
}
