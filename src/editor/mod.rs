//! Editing the starting position of a play or a battle.

mod battle;
mod edit;
mod editable;
mod form;
mod history;
mod play;
mod play_forms;
mod play_queries;
mod play_scene;

pub use edit::{Edit, EditCursor};
pub use editable::Editable;
pub use form::{FormError, FormField, FormKind};
pub use history::History;

use crate::game::Game;

pub fn editable(game: &Game) -> &dyn Editable {
    match game {
        Game::Play(scenario) => scenario,
        Game::Battle(map) => map,
    }
}

pub fn editable_mut(game: &mut Game) -> &mut dyn Editable {
    match game {
        Game::Play(scenario) => scenario,
        Game::Battle(map) => map,
    }
}
