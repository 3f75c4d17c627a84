//! The kinds of player that a scenario can hold.
//!
//! The file readers and writers, the editor and the judge all learn about the kinds from this file.
//! See "Adding a kind of player" in `docs/architecture.md`.

use crate::{PlayingField, Point, SetupError};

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

/// What a kind of player is called in files and on the screen.
#[cfg_attr(not(feature = "program"), allow(dead_code))]
pub(crate) struct RoleNames {
    /// The player's `type` in a scenario file, in lower case.
    pub name: &'static str,
    /// The name of the player's class in Java.
    pub java_class: &'static str,
    /// The method of the Java `PlayingField` that adds the player.
    pub java_method: &'static str,
    /// The letter that the simulation prints for the player.
    pub glyph: char,
    /// The keys that add the player in the editor, separated by spaces. Use capital letters, because
    /// lower-case ones such as `q` and `r` are commands on other screens.
    pub editor_keys: &'static str,
}

/// The fields of a [`Role`], each with its key in a scenario file.
#[derive(Default)]
pub(super) struct RoleValues<'a> {
    pub points: Vec<(&'static str, &'a mut Point)>,
    pub speeds: Vec<(&'static str, &'a mut f64)>,
}

impl Role {
    /// One role of each kind, with the values that the editor gives a new player. Each point is an
    /// offset from the player's start. The file readers copy a template and overwrite its values.
    pub(crate) const TEMPLATES: &[Self] = &[
        Self::Quarterback {
            stop: Point::new(0.0, -1.0),
            throw_to: Point::new(0.0, 4.0),
            throw_speed: 3.0,
        },
        Self::Receiver {
            intermediate: Point::new(0.0, 2.0),
            stop: Point::new(2.0, 4.0),
        },
        Self::Defender,
    ];

    pub(crate) const fn names(&self) -> RoleNames {
        match self {
            Self::Quarterback { .. } => RoleNames {
                name: "quarterback",
                java_class: "Quarterback",
                java_method: "addQuarterback",
                glyph: 'Q',
                editor_keys: "Q",
            },
            Self::Receiver { .. } => RoleNames {
                name: "receiver",
                java_class: "Receiver",
                java_method: "addReceiver",
                glyph: 'R',
                editor_keys: "R",
            },
            Self::Defender => RoleNames {
                name: "defender",
                java_class: "Defender",
                java_method: "addDefender",
                glyph: 'D',
                editor_keys: "D",
            },
        }
    }

    /// Lists the role's points and speeds, in the order of the arguments of its Java method.
    pub(super) fn values_mut(&mut self) -> RoleValues<'_> {
        match self {
            Self::Quarterback {
                stop,
                throw_to,
                throw_speed,
            } => RoleValues {
                points: vec![("stop", stop), ("throw_to", throw_to)],
                speeds: vec![("throw_speed", throw_speed)],
            },
            Self::Receiver { intermediate, stop } => RoleValues {
                points: vec![("intermediate", intermediate), ("stop", stop)],
                speeds: vec![],
            },
            Self::Defender => RoleValues::default(),
        }
    }

    /// Adds a player with this role to the simulation.
    pub(super) fn add_to(
        self,
        field: &mut PlayingField,
        index: usize,
        start: Point,
        speed: f64,
    ) -> Result<(), SetupError> {
        match self {
            Self::Quarterback {
                stop,
                throw_to,
                throw_speed,
            } => field.add_quarterback(index, start, stop, throw_to, speed, throw_speed),
            Self::Receiver { intermediate, stop } => {
                field.add_receiver(index, start, intermediate, stop, speed)
            }
            Self::Defender => field.add_defender(index, start, speed),
        }
    }

    /// Returns the player's `type` in a scenario file.
    pub fn name(&self) -> &'static str {
        self.names().name
    }

    /// Returns the method of the course's Java `PlayingField` that adds such a player.
    pub fn java_method(&self) -> &'static str {
        self.names().java_method
    }

    /// Returns the first of the [templates](Self::TEMPLATES) whose names pass the test.
    pub(crate) fn find(is_wanted: impl Fn(RoleNames) -> bool) -> Option<Self> {
        let mut templates = Self::TEMPLATES.iter().copied();
        templates.find(|role| is_wanted(role.names()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::PlayerSetup;

    #[test]
    fn each_role_has_its_own_glyph_and_the_simulation_prints_that_glyph() {
        let mut taken = vec!['B', 'O', 'E'];
        for &role in Role::TEMPLATES {
            let glyph = role.names().glyph;
            assert!(glyph.is_ascii_uppercase(), "{glyph} is not from A to Z");
            assert!(!taken.contains(&glyph), "{glyph} is already in use");
            taken.push(glyph);

            let mut player = PlayerSetup::new(0, Point::default(), 1.0, role);
            for (_, point) in player.points_mut() {
                *point = Point::default();
            }
            let mut field = PlayingField::new(1, 1, 1).unwrap();
            player.add_to(&mut field).unwrap();
            assert_eq!(field.players().next().unwrap().glyph(), glyph);
        }
    }
}
