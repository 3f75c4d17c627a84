//! Playing a puzzle's set-ups: one, or every one to find its par.

use itertools::Itertools;

use super::{FreePoint, FreeValues, GameEnd, Puzzle};
use crate::cancel::Cancel;
use crate::game::Game;
use crate::sim::{Rules, World};

/// The most work spent on a par. A unit is one round of a player, or one turn of a square of the map.
const MAX_WORK: usize = 200_000_000;
/// What setting a game up counts as, for each of its players or squares.
const SETTING_UP: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Par {
    Rounds(usize),
    BeingWorkedOut,
    /// No set-up reaches the goal.
    Impossible,
    PastTheLimitOfWork,
}

/// How it ends, unless it runs into the round limit, and after how many rounds.
fn play(game: &Game) -> (Option<GameEnd>, usize) {
    match game {
        Game::Play(scenario) => scenario.to_field().map_or((None, 0), |mut field| {
            (
                field.play_to_end().ok().map(GameEnd::Play),
                field.rounds_played(),
            )
        }),
        Game::Battle(map) => {
            let mut world = World::new(map, Rules::default());
            while world.outcome().is_none() {
                world.play_turn(&mut |_| {});
            }
            (world.outcome().map(GameEnd::Battle), world.turns_played())
        }
    }
}

impl Puzzle {
    /// The rounds that these values take to reach the goal, if they are allowed and do.
    pub fn score(&self, values: &FreeValues) -> Option<usize> {
        let (ending, rounds) = play(&self.game_with(values)?);
        (ending == Some(self.goal)).then_some(rounds)
    }

    /// Each set-up once. Some that are not allowed, with two entities on one square, are among them.
    pub fn all_set_ups(&self) -> impl Iterator<Item = FreeValues> {
        let cells_of = |free: &FreePoint| {
            free.cells()
                .map(|cell| [cell.column, cell.row])
                .collect_vec()
        };
        let placings: Box<dyn Iterator<Item = Vec<[usize; 2]>>> = match &self.start {
            // The free entities are all alike, and share one rectangle.
            Game::Battle(_) => Box::new(
                cells_of(&self.free_points[0])
                    .into_iter()
                    .combinations(self.free_points.len()),
            ),
            Game::Play(_) => Box::new(
                self.free_points
                    .iter()
                    .map(cells_of)
                    .multi_cartesian_product(),
            ),
        };
        let players = self.opening_values().indices.len();
        placings.flat_map(move |cells| {
            (0..players)
                .permutations(players)
                .map(move |indices| FreeValues {
                    cells: cells.clone(),
                    indices,
                })
        })
    }

    /// `None` if it was cancelled.
    pub fn find_par(&self, cancel: Cancel<'_>) -> Option<Par> {
        let size = match &self.start {
            Game::Play(scenario) => scenario.players.len(),
            Game::Battle(map) => map.width() * map.height(),
        };
        let (mut best, mut work) = (None, 0);
        for values in self.all_set_ups() {
            if cancel.is_requested() {
                return None;
            }
            if work > MAX_WORK {
                return Some(Par::PastTheLimitOfWork);
            }
            let (ending, rounds) = self
                .game_with(&values)
                .map_or((None, 0), |game| play(&game));
            if ending == Some(self.goal) && best.is_none_or(|best| rounds < best) {
                best = Some(rounds);
            }
            work += size * (SETTING_UP + rounds);
        }
        Some(best.map_or(Par::Impossible, Par::Rounds))
    }
}
