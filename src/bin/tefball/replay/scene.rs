//! What there is to see at one moment, with no colours and no screen positions.

use tefball::{Cell, Point};

pub struct Scene {
    pub board: Board,
    /// The cell that a window too small for the field keeps in view.
    pub focus: Cell,
    /// The ids that Tab goes through, in order.
    pub selectable: Vec<usize>,
    /// The result, once the game has ended.
    pub verdict: Option<String>,
    /// Sentences on what has just happened and what comes next.
    pub status: Vec<String>,
    pub roster: Roster,
    pub inspector: Option<Inspector>,
}

#[derive(Default)]
pub struct Board {
    pub ground: Ground,
    pub columns: usize,
    pub rows: usize,
    /// In a shared cell a later piece covers an earlier one.
    pub pieces: Vec<Piece>,
    pub paths: Vec<Path>,
    pub markers: Vec<Marker>,
    pub selected: Option<Cell>,
    /// Mid-round, the cell of whoever has just acted.
    pub acted: Option<Cell>,
    pub deciding: Option<Cell>,
}

impl Board {
    /// What a click on `cell` selects: the top piece, then on each click the one under it, and then
    /// round again.
    pub fn next_piece_at(&self, cell: Cell, selected: Option<usize>) -> Option<usize> {
        let pile: Vec<usize> = self
            .pieces
            .iter()
            .rev()
            .filter(|piece| piece.cell == cell)
            .map(|piece| piece.id)
            .collect();
        let below = pile
            .iter()
            .position(|&id| Some(id) == selected)
            .map_or(0, |place| place + 1);
        pile.get(below).or(pile.first()).copied()
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ground {
    /// Open ground, on which a cell is only where a position rounds to.
    #[default]
    Turf,
    /// Squares, which get bounding lines if there is room.
    Squares,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub id: usize,
    pub glyph: char,
    pub cell: Cell,
    pub health: Option<Health>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Health {
    pub left: i32,
    pub full: i32,
}

impl Health {
    pub fn fraction(self) -> f64 {
        f64::from(self.left.max(0)) / f64::from(self.full)
    }
}

/// A straight line that belongs to the owner of `glyph`.
pub struct Path {
    pub kind: PathKind,
    pub glyph: char,
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PathKind {
    Trail,
    Route,
}

/// A symbol on the ground that belongs to the owner of `glyph`.
pub struct Marker {
    pub symbol: char,
    pub glyph: char,
    pub cell: Cell,
}

impl Marker {
    pub const WAYPOINT: char = '◇';
    pub const TARGET: char = '*';
    pub const FALLEN: char = '×';
}

pub struct Roster {
    pub title: &'static str,
    pub rows: Vec<Row>,
    /// The row to keep in view if not all fit.
    pub focus: usize,
}

pub struct Row {
    pub text: String,
    pub unit: Option<usize>,
    pub chart: Option<Chart>,
}

impl Row {
    pub fn plain(text: String) -> Self {
        Self {
            text,
            unit: None,
            chart: None,
        }
    }
}

/// A value for each round so far, from round 0, out of `span` values in the whole game.
pub struct Chart {
    pub glyph: char,
    pub values: Vec<u64>,
    pub span: usize,
}

pub struct Inspector {
    pub title: String,
    /// Labels and values.
    pub facts: Vec<(String, String)>,
}

impl Inspector {
    pub fn new(title: String) -> Self {
        Self {
            title,
            facts: Vec::new(),
        }
    }

    pub fn add(&mut self, label: impl Into<String>, value: impl Into<String>) {
        self.facts.push((label.into(), value.into()));
    }
}
