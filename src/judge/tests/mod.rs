//! What the judge's tests share.

mod legal_battles;
mod models;
mod suite;

use super::compare;
use super::mistakes::{
    self, BattleModel, Choices, LegalVariant, MistakeSet, MistakeVariant, PlayModel,
};
use super::transcript::Trace;
use crate::game::Game;
use crate::sim::Rules;

/// What a program with these mistakes would print.
fn printed(
    game: &Game,
    mistakes: &[MistakeVariant],
    choices: Choices,
    legal_variant: LegalVariant,
) -> Trace {
    let most = compare::expected(game, false).unwrap().frames + 100;
    match game {
        Game::Play(scenario) => mistakes::trace_of(
            &mut PlayModel::new(scenario, MistakeSet::of(mistakes), choices),
            most,
        ),
        Game::Battle(map) => mistakes::trace_of(
            &mut BattleModel::new(map, MistakeSet::of(mistakes), legal_variant),
            most,
        ),
    }
}

fn printed_with(game: &Game, mistakes: &[MistakeVariant]) -> Trace {
    printed(game, mistakes, Choices::default(), Rules::default().into())
}
