//! What a program would print, by the judge's models.

use crate::Rules;
use crate::game::Game;
use crate::judge::compare;
use crate::judge::mistakes::{
    self, BattleModel, Choices, LegalVariant, MistakeSet, MistakeVariant, PlayModel,
};
use crate::judge::transcript::Trace;

/// What a program with these mistakes would print.
pub fn printed(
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

pub fn printed_with(game: &Game, mistakes: &[MistakeVariant]) -> Trace {
    printed(game, mistakes, Choices::default(), Rules::default().into())
}
