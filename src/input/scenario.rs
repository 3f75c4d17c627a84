use super::Role;
use crate::{PlayingField, Point, SetupError};

/// The set-up of a play, as plain data.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// A title for the play.
    pub name: Option<String>,
    /// What the play shows.
    pub description: Option<String>,
    /// The last column.
    pub width: usize,
    /// The last row.
    pub height: usize,
    /// The declared number of players, which an invalid line-up may not have.
    pub num_players: usize,
    /// The players, in the order in which they were listed.
    pub players: Vec<PlayerSetup>,
}

/// One player of a [`Scenario`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerSetup {
    /// When it acts in a round.
    pub index: usize,
    /// Where it starts.
    pub start: Point,
    /// How far it runs in a round.
    pub speed: f64,
    /// Its kind, with the values that only that kind has.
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

    /// Sets the play up. The line-up may still be invalid.
    ///
    /// # Errors
    /// If the field refuses a value.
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

    /// Like [`points_mut`](Self::points_mut), by value.
    pub fn points(mut self) -> Vec<(&'static str, Point)> {
        self.points_mut()
            .into_iter()
            .map(|(key, point)| (key, *point))
            .collect()
    }

    /// Like [`speeds_mut`](Self::speeds_mut), by value.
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
