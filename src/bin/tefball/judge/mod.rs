//! `tefball check`: another program's output against the right one.

mod battle;
mod explain;
mod fields;
mod grids;
mod impossible;
mod play;
mod side_by_side;
mod transcript;

use std::io::{BufReader, Write};

use tefball::Rules;

use crate::cli::Choice;
use crate::failure::Failure;
use crate::files::{Opened, Origin, Source};
use crate::game::{Game, field_of};
use crate::words::visible;
use transcript::Transcript;

/// The cells of a printed field or grid, row by row.
type Cells = Vec<Vec<char>>;

struct Report {
    is_match: bool,
    /// Safe to print: whatever they quote has been through [`visible`].
    paragraphs: Vec<String>,
    /// Where the viewer shows the difference.
    round: usize,
    rules: Option<Rules>,
}

impl Report {
    fn matched(text: String) -> Self {
        Self {
            is_match: true,
            ..Self::difference(0, text)
        }
    }

    fn difference(round: usize, headline: String) -> Self {
        Self {
            is_match: false,
            paragraphs: vec![headline],
            round,
            rules: None,
        }
    }

    fn and(mut self, paragraphs: impl IntoIterator<Item = String>) -> Self {
        self.paragraphs.extend(paragraphs);
        self
    }
}

pub fn run(
    opened: &Opened,
    origin: &Origin,
    choice: &Choice,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut transcript = Transcript::new(BufReader::new(origin.reader()?));
    let mut report = match &opened.game {
        Game::Play(scenario) => play::check(
            field_of(scenario)?,
            crate::replay::Names::of(scenario),
            &mut transcript,
            choice.game,
        )
        .map_err(|error| Failure::of_play(&opened.source.name(), error))?,
        Game::Battle(map) => battle::check(map, &mut transcript, choice.rules),
    };
    if let Some(error) = transcript.error() {
        return Err(origin.unreadable(error).into());
    }
    if transcript.is_blank() {
        let text = "Empty output: the program printed nothing. If it failed, its standard error may say why.";
        report = Report::difference(0, text.into());
    }
    report.paragraphs.extend(transcript.why_abandoned());
    if !report.is_match {
        report.paragraphs.push(format!(
            "See it in the viewer:\n  {}",
            viewer_command(&opened.source, &report)
        ));
    }
    writeln!(out, "{}", report.paragraphs.join("\n\n"))?;
    if report.is_match {
        Ok(())
    } else {
        Err(Failure::Difference)
    }
}

fn viewer_command(source: &Source, report: &Report) -> String {
    let mut words = vec![match &source.origin {
        Origin::Example(example) => format!("--example {}", example.name),
        Origin::StandardInput | Origin::New(..) => "-".to_owned(),
        Origin::File(path) | Origin::Stream(path) => shell_word(&visible(&path.to_string_lossy())),
    }];
    words.extend(source.game_number.map(|number| format!("--game {number}")));
    words.extend(report.rules.map(|rules| format!("--rules {rules}")));
    format!("tefball {} --round {}", words.join(" "), report.round)
}

fn shell_word(path: &str) -> String {
    let path = if path.starts_with('-') {
        format!("./{path}")
    } else {
        path.to_owned()
    };
    let is_plain = path
        .chars()
        .all(|c| c.is_alphanumeric() || "/._-+:@".contains(c));
    if is_plain {
        path
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
