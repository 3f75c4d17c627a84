//! The data of the roster and the inspector.

use super::{Sentence, Team};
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
