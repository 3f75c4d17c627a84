use std::io;

use super::motion::Body;
use super::player::Runner;
use super::{Ball, GameResultEnum, Goal, LineUpError, PlayEvent, Player, Point, line_up};
use crate::sim::SetupError;
use crate::sim::setup_error::with_commas;

/// A play of Tefball, from its set-up to its result. A clone is a snapshot.
#[derive(Clone, Debug)]
pub struct PlayingField {
    num_players: usize,
    width: usize,
    height: usize,
    /// In order of index.
    players: Vec<Box<dyn Player>>,
    pub(super) ball: Option<Ball>,
    rounds_played: usize,
    /// The index of the player whose turn comes next; `None` between rounds.
    next_player: Option<usize>,
    result: GameResultEnum,
}

/// A player or the thrown ball, as the field shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Unit {
    /// A player's index, or for the ball the number of players.
    pub id: usize,
    /// The letter that stands for it.
    pub glyph: char,
    /// Where it is.
    pub position: Point,
}

/// Why a play could not be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The line-up is invalid.
    #[error("invalid line-up: {0}")]
    LineUp(#[from] LineUpError),
    /// The play is still going after [`PlayingField::MAX_ROUNDS`].
    #[error(
        "the play is still going at the limit of {} rounds; raise a speed or shorten a route",
        with_commas(PlayingField::MAX_ROUNDS)
    )]
    RoundLimit,
    /// The text could not be written.
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// Setting up. Each kind of player has its `add_` method in its own file.
impl PlayingField {
    /// The greatest width or height.
    pub const MAX_SIDE: usize = 1000;
    /// The most players.
    pub const MAX_PLAYERS: usize = 500;
    /// The most rounds in a play.
    pub const MAX_ROUNDS: usize = 10_000;
    /// The greatest index that the course's Java interface can take.
    const MAX_INDEX: usize = i32::MAX as usize;

    /// An empty field, with columns from 0 to `width` and rows from 0 to `height`, ends included.
    ///
    /// # Errors
    /// If a side is 0, or an argument is past its limit.
    pub fn new(num_players: usize, width: usize, height: usize) -> Result<Self, SetupError> {
        SetupError::unless_within("num_players", num_players, 0..=Self::MAX_PLAYERS)?;
        SetupError::unless_within("width", width, 1..=Self::MAX_SIDE)?;
        SetupError::unless_within("height", height, 1..=Self::MAX_SIDE)?;
        Ok(Self {
            num_players,
            width,
            height,
            players: Vec::new(),
            ball: None,
            rounds_played: 0,
            next_player: None,
            result: GameResultEnum::Ongoing,
        })
    }

    /// Whether there is exactly one quarterback, and exactly one player at each index.
    pub fn check_is_valid_game(&self) -> bool {
        self.check_line_up().is_ok()
    }

    /// Like [`check_is_valid_game`](Self::check_is_valid_game), with the reason.
    ///
    /// # Errors
    /// The first thing that is wrong with the line-up.
    pub fn check_line_up(&self) -> Result<(), LineUpError> {
        line_up::check(&self.players, self.num_players)
    }

    /// Changes the target of a throw that is still to come.
    ///
    /// # Errors
    /// If the point is off the field, or no quarterback holds the ball.
    pub fn aim(&mut self, throw_to: Point) -> Result<(), SetupError> {
        let throw_to = self.on_field("throw_to", throw_to)?;
        let held = self.ball.as_mut().filter(|ball| !ball.thrown);
        held.ok_or_else(|| SetupError::new("throw_to", "no quarterback holds the ball"))?.throw_to = throw_to;
        Ok(())
    }

    pub(super) fn add_player(&mut self, player: Box<dyn Player>) -> Result<(), SetupError> {
        if self.has_begun() {
            return Err(SetupError::new("players", "no one can join once play has begun"));
        }
        if self.players.len() == Self::MAX_PLAYERS {
            let problem = format!("the limit is {} players", Self::MAX_PLAYERS);
            return Err(SetupError::new("players", problem));
        }
        let place = self.players.partition_point(|other| other.index() <= player.index());
        self.players.insert(place, player);
        Ok(())
    }

    pub(super) fn runner(&self, index: usize, start: Point, speed: f64) -> Result<Runner, SetupError> {
        SetupError::unless_within("index", index, 0..=Self::MAX_INDEX)?;
        let position = self.on_field("start", start)?;
        Ok(Runner { index, body: Body { position, speed: Self::usable_speed("speed", speed)? } })
    }

    pub(super) fn on_field(&self, argument: &'static str, point: Point) -> Result<Point, SetupError> {
        let Self { width, height, .. } = *self;
        if (0.0..=width as f64).contains(&point.column) && (0.0..=height as f64).contains(&point.row) {
            return Ok(point);
        }
        let problem = format!(
            "{point} is off the field; expected a column from 0 to {width} and a row from 0 to {height}"
        );
        Err(SetupError::new(argument, problem))
    }

