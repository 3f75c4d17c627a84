//! Editing a battle map.

use super::{Draft, Edit, Entry, Hand, Sheet, SheetError};
use crate::replay::census;
use crate::scene::{Board, Ground, Piece, Roster, Scene, Sentence, Team, sentence};
use crate::sim::{Map, Rules, Side, World};

fn brush(hand: &Hand) -> Side {
    if hand.brush == Some(Team::Elves) {
        Side::Elves
    } else {
        Side::Orcs
    }
}

impl Draft for Map {
    fn scene(&self, hand: &Hand) -> Scene {
        let world = World::new(self, Rules::default());
        let mut board = Board::empty(Ground::Slate, self.width(), self.height());
        board.pieces = world.entities().map(Piece::from).collect();
        board.selected = hand.selected;
        let notes = vec![
            format!("Size {} x {}", self.width(), self.height()),
            format!(
                "Row {}, column {}; brush {}",
                hand.cursor.row,
                hand.cursor.column,
                brush(hand).glyph()
            ),
            "Orcs march down and right,".into(),
            "and elves up and left.".into(),
        ];
        let key = |team: Team| Sentence::name(team, team.glyph());
        Scene {
            selectable: (0..board.pieces.len()).collect(),
            story: sentence![
                key(Team::Orcs),
                " or ",
                key(Team::Elves),
                " paints at the cursor; so does a drag."
            ],
            ending: None,
            roster: Roster::Armies {
                armies: census(&world),
                notes,
            },
            inspector: None,
            rival: None,
            board,
        }
    }

    fn point_at_selection(&self, hand: &mut Hand) {
        if let Some((square, _)) = hand.selected.and_then(|id| self.occupants().nth(id)) {
            hand.cursor = square;
        }
    }

    fn apply(&mut self, edit: Edit, hand: &mut Hand) -> Result<(), String> {
        match edit {
            Edit::Add(team) => hand.brush = Some(team),
            Edit::Remove => self.point_at_selection(hand),
            _ => {}
        }
        let occupant = match edit {
            Edit::Add(_) | Edit::Touch | Edit::Press | Edit::Aim | Edit::Drag => Some(brush(hand)),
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
        hand: &mut Hand,
    ) -> Result<Option<String>, SheetError> {
        let mut resized = Self::new(entries[0].whole_number()?, entries[1].whole_number()?)?;
        let mut lost = 0;
        for (square, side) in self.occupants() {
            if resized.set(square, Some(side)).is_err() {
                lost += 1;
            }
        }
        *self = resized;
        hand.selected = None;
        Ok((lost > 0)
            .then(|| format!("Removed {lost} who stood outside the new size; u undoes it.")))
    }
}
