//! The maps that are played only to learn something about a program.

use itertools::Itertools;

use crate::game::Game;
use crate::judge::grading::{GameOrigin, PlannedGame};
use crate::sim::Side::{self, Elves, Orcs};
use crate::sim::{Cell, Map};

/// Who stands in which row and column.
pub type Placing<'a> = &'a [(Side, usize, usize)];

/// No one can move, so it ends in a ceasefire after ten turns.
pub const STANDSTILL: Placing = &[(Elves, 0, 0), (Orcs, 9, 9)];
/// The elf wins in two turns, whoever strikes first.
pub const DUEL: Placing = &[(Orcs, 1, 5), (Elves, 1, 6)];

/// The game's name lists the entities, so that a student can make the map.
pub fn plan_of(placing: Placing<'_>) -> PlannedGame {
    let entities = placing
        .iter()
        .map(|(side, row, column)| format!("{} at ({row}/{column})", side.glyph()));
    let side_on = |row: usize, column: usize| {
        let entity = placing
            .iter()
            .find(|entity| (entity.1, entity.2) == (row, column));
        entity.map(|entity| entity.0)
    };
    plan_from(&format!("a map with {}", entities.format(", ")), side_on)
}

/// `first` has the top left square, and the sides alternate from there.
pub fn chessboard(first: Side) -> PlannedGame {
    let side_on = |row: usize, column: usize| {
        Some(if (row + column).is_multiple_of(2) {
            first
        } else {
            first.enemy()
        })
    };
    plan_from("a map filled with O and E, like a chessboard", side_on)
}

/// It differs from [`STANDSTILL`] on every square, and still looks the same after one turn.
pub fn orcs_and_one_elf() -> PlannedGame {
    let last = Map::MIN_SIDE - 1;
    let side_on = |row: usize, column: usize| {
        Some(if (row, column) == (last, last) {
            Elves
        } else {
            Orcs
        })
    };
    plan_from("a map filled with O, but for E at (9/9)", side_on)
}

fn plan_from(name: &str, side_on: impl Fn(usize, usize) -> Option<Side>) -> PlannedGame {
    let mut map = Map::new(Map::MIN_SIDE, Map::MIN_SIDE).expect("it is the course's size");
    for (row, column) in (0..Map::MIN_SIDE).cartesian_product(0..Map::MIN_SIDE) {
        map.set(Cell::new(column, row), side_on(row, column))
            .expect("it is on the map");
    }
    PlannedGame::made_up(name, Game::Battle(map), GameOrigin::Probe)
}
