//! Several solutions at a glance: as a table, as JSON, and as CSV.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::{Cause, TestResults};
use crate::judge::jdk::JdkError;
use crate::judge::report::FindingJson;
use crate::text::visible;

/// A folder's keys in JSON. `docs/check.md` describes them, and they must not change.
#[derive(Serialize)]
pub struct SolutionRow {
    dir: String,
    pub verdict: &'static str,
    passed: usize,
    total: usize,
    names: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<&'static str>,
    /// Whether every game is right, and only the text of some is not.
    text_only: bool,
    /// How many mistakes its own tests expose.
    #[serde(skip_serializing_if = "Option::is_none")]
    exposed: Option<usize>,
    /// What a pass leaves open.
    doubts: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip)]
    causes: String,
    cases: Vec<GameRow>,
}

#[derive(Serialize)]
struct GameRow {
    name: String,
    #[serde(flatten)]
    finding: FindingJson,
}

impl SolutionRow {
    pub fn new(folder: &Path, result: &Result<TestResults, JdkError>) -> Self {
        let tested = result.as_ref().ok();
        let causes = tested.map(TestResults::causes).unwrap_or_default();
        let mut labels: Vec<String> = causes.iter().map(Cause::label).collect();
        labels.dedup();
        let doubts = tested.into_iter().flat_map(TestResults::warnings);
        let doubts: Vec<&str> = doubts.map(|warning| warning.label()).collect();
        labels.extend(doubts.iter().copied().map(str::to_owned));
        let error = result.as_ref().err().map(JdkError::to_string);
        let cases = tested.into_iter().flat_map(|tested| &tested.cases);
        Self {
            dir: folder.to_string_lossy().into_owned(),
            verdict: if tested.is_none() {
                "error"
            } else if causes.is_empty() {
                "pass"
            } else {
                "fail"
            },
            passed: tested.map_or(0, TestResults::passed),
            total: cases.clone().count(),
            names: tested.map(TestResults::names).unwrap_or_default(),
            game: tested.map(|tested| tested.kind.name()),
            text_only: !causes.is_empty() && causes.iter().all(Cause::is_only_text),
            exposed: tested.and_then(|tested| Some(tested.coverage.as_ref()?.exposed.len())),
            causes: error.as_ref().map_or(labels.join(", "), |error| {
                error.lines().take(2).collect::<Vec<_>>().join(" ")
            }),
            doubts,
            error,
            cases: cases
                .map(|case| GameRow {
                    name: case.name.clone(),
                    finding: (&case.finding).into(),
                })
                .collect(),
        }
    }
}

pub fn write_table(rows: &[SolutionRow], out: &mut impl Write) -> io::Result<()> {
    let width = rows
        .iter()
        .map(|row| visible(&row.dir).chars().count())
        .chain(["folder".len()])
        .max()
        .unwrap_or(0);
    writeln!(out, "{:width$}  verdict   games  cause", "folder")?;
    for row in rows {
        let games = if row.total == 0 {
            String::new()
        } else {
            format!("{}/{}", row.passed, row.total)
        };
        let line = format!(
            "{:width$}  {:7} {games:>7}  {}",
            visible(&row.dir),
            row.verdict,
            visible(&row.causes)
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(
        out,
        "\n{} of {} pass.",
        rows.iter().filter(|row| row.verdict == "pass").count(),
        rows.len()
    )
}

pub fn write_csv(rows: &[SolutionRow]) -> csv::Result<Vec<u8>> {
    // The mark tells a spreadsheet that the names are in UTF-8.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record([
        "dir",
        "verdict",
        "passed",
        "total",
        "names",
        "text_only",
        "exposed",
        "cause",
    ])?;
    for row in rows {
        let exposed = row
            .exposed
            .map(|exposed| exposed.to_string())
            .unwrap_or_default();
        let [passed, total] = [row.passed, row.total].map(|number| number.to_string());
        writer.write_record([
            as_text(&row.dir),
            row.verdict.into(),
            passed,
            total,
            row.names.join(" "),
            row.text_only.to_string(),
            exposed,
            as_text(&row.causes),
        ])?;
    }
    writer
        .into_inner()
        .map_err(|error| error.into_error().into())
}

/// A spreadsheet takes a cell that starts with one of these for a formula, and in some countries starts a
/// new cell at a semicolon, quoted or not.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| {
        if part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@'])
        {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    visible(text)
        .split(';')
        .map(guarded)
        .collect::<Vec<_>>()
        .join(";")
}
