//! How the Tefball model moves an object and rounds it to a cell, with any mistakes and choices.

use super::Mistake::*;
use super::{Choices, MistakeSet, MoverKind};
use crate::sim::Point;

#[derive(Clone, Copy)]
pub struct Mover {
    pub kind: MoverKind,
    pub at: Point,
    pub speed: f64,
    /// A destination that the object has not reached exactly, but that a mistake makes it treat as
    /// reached.
    pub settled_for: Option<Point>,
}

#[derive(Clone, Copy)]
pub struct Motion {
    pub mistakes: MistakeSet,
    pub choices: Choices,
}

impl Motion {
    /// Moves one step, and tells whether it then counts as having arrived.
    pub fn step(&self, mover: &mut Mover, mut to: Point) -> bool {
        let makes = |mistake| self.mistakes.is_made_by(mistake, mover.kind);
        if mover.settled_for == Some(to) {
            return true;
        }
        let wanted = to;
        if makes(RoundsPositions) {
            to = self.rounded(to);
        }
        let (length, full_step) = self.stride(mover, to);
        let is_within_reach = length <= self.narrow(mover.speed) + self.choices.tolerance;
        let goes_past = makes(Overshoots) || makes(NeverClamps);
        let divides = if length == 0.0 {
            makes(NanAtRest)
        } else {
            goes_past || !is_within_reach
        };
        let mut at = if divides { full_step } else { to };
        if makes(StepsEachAxis) {
            let toward = |from: f64, to: f64| to.clamp(from - mover.speed, from + mover.speed);
            at = Point::new(
                toward(mover.at.column, to.column),
                toward(mover.at.row, to.row),
            );
        }
        if makes(RoundsPositions) {
            at = self.rounded(at);
        }
        let settles = (makes(Overshoots) && is_within_reach)
            || (makes(ArrivesByCell) && self.cell(at) == self.cell(to));
        mover.at = at;
        mover.settled_for = (settles && at != to).then_some(wanted);
        settles
            || at == to
            || (makes(ArrivesByOneAxis) && (at.column == to.column || at.row == to.row))
    }

    /// The distance to `to`, and where a full step toward it ends.
    fn stride(&self, mover: &Mover, to: Point) -> (f64, Point) {
        let narrow = |value: f64| self.narrow(value);
        let (at, speed) = (mover.at, narrow(mover.speed));
        let (dx, dy) = (narrow(to.column - at.column), narrow(to.row - at.row));
        let length = narrow(if self.mistakes.is_made_by(ManhattanDistance, mover.kind) {
            dx.abs() + dy.abs()
        } else if self.choices.hypot {
            dx.hypot(dy)
        } else {
            narrow(narrow(dx * dx) + narrow(dy * dy)).sqrt()
        });
        let along = |span: f64| {
            narrow(if self.choices.scales_first {
                span * narrow(speed / length)
            } else {
                narrow(span / length) * speed
            })
        };
        (
            length,
            Point::new(narrow(at.column + along(dx)), narrow(at.row + along(dy))),
        )
    }

    fn narrow(&self, value: f64) -> f64 {
        if self.mistakes.has(SinglePrecision) {
            f64::from(value as f32)
        } else {
            value
        }
    }

    /// Rounds a point to its cell. A NaN becomes 0, as it does in Java.
    pub fn cell(&self, point: Point) -> (i32, i32) {
        let whole = |value: f64| {
            if self.mistakes.has(Truncates) {
                value as i32
            } else if self.mistakes.has(RoundsUp) {
                value.ceil() as i32
            } else if self.choices.half_to_even {
                value.round_ties_even() as i32
            } else if value >= 0.0 {
                (value as i32).saturating_add(i32::from(value - f64::from(value as i32) >= 0.5))
            } else {
                (value + 0.5).floor() as i32
            }
        };
        (whole(point.column), whole(point.row))
    }

    fn rounded(&self, point: Point) -> Point {
        let (column, row) = self.cell(point);
        Point::new(column.into(), row.into())
    }
}
