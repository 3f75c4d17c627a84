//! What a program printed for one game: its frames, its ending, and why it stopped.

use std::fmt;

use super::{Frame, Line, TextLine};
use crate::plain::{CLOSING, INVALID};
use crate::sim::{GameResultEnum, Outcome};

/// A trace keeps at most this many marks over all its frames, to bound memory. The largest legal
/// play has five million.
pub const MAX_MARKS: usize = 5_500_000;
/// A report shows at most this many lines of the stack of a program that hangs.
const MOST_FRAMES_OF_A_HANG: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub frames: Vec<Frame>,
    /// The lines outside the frames. They are kept only for a battle that `test` ran.
    pub text_lines: Vec<TextLine>,
    /// Whether the program printed that the line-up is valid.
    pub accepts_line_up: bool,
    pub announcement: Option<Announcement>,
    /// The last line after the final frame, not counting the usual prompt. It may be an ending in
    /// words that we do not recognise.
    pub last_words: Option<Line>,
    pub stop: Stop,
    /// For a play, the first place where the output differs from the exact text, for each kind of
    /// difference.
    pub text_differences: Vec<TextDifference>,
    /// Whether extra grids, such as a second one in each turn, have been removed from `frames`.
    pub has_extra_grids: bool,
    /// Whether a battle program asked "play again?". We ignore everything that it printed after
    /// that.
    pub asks_to_play_again: bool,
    pub is_blank: bool,
    pub follows_other_plays: bool,
}

#[derive(Clone, Debug)]
pub struct Announcement {
    pub ending: PrintedEnding,
    pub line: Line,
    /// It is false if the line might be a title or a remark. Such a line can count in the program's
    /// favour, but never against it.
    pub is_certain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PrintedEnding {
    Result(GameResultEnum),
    InvalidLineUp,
    Outcome(Outcome),
}

/// Writes the ending as the last line of the plain text would.
impl fmt::Display for PrintedEnding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Result(result) => write!(f, "{CLOSING}{result}"),
            Self::InvalidLineUp => f.write_str(INVALID),
            Self::Outcome(outcome) => outcome.fmt(f),
        }
    }
}

/// Why the program's output ends where it does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stop {
    #[default]
    EndOfOutput,
    Crash {
        exception: Line,
        first_frame: Option<String>,
    },
    /// The program was still printing when we stopped reading.
    Endless,
    /// The program went on running, and printed nothing more. It was stuck in these frames, the innermost first.
    Hang { frames: Vec<String> },
    /// The program called `System.exit` in the middle of a play.
    Exit,
}

#[derive(Clone, Debug)]
pub struct TextDifference {
    pub kind: TextDifferenceKind,
    /// The number of frames that were printed before the difference.
    pub round: usize,
    /// The right line, or `None` if the program printed a line too many.
    pub expected: Option<String>,
    /// The program's line, or `None` if it left the line out.
    pub found: Option<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextDifferenceKind {
    Field,
    ExtraLine,
    /// One of the lines that a test's `main` prints.
    Main,
    /// The name of the result differs. The test's `main` prints it, but it comes from the student's
    /// enum.
    ResultName,
}

impl Trace {
    /// The ending that the program announces, if we are certain that the line is an announcement.
    pub fn ending(&self) -> Option<PrintedEnding> {
        self.announcement
            .as_ref()
            .filter(|announcement| announcement.is_certain)
            .map(|announcement| announcement.ending)
    }

    /// If the program crashed, one line with the exception and the place in the student's code
    /// where it was thrown.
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

    /// Like [`Trace::crash`], but it also says where a program hangs.
    pub fn crash_or_hang(&self) -> Option<String> {
        match &self.stop {
            Stop::Hang { frames } => {
                let shown =
                    frames[..frames.len().min(MOST_FRAMES_OF_A_HANG)].join(", called from ");
                (!shown.is_empty()).then(|| format!("It was still running, at {shown}"))
            }
            _ => self.crash(),
        }
    }

    pub fn never_ends(&self) -> bool {
        matches!(self.stop, Stop::Endless | Stop::Hang { .. })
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
