//! Puzzles. A puzzle is a game in which the user may change only a few values (the "free" values),
//! and must reach a given ending. Its par is the fewest rounds in which that can be done.

pub mod bundled;
pub mod file;
pub mod solver;

use serde::{Deserialize, Serialize};

use super::{Game, GameEnd};
use crate::sim::{Cell, Point, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub name: String,
    /// The key under which the user's progress is saved: the name of a built-in puzzle, or the full
    /// path of a puzzle file.
    pub key: String,
    pub title: String,
    pub task: String,
    pub hint: Option<String>,
    pub goal: GameEnd,
    pub par: Option<usize>,
    /// The result of the search through all set-ups. Only a built-in puzzle comes with one.
    pub counts: Option<solver::Counts>,
    pub start: Game,
    pub free_points: Vec<FreePoint>,
    /// Whether the user may change the order in which the players act.
    pub has_free_order: bool,
}

/// A player's point or an entity that the user may move to any cell within a rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FreePoint {
    pub subject: Movable,
    pub start: Cell,
    /// The top left and bottom right cells of the rectangle.
    pub corners: [Cell; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Movable {
    /// One point of a player. `player` is an index into the scenario's list, and `point` is an
    /// index into that player's `points()`.
    PlayerPoint {
        player: usize,
        point: usize,
    },
    Entity(Side),
}

/// The values that the user has chosen for one attempt at a puzzle.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(deny_unknown_fields)]
pub struct FreeValues {
    /// The column and row of each free point.
    pub cells: Vec<[usize; 2]>,
    /// The index of each player of the scenario's list. It is empty unless the order is free.
    pub indices: Vec<usize>,
}

impl FreePoint {
    pub fn allows(&self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// Returns the cell in the rectangle that is nearest to `cell`.
    pub fn nearest(&self, cell: Cell) -> Cell {
        let [first, last] = self.corners;
        Cell::new(
            cell.column.clamp(first.column, last.column),
            cell.row.clamp(first.row, last.row),
        )
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [first, last] = self.corners;
        (first.row..=last.row).flat_map(move |row| {
            (first.column..=last.column).map(move |column| Cell::new(column, row))
        })
    }
}

impl FreeValues {
    pub fn cell(&self, number: usize) -> Cell {
        let [column, row] = self.cells[number];
        Cell::new(column, row)
    }

    pub fn put(&mut self, number: usize, cell: Cell) {
        self.cells[number] = [cell.column, cell.row];
    }
}

impl Puzzle {
    /// Returns the free values as they are when the puzzle is first opened.
    pub fn opening_values(&self) -> FreeValues {
        let indices = match &self.start {
            Game::Play(scenario) if self.has_free_order => {
                scenario.players.iter().map(|player| player.index).collect()
            }
            _ => Vec::new(),
        };
        FreeValues {
            cells: self
                .free_points
                .iter()
                .map(|free| [free.start.column, free.start.row])
                .collect(),
            indices,
        }
    }

    /// Returns the puzzle's game with the free values applied, or `None` if the puzzle does not
    /// allow them. Every attempt is built here from the original game, so no attempt can change a
    /// locked value.
    pub fn game_with(&self, values: &FreeValues) -> Option<Game> {
        let mut indices = values.indices.clone();
        indices.sort_unstable();
        let players = if self.has_free_order {
            self.start.population()
        } else {
            0
        };
        if values.cells.len() != self.free_points.len() || !indices.into_iter().eq(0..players) {
            return None;
        }

        let mut game = self.start.clone();
        match &mut game {
            Game::Play(scenario) => scenario
                .players
                .iter_mut()
                .zip(&values.indices)
                .for_each(|(player, &index)| player.index = index),
            Game::Battle(map) => self
                .free_points
                .iter()
                .try_for_each(|free| map.set(free.start, None))
                .ok()?,
        }
        for (number, free) in self.free_points.iter().enumerate() {
            let cell = values.cell(number);
            match (&mut game, free.subject) {
                _ if !free.allows(cell) => return None,
                (Game::Play(scenario), Movable::PlayerPoint { player, point }) => {
                    *scenario.players[player].points_mut()[point].1 = Point::from(cell)
                }
                (Game::Battle(map), Movable::Entity(side)) if map.get(cell).is_none() => {
                    map.set(cell, Some(side)).ok()?
                }
                _ => return None,
            }
        }
        Some(game)
    }

    /// Returns the index in `free_points` of the quarterback's target, if the user may move it.
    pub fn free_target(&self) -> Option<usize> {
        let players = &self.start.scenario()?.players;
        self.free_points.iter().position(|free| match free.subject {
            Movable::PlayerPoint { player, point } => {
                players[player].points()[point].0 == "throw_to"
            }
            Movable::Entity(_) => false,
        })
    }
}
