//! Putting a finding into words or JSON. The comparing is all done in `compare`.

mod battle;
mod cause;
mod frame_diff;
mod json;
mod play;
mod quoting;
mod unfinished_output;

pub use json::FindingJson;

use super::compare::{Finding, Verdict};
use super::transcript::{TextDifference, TextDifferenceKind, Trace};
use crate::game::Game;
use quoting::{contrast, quoted};
use unfinished_output::{how_it_stopped, unfinished};

const WIDTH: usize = 78;

pub struct Report {
    /// One sentence that says what is wrong.
    pub headline: String,
    /// The names of the mistakes or choices, which are shown in brackets after the headline.
    pub names: Vec<&'static str>,
    /// A few sentences that explain the headline.
    pub explanation: String,
    /// Blocks of text that back it up, such as two drawn fields or quoted lines. They must not be
    /// wrapped again.
    pub evidence: Vec<String>,
}

/// What a report is made from.
#[derive(Clone, Copy)]
pub struct ReportInput<'a> {
    pub game: &'a Game,
    pub trace: &'a Trace,
    pub finding: &'a Finding,
    pub in_colour: bool,
}

impl ReportInput<'_> {
    /// Names the round of the first difference, as "Round 3" or "Turn 3".
    fn round(&self) -> String {
        format!(
            "{} {}",
            self.game.kind().round(),
            self.finding.round.unwrap_or(0)
        )
    }

    /// The line in which the program announced its ending, in quotes.
    fn announcement(&self) -> Option<String> {
        self.trace
            .announcement
            .as_ref()
            .map(|announcement| quoted(&announcement.line.text))
    }
}

impl Report {
    pub fn new(headline: impl Into<String>, explanation: impl Into<String>) -> Self {
        Self {
            headline: headline.into(),
            names: Vec::new(),
            explanation: explanation.into(),
            evidence: Vec::new(),
        }
    }

    fn with(mut self, evidence: impl IntoIterator<Item = String>) -> Self {
        self.evidence.extend(evidence);
        self
    }

    pub fn of(input: ReportInput<'_>) -> Self {
        let ReportInput {
            game,
            trace,
            finding,
            ..
        } = input;
        let facts = match game {
            Game::Play(scenario) => play::facts(input, scenario),
            Game::Battle(_) => battle::facts(input),
        };
        let is_unfinished =
            matches!(finding.verdict, Verdict::Cut | Verdict::Endless) && !finding.is_wrong();
        let mut report = match finding.verdict {
            _ if is_unfinished => unfinished(input),
            Verdict::Text => Self::new(
                "The game is right, but its text is not.",
                format!("We agree on {}.", play::agreement(input)),
            ),
            _ => cause::before(facts, input),
        };
        if !is_unfinished && finding.verdict != Verdict::Match {
            report.evidence.extend(how_it_stopped(input));
        }
        if trace.has_extra_grids {
            report.evidence.push(
                "It prints more than one grid for a turn. We skipped the extra ones.".to_owned(),
            );
        }
        let is_about_text = finding.verdict == Verdict::Text;
        let text_differences = trace.text_differences.iter().filter(|text_difference| {
            is_about_text
                || (finding.is_wrong() && text_difference.kind == TextDifferenceKind::ExtraLine)
        });
        report.evidence.extend(
            text_differences
                .map(|text_difference| text_difference_in_words(text_difference, is_about_text)),
        );
        report
    }

    /// The names in brackets, such as `[throws-on-arrival]`, if there are any.
    pub fn tag(&self) -> Option<String> {
        (!self.names.is_empty()).then(|| format!("[{}]", self.names.join(", ")))
    }

    /// The start of the report: the headline with the names aligned at the right, and then the
    /// explanation.
    pub fn lead(&self) -> String {
        let tag = self.tag().unwrap_or_default();
        let headline = match WIDTH.checked_sub(self.headline.len() + tag.len()) {
            Some(gap @ 1..) => format!("{}{:gap$}{tag}", self.headline, ""),
            _ => filled(&format!("{} {tag}", self.headline)),
        };
        format!("{}\n{}", headline.trim_end(), filled(&self.explanation))
            .trim_end()
            .to_owned()
    }

    pub fn text(&self) -> String {
        [self.lead()]
            .iter()
            .chain(&self.evidence)
            .cloned()
            .collect::<Vec<_>>()
            .join("\n\n")
    }
}

pub fn filled(text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false),
    )
}

fn text_difference_in_words(text_difference: &TextDifference, is_the_cause: bool) -> String {
    let place = text_difference
        .found
        .as_ref()
        .map(|line| format!(" (line {})", line.number))
        .unwrap_or_default();
    let what = match text_difference.kind {
        TextDifferenceKind::Field => format!(
            "The field of Round {} is not printed exactly{place}:",
            text_difference.round
        ),
        TextDifferenceKind::ExtraLine if is_the_cause => {
            format!("There is a line too many{place}, such as a debug print:")
        }
        TextDifferenceKind::ExtraLine => format!("There is also a line too many{place}:"),
        TextDifferenceKind::Main => format!("A line that the test's `main` prints differs{place}:"),
        TextDifferenceKind::ResultName => {
            format!("The result's name, which comes from your enum, differs{place}:")
        }
    };
    format!(
        "{what}\n{}",
        contrast(
            text_difference.expected.as_deref(),
            text_difference
                .found
                .as_ref()
                .map(|line| line.text.as_str())
        )
    )
}
