use std::fmt::Debug;

use serde::Serialize;

use super::motion::Body;
use super::{Ball, GameResultEnum, PlayEvent, Point, Unit};

/// Says which point a player or the ball is moving toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// A receiver's intermediate point, where it changes direction ("cuts").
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
    /// Stand still.
    Stand,
}

/// The behaviour of one kind of player.
///
/// Other crates cannot implement this trait, so adding a method to it does not break them.
pub trait Player: Internals + Debug + Send + Sync {
    /// The letter that stands for the player on the field.
    fn glyph(&self) -> char;

    /// What the player would do if its turn came now.
    fn intent(&self, ball: &Ball) -> Intent;

    /// Plays the player's turn, and calls `report` with each event that happens.
    fn perform_move(&mut self, ball: &mut Ball, report: &mut dyn FnMut(PlayEvent));

    /// Returns the points that the player has yet to run to, in order.
    fn route(&self, ball: &Ball) -> Vec<Point> {
        match self.intent(ball) {
            Intent::Run(_, destination) => vec![destination],
            Intent::Throw | Intent::Stand => Vec::new(),
        }
    }

    /// Returns the player's index. In each round the players act in order of index, starting from
    /// 0.
    fn index(&self) -> usize {
        self.runner().index
    }

    /// Where the player is.
    fn position(&self) -> Point {
        self.runner().body.position
    }

    /// Plays the player's turn, and returns the result of the play after it.
    #[doc(hidden)]
    fn take_turn(&mut self, ball: &mut Ball, report: &mut dyn FnMut(PlayEvent)) -> GameResultEnum {
        self.perform_move(ball, report);
        self.result_here(ball)
    }

    /// Returns the player's id, letter and position, for drawing.
    #[doc(hidden)]
    fn unit(&self) -> Unit {
        Unit {
            id: self.index(),
            glyph: self.glyph(),
            position: self.position(),
        }
    }
}

/// The methods of a player that only the simulation uses. This trait is not exported, which is what
/// stops other crates from implementing `Player`.
#[doc(hidden)]
pub trait Internals {
    #[doc(hidden)]
    fn runner(&self) -> &Runner;

    #[doc(hidden)]
    fn boxed_clone(&self) -> Box<dyn Player>;

    /// Returns the result of the play if this player ends its turn in the same cell as the ball.
    #[doc(hidden)]
    fn result_at_ball(&self, ball: &Ball) -> GameResultEnum;

    #[doc(hidden)]
    fn starts_with_ball(&self) -> bool {
        false
    }

    /// Returns the result of the play if this player ended its turn at its current position.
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
    /// Moves one step toward `destination` and reports the move. Returns true if the player is now
    /// there.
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
