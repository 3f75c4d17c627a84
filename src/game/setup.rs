//! The set-up of either game.

use super::{Kind, map_file, scenario_file};
use crate::input::{MAX_FILE_BYTES, PlayerSetup, Scenario, Setup};
use crate::sim::{Map, PlayingField};
use crate::text::exact;

/// The set-up of a game, as plain data.
#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Play(Scenario),
    Battle(Map),
}

impl Game {
    /// Returns an empty game of the size that the course uses.
    pub fn blank(kind: Kind) -> Self {
        match kind {
            Kind::Play => Self::Play(Scenario::new(16, 12)),
            Kind::Battle => {
                Self::Battle(Map::new(Map::MIN_SIDE, Map::MIN_SIDE).expect("the course's size"))
            }
        }
    }

    pub fn from_setup(setup: Setup) -> Self {
        match setup {
            Setup::Play(scenario) => Self::Play(scenario),
            Setup::Battle(map) => Self::Battle(map),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Play(_) => Kind::Play,
            Self::Battle(_) => Kind::Battle,
        }
    }

    /// Returns the number of columns and the number of rows.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Play(scenario) => (scenario.width + 1, scenario.height + 1),
            Self::Battle(map) => (map.width(), map.height()),
        }
    }

    /// The number of players or entities.
    pub fn population(&self) -> usize {
        match self {
            Self::Play(scenario) => scenario.players.len(),
            Self::Battle(map) => map.occupants().count(),
        }
    }

    pub fn name(&self) -> Option<&str> {
        self.scenario()?
            .name
            .as_deref()
            .filter(|name| !name.trim().is_empty())
    }

    pub fn description(&self) -> Option<&str> {
        self.scenario()?.description.as_deref()
    }

    pub fn scenario(&self) -> Option<&Scenario> {
        match self {
            Self::Play(scenario) => Some(scenario),
            Self::Battle(_) => None,
        }
    }

    /// Returns the simulation from which a throw map is made. It fails for a battle.
    pub fn field(&self) -> Result<PlayingField, String> {
        let no_throws = "a battle has no throws; only a play of Tefball has a throw map";
        Ok(field_of(self.scenario().ok_or(no_throws)?))
    }

    /// Returns the text of the file in which the game is saved.
    pub fn to_text(&self) -> String {
        match self {
            Self::Play(scenario) => scenario_file::to_json(scenario),
            Self::Battle(map) => map_file::to_text(map),
        }
    }

    /// Like [`to_text`](Self::to_text), unless the file would be too large to open again.
    pub fn to_readable_text(&self) -> Result<String, String> {
        let text = self.to_text();
        match text.len().saturating_sub(MAX_FILE_BYTES) {
            0 => Ok(text),
            excess => Err(format!(
                "the file would be {excess} bytes past the limit of 1 MiB; shorten the name or the description"
            )),
        }
    }

    /// Returns the text for a recovery file, which must always be small enough to open. If the name
    /// and description make it too large, they are left out and returned separately.
    pub fn to_recoverable_text(&self) -> (String, Option<String>) {
        match self {
            Self::Play(scenario) if self.to_readable_text().is_err() => {
                let mut bare = scenario.clone();
                let words =
                    [bare.name.take(), bare.description.take()].map(Option::unwrap_or_default);
                (scenario_file::to_json(&bare), Some(words.join("\n")))
            }
            _ => (self.to_text(), None),
        }
    }

    /// Estimates the memory that the game uses, in bytes.
    pub fn bytes(&self) -> usize {
        let on_the_heap = match self {
            Self::Play(scenario) => {
                let texts = [&scenario.name, &scenario.description]
                    .into_iter()
                    .flatten();
                size_of_val(&scenario.players[..]) + texts.map(String::len).sum::<usize>()
            }
            Self::Battle(map) => map.width() * map.height(),
        };
        size_of::<Self>() + on_the_heap
    }
}

/// Sets up the simulation of a play. The line-up may still be invalid.
///
/// # Panics
/// If a value is out of range. The file readers and the editor refuse such values, so no scenario in
/// the program has one.
pub fn field_of(scenario: &Scenario) -> PlayingField {
    scenario
        .to_field()
        .expect("the readers and the editor check every value")
}

/// Returns the arguments of the Java `add` method for a player, with all their digits.
pub fn java_arguments(player: PlayerSetup) -> Vec<String> {
    let points = player
        .points()
        .into_iter()
        .flat_map(|(_, point)| [point.column, point.row]);
    let numbers = points.chain(player.speeds().into_iter().map(|(_, speed)| speed));
    [player.index.to_string()]
        .into_iter()
        .chain(numbers.map(exact))
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::export::java;
    use crate::files::{OpenFile, Origin};
    use crate::test_support::strategies::{maps, seeded};
    use crate::test_support::{awkward_scenarios, game_of};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_saved_game_reads_back_the_same(game in prop_oneof![awkward_scenarios().prop_map(Game::Play), maps().prop_map(Game::Battle)]) {
            prop_assert_eq!(game_of(&game.to_text()), game);
        }

    }

    #[test]
    fn a_scenario_just_under_the_limit_is_not_saved_just_over_it() {
        let player = r#"{"type":"defender","start":[1,1],"speed":1}"#;
        let with = |description: &str| {
            format!(
                r#"{{"description":"{description}","width":9,"height":9,"players":[{}]}}"#,
                [player; 500].join(",")
            )
        };
        let full = with(&"x".repeat(MAX_FILE_BYTES - with("").len()));
        let game = game_of(&full);
        assert_eq!(game_of(&game.to_readable_text().unwrap()), game);

        // An `é` is one byte in Windows-1252, but two bytes when it is saved as UTF-8.
        let accented: Vec<u8> = full
            .bytes()
            .map(|byte| if byte == b'x' { 0xe9 } else { byte })
            .collect();
        let Game::Play(scenario) = OpenFile::parse(accented.into(), Origin::StandardInput)
            .unwrap()
            .pick(None)
            .unwrap()
            .game
        else {
            panic!()
        };
        assert!(java::to_test(&scenario, "T", None).unwrap().len() < MAX_FILE_BYTES);
        assert!(
            Game::Play(scenario)
                .to_readable_text()
                .unwrap_err()
                .contains("past the limit of 1 MiB")
        );
    }
}
