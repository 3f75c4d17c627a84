//! Changes from one grid to the next that no order of play, and no choice of targets, could bring.

use tefball::{Cell, Side};

use super::Cells;
use super::grids::EMPTY;

/// An enemy further off than this cannot be adjacent even after both have marched.
const REACH: usize = 3;

pub fn why(before: &Cells, after: &Cells) -> Option<String> {
    let is_known = |glyph: &char| [EMPTY, Side::Orcs.glyph(), Side::Elves.glyph()].contains(glyph);
    if let Some(glyph) = after.iter().flatten().find(|glyph| !is_known(glyph)) {
        return Some(format!(
            "a square holds `{glyph}`, which is neither an orc nor an elf"
        ));
    }
    let step = Step { before, after };
    let sides = [Side::Orcs, Side::Elves];
    let checks = [
        Step::growth,
        Step::leap,
        Step::disappearance,
        Step::idleness,
    ];
    checks
        .iter()
        .find_map(|check| sides.iter().find_map(|&side| check(&step, side)))
}

struct Step<'a> {
    before: &'a Cells,
    after: &'a Cells,
}

impl Step<'_> {
    fn growth(&self, side: Side) -> Option<String> {
        let (before, after) = (
            squares(self.before, side).count(),
            squares(self.after, side).count(),
        );
        (after > before).then(|| {
            format!(
                "the army of `{}` has grown from {before} to {after}",
                side.glyph()
            )
        })
    }

    /// Gives each entity one of its own to have come from, starting at the rear of the army.
    fn leap(&self, side: Side) -> Option<String> {
        let mut unclaimed = self.before.clone();
        let mut arrivals: Vec<Cell> = squares(self.after, side).collect();
        if side == Side::Elves {
            arrivals.reverse();
        }
        for square in arrivals {
            let behind = self.ahead(side.enemy(), square);
            let Some(origin) = behind
                .into_iter()
                .chain([square])
                .find(|&origin| holds(&unclaimed, origin, side))
            else {
                return Some(format!(
                    "{} has neither held that square nor marched one step to it",
                    name(side, square)
                ));
            };
            unclaimed[origin.row][origin.column] = EMPTY;
        }
        None
    }

    fn disappearance(&self, side: Side) -> Option<String> {
        let is_gone = |&square: &Cell| {
            !self
                .ahead(side, square)
                .into_iter()
                .chain([square])
                .any(|place| holds(self.after, place, side))
        };
        if let Some(square) = self.out_of_reach(side).find(is_gone) {
            return Some(format!(
                "{} is gone, with no enemy near it",
                name(side, square)
            ));
        }
        let (safe, left) = (
            self.out_of_reach(side).count(),
            squares(self.after, side).count(),
        );
        (left < safe).then(|| {
            format!(
                "{safe} of the army of `{}` had no enemy near them, but only {left} are left",
                side.glyph()
            )
        })
    }

    /// If no one at all has moved, the program may only be showing the same turn again.
    fn idleness(&self, side: Side) -> Option<String> {
        let mut pairs = self
            .before
            .iter()
            .flatten()
            .zip(self.after.iter().flatten());
        let someone_marched = pairs.any(|(&before, &after)| before == EMPTY && after != EMPTY);
        let is_idle = |&square: &Cell| {
            self.ahead(side, square).is_some_and(|ahead| {
                self.before[ahead.row][ahead.column] == EMPTY && !holds(self.after, ahead, side)
            })
        };
        let square = self
            .out_of_reach(side)
            .find(is_idle)
            .filter(|_| someone_marched)?;
        Some(format!(
            "{} has not marched, with nothing to hold it",
            name(side, square)
        ))
    }

    fn out_of_reach(&self, side: Side) -> impl Iterator<Item = Cell> {
        squares(self.before, side).filter(move |square| {
            let rows = self
                .before
                .iter()
                .take(square.row + REACH + 1)
                .skip(square.row.saturating_sub(REACH));
            let mut around = rows.flat_map(|row| {
                row.iter()
                    .take(square.column + REACH + 1)
                    .skip(square.column.saturating_sub(REACH))
            });
            !around.any(|&glyph| glyph == side.enemy().glyph())
        })
    }

    fn ahead(&self, side: Side, square: Cell) -> Option<Cell> {
        side.ahead(square, self.before[0].len(), self.before.len())
    }
}

fn holds(cells: &Cells, square: Cell, side: Side) -> bool {
    cells[square.row][square.column] == side.glyph()
}

fn squares(cells: &Cells, side: Side) -> impl Iterator<Item = Cell> {
    let all = (0..cells.len())
        .flat_map(|row| (0..cells[row].len()).map(move |column| Cell::new(column, row)));
    all.filter(move |&square| holds(cells, square, side))
}

fn name(side: Side, square: Cell) -> String {
    format!("the {} at ({}/{})", side.glyph(), square.row, square.column)
}
