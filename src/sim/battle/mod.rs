//! Orcs vs. elves: a battle on a grid.

mod entity;
mod event;
mod event_json;
mod grid;
mod map;
mod outcome;
mod rules;
mod world;

pub use entity::{Entity, Side};
pub use event::{BattleEvent, Hold};
pub use map::Map;
pub use outcome::Outcome;
pub use rules::Rules;
pub use world::World;
