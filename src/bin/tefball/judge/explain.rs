//! What the rules did in a round of Tefball, and which of our rulings had a say.

use std::collections::BTreeMap;

use tefball::{Ball, Cell, PlayError, PlayEvent, PlayingField, Unit};

use super::Cells;
use crate::replay::{Digits, Names};
use crate::words::exact;

/// The most objects that an explanation covers.
const MAX_UNITS: usize = 8;
/// A program with an epsilon would take a move that ends this close as an arrival.
const HAIR: f64 = 1e-6;

/// A play between rounds, with what explains its state.
pub struct Moment {
    pub field: PlayingField,
    names: Names,
    last_round: Vec<PlayEvent>,
    /// By unit: the last round in which it stopped a hair short, and by how much.
    near_misses: BTreeMap<usize, (usize, f64)>,
    passer: Option<usize>,
}

impl Moment {
    pub fn new(field: PlayingField, names: Names) -> Self {
        let passer = field
            .units()
            .find(|unit| unit.glyph == 'Q')
            .map(|unit| unit.id);
        Self {
            names,
            field,
            last_round: Vec::new(),
            near_misses: BTreeMap::new(),
            passer,
        }
    }

    pub fn round(&self) -> usize {
        self.field.rounds_played()
    }

    pub fn ball_cell(&self) -> Cell {
        self.field
            .ball()
            .map(Ball::position)
            .unwrap_or_default()
            .cell()
    }

    pub fn play_round(&mut self) -> Result<(), PlayError> {
        self.last_round.clear();
        self.field
            .play_round(&mut |event| self.last_round.push(event))?;
        for event in &self.last_round {
            if let PlayEvent::Move { unit, stride, .. } = event {
                let short = stride.to.distance_to(stride.destination);
                if !stride.arrived() && short < HAIR {
                    self.near_misses
                        .insert(*unit, (self.field.rounds_played(), short));
                }
            }
        }
        Ok(())
    }

    /// Explains the objects that belong in `cells`, or whose glyph `theirs` has there.
    pub fn explain_cells(&self, cells: &[Cell], theirs: &Cells) -> Vec<String> {
        let their_glyph = |cell: Cell| theirs[cell.row][cell.column];
        let is_differing = |unit: &Unit| {
            cells
                .binary_search_by_key(&reading_order(unit.position.cell()), |cell| {
                    reading_order(*cell)
                })
                .is_ok()
        };
        let mut units: Vec<Unit> = self.field.units().filter(is_differing).collect();
        for &cell in cells.iter().take(MAX_UNITS) {
            let glyph = their_glyph(cell);
            if !units.iter().any(|unit| unit.glyph == glyph) {
                let distance = |unit: &Unit| unit.position.distance_to(cell.into());
                let carrier = self
                    .field
                    .units()
                    .find(|unit| glyph == 'B' && Some(unit.id) == self.passer);
                let nearest = self
                    .field
                    .units()
                    .filter(|unit| unit.glyph == glyph)
                    .min_by(|a, b| distance(a).total_cmp(&distance(b)));
                units.extend(nearest.or(carrier).filter(|unit| !units.contains(unit)));
            }
        }
        let covered = cells
            .iter()
            .take(MAX_UNITS)
            .find_map(|&cell| self.covering(cell, their_glyph(cell)));
        self.explain(units).into_iter().chain(covered).collect()
    }

    /// Explains the objects at and around the ball, which decide whether a play ends.
    pub fn explain_ending(&self) -> Vec<String> {
        let ball = self.ball_cell().into();
        let mut units: Vec<Unit> = self
            .field
            .units()
            .filter(|unit| unit.position.distance_to(ball) <= 2.0)
            .collect();
        units.sort_by(|a, b| {
            a.position
                .distance_to(ball)
                .total_cmp(&b.position.distance_to(ball))
        });
        self.explain(units)
    }

    fn explain(&self, mut units: Vec<Unit>) -> Vec<String> {
        units.truncate(MAX_UNITS);
        if units.is_empty() {
            return Vec::new();
        }
        let mut lines = vec![match self.round() {
            0 => "Round 0 is the starting line-up, before anyone moves:".to_owned(),
            round => format!("What the rules did in Round {round}:"),
        }];
        let concerns = |event: &&PlayEvent| {
            matches!(event, PlayEvent::End { .. })
                || units.iter().any(|unit| unit.id == event.unit())
        };
        for event in self.last_round.iter().filter(concerns) {
            lines.push(format!("  {}", self.names.sentence(event, Digits::All)));
            if let PlayEvent::Move { stride, .. } = event {
                let (distance, speed, cell) = (
                    exact(stride.distance),
                    exact(stride.speed),
                    stride.to.cell(),
                );
                lines.push(format!(
                    "    from {} toward {}",
                    stride.from, stride.destination
                ));
                lines.push(format!(
                    "    distance {distance}, speed {speed}; now in cell ({}, {})",
                    cell.column, cell.row
                ));
            }
        }
        for unit in units
            .iter()
            .filter(|unit| self.last_round.iter().all(|event| event.unit() != unit.id))
        {
            lines.push(format!(
                "  {} is at {}",
                self.names.name(unit.id),
                unit.position
            ));
        }
        [lines.join("\n")]
            .into_iter()
            .chain(self.half(&units))
            .chain(self.near_miss(&units))
            .collect()
    }

    fn half(&self, units: &[Unit]) -> Option<String> {
        let unit = units.iter().find(|unit| {
            [unit.position.column, unit.position.row]
                .iter()
                .any(|value| value.fract() == 0.5)
        })?;
        Some(format!(
            "This may rest on our ruling that an exact half rounds up, which the course leaves \
             open: {} is at {}.",
            self.names.name(unit.id),
            unit.position
        ))
    }

    /// The quarterback always counts, since its arrival times the throw.
    fn near_miss(&self, units: &[Unit]) -> Option<String> {
        let mut ids = units.iter().map(|unit| unit.id).chain(self.passer);
        let (id, (round, short)) = ids.find_map(|id| Some((id, self.near_misses.get(&id)?)))?;
        Some(format!(
            "This may rest on our ruling that only an exact arrival counts, which the course leaves open: \
             in Round {round}, {} stopped {short:e} short of its destination, and needed another turn.",
            self.names.name(id)
        ))
    }

    fn covering(&self, cell: Cell, their_glyph: char) -> Option<String> {
        let sharing: Vec<Unit> = self
            .field
            .units()
            .filter(|unit| unit.position.cell() == cell)
            .collect();
        let (top, hidden) = sharing.split_last()?;
        let under = hidden.iter().find(|unit| unit.glyph == their_glyph)?;
        let moved = |event: &PlayEvent| match event {
            PlayEvent::Move { unit, stride, .. } => *unit == top.id && stride.from != stride.to,
            _ => false,
        };
        let reason = if self.last_round.iter().any(moved) {
            "In a shared cell the object that moved last shows."
        } else {
            "This rests on our ruling that standing still counts as a move, which the course leaves open: \
             the ball is under every player, and a higher index covers a lower one."
        };
        Some(format!(
            "{reason} Here {} covers {}.",
            self.names.name(top.id),
            self.names.name(under.id)
        ))
    }
}

fn reading_order(cell: Cell) -> (usize, usize) {
    (cell.row, cell.column)
}
