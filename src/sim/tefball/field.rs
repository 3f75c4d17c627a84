use super::motion::Body;
use super::player::Runner;
use super::{Ball, GameResultEnum, LineUpError, Player, Point, line_up};
use crate::sim::SetupError;

/// The simulation of one play of Tefball, from its set-up to its result. Clone it to keep a copy of
/// the current state.
#[derive(Clone, Debug)]
pub struct PlayingField {
    pub(super) num_players: usize,
    width: usize,
    height: usize,
    /// The players, sorted by index.
    pub(super) players: Vec<Box<dyn Player>>,
    pub(super) ball: Option<Ball>,
    pub(super) rounds_played: usize,
    /// The index of the player whose turn comes next; `None` between rounds.
    pub(super) next_player: Option<usize>,
    pub(super) result: GameResultEnum,
}

/// A player or the thrown ball, as the field shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Unit {
    /// A player's index, or for the ball the number of players.
    pub id: usize,
    /// The letter that is printed for this unit.
    pub glyph: char,
    /// The unit's exact position.
    pub position: Point,
}

/// Methods that set up a play. The `add_` method of each kind of player is in that player's file.
impl PlayingField {
    /// The greatest width or height.
    pub const MAX_SIDE: usize = 1000;
    /// The greatest number of players in a play.
    pub const MAX_PLAYERS: usize = 500;
    /// The greatest number of rounds that a play may last.
    pub const MAX_ROUNDS: usize = 10_000;
    /// The greatest index that the course's Java interface can take.
    const MAX_INDEX: usize = i32::MAX as usize;

    /// An empty field, with columns from 0 to `width` and rows from 0 to `height`, ends included.
    ///
    /// # Errors
    /// If a side is 0, or an argument is past its limit.
    pub fn new(num_players: usize, width: usize, height: usize) -> Result<Self, SetupError> {
        SetupError::check_range("num_players", num_players, 0..=Self::MAX_PLAYERS)?;
        SetupError::check_range("width", width, 1..=Self::MAX_SIDE)?;
        SetupError::check_range("height", height, 1..=Self::MAX_SIDE)?;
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

    /// Checks the same things as [`check_is_valid_game`](Self::check_is_valid_game), but says what
    /// is wrong.
    ///
    /// # Errors
    /// The first problem found in the line-up.
    pub fn check_line_up(&self) -> Result<(), LineUpError> {
        line_up::check(&self.players, self.num_players)
    }

    /// Changes the target of a throw that is still to come.
    ///
    /// # Errors
    /// If the point is off the field, or no quarterback holds the ball.
    pub fn aim(&mut self, throw_to: Point) -> Result<(), SetupError> {
        let throw_to = self.on_field("throw_to", throw_to)?;
        let Some(ball) = self.ball.as_mut().filter(|ball| !ball.thrown) else {
            return Err(SetupError::new("throw_to", "no quarterback holds the ball"));
        };
        ball.throw_to = throw_to;
        Ok(())
    }

    /// Returns a copy of the field that has only the players for which `is_kept` is true. The copy
    /// is at the same point in the current round.
    pub(super) fn with_only(&self, is_kept: impl Fn(&dyn Player) -> bool) -> Self {
        let kept = self.players().filter(|&player| is_kept(player));
        let players: Vec<_> = kept.map(|player| player.boxed_clone()).collect();
        let new_index_of = |next: usize| players.partition_point(|player| player.index() < next);
        Self {
            next_player: self.next_player.map(new_index_of),
            players,
            ..*self
        }
    }

    pub(super) fn add_player(&mut self, player: Box<dyn Player>) -> Result<(), SetupError> {
        if self.rounds_played > 0 || !self.is_between_rounds() {
            return Err(SetupError::new(
                "players",
                "no one can join once play has begun",
            ));
        }
        if self.players.len() == Self::MAX_PLAYERS {
            let problem = format!("the limit is {} players", Self::MAX_PLAYERS);
            return Err(SetupError::new("players", problem));
        }
        let position = self
            .players
            .partition_point(|other| other.index() <= player.index());
        self.players.insert(position, player);
        Ok(())
    }

    /// Checks the arguments that every kind of player has, and returns them as a `Runner`.
    pub(super) fn runner(
        &self,
        index: usize,
        start: Point,
        speed: f64,
    ) -> Result<Runner, SetupError> {
        SetupError::check_range("index", index, 0..=Self::MAX_INDEX)?;
        let position = self.on_field("start", start)?;
        Ok(Runner {
            index,
            body: Body {
                position,
                speed: Self::usable_speed("speed", speed)?,
            },
        })
    }

    /// Returns `point` if it is on the field, and otherwise an error that names `argument`.
    pub(super) fn on_field(
        &self,
        argument: &'static str,
        point: Point,
    ) -> Result<Point, SetupError> {
        let Self { width, height, .. } = *self;
        if (0.0..=width as f64).contains(&point.column)
            && (0.0..=height as f64).contains(&point.row)
        {
            return Ok(point);
        }
        let problem = format!(
            "{point} is off the field; expected a column from 0 to {width} and a row from 0 to {height}"
        );
        Err(SetupError::new(argument, problem))
    }

    /// Returns `speed` if it is finite and above zero, and otherwise an error that names
    /// `argument`.
    pub(super) fn usable_speed(argument: &'static str, speed: f64) -> Result<f64, SetupError> {
        if speed > 0.0 && speed.is_finite() {
            return Ok(speed);
        }
        Err(SetupError::new(
            argument,
            format!("expected a finite number above zero, found {speed}"),
        ))
    }
}

/// Methods that read the state of the play.
impl PlayingField {
    /// Returns the number of the last column. Columns are numbered from 0.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Returns the number of the last row. Rows are numbered from 0.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The players, in order of index.
    pub fn players(&self) -> impl ExactSizeIterator<Item = &dyn Player> {
        self.players.iter().map(Box::as_ref)
    }

    /// Returns the ball, or `None` if no quarterback has been added yet.
    pub fn ball(&self) -> Option<&Ball> {
        self.ball.as_ref()
    }

    /// Returns the thrown ball and the players, in the order in which they are drawn. When two
    /// share a cell, the later one hides the earlier one.
    pub fn units(&self) -> impl Iterator<Item = Unit> {
        let thrown = self.ball.filter(Ball::is_thrown);
        let ball = thrown.map(|ball| Unit {
            id: self.num_players,
            glyph: 'B',
            position: ball.position(),
        });
        ball.into_iter()
            .chain(self.players().map(|player| player.unit()))
    }

    /// The number of rounds completed. The round in which the play ends counts.
    pub fn rounds_played(&self) -> usize {
        self.rounds_played
    }

    /// Returns true between rounds, and false while only some of a round's moves have been played.
    pub fn is_between_rounds(&self) -> bool {
        self.next_player.is_none()
    }

    /// Returns the result of the play, which is `Ongoing` until it ends.
    pub fn result(&self) -> GameResultEnum {
        self.result
    }
}
