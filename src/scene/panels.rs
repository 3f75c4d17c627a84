//! The data that the panels show: the roster, the inspector, the order of play and the plain text.

use super::{Marker, Path, Sentence, Team};
use crate::sim::Point;

/// A heading with lines of text under it.
#[derive(Clone)]
pub struct Panel {
    pub heading: String,
    pub lines: Vec<Sentence>,
}

impl Panel {
    pub fn new(heading: impl Into<String>, lines: impl IntoIterator<Item = Sentence>) -> Self {
        Self {
            heading: heading.into(),
            lines: lines.into_iter().collect(),
        }
    }
}

/// The sidebar's list of who is in the game.
#[derive(Clone)]
pub enum Roster {
    Players {
        lines: Vec<RosterLine>,
        /// The index of the line that the panel scrolls to when not all lines fit.
        focus: usize,
        remarks_heading: &'static str,
    },
    Armies {
        armies: [Army; 2],
        notes: Vec<String>,
    },
}

#[derive(Clone)]
pub struct RosterLine {
    pub id: usize,
    pub team: Team,
    pub name: String,
    pub point: Point,
    pub remark: String,
}

#[derive(Clone)]
pub struct Army {
    pub team: Team,
    pub name: &'static str,
    pub numbers: u64,
    pub hit_points: u64,
    pub chart: Chart,
}

/// The data of a small bar chart. `values` has one value for each round so far, starting at round
/// 0. `span` is how many values the finished game will have.
#[derive(Clone, Default)]
pub struct Chart {
    pub values: Vec<u64>,
    pub span: usize,
}

/// The contents of the panel that details one piece: a title and labelled facts.
#[derive(Clone)]
pub struct Inspector {
    pub title: Sentence,
    pub facts: Vec<(String, Sentence)>,
}

impl Inspector {
    pub fn new(title: Sentence) -> Self {
        Self {
            title,
            facts: Vec::new(),
        }
    }

    pub fn add(&mut self, label: impl Into<String>, value: impl Into<Sentence>) {
        self.facts.push((label.into(), value.into()));
    }
}

/// The order in which pieces act in the current round or phase. A long order is cut to the names
/// around the current move.
#[derive(Clone, Default)]
pub struct OrderOfPlay {
    pub heading: &'static str,
    pub names: Vec<Sentence>,
    /// How many of `names` have acted.
    pub acted: usize,
    /// Whether names were left out before the start of `names`, and after its end.
    pub has_more: [bool; 2],
    /// A note that follows the names, such as "next: R1" or "play ends before D2's turn".
    pub remark: Sentence,
}

/// The part of the `--plain` output that belongs to one round.
#[derive(Clone)]
pub struct PlainText {
    /// The line number of `text`'s first line in the whole output, counted from 1.
    pub first_line: usize,
    pub text: String,
    /// The line and column of `text`, counted from 0, that the panel scrolls to when the text does
    /// not fit.
    pub focus: (usize, usize),
}

/// A preview of how a game will go, which the editor draws on top of the starting position.
#[derive(Clone, Default)]
pub struct Forecast {
    pub paths: Vec<Path>,
    pub markers: Vec<Marker>,
    /// A sentence on how and when the game ends, or on why it cannot be played.
    pub summary: Sentence,
}
