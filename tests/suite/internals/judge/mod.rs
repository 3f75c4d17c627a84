//! What the judge's tests share.

mod advice;
mod endings;
mod legal_battles;
mod models;
mod separate;
mod suite;

use tefball::Rules;
use tefball::internals::game::Game;
use tefball::internals::judge::compare;
use tefball::internals::judge::mistakes::{
    self, BattleModel, Choices, LegalVariant, MistakeSet, MistakeVariant, PlayModel,
};
use tefball::internals::judge::transcript::Trace;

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
