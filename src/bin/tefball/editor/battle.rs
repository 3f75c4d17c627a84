//! Editing a battle map.

use tefball::{Map, Rules, Side, World};

use super::{Draft, Edit, Entry, Hand, Sheet, SheetError};
use crate::replay::{Roster, Row, Scene, battle_board, piece_of};

fn side_of(glyph: Option<char>) -> Side {
    if glyph == Some(Side::Elves.glyph()) {
        Side::Elves
    } else {
        Side::Orcs
    }
}

impl Draft for Map {
    fn size(&self) -> (usize, usize) {
        (self.width(), self.height())
    }

    fn scene(&self, hand: &Hand) -> Scene {
        let pieces = World::new(self, Rules::default())
            .entities()
            .map(piece_of)
            .collect();
        let mut board = battle_board(self.width(), self.height(), pieces);
        board.selected = hand
            .selected
            .and_then(|id| board.pieces.get(id))
            .map(|piece| piece.cell);
        let numbers = |side: Side| self.occupants().filter(|(_, found)| *found == side).count();
        let rows = [
            format!("O orcs   {}", numbers(Side::Orcs)),
            format!("E elves  {}", numbers(Side::Elves)),
            format!("size     {} x {}", self.width(), self.height()),
            format!("cursor   ({}/{})", hand.cursor.row, hand.cursor.column),
            format!("brush    {}", side_of(hand.brush).glyph()),
        ];
        Scene {
            focus: hand.cursor,
            selectable: (0..board.pieces.len()).collect(),
            verdict: None,
            status: Vec::new(),
            roster: Roster {
                title: "World",
                rows: rows.map(Row::plain).into(),
                focus: 0,
            },
            inspector: None,
            board,
        }
    }

    fn point_at_selection(&self, hand: &mut Hand) {
        if let Some((square, _)) = hand.selected.and_then(|id| self.occupants().nth(id)) {
            hand.cursor = square;
        }
    }

    fn apply(&mut self, edit: Edit, hand: &mut Hand) -> Result<(), String> {
        if let Edit::Add(glyph) = edit {
            hand.brush = Some(glyph);
        }
        if edit == Edit::Remove {
            self.point_at_selection(hand);
        }
        let occupant = match edit {
            Edit::Add(_) | Edit::Touch | Edit::Press | Edit::Drag => Some(side_of(hand.brush)),
            Edit::Remove | Edit::Erase => None,
            Edit::SetPoint(_) | Edit::Nudge(..) | Edit::Hasten(_) | Edit::Reorder(_) => {
                return Ok(());
            }
        };
        // Ids follow reading order, so any change may renumber them.
        hand.selected = None;
        self.set(hand.cursor, occupant)
            .map_err(|error| error.to_string())
    }

    fn entries(&self, _: Sheet, _: &Hand) -> Result<Vec<Entry>, String> {
        Ok(vec![
            Entry::new("width", self.width()),
            Entry::new("height", self.height()),
        ])
    }

    fn submit(
        &mut self,
        _: Sheet,
        entries: &[Entry],
        _: &Hand,
    ) -> Result<Option<String>, SheetError> {
        let mut resized = Self::new(entries[0].whole_number()?, entries[1].whole_number()?)?;
        let lost = self
            .occupants()
            .filter(|&(square, side)| resized.set(square, Some(side)).is_err())
            .count();
        *self = resized;
        Ok((lost > 0)
            .then(|| format!("Removed {lost} who stood outside the new size; u undoes it.")))
    }
}
