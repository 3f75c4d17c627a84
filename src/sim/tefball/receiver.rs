use super::player::{Internals, Runner};
use super::{Ball, GameResultEnum, Goal, Intent, PlayEvent, Player, PlayingField, Point};
use crate::sim::SetupError;

/// A player who runs to its `intermediate` point, then to its `stop` point, and waits there.
#[derive(Clone, Debug)]
pub struct Receiver {
    runner: Runner,
    /// The first point of the route. It becomes `None` when the receiver reaches it.
    intermediate: Option<Point>,
    stop: Point,
}

impl PlayingField {
    /// Adds a [`Receiver`].
    ///
    /// # Errors
    /// If a point is off the field, the speed is not above zero, the field is full or play has begun.
    pub fn add_receiver(
        &mut self,
        index: usize,
        start: Point,
        intermediate: Point,
        stop: Point,
        speed: f64,
    ) -> Result<(), SetupError> {
        self.add_player(Box::new(Receiver {
            runner: self.runner(index, start, speed)?,
            intermediate: Some(self.on_field("intermediate", intermediate)?),
            stop: self.on_field("stop", stop)?,
        }))
    }
}

impl Receiver {
    /// Returns the point that the receiver is running toward, and what that point is.
    fn heading(&self) -> (Goal, Point) {
        self.intermediate
            .map_or((Goal::Stop, self.stop), |cut| (Goal::Intermediate, cut))
    }
}

impl Player for Receiver {
    fn glyph(&self) -> char {
        'R'
    }

    fn intent(&self, _: &Ball) -> Intent {
        let (goal, destination) = self.heading();
        Intent::Run(goal, destination)
    }

    fn perform_move(&mut self, _: &mut Ball, report: &mut dyn FnMut(PlayEvent)) {
        let (goal, destination) = self.heading();
        if self.runner.run(goal, destination, report)
            && let Some(at) = self.intermediate.take()
        {
            report(PlayEvent::Cut {
                unit: self.index(),
                at,
            });
        }
    }

    fn route(&self, _: &Ball) -> Vec<Point> {
        self.intermediate.into_iter().chain([self.stop]).collect()
    }
}

impl Internals for Receiver {
    fn runner(&self) -> &Runner {
        &self.runner
    }

    fn boxed_clone(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }

    fn result_at_ball(&self, ball: &Ball) -> GameResultEnum {
        if ball.thrown {
            GameResultEnum::Reception
        } else {
            GameResultEnum::Ongoing
        }
    }
}
