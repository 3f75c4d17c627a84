use std::fmt::Debug;

use serde::Serialize;

use super::motion::Body;
use super::{Ball, GameResultEnum, PlayEvent, Point, Unit};

/// Which of its points an object is heading for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// A receiver's cut.
    Intermediate,
    /// The end of a player's route.
    Stop,
    /// The quarterback's current position.
    Quarterback,
    /// The target of the throw.
    ThrowTo,
}

/// What a player would do if its turn came now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Intent {
    /// Move toward a point, or wait there.
    Run(Goal, Point),
    /// Throw the ball.
    Throw,
    /// Nothing.
    Stand,
}

/// Everything that differs between kinds of player.
///
/// The trait is sealed, so that it can gain methods.
pub trait Player: Internals + Debug + Send + Sync {
    /// The letter that stands for the player on the field.
    fn glyph(&self) -> char;

    /// What the player would do if its turn came now.
    fn intent(&self, ball: &Ball) -> Intent;

    /// Takes one turn, and says what happened.
    fn perform_move(&mut self, ball: &mut Ball, report: &mut dyn FnMut(PlayEvent));

    /// The points that the player is still to run to, in order.
    fn route(&self, ball: &Ball) -> Vec<Point> {
        match self.intent(ball) {
            Intent::Run(_, destination) => vec![destination],
            Intent::Throw | Intent::Stand => Vec::new(),
        }
    }

    /// When the player acts in a round, counted from 0.
    fn index(&self) -> usize {
        self.runner().index
    }

    /// Where the player is.
    fn position(&self) -> Point {
        self.runner().body.position
    }

    /// A move and the test that follows it, in one dynamic call.
    #[doc(hidden)]
    fn take_turn(&mut self, ball: &mut Ball, report: &mut dyn FnMut(PlayEvent)) -> GameResultEnum {
        self.perform_move(ball, report);
        self.result_here(ball)
    }

    #[doc(hidden)]
    fn unit(&self) -> Unit {
        Unit {
            id: self.index(),
            glyph: self.glyph(),
            position: self.position(),
        }
    }
}

/// The part of a player that only the field uses. No other crate can name it, which seals `Player`.
#[doc(hidden)]
pub trait Internals {
    #[doc(hidden)]
    fn runner(&self) -> &Runner;

    #[doc(hidden)]
    fn boxed_clone(&self) -> Box<dyn Player>;

    /// The result if the player ends its turn in the ball's cell.
    #[doc(hidden)]
    fn result_at_ball(&self, ball: &Ball) -> GameResultEnum;

    #[doc(hidden)]
    fn starts_with_ball(&self) -> bool {
        false
    }

    /// The result that the player would bring about by ending a turn where it is.
    #[doc(hidden)]
    fn result_here(&self, ball: &Ball) -> GameResultEnum {
        if self
            .runner()
            .body
            .position
            .shares_cell_with(ball.position())
        {
            self.result_at_ball(ball)
        } else {
            GameResultEnum::Ongoing
        }
    }
}

impl Clone for Box<dyn Player> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// The state that all kinds of player share.
#[derive(Clone, Copy, Debug)]
pub struct Runner {
    pub(super) index: usize,
    pub(super) body: Body,
}

impl Runner {
    /// Moves one step, and tells whether that was the arrival.
    #[inline]
    pub(super) fn run(
        &mut self,
        goal: Goal,
        destination: Point,
        report: &mut dyn FnMut(PlayEvent),
    ) -> bool {
        let stride = self.body.move_toward(destination);
        report(PlayEvent::Move {
            unit: self.index,
            goal,
            stride,
        });
        stride.arrived()
    }
}
