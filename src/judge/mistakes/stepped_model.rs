//! A model that is played move by move, so that a mistake's game can be watched like any other.

use super::{BattleModel, Choices, Mistake, MistakeSet, Model, PlayModel};
use crate::game::Game;
use crate::judge::transcript::PrintedEnding;
use crate::sim::{Cell, Point, Rules};

/// One move of a model. `id` is the same id that the simulation gives that object.
#[derive(Clone, Copy)]
pub struct ModelMove {
    pub id: usize,
    pub from: Point,
    pub to: Point,
    /// The id of the entity that was attacked, and its hit points afterwards.
    pub attack: Option<(usize, i32)>,
}

#[derive(Clone, Copy)]
pub struct ModelPiece {
    pub id: usize,
    pub glyph: char,
    pub point: Point,
    /// The cell that the mistaken program would draw it in. It is `None` if that cell has a
    /// negative row or column.
    pub cell: Option<Cell>,
    pub hit_points: Option<i32>,
}

#[derive(Clone)]
pub enum SteppedModel {
    Play(PlayModel),
    Battle(BattleModel),
}

impl SteppedModel {
    pub fn new(game: &Game, mistake: Mistake, rules: Rules) -> Self {
        let mistakes = MistakeSet::of(&[mistake.into()]);
        match game {
            Game::Play(scenario) => {
                Self::Play(PlayModel::new(scenario, mistakes, Choices::default()))
            }
            Game::Battle(map) => {
                Self::Battle(BattleModel::new(map, mistakes, rules.into()).with_its_start_judged())
            }
        }
    }

    pub fn play_round(&mut self) -> Vec<ModelMove> {
        match self {
            Self::Play(model) => model.play_recorded_round(),
            Self::Battle(model) => model.play_recorded_turn(),
        }
    }

    pub fn pieces(&self) -> Vec<ModelPiece> {
        match self {
            Self::Play(model) => model.pieces(),
            Self::Battle(model) => model.pieces(),
        }
    }

    pub fn ending(&self) -> Option<PrintedEnding> {
        match self {
            Self::Play(model) => model.ending(),
            Self::Battle(model) => model.ending(),
        }
    }
}
