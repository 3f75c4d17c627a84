//! What the judge's tests share.

mod legal_battles;
mod models;
mod suite;

use super::compare;
use super::mistakes::{self, BattleModel, Choices, Fault, Faults, Habits, PlayModel};
use super::transcript::Trace;
use crate::game::Game;
use crate::sim::Rules;

/// What a program with these faults would print.
fn printed(game: &Game, faults: &[Fault], choices: Choices, habits: Habits) -> Trace {
    let most = compare::expected(game, false).unwrap().frames + 100;
    match game {
        Game::Play(scenario) => mistakes::trace_of(
            &mut PlayModel::new(scenario, Faults::of(faults), choices),
            most,
        ),
        Game::Battle(map) => {
            mistakes::trace_of(&mut BattleModel::new(map, Faults::of(faults), habits), most)
        }
    }
}

fn printed_with(game: &Game, faults: &[Fault]) -> Trace {
    printed(game, faults, Choices::default(), Rules::default().into())
}
