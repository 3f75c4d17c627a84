use serde::Serialize;

use super::Point;

/// The position and speed of a player or the ball.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub(super) position: Point,
    pub(super) speed: f64,
}

impl Body {
    /// Moves in a straight line toward `destination`, by at most `speed`.
    pub(super) fn move_toward(&mut self, destination: Point) -> Stride {
        let Self {
            position: from,
            speed,
        } = *self;
        let distance = from.distance_to(destination);
        self.position = if distance <= speed {
            destination
        } else {
            Point::new(
                from.column + (destination.column - from.column) / distance * speed,
                from.row + (destination.row - from.row) / distance * speed,
            )
        };
        Stride {
            from,
            destination,
            distance,
            speed,
            to: self.position,
        }
    }
}

/// A record of one move: where it started and ended, and the numbers that it was calculated from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stride {
    /// The position before the move.
    pub from: Point,
    /// Where the object was heading.
    pub destination: Point,
    /// The distance from `from` to `destination`.
    pub distance: f64,
    /// The longest step that the object can take.
    pub speed: f64,
    /// The position after the move.
    pub to: Point,
}

impl Stride {
    /// Whether the move ended exactly at the destination.
    pub fn arrived(&self) -> bool {
        self.to == self.destination
    }
}
