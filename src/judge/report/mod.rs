//! From a finding to words, or to JSON. Nothing here compares anything.

mod battle;
mod cause;
mod frame_diff;
mod json;
mod play;
mod quoting;
mod unfinished_output;

pub use json::Record;

use super::compare::{Finding, Verdict};
use super::transcript::{Slip, SlipKind, Trace};
use crate::game::Game;
use quoting::{contrast, quoted};
use unfinished_output::{how_it_stopped, unfinished};

const WIDTH: usize = 78;

pub struct Report {
    /// One sentence on the cause.
    pub headline: String,
    /// The names that go with it.
    pub names: Vec<&'static str>,
    /// A few sentences more.
    pub explanation: String,
    /// The fields, the arithmetic and the quoted lines, each laid out already.
    pub evidence: Vec<String>,
}

/// What a report is made from.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub game: &'a Game,
    pub trace: &'a Trace,
    pub finding: &'a Finding,
    pub in_colour: bool,
}

impl Subject<'_> {
    /// `Round 3`, or `Turn 3`.
    fn round(&self) -> String {
        format!(
            "{} {}",
            self.game.kind().round(),
            self.finding.round.unwrap_or(0)
        )
    }

    /// The program's own words for how it ended.
    fn announcement(&self) -> Option<String> {
        self.trace
            .announcement
            .as_ref()
            .map(|announcement| quoted(&announcement.line.text))
    }
}

impl Report {
    fn new(headline: impl Into<String>, explanation: impl Into<String>) -> Self {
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

    pub fn of(subject: Subject<'_>) -> Self {
        let Subject {
            game,
            trace,
            finding,
            ..
        } = subject;
        let facts = match game {
            Game::Play(scenario) => play::facts(subject, scenario),
            Game::Battle(_) => battle::facts(subject),
        };
        let is_unfinished =
            matches!(finding.verdict, Verdict::Cut | Verdict::Endless) && !finding.is_wrong();
        let mut report = match finding.verdict {
            _ if is_unfinished => unfinished(subject),
            Verdict::Text => Self::new(
                "The game is right, but its text is not.",
                format!("We agree on {}.", play::agreement(subject)),
            ),
            _ => cause::before(facts, subject),
        };
        if !is_unfinished && finding.verdict != Verdict::Match {
            report.evidence.extend(how_it_stopped(subject));
        }
        report.evidence.extend(trace.has_extra_grids.then(|| {
            "It prints more than one grid for a turn. We passed over the extra ones.".to_owned()
        }));
        let is_about_text = finding.verdict == Verdict::Text;
        let slips = trace.slips.iter().filter(|slip| {
            is_about_text || (finding.is_wrong() && slip.kind == SlipKind::ExtraLine)
        });
        report
            .evidence
            .extend(slips.map(|slip| slip_in_words(slip, is_about_text)));
        report
    }

    /// Its names in brackets, if it has any.
    pub fn tag(&self) -> Option<String> {
        (!self.names.is_empty()).then(|| format!("[{}]", self.names.join(", ")))
    }

    /// The headline with its names at the right, and the explanation.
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

fn slip_in_words(slip: &Slip, is_the_cause: bool) -> String {
    let place = slip
        .found
        .as_ref()
        .map(|line| format!(" (line {})", line.number))
        .unwrap_or_default();
    let what = match slip.kind {
        SlipKind::Field => format!(
            "The field of Round {} is not printed exactly{place}:",
            slip.round
        ),
        SlipKind::ExtraLine if is_the_cause => {
            format!("There is a line too many{place}, such as a debug print:")
        }
        SlipKind::ExtraLine => format!("There is also a line too many{place}:"),
        SlipKind::Main => format!("A line that the test's `main` prints differs{place}:"),
        SlipKind::ResultName => {
            format!("The result's name, which comes from your enum, differs{place}:")
        }
    };
    format!(
        "{what}\n{}",
        contrast(
            slip.expected.as_deref(),
            slip.found.as_ref().map(|line| line.text.as_str())
        )
    )
}
