//! Quick checks for changes between two grids that are illegal in any order of play and with any
//! hit points.

use foldhash::HashSet;

use crate::judge::transcript::Frame;
use crate::sim::{Cell, Side};

/// An enemy further off than this cannot be adjacent even after both have marched.
pub const REACH: usize = 3;
pub const SIDES: [Side; 2] = [Side::Orcs, Side::Elves];

/// The way in which a grid breaks the rules. A `Cell` is where the entity stood before the turn,
/// unless the variant says otherwise.
#[derive(Clone, Debug, PartialEq)]
pub enum Violation {
    /// The first grid is not the map. It is not the map after one turn either, for the reason
    /// inside.
    NotTheMap(Box<Violation>),
    UnknownGlyph(char),
    Growth(Side),
    /// Someone is on this square after the turn, and cannot have got there.
    Leap(Side, Cell),
    Vanishing(Side, Cell),
    Idleness(Side, Cell),
    MarchPastEnemy(Side, Cell),
    /// The entity has disappeared, but it cannot have lost all its hit points yet.
    FallTooSoon(Side, Cell),
    /// Someone in the fight around this square should have fallen, but no one did.
    NoFall(Cell),
    /// No legal order of play gives the outcome of the fight around this square.
    Fight(Cell),
    Unexplained,
}

impl Violation {
    pub fn square(&self) -> Option<Cell> {
        match *self {
            Self::NotTheMap(ref inner) => inner.square(),
            Self::Leap(_, square)
            | Self::Vanishing(_, square)
            | Self::Idleness(_, square)
            | Self::MarchPastEnemy(_, square)
            | Self::FallTooSoon(_, square)
            | Self::NoFall(square)
            | Self::Fight(square) => Some(square),
            Self::UnknownGlyph(_) | Self::Growth(_) | Self::Unexplained => None,
        }
    }
}

pub fn are_adjacent(one: Cell, other: Cell, has_diagonals: bool) -> bool {
    let (across, down) = (
        one.column.abs_diff(other.column),
        one.row.abs_diff(other.row),
    );
    across.max(down) == 1 && (has_diagonals || across + down == 1)
}

/// The squares up to `reach` away in each direction, some of which may lie beyond the world.
pub fn around(square: Cell, reach: usize) -> impl Iterator<Item = Cell> {
    let span = move |middle: usize| middle.saturating_sub(reach)..=middle + reach;
    span(square.row)
        .flat_map(move |row| span(square.column).map(move |column| Cell::new(column, row)))
}

/// Whether any enemies are adjacent.
pub fn has_contact(grid: &Frame, has_diagonals: bool) -> bool {
    let is_beside_an_elf = |orc: Cell| {
        around(orc, 1)
            .any(|other| are_adjacent(orc, other, has_diagonals) && holds(grid, other, Side::Elves))
    };
    grid.cells_of(Side::Orcs.glyph()).any(is_beside_an_elf)
}

pub fn holds(grid: &Frame, square: Cell, side: Side) -> bool {
    grid.glyph_at(square) == Some(side.glyph())
}

/// The squares of the entities of `side` that no enemy can get next to in the next turn.
pub fn out_of_reach(grid: &Frame, side: Side) -> impl Iterator<Item = Cell> {
    let squares = grid.cells_of(side.glyph());
    squares
        .filter(move |&square| !around(square, REACH).any(|other| holds(grid, other, side.enemy())))
}

pub fn first(before: &Frame, after: &Frame, has_diagonals: bool) -> Option<Violation> {
    if let Some(mark) = after
        .marks
        .iter()
        .find(|mark| SIDES.iter().all(|side| side.glyph() != mark.glyph))
    {
        return Some(Violation::UnknownGlyph(mark.glyph));
    }
    let step = GridPair {
        before,
        after,
        has_diagonals,
    };
    let checks = [
        GridPair::growth,
        GridPair::leap,
        GridPair::vanishing,
        GridPair::march_past_enemy,
        GridPair::idleness,
    ];
    checks
        .iter()
        .find_map(|check| SIDES.iter().find_map(|&side| check(&step, side)))
}

struct GridPair<'a> {
    before: &'a Frame,
    after: &'a Frame,
    has_diagonals: bool,
}

impl GridPair<'_> {
    fn growth(&self, side: Side) -> Option<Violation> {
        let numbers = |grid: &Frame| grid.cells_of(side.glyph()).count();
        (numbers(self.after) > numbers(self.before)).then_some(Violation::Growth(side))
    }

    /// Finds an entity that cannot have reached its square. Each entity in the new grid is matched
    /// with a different one in the old grid, starting at the rear of the army.
    fn leap(&self, side: Side) -> Option<Violation> {
        let mut unclaimed: HashSet<Cell> = self.before.cells_of(side.glyph()).collect();
        let mut arrivals: Vec<Cell> = self.after.cells_of(side.glyph()).collect();
        if side == Side::Elves {
            arrivals.reverse();
        }
        let mut has_an_origin = |square: Cell| {
            self.behind(side, square)
                .into_iter()
                .chain([square])
                .any(|origin| unclaimed.remove(&origin))
        };
        arrivals
            .into_iter()
            .find(|&square| !has_an_origin(square))
            .map(|square| Violation::Leap(side, square))
    }

    /// Finds an entity that has disappeared with no enemy near. Each such entity in the old grid is
    /// matched with a different one in the new grid, starting at the rear of the army.
    fn vanishing(&self, side: Side) -> Option<Violation> {
        let mut unclaimed: HashSet<Cell> = self.after.cells_of(side.glyph()).collect();
        let mut safe: Vec<Cell> = out_of_reach(self.before, side).collect();
        if side == Side::Elves {
            safe.reverse();
        }
        let mut is_somewhere = |square: Cell| {
            [square]
                .into_iter()
                .chain(self.ahead(side, square))
                .any(|end| unclaimed.remove(&end))
        };
        safe.into_iter()
            .find(|&square| !is_somewhere(square))
            .map(|square| Violation::Vanishing(side, square))
    }

    fn march_past_enemy(&self, side: Side) -> Option<Violation> {
        let enemy = side.enemy();
        let stood_all_turn = |square: Cell| {
            let could_be_another = self
                .behind(enemy, square)
                .is_some_and(|behind| holds(self.before, behind, enemy));
            holds(self.before, square, enemy)
                && holds(self.after, square, enemy)
                && !could_be_another
        };
        let has_marched = |square: Cell| {
            self.ahead(side, square).is_some_and(|ahead| {
                !holds(self.before, ahead, side) && holds(self.after, ahead, side)
            })
        };
        let was_held = |square: Cell| {
            around(square, 1).any(|other| {
                are_adjacent(square, other, self.has_diagonals) && stood_all_turn(other)
            })
        };
        let mut squares = self.before.cells_of(side.glyph());
        squares
            .find(|&square| has_marched(square) && was_held(square))
            .map(|square| Violation::MarchPastEnemy(side, square))
    }

    fn idleness(&self, side: Side) -> Option<Violation> {
        let is_idle = |&square: &Cell| {
            self.ahead(side, square).is_some_and(|ahead| {
                self.before.glyph_at(ahead).is_none() && !holds(self.after, ahead, side)
            })
        };
        out_of_reach(self.before, side)
            .find(is_idle)
            .map(|square| Violation::Idleness(side, square))
    }

    fn ahead(&self, side: Side, square: Cell) -> Option<Cell> {
        side.ahead(square, self.before.columns, self.before.rows)
    }

    fn behind(&self, side: Side, square: Cell) -> Option<Cell> {
        self.ahead(side.enemy(), square)
    }
}
