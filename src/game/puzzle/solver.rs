//! Scoring one attempt at a puzzle, and trying every possible attempt to count those that win.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{FreePoint, FreeValues, Puzzle};
use crate::cancel::Cancel;
use crate::game::{Game, GameEnd};
use crate::sim::{Rules, World};

/// The search gives up after this much work. Playing one round costs one unit for each
/// player, or for each square of a map.
const MAX_WORK: usize = 200_000_000;
/// Setting up a game is counted as the same work as playing this many rounds.
const SET_UP_WORK: usize = 10;

/// How many set-ups a puzzle has, and how many of them reach the goal.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Counts {
    pub set_ups: usize,
    /// The number of winning set-ups, by the number of rounds that they take.
    pub wins_by_length: BTreeMap<usize, usize>,
}

impl Counts {
    pub fn wins(&self) -> usize {
        self.wins_by_length.values().sum()
    }

    /// Returns the fewest rounds of any win, or `None` if no set-up wins.
    pub fn par(&self) -> Option<usize> {
        self.wins_by_length.keys().next().copied()
    }
}

/// The state of the search through a puzzle's set-ups.
#[derive(Clone, Debug, PartialEq)]
pub enum Search {
    Running,
    Done(Counts),
    /// The puzzle has too many set-ups to try.
    GaveUp,
}

impl Search {
    pub fn counts(&self) -> Option<&Counts> {
        match self {
            Self::Done(counts) => Some(counts),
            Self::Running | Self::GaveUp => None,
        }
    }
}

/// Plays a game, and returns its ending and its number of rounds. The ending is `None` if the game
/// reaches the round limit.
pub fn play(game: &Game) -> (Option<GameEnd>, usize) {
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
    /// Returns the number of rounds that these values take to reach the goal. It is `None` if they
    /// are not allowed, or do not reach the goal.
    pub fn score(&self, values: &FreeValues) -> Option<usize> {
        let (ending, rounds) = play(&self.game_with(values)?);
        (ending == Some(self.goal)).then_some(rounds)
    }

    /// Returns every combination of the free values. Some may put two entities on one square, and
    /// `game_with` refuses those.
    pub fn all_set_ups(&self) -> impl Iterator<Item = FreeValues> {
        let cells_of = |free: &FreePoint| {
            free.cells()
                .map(|cell| [cell.column, cell.row])
                .collect_vec()
        };
        let placings: Box<dyn Iterator<Item = Vec<[usize; 2]>>> = match &self.start {
            // The free entities are interchangeable and share one rectangle, so only the set of
            // squares matters.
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

    /// Tries every set-up. Returns `None` if the search was cancelled.
    pub fn search(&self, cancel: Cancel<'_>) -> Option<Search> {
        let size = match &self.start {
            Game::Play(scenario) => scenario.players.len(),
            Game::Battle(map) => map.width() * map.height(),
        };
        let (mut counts, mut work) = (Counts::default(), 0);
        for values in self.all_set_ups() {
            if cancel.is_requested() {
                return None;
            }
            work += size * SET_UP_WORK;
            if work > MAX_WORK {
                return Some(Search::GaveUp);
            }
            let Some(game) = self.game_with(&values) else {
                continue;
            };
            let (ending, rounds) = play(&game);
            counts.set_ups += 1;
            if ending == Some(self.goal) {
                *counts.wins_by_length.entry(rounds).or_default() += 1;
            }
            work += size * rounds;
        }
        Some(Search::Done(counts))
    }
}
