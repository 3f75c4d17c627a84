use super::motion::Body;
use super::player::{Internals, Runner};
use super::{Ball, GameResultEnum, Goal, Intent, PlayEvent, Player, PlayingField, Point};
use crate::sim::SetupError;

/// The player who carries the ball to its `stop` point, throws it on the next turn, and then stands
/// still.
#[derive(Clone, Debug)]
pub struct Quarterback {
    runner: Runner,
    stop: Point,
    arrived: bool,
}

impl PlayingField {
    /// Adds a [`Quarterback`], and the ball with it.
    ///
    /// # Errors
    /// If a point is off the field, a speed is not above zero, the field is full or play has begun.
    pub fn add_quarterback(
        &mut self,
        index: usize,
        start: Point,
        stop: Point,
        throw_to: Point,
        speed: f64,
        throw_speed: f64,
    ) -> Result<(), SetupError> {
        let runner = self.runner(index, start, speed)?;
        let stop = self.on_field("stop", stop)?;
        let throw_to = self.on_field("throw_to", throw_to)?;
        let speed = Self::usable_speed("throw_speed", throw_speed)?;
        self.add_player(Box::new(Quarterback {
            runner,
            stop,
            arrived: false,
        }))?;
        self.ball = Some(Ball::held(
            Body {
                position: start,
                speed,
            },
            throw_to,
        ));
        Ok(())
    }
}

impl Player for Quarterback {
    fn glyph(&self) -> char {
        'Q'
    }

    fn intent(&self, ball: &Ball) -> Intent {
        if !self.arrived {
            Intent::Run(Goal::Stop, self.stop)
        } else if ball.thrown {
            Intent::Stand
        } else {
            Intent::Throw
        }
    }

    fn perform_move(&mut self, ball: &mut Ball, report: &mut dyn FnMut(PlayEvent)) {
        let (unit, at) = (self.index(), self.position());
        match self.intent(ball) {
            Intent::Run(goal, destination) => {
                self.arrived = self.runner.run(goal, destination, report);
                ball.place(self.position());
            }
            Intent::Throw => {
                ball.thrown = true;
                report(PlayEvent::Throw {
                    unit,
                    from: at,
                    target: ball.throw_to,
                });
            }
            Intent::Stand => report(PlayEvent::Stand { unit, at }),
        }
    }
}

impl Internals for Quarterback {
    fn runner(&self) -> &Runner {
        &self.runner
    }

    fn boxed_clone(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }

    fn result_at_ball(&self, _: &Ball) -> GameResultEnum {
        GameResultEnum::Ongoing
    }

    fn starts_with_ball(&self) -> bool {
        true
    }
}
