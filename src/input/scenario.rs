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

/// A kind of player, with the values that only that kind has.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the fields are the arguments of the `add_` methods"
)]
pub enum Role {
    /// See [`PlayingField::add_quarterback`].
    Quarterback {
        stop: Point,
        throw_to: Point,
        throw_speed: f64,
    },
    /// See [`PlayingField::add_receiver`].
    Receiver { intermediate: Point, stop: Point },
    /// See [`PlayingField::add_defender`].
    Defender,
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

impl Role {
    /// One of each kind, for a reader to fill in.
    pub(super) const BLANKS: [Self; 3] = {
        let origin = Point::new(0.0, 0.0);
        [
            Self::Quarterback {
                stop: origin,
                throw_to: origin,
                throw_speed: 0.0,
            },
            Self::Receiver {
                intermediate: origin,
                stop: origin,
            },
            Self::Defender,
        ]
    };

    /// The `type` of a player in a scenario file.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Quarterback { .. } => "quarterback",
            Self::Receiver { .. } => "receiver",
            Self::Defender => "defender",
        }
    }

    /// The method of the course's Java `PlayingField` that adds such a player.
    pub fn java_method(&self) -> &'static str {
        match self {
            Self::Quarterback { .. } => "addQuarterback",
            Self::Receiver { .. } => "addReceiver",
            Self::Defender => "addDefender",
        }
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

    /// Its points under their keys in a scenario file, in the order of the course's arguments.
    pub fn points_mut(&mut self) -> Vec<(&'static str, &mut Point)> {
        let start = ("start", &mut self.start);
        match &mut self.role {
            Role::Quarterback { stop, throw_to, .. } => {
                vec![start, ("stop", stop), ("throw_to", throw_to)]
            }
            Role::Receiver { intermediate, stop } => {
                vec![start, ("intermediate", intermediate), ("stop", stop)]
            }
            Role::Defender => vec![start],
        }
    }

    /// Its speeds under their keys in a scenario file, in the order of the course's arguments.
    pub fn speeds_mut(&mut self) -> Vec<(&'static str, &mut f64)> {
        let speed = ("speed", &mut self.speed);
        match &mut self.role {
            Role::Quarterback { throw_speed, .. } => vec![speed, ("throw_speed", throw_speed)],
            Role::Receiver { .. } | Role::Defender => vec![speed],
        }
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
        let Self {
            index,
            start,
            speed,
            role,
        } = *self;
        match role {
            Role::Quarterback {
                stop,
                throw_to,
                throw_speed,
            } => field.add_quarterback(index, start, stop, throw_to, speed, throw_speed),
            Role::Receiver { intermediate, stop } => {
                field.add_receiver(index, start, intermediate, stop, speed)
            }
            Role::Defender => field.add_defender(index, start, speed),
        }
    }
}
