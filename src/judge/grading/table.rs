//! Several solutions at a glance: as a table, as JSON, and as CSV.

use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str};
use itertools::Itertools;
use serde::Serialize;

use super::{GameOrigin, Mark, Requirement, TestResults, Unchecked};
use crate::game::Kind;
use crate::judge::jdk::JdkError;
use crate::judge::report::{FindingJson, filled};
use crate::judge::submission::Submission;
use crate::text::visible;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FolderVerdict {
    Pass,
    Fail,
    Error,
}

impl FolderVerdict {
    fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Error => "error",
        }
    }
}

/// One solution's results, as `test --json` prints them. Scripts depend on these keys, and
/// `docs/reference.md` lists them.
#[derive(Serialize)]
pub struct SolutionRow {
    dir: String,
    pub verdict: FolderVerdict,
    requirements_met: usize,
    requirements_total: usize,
    passed: usize,
    total: usize,
    names: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<&'static str>,
    text_only: bool,
    /// How many of the known mistakes the student's own tests would expose.
    #[serde(skip_serializing_if = "Option::is_none")]
    exposed: Option<usize>,
    /// What a marker may want to check by hand, such as the requirements that were unchecked.
    doubts: Vec<String>,
    /// What fails no one, but a marker should know: suspect lines of code, and a resubmission.
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip)]
    causes: String,
    /// Where to look, such as `Receiver.java:31`. It is empty unless the caller has found out.
    #[serde(skip)]
    pub faulty_lines: String,
    cases: Vec<GameRow>,
    requirements: Vec<RequirementRow>,
    left_out: Vec<String>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct GameRow {
    name: String,
    #[serde(flatten)]
    finding: FindingJson,
}

#[derive(Serialize)]
struct RequirementRow {
    name: &'static str,
    verdict: &'static str,
    reason: String,
}

impl SolutionRow {
    pub fn new(submission: &Submission, result: &Result<TestResults, JdkError>) -> Self {
        let mut row = Self {
            dir: submission.path.to_string_lossy().into_owned(),
            verdict: FolderVerdict::Error,
            requirements_met: 0,
            requirements_total: 0,
            passed: 0,
            total: 0,
            names: Vec::new(),
            game: None,
            text_only: false,
            exposed: None,
            doubts: Vec::new(),
            warnings: Vec::from_iter(
                submission
                    .resubmission
                    .as_ref()
                    .map(|_| "handed in more than once".into()),
            ),
            error: None,
            causes: String::new(),
            faulty_lines: String::new(),
            cases: Vec::new(),
            requirements: Vec::new(),
            left_out: Vec::new(),
            notes: Vec::new(),
        };
        match result {
            Ok(results) => row.fill_in(results),
            Err(error) => {
                // The second line of a compile error is javac's first.
                let lines = 1 + usize::from(matches!(error, JdkError::DoesNotCompile(_)));
                row.causes = error
                    .to_string()
                    .lines()
                    .take(lines)
                    .collect::<Vec<_>>()
                    .join(" ");
                row.notes.extend(submission.resubmission.clone());
                row.error = Some(error.to_string());
            }
        }
        row
    }

    fn fill_in(&mut self, results: &TestResults) {
        self.verdict = match &results.unreadable {
            Some(_) => FolderVerdict::Error,
            None if results.passes() => FolderVerdict::Pass,
            None => FolderVerdict::Fail,
        };
        self.error.clone_from(&results.unreadable);
        (self.passed, self.total) = results.score();
        let marks = &results.checklist.0;
        self.requirements_met = marks
            .iter()
            .filter(|(_, mark)| matches!(mark, Mark::Pass))
            .count();
        self.requirements_total = marks.len();
        self.names = results.names();
        self.game = Some(results.kind.name());
        self.text_only = results.is_text_only();
        self.exposed = results
            .coverage
            .as_ref()
            .map(|coverage| coverage.exposed.len());
        self.left_out.clone_from(&results.left_out);
        self.notes.clone_from(&results.notes);
        for warning in &results.warnings {
            self.warnings.push(warning.brief.clone());
            self.notes.push(warning.note.clone());
        }
        let games = results
            .games
            .iter()
            .filter(|game| game.plan.origin != GameOrigin::Probe);
        self.cases = games
            .map(|game| GameRow {
                name: game.plan.name.clone(),
                finding: FindingJson::new(&game.finding, &game.trace),
            })
            .collect();

        let mut causes = Vec::new();
        for (requirement, mark) in &results.checklist.0 {
            let reason = match mark {
                Mark::Pass => String::new(),
                Mark::Blocked(cause) => format!("blocked by {}", cause.name()),
                Mark::Unchecked(Unchecked { reason, words }) => {
                    let says = words.as_ref().map(|words| format!(" (it says {words})"));
                    self.doubts.push(format!(
                        "{} was not checked{}",
                        requirement.name(),
                        says.unwrap_or_default()
                    ));
                    reason.clone()
                }
                Mark::Fail(fault) => {
                    let stop = fault
                        .games
                        .first()
                        .map(|&index| &results.games[index].trace);
                    causes.push(
                        match fault.mistake {
                            Some(name) => name,
                            None if stop.is_some_and(|trace| trace.crash().is_some()) => "crash",
                            None if stop.is_some_and(|trace| trace.never_ends()) => "never ends",
                            None if self.text_only && *requirement != Requirement::Polymorphism => {
                                "text only"
                            }
                            None => requirement.label(),
                        }
                        .to_owned(),
                    );
                    results.reason_of(fault)
                }
            };
            self.requirements.push(RequirementRow {
                name: requirement.name(),
                verdict: mark.name(),
                reason,
            });
        }
        if results.games.iter().any(|game| game.trace.has_extra_grids) {
            self.doubts.push("extra grids were skipped".into());
        }
        match &results.unreadable {
            Some(reason) => causes.push(reason.clone()),
            None => causes.extend(self.doubts.iter().cloned()),
        }
        if !results.left_out.is_empty() {
            causes.push(format!(
                "{} of its own tests left out",
                results.left_out.len()
            ));
        }
        causes.dedup();
        self.causes = causes.join(", ");
    }

