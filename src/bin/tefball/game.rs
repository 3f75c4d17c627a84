//! The one place that knows which games there are.

use tefball::input::{Scenario, Setup};
use tefball::{Map, PlayingField, Rules};

use crate::editor::Draft;
use crate::export;
use crate::replay::{BattleReplay, PlayReplay, Replay};

/// The set-up of a game, as plain data.
#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Play(Scenario),
    Battle(Map),
}

impl Game {
    pub fn from_setup(setup: &Setup) -> Result<Self, String> {
        match setup {
            Setup::Play(scenario) => Ok(Self::Play(scenario.clone())),
            Setup::Battle(map) => Ok(Self::Battle(map.clone())),
            _ => Err("this kind of game cannot be shown".into()),
        }
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Play(scenario) => scenario
                .name
                .as_deref()
                .filter(|name| !name.trim().is_empty()),
            Self::Battle(_) => None,
        }
    }

    /// Plays the game through, so that any moment of it can be shown.
    pub fn record(&self, rules: Rules) -> Result<Box<dyn Replay>, String> {
        Ok(match self {
            Self::Play(scenario) => Box::new(PlayReplay::new(
                field_of(scenario)?,
                scenario.description.clone(),
            )),
            Self::Battle(map) => Box::new(BattleReplay::new(map, rules)),
        })
    }

    /// The field to make a throw map of.
    pub fn field(&self) -> Result<PlayingField, String> {
        match self {
            Self::Play(scenario) => field_of(scenario),
            Self::Battle(_) => {
                Err("a battle has no throws; only a play of Tefball has a throw map".into())
            }
        }
    }

    pub fn draft(&self) -> &dyn Draft {
        match self {
            Self::Play(scenario) => scenario,
            Self::Battle(map) => map,
        }
    }

    pub fn draft_mut(&mut self) -> &mut dyn Draft {
        match self {
            Self::Play(scenario) => scenario,
            Self::Battle(map) => map,
        }
    }

    /// The game as it is saved.
    pub fn to_text(&self) -> String {
        match self {
            Self::Play(scenario) => export::scenario::to_json(scenario),
            Self::Battle(map) => export::map::to_text(map),
        }
    }

    /// The usual extension of a saved game.
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Play(_) => "json",
            Self::Battle(_) => "txt",
        }
    }
}

pub fn field_of(scenario: &Scenario) -> Result<PlayingField, String> {
    scenario.to_field().map_err(|error| error.to_string())
}