    pub(super) fn usable_speed(argument: &'static str, speed: f64) -> Result<f64, SetupError> {
        if speed > 0.0 && speed.is_finite() {
            return Ok(speed);
        }
        Err(SetupError::new(argument, format!("expected a finite number above zero, found {speed}")))
    }
}

/// Playing.
impl PlayingField {
    /// Plays one object's turn, and gives how the play then stands. After the end it does nothing.
    ///
    /// # Errors
    /// If the line-up is invalid, or the round limit is reached.
    #[inline]
    pub fn play_move(&mut self, report: &mut dyn FnMut(PlayEvent)) -> Result<GameResultEnum, PlayError> {
        if self.result != GameResultEnum::Ongoing {
            return Ok(self.result);
        }
        if self.is_between_rounds() {
            self.check_can_start_round()?;
        }
        let ball = self.ball.as_mut().ok_or(LineUpError::NoQuarterback)?;
        if self.next_player.is_none() && ball.thrown {
            let stride = ball.fly();
            report(PlayEvent::Move { unit: self.num_players, goal: Goal::ThrowTo, stride });
            self.next_player = Some(0);
            return Ok(self.result);
        }

        let index = self.next_player.unwrap_or(0);
        let player = &mut self.players[index];
        player.perform_move(ball, report);
        self.result = player.result_here(ball);
        let mut decider = index;
        if self.result == GameResultEnum::Ongoing {
            if index + 1 < self.num_players {
                self.next_player = Some(index + 1);
                return Ok(self.result);
            }
            if is_incomplete(ball, &self.players) {
                self.result = GameResultEnum::Incompletion;
                decider = self.num_players;
            }
        }
        if self.result != GameResultEnum::Ongoing {
            report(PlayEvent::End { unit: decider, result: self.result, cell: ball.position().cell() });
        }
        self.next_player = None;
        self.rounds_played += 1;
        Ok(self.result)
    }

    /// Plays to the end of the round.
    ///
    /// # Errors
    /// As for [`play_move`](Self::play_move).
    pub fn play_round(&mut self, report: &mut dyn FnMut(PlayEvent)) -> Result<GameResultEnum, PlayError> {
        loop {
            let result = self.play_move(report)?;
            if self.is_between_rounds() {
                return Ok(result);
            }
        }
    }

    /// Plays to the end without writing anything.
    ///
    /// # Errors
    /// As for [`play_move`](Self::play_move).
    pub fn play_to_end(&mut self) -> Result<GameResultEnum, PlayError> {
        while self.play_move(&mut |_| {})? == GameResultEnum::Ongoing {}
        Ok(self.result)
    }

    /// Checks that the play can be played to an end, and leaves it as it is.
    ///
    /// # Errors
    /// As for [`play_move`](Self::play_move).
    pub fn check_ends(&self) -> Result<(), PlayError> {
        self.clone().play_to_end().map(drop)
    }

    fn check_can_start_round(&self) -> Result<(), PlayError> {
        match self.rounds_played {
            0 => Ok(self.check_line_up()?),
            Self::MAX_ROUNDS => Err(PlayError::RoundLimit),
            _ => Ok(()),
        }
    }

    fn has_begun(&self) -> bool {
        self.rounds_played > 0 || !self.is_between_rounds()
    }
}

fn is_incomplete(ball: &Ball, players: &[Box<dyn Player>]) -> bool {
    ball.has_landed() && players.iter().all(|player| player.result_here(ball) == GameResultEnum::Ongoing)
}

/// Looking.
impl PlayingField {
    /// The last column.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The last row.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The players, in order of index.
    pub fn players(&self) -> impl ExactSizeIterator<Item = &dyn Player> {
        self.players.iter().map(Box::as_ref)
    }

    /// The ball, which comes with a quarterback.
    pub fn ball(&self) -> Option<&Ball> {
        self.ball.as_ref()
    }

    /// What the field shows, in drawing order: in a shared cell, a later unit covers an earlier one.
    pub fn units(&self) -> impl Iterator<Item = Unit> {
        let thrown = self.ball.filter(Ball::is_thrown);
        let ball = thrown.map(|ball| Unit { id: self.num_players, glyph: 'B', position: ball.position() });
        ball.into_iter().chain(self.players().map(|player| Unit {
            id: player.index(),
            glyph: player.glyph(),
            position: player.position(),
        }))
    }

    /// The number of rounds completed. The round in which the play ends counts.
    pub fn rounds_played(&self) -> usize {
        self.rounds_played
    }

    /// Whether no round is partly played.
    pub fn is_between_rounds(&self) -> bool {
        self.next_player.is_none()
    }

    /// How the play stands.
    pub fn result(&self) -> GameResultEnum {
        self.result
    }
}
