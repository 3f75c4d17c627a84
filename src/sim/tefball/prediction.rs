//! Finding out quickly how a play will end, by simulating only the players who can affect the
//! result.

use super::{Ball, GameResultEnum, Intent, PlayError, Player, PlayingField, Point};
use crate::sim::SetupError;

/// Two points that are further apart than this cannot be in the same cell. It is a cell's diagonal,
/// plus a margin for rounding.
const SAME_CELL: f64 = 1.5;

impl PlayingField {
    /// Checks that the line-up is valid and that the play ends within the round limit. It does not
    /// change the field.
    ///
    /// # Errors
    /// As for [`play_move`](Self::play_move).
    pub fn check_ends(&self) -> Result<(), PlayError> {
        // A play ends no later than the round in which the ball lands, and only the quarterback
        // affects when that is. So it is usually enough to simulate the quarterback alone.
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
        let ball = match (self.ball, next) {
            (Some(ball), Some(next)) if next.intent(&ball) == Intent::Throw => ball,
            _ => return Err(SetupError::new("throw_to", "the next move is not a throw")),
        };
        let flight = Flight::new(ball.position(), throw_to, ball.speed());
        let mut in_flight = ball;
        in_flight.thrown = true;
        in_flight.throw_to = throw_to;
        let may_catch = |player: &dyn Player| {
            flight.is_in_reach_of(player) && flight.is_met_by(player, &in_flight)
        };
        let mut field = self.with_only(|player| player.starts_with_ball() || may_catch(player));
        field.aim(throw_to)?;
        Ok(field.play_out())
    }

    /// Plays to the end or to the round limit, without checking the line-up. This allows a copy of
    /// the field from which some players have been removed.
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

/// The straight path of a thrown ball. It is used to rule out players who cannot get near the ball,
/// so its arithmetic need not match the simulation's exactly.
struct Flight {
    from: Point,
    /// A unit vector along the path. It is zero if the target is the quarterback's own position.
    direction: (f64, f64),
    length: f64,
    speed: f64,
    /// An upper bound on the number of rounds that the ball is in the air.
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

    /// Returns how far `point` is along the path, and its signed distance to one side of the path.
    fn along_and_across(&self, point: Point) -> (f64, f64) {
        let (dx, dy) = (point.column - self.from.column, point.row - self.from.row);
        let (x, y) = self.direction;
        (dx * x + dy * y, dx * y - dy * x)
    }

    /// Whether the player's route comes near the line of the ball's path, or crosses it.
    fn is_met_by(&self, player: &dyn Player, thrown: &Ball) -> bool {
        let across = |point: Point| self.along_and_across(point).1;
        let side = across(player.position()).signum();
        let mut points = player.route(thrown).into_iter().chain([player.position()]);
        points.any(|point| across(point) * side <= SAME_CELL)
    }

    /// Whether the player is fast enough to reach the ball's cell in some round, if it ran straight
    /// there.
    fn is_in_reach_of(&self, player: &dyn Player) -> bool {
        let body = player.runner().body;
        let (along, across) = self.along_and_across(body.position);
        let first_reach = body.speed + SAME_CELL;
        let is_in_reach = |rounds: f64| {
            let gap = along - (self.speed * rounds).min(self.length);
            gap * gap + across * across <= (first_reach + body.speed * rounds).powi(2)
        };
        // While the ball is in the air, the two sides of that comparison differ by a quadratic in
        // `rounds`. So it is enough to test the quadratic's vertex, the first round and the last
        // round.
        let vertex = (along * self.speed + first_reach * body.speed)
            / (self.speed.powi(2) - body.speed.powi(2));
        let last = self.rounds as f64;
        [last, vertex.clamp(0.0, last), 0.0]
            .into_iter()
            .any(is_in_reach)
    }
}
