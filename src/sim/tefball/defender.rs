use super::player::{Internals, Runner};
use super::{Ball, GameResultEnum, Goal, Intent, PlayEvent, Player, PlayingField, Point};
use crate::sim::SetupError;

/// A player who chases the quarterback until the throw, and then runs to the throw's target.
#[derive(Clone, Debug)]
pub struct Defender {
    runner: Runner,
}

impl PlayingField {
    /// Adds a [`Defender`].
    ///
    /// # Errors
    /// If `start` is off the field, the speed is not above zero, the field is full or play has begun.
    pub fn add_defender(
        &mut self,
        index: usize,
        start: Point,
        speed: f64,
    ) -> Result<(), SetupError> {
        self.add_player(Box::new(Defender {
            runner: self.runner(index, start, speed)?,
        }))
    }
}

/// Returns the point that a defender is running toward, and what that point is.
fn heading(ball: &Ball) -> (Goal, Point) {
    if ball.thrown {
        (Goal::ThrowTo, ball.throw_to)
    } else {
        (Goal::Quarterback, ball.position())
    }
}

impl Player for Defender {
    fn glyph(&self) -> char {
        'D'
    }

    fn intent(&self, ball: &Ball) -> Intent {
        let (goal, destination) = heading(ball);
        Intent::Run(goal, destination)
    }

    fn perform_move(&mut self, ball: &mut Ball, report: &mut dyn FnMut(PlayEvent)) {
        let (goal, destination) = heading(ball);
        self.runner.run(goal, destination, report);
    }
}

impl Internals for Defender {
    fn runner(&self) -> &Runner {
        &self.runner
    }

    fn boxed_clone(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }

    fn result_at_ball(&self, ball: &Ball) -> GameResultEnum {
        if ball.thrown {
            GameResultEnum::Interception
        } else {
            GameResultEnum::Sack
        }
    }
}
