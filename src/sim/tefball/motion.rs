use serde::Serialize;

use super::Point;

/// What every moving object has, and the one way in which they all move.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub(super) position: Point,
    pub(super) speed: f64,
}

impl Body {
    #[inline]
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

/// The arithmetic of one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stride {
    /// The position before the move.
    pub from: Point,
    /// Where the object was heading.
    pub destination: Point,
    /// From `from` to `destination`.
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