    fn verdict_on(&self, requirement: Requirement) -> &'static str {
        self.requirements
            .iter()
            .find(|row| row.name == requirement.name())
            .map_or("", |row| row.verdict)
    }
}

/// Writes one table for the Tefball solutions and one for the battles, since their columns differ.
pub fn write_table(rows: &[SolutionRow], out: &mut impl Write) -> io::Result<()> {
    let width = rows
        .iter()
        .map(|row| measure_text_width(&visible(&row.dir)))
        .fold("folder".len(), usize::max);
    // We may not know which game a solution plays if it could not be run. It then goes in the table
    // that has more rows.
    let players_of = |kind: Kind| {
        rows.iter()
            .filter(|row| row.game == Some(kind.name()))
            .count()
    };
    let usual_game = if players_of(Kind::Battle) > players_of(Kind::Play) {
        Kind::Battle.name()
    } else {
        Kind::Play.name()
    };
    for kind in [Kind::Play, Kind::Battle] {
        let of_kind: Vec<&SolutionRow> = rows
            .iter()
            .filter(|row| row.game.unwrap_or(usual_game) == kind.name())
            .collect();
        if of_kind.is_empty() {
            continue;
        }
        let headings: String = Requirement::of(kind)
            .map(|requirement| format!("{:>3.2}", requirement.name()))
            .collect();
        writeln!(
            out,
            "{:width$}  verdict    met {headings}  remarks",
            "folder"
        )?;
        for row in of_kind {
            let met = match row.requirements_total {
                0 => String::new(),
                total => format!("{}/{total}", row.requirements_met),
            };
            let remarks = [&row.causes, &row.faulty_lines]
                .into_iter()
                .chain(&row.warnings);
            let remarks = remarks.filter(|remark| !remark.is_empty()).join("; ");
            let sign = |requirement| match row.verdict_on(requirement) {
                "pass" => "  .",
                "fail" => "  X",
                "blocked" => "  -",
                "unchecked" => "  ?",
                _ => "   ",
            };
            let signs: String = Requirement::of(kind).map(sign).collect();
            let folder = visible(&row.dir);
            let line = format!(
                "{}  {:7} {met:>6} {signs}  {}",
                pad_str(&folder, width, Alignment::Left, None),
                row.verdict.name(),
                visible(&remarks)
            );
            writeln!(out, "{}", line.trim_end())?;
        }
        writeln!(
            out,
            "{}\n",
            filled(&format!(
                "({})",
                Requirement::of(kind)
                    .map(Requirement::label)
                    .collect::<Vec<_>>()
                    .join(", ")
            ))
        )?;
    }
    let passes = rows
        .iter()
        .filter(|row| row.verdict == FolderVerdict::Pass)
        .count();
    writeln!(
        out,
        "{passes} of {} pass. A requirement is . passed, X failed, - blocked or ? unchecked.",
        rows.len()
    )
}

pub fn write_csv(rows: &[SolutionRow]) -> csv::Result<Vec<u8>> {
    // The file starts with a byte-order mark, so that Excel reads it as UTF-8.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let headings = [
        "dir",
        "verdict",
        "passed",
        "total",
        "names",
        "text_only",
        "exposed",
        "cause",
    ];
    // Scripts may count the columns, so new ones go at the end.
    let last_headings = [
        "requirements_met",
        "requirements_total",
        "warnings",
        "located",
    ];
    let requirements = Requirement::ALL.iter().copied();
    let names = requirements.clone().map(Requirement::name);
    writer.write_record(headings.into_iter().chain(names).chain(last_headings))?;
    for row in rows {
        let exposed = row
            .exposed
            .map(|exposed| exposed.to_string())
            .unwrap_or_default();
        let [passed, total] = [row.passed, row.total].map(|number| number.to_string());
        let cells = [
            as_text(&row.dir),
            row.verdict.name().into(),
            passed,
            total,
            row.names.join(" "),
            row.text_only.to_string(),
            exposed,
            as_text(&row.causes),
        ];
        let last_cells = [
            row.requirements_met.to_string(),
            row.requirements_total.to_string(),
            as_text(&row.warnings.join(", ")),
            as_text(&row.faulty_lines),
        ];
        let verdicts = requirements
            .clone()
            .map(|requirement| row.verdict_on(requirement).into());
        writer.write_record(cells.into_iter().chain(verdicts).chain(last_cells))?;
    }
    writer
        .into_inner()
        .map_err(|error| error.into_error().into())
}

/// Stops a spreadsheet from running a cell as a formula, by putting `'` before a leading `=`, `+`,
/// `-` or `@`. The same is done after a semicolon, which starts a new cell in some countries.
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
