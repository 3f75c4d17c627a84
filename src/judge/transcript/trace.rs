//! What a program printed for one game: its frames, its ending, and why it stopped.

use std::fmt;

use super::{Frame, Line, TextLine};
use crate::plain::{CLOSING, INVALID};
use crate::sim::{GameResultEnum, Outcome};

/// With more marks than this in all, no more frames are kept. The largest play has five million.
pub const MAX_MARKS: usize = 5_500_000;

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub frames: Vec<Frame>,
    /// Everything else that it prints. Only a battle that we ran ourselves keeps this.
    pub text_lines: Vec<TextLine>,
    /// Whether it says that the line-up is valid.
    pub accepts_line_up: bool,
    pub announcement: Option<Announcement>,
    /// Words after the last frame that are neither an ending that we know nor the usual prompt.
    pub last_words: Option<Line>,
    pub stop: Stop,
    /// The first departure of each kind from the exact text of a play.
    pub text_differences: Vec<TextDifference>,
    /// Whether grids that are no turns have been left out of `frames`.
    pub has_extra_grids: bool,
    /// Whether a battle program asks to play again. Whatever it does next is no part of this game.
    pub offers_another: bool,
    pub is_blank: bool,
    pub follows_other_plays: bool,
}

#[derive(Clone, Debug)]
pub struct Announcement {
    pub ending: PrintedEnding,
    pub line: Line,
    /// Words that may be a banner or a remark can vouch for an ending, but are never held against one.
    pub is_certain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PrintedEnding {
    Result(GameResultEnum),
    InvalidLineUp,
    Outcome(Outcome),
}

/// As the plain text has it.
impl fmt::Display for PrintedEnding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Result(result) => write!(f, "{CLOSING}{result}"),
            Self::InvalidLineUp => f.write_str(INVALID),
            Self::Outcome(outcome) => outcome.fmt(f),
        }
    }
}

/// Why there is no more of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stop {
    #[default]
    EndOfOutput,
    Crash {
        exception: Line,
        first_frame: Option<String>,
    },
    /// Reading stopped, with more to come.
    Endless,
    /// The program went on running, and printed nothing more.
    Hang,
    /// It called `System.exit` in the middle of a play.
    Exit,
}

#[derive(Clone, Debug)]
pub struct TextDifference {
    pub kind: TextDifferenceKind,
    /// How many frames came before it.
    pub round: usize,
    /// `None` if there should be no such line.
    pub expected: Option<String>,
    /// `None` if the line is missing.
    pub found: Option<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextDifferenceKind {
    Field,
    ExtraLine,
    /// One of the lines that a test's `main` prints.
    Main,
    /// The name of the result, which `main` only passes on.
    ResultName,
}

impl Trace {
    /// The ending that it is sure to announce.
    pub fn ending(&self) -> Option<PrintedEnding> {
        self.announcement
            .as_ref()
            .filter(|announcement| announcement.is_certain)
            .map(|announcement| announcement.ending)
    }

    /// The exception and the program's own line, on one line.
    pub fn crash(&self) -> Option<String> {
        let Stop::Crash {
            exception,
            first_frame,
        } = &self.stop
        else {
            return None;
        };
        let exception = exception
            .text
            .rsplit_once("\" ")
            .filter(|(thread, _)| {
                thread.starts_with("Exception in thread") && thread.matches('"').count() == 1
            })
            .map_or(exception.text.as_str(), |(_, rest)| rest);
        let frame = first_frame
            .as_ref()
            .map(|frame| format!(", at {frame}"))
            .unwrap_or_default();
        Some(format!(
            "{}{frame}",
            exception.chars().take(200).collect::<String>()
        ))
    }

    pub fn never_ends(&self) -> bool {
        matches!(self.stop, Stop::Endless | Stop::Hang)
    }

    pub(super) fn add_text_difference(&mut self, text_difference: TextDifference) {
        if self
            .text_differences
            .iter()
            .all(|earlier| earlier.kind != text_difference.kind)
        {
            self.text_differences.push(text_difference);
        }
    }
}
