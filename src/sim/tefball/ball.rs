use super::motion::Body;
use super::{Point, Stride};

/// The ball. Until it is thrown it is wherever the quarterback is.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    body: Body,
    pub(super) throw_to: Point,
    pub(super) thrown: bool,
}

impl Ball {
    /// Creates a ball that the quarterback is still holding.
    pub(super) fn held(body: Body, throw_to: Point) -> Self {
        Self {
            body,
            throw_to,
            thrown: false,
        }
    }

    /// Where the ball is.
    pub fn position(&self) -> Point {
        self.body.position
    }

    /// Where the ball is, or will be, thrown.
    pub fn throw_to(&self) -> Point {
        self.throw_to
    }

    /// How far the thrown ball flies in a round.
    pub fn speed(&self) -> f64 {
        self.body.speed
    }

    /// Whether the ball has left the quarterback.
    pub fn is_thrown(&self) -> bool {
        self.thrown
    }

    pub(super) fn has_landed(&self) -> bool {
        self.thrown && self.position() == self.throw_to
    }

    pub(super) fn place(&mut self, position: Point) {
        self.body.position = position;
    }

    /// Moves the thrown ball one step toward its target.
    pub(super) fn fly(&mut self) -> Stride {
        self.body.move_toward(self.throw_to)
    }
}
