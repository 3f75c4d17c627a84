//! The data of the roster and the inspector.

use super::{Marker, Path, Sentence, Team};
use crate::sim::Point;

#[derive(Clone)]
pub enum Roster {
    Players {
        lines: Vec<RosterLine>,
        /// The line to keep in view if not all fit.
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

/// A value for each round so far, from round 0, out of `span` values in the whole game.
#[derive(Clone, Default)]
pub struct Chart {
    pub values: Vec<u64>,
    pub span: usize,
}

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

/// Who acts when, in the round or the phase that is under way. It may be only a part of the order.
#[derive(Clone, Default)]
pub struct OrderOfPlay {
    pub heading: &'static str,
    pub names: Vec<Sentence>,
    /// How many of `names` have acted.
    pub acted: usize,
    /// Whether there are others before these, and after.
    pub has_more: [bool; 2],
    /// Who is next, or who never got a turn.
    pub remark: Sentence,
}

/// Some lines of `--plain`.
#[derive(Clone)]
pub struct PlainText {
    /// Counted from 1.
    pub first_line: usize,
    pub text: String,
    /// The line and the character to keep in view if not all fit, from 0.
    pub focus: (usize, usize),
}

/// All of a game on one board, as the editor shows it.
#[derive(Clone, Default)]
pub struct Forecast {
    pub paths: Vec<Path>,
    pub markers: Vec<Marker>,
    /// Who decides it, where and when, or why it cannot be played.
    pub summary: Sentence,
}
