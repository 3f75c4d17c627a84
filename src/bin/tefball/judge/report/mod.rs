//! From a finding to words, or to JSON. Nothing here compares anything.

mod battle;
mod cause;
mod fields;
mod play;
mod quoting;

use serde::Serialize;

use super::compare::{Explanation, Finding, Fit, Verdict};
use super::trace::{Slip, SlipKind, Stop, Trace};
use crate::game::{Game, Kind};
use crate::words::{count, visible};
use quoting::{contrast, quoted};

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
                play::agreement(subject) + ".",
            ),
            _ => cause::before(facts, subject),
        };
        if !is_unfinished && finding.verdict != Verdict::Match {
            report.evidence.extend(how_it_stopped(subject));
        }
        let is_about_text = finding.verdict == Verdict::Text;
        let slips = trace.slips.iter().filter(|slip| {
            is_about_text || (finding.is_wrong() && slip.kind == SlipKind::ExtraLine)
        });
        report
            .evidence
            .extend(slips.map(|slip| slip_in_words(slip, is_about_text)));
        report
    }

    /// The headline with its names at the right, and the explanation.
    pub fn lead(&self) -> String {
        let tag = if self.names.is_empty() {
            String::new()
        } else {
            format!("[{}]", self.names.join(", "))
        };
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

fn unfinished(subject: Subject<'_>) -> Report {
    let Subject {
        game,
        trace,
        finding,
        ..
    } = subject;
    let (frame, feeding) = match game.kind() {
        Kind::Play => ("field", ""),
        Kind::Battle => (
            "grid",
            " If it asks for a file name or waits for Enter, feed it: (echo map.txt; yes '') | java Simulator",
        ),
    };
    let so_far = match trace.frames.len() {
        0 => format!("It printed no {frame} that we can find."),
        frames => format!("It is right as far as it goes: {}.", count(frames, frame)),
    };
    let is_all_there = game.kind() == Kind::Play && trace.frames.len() == finding.rounds;
    let report = match &trace.stop {
        Stop::Crash { exception, .. } if exception.text.contains("HeadlessException") => {
            Report::new(
                "Your program opens a window, so it cannot be run here.",
                "Only what it prints can be judged.",
            )
        }
        Stop::Crash { .. } => Report::new("Your program crashed.", so_far),
        Stop::Endless => Report::new("Your output never ends.", so_far),
        Stop::Hang => Report::new(
            "Your program hangs: it runs on and prints nothing more.",
            so_far,
        ),
        Stop::Exit => Report::new(
            "Your program calls System.exit.",
            so_far + " playBall should return the result.",
        ),
        Stop::EndOfOutput if trace.is_blank && trace.follows_other_plays => {
            Report::new("The output ends before this play.", "")
        }
        Stop::EndOfOutput if trace.is_blank => Report::new(
            "The output is empty.",
            "If the program failed, its standard error may say why; 2>&1 lets us see that.",
        ),
        Stop::EndOfOutput if is_all_there => Report::new(
            "The result is missing.",
            format!(
                "{so_far} It should go on with {}.",
                quoted(&finding.ending.to_string())
            ),
        ),
        Stop::EndOfOutput if trace.frames.is_empty() && game.kind() == Kind::Battle => Report::new(
            "No grid was found in the output.",
            format!("A row has a bar on both sides of each square, as in |O| |E|.{feeding}"),
        ),
        Stop::EndOfOutput => Report::new(
            "The output stops early, and announces no ending.",
            so_far + feeding,
        ),
    };
    let last_words = trace.last_words.as_ref().map(|line| {
        format!(
            "Its last words, on line {}:\n  {}",
            line.number,
            quoted(&line.text)
        )
    });
    report.with(crash(trace).or(last_words))
}

fn crash(trace: &Trace) -> Option<String> {
    let Stop::Crash {
        exception,
        first_frame,
    } = &trace.stop
    else {
        return None;
    };
    let frame = first_frame
        .as_ref()
        .map(|frame| format!("\n      at {}", visible(frame)));
    Some(format!(
        "  {}{}",
        visible(&exception.text.chars().take(300).collect::<String>()),
        frame.unwrap_or_default()
    ))
}

/// For an output that had gone wrong before it stopped.
fn how_it_stopped(Subject { trace, finding, .. }: Subject<'_>) -> Option<String> {
    match trace.stop {
        Stop::EndOfOutput => None,
        Stop::Crash { .. } => Some(format!("Later it crashed:\n{}", crash(trace)?)),
        Stop::Endless if finding.verdict == Verdict::Endless => None,
        Stop::Endless => Some("The output never ends, so we stopped reading.".into()),
        Stop::Hang => Some("Later it hung.".into()),
        Stop::Exit => Some("Later it called System.exit.".into()),
    }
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

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Match => "match",
            Self::Choice => "choice",
            Self::Text => "text",
            Self::Mistake => "mistake",
            Self::Wrong => "wrong",
            Self::Cut => "cut",
            Self::Endless => "endless",
            Self::Undecided => "undecided",
        }
    }
}

/// A finding's keys in JSON. `docs/check.md` describes them, and they must not change.
#[derive(Serialize)]
pub struct Record {
    verdict: &'static str,
    round: Option<usize>,
    names: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fit: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    equally: Vec<Vec<&'static str>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    gave_up: bool,
}

impl From<&Finding> for Record {
    fn from(
        Finding {
            verdict,
            round,
            diagnosis,
            ..
        }: &Finding,
    ) -> Self {
        let fit = if diagnosis.fit == Fit::FirstWrongRound {
            "first-wrong-round"
        } else {
            "whole"
        };
        Self {
            verdict: verdict.name(),
            round: *round,
            names: diagnosis
                .best
                .as_ref()
                .map(Explanation::names)
                .unwrap_or_default(),
            fit: diagnosis.best.as_ref().map(|_| fit),
            equally: diagnosis.equals.iter().map(Explanation::names).collect(),
            gave_up: diagnosis.gave_up,
        }
    }
}
