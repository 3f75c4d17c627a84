//! How a play will end, found with only the players who can have a say in it.

use super::{Ball, GameResultEnum, Intent, PlayError, Player, PlayingField, Point};
use crate::sim::SetupError;

/// More than the diagonal of a cell, with room for rounding.
const SAME_CELL: f64 = 1.5;

impl PlayingField {
    /// Checks that the play can be played to an end, and leaves it as it is.
    ///
    /// # Errors
    /// As for [`play_move`](Self::play_move).
    pub fn check_ends(&self) -> Result<(), PlayError> {
        // A play ends no later than the round in which the ball lands, and only the passer times that.
        let passer_alone = self.with_only(|player| player.starts_with_ball());
        if self.check_is_valid_game()
            && passer_alone.is_between_rounds()
            && passer_alone.play_out().is_over()
        {
            return Ok(());
        }
        self.clone().play_to_end().map(drop)
    }

    /// How the play would end if the throw that is still to come were aimed at `throw_to`.
    /// It is [`Ongoing`](GameResultEnum::Ongoing) if it would pass the round limit.
    ///
    /// # Errors
    /// As for [`aim`](Self::aim), and unless the very next move is the throw.
    #[doc(hidden)]
    pub fn result_of_throw(&self, throw_to: Point) -> Result<GameResultEnum, SetupError> {
        let next = self.players.get(self.next_player.unwrap_or(0));
        let windup = self
            .ball
            .zip(next)
            .filter(|(ball, next)| next.intent(ball) == Intent::Throw);
        let (ball, _) =
            windup.ok_or_else(|| SetupError::new("throw_to", "the next move is no throw"))?;
        let flight = Flight::new(ball.position(), throw_to, ball.speed());
        let mut in_flight = ball;
        (in_flight.thrown, in_flight.throw_to) = (true, throw_to);
        let may_catch = |player: &dyn Player| {
            flight.is_in_reach_of(player) && flight.is_met_by(player, &in_flight)
        };
        let mut field = self.with_only(|player| player.starts_with_ball() || may_catch(player));
        field.aim(throw_to)?;
        Ok(field.play_out())
    }

    /// Plays a line-up with gaps in it, up to the round limit.
    fn play_out(mut self) -> GameResultEnum {
        while !self.result.is_over()
            && self.rounds_played < Self::MAX_ROUNDS
            && let Some(round) = self.round()
        {
            round.play_out(&mut |_| {});
        }
        self.result
    }
}

/// A bound on where a thrown ball can be, which needs no exact arithmetic.
struct Flight {
    from: Point,
    /// Of length 1, or 0 for a throw to the passer's own spot.
    direction: (f64, f64),
    length: f64,
    speed: f64,
    /// One more than the flight can take.
    rounds: usize,
}

impl Flight {
    fn new(from: Point, to: Point, speed: f64) -> Self {
        let length = from.distance_to(to);
        let unit = |span: f64| if length > 0.0 { span / length } else { 0.0 };
        let rounds = (length / speed).min(PlayingField::MAX_ROUNDS as f64) as usize + 2;
        let direction = (unit(to.column - from.column), unit(to.row - from.row));
        Self {
            from,
            direction,
            length,
            speed,
            rounds,
        }
    }

    fn along_and_across(&self, point: Point) -> (f64, f64) {
        let (dx, dy) = (point.column - self.from.column, point.row - self.from.row);
        let (x, y) = self.direction;
        (dx * x + dy * y, dx * y - dy * x)
    }

    /// False if the player's whole route keeps clear of the line of flight, on one side.
    fn is_met_by(&self, player: &dyn Player, thrown: &Ball) -> bool {
        let across = |point: Point| self.along_and_across(point).1;
        let side = across(player.position()).signum();
        let mut points = player.route(thrown).into_iter().chain([player.position()]);
        points.any(|point| across(point) * side <= SAME_CELL)
    }

    /// Whether the player could share the ball's cell in any round, were it to run straight there.
    fn is_in_reach_of(&self, player: &dyn Player) -> bool {
        let body = player.runner().body;
        let (along, across) = self.along_and_across(body.position);
        let first_reach = body.speed + SAME_CELL;
        let is_in_reach = |rounds: f64| {
            let gap = along - (self.speed * rounds).min(self.length);
            gap * gap + across * across <= (first_reach + body.speed * rounds).powi(2)
        };
        // In flight, the two sides of that test differ by a parabola, which is least here or at an end.
        let likeliest = (along * self.speed + first_reach * body.speed)
            / (self.speed.powi(2) - body.speed.powi(2));
        let last = self.rounds as f64;
        [last, likeliest.clamp(0.0, last), 0.0]
            .into_iter()
            .any(is_in_reach)
    }
}
