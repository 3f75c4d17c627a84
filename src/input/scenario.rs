use super::Role;
use crate::{PlayingField, Point, SetupError};

/// The set-up of a play, as plain data.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// A title for the play.
    pub name: Option<String>,
    /// A description of the play.
    pub description: Option<String>,
    /// The number of the last column. Columns are numbered from 0.
    pub width: usize,
    /// The number of the last row. Rows are numbered from 0.
    pub height: usize,
    /// The number of players that the play declares. In an invalid line-up it may differ from the
    /// length of `players`.
    pub num_players: usize,
    /// The players, in the order in which they were listed.
    pub players: Vec<PlayerSetup>,
}

/// One player of a [`Scenario`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerSetup {
    /// The player's turn in each round, counted from 0.
    pub index: usize,
    /// The player's starting position.
    pub start: Point,
    /// The distance that the player runs in one round.
    pub speed: f64,
    /// The player's kind, with the values that only that kind has.
    pub role: Role,
}

impl Scenario {
    /// An unnamed play with no players.
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            name: None,
            description: None,
            width,
            height,
            num_players: 0,
            players: Vec::new(),
        }
    }

    /// Creates the simulation of this play. It does not check the line-up.
    ///
    /// # Errors
    /// If a size, point, speed or index is out of range.
    pub fn to_field(&self) -> Result<PlayingField, SetupError> {
        let mut field = PlayingField::new(self.num_players, self.width, self.height)?;
        self.players
            .iter()
            .try_for_each(|player| player.add_to(&mut field))?;
        Ok(field)
    }
}

impl PlayerSetup {
    /// A player with these values.
    pub fn new(index: usize, start: Point, speed: f64, role: Role) -> Self {
        Self {
            index,
            start,
            speed,
            role,
        }
    }

    /// Returns the player's points, each with its key in a scenario file. They are in the order of
    /// the arguments of the Java `add` method, so `start` is first.
    pub fn points_mut(&mut self) -> Vec<(&'static str, &mut Point)> {
        let mut points = vec![("start", &mut self.start)];
        points.extend(self.role.values_mut().points);
        points
    }

    /// Returns the player's speeds, each with its key in a scenario file. They are in the order of
    /// the arguments of the Java `add` method, so `speed` is first.
    pub fn speeds_mut(&mut self) -> Vec<(&'static str, &mut f64)> {
        let mut speeds = vec![("speed", &mut self.speed)];
        speeds.extend(self.role.values_mut().speeds);
        speeds
    }

    /// Returns copies of the points that [`points_mut`](Self::points_mut) lists.
    pub fn points(mut self) -> Vec<(&'static str, Point)> {
        self.points_mut()
            .into_iter()
            .map(|(key, point)| (key, *point))
            .collect()
    }

    /// Returns copies of the speeds that [`speeds_mut`](Self::speeds_mut) lists.
    pub fn speeds(mut self) -> Vec<(&'static str, f64)> {
        self.speeds_mut()
            .into_iter()
            .map(|(key, speed)| (key, *speed))
            .collect()
    }

    pub(super) fn add_to(&self, field: &mut PlayingField) -> Result<(), SetupError> {
        self.role.add_to(field, self.index, self.start, self.speed)
    }
}
