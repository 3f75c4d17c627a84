//! Editing a battle map.

use super::{Edit, EditCursor, Editable, FormError, FormField, FormKind};
use crate::replay::army_totals;
use crate::scene::{Board, Ground, Piece, Roster, Scene, Sentence, Team, sentence};
use crate::sim::{Map, Rules, Side, World};

/// Returns the side that the editor is painting. It is the orcs until the user chooses the elves.
fn brush(edit_cursor: &EditCursor) -> Side {
    if edit_cursor.brush == Some(Team::Elves) {
        Side::Elves
    } else {
        Side::Orcs
    }
}

impl Editable for Map {
    fn scene(&self, edit_cursor: &EditCursor) -> Scene {
        let world = World::new(self, Rules::default());
        let mut board = Board::empty(Ground::Squares, self.width(), self.height());
        board.pieces = world.entities().map(Piece::from).collect();
        board.selected = edit_cursor.selected;
        let notes = vec![
            format!("Size {} x {}", self.width(), self.height()),
            format!(
                "Row {}, column {}; brush {}",
                edit_cursor.cell.row,
                edit_cursor.cell.column,
                brush(edit_cursor).glyph()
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
                armies: army_totals(&world),
                notes,
            },
            inspector: None,
            order: None,
            plain_text: None,
            panels: Vec::new(),
            second_game: None,
            board,
        }
    }

    fn point_at_selection(&self, edit_cursor: &mut EditCursor) {
        if let Some((square, _)) = edit_cursor.selected.and_then(|id| self.occupants().nth(id)) {
            edit_cursor.cell = square;
        }
    }

    fn apply(&mut self, edit: Edit, edit_cursor: &mut EditCursor) -> Result<(), String> {
        match edit {
            Edit::Add(team) => edit_cursor.brush = Some(team),
            Edit::Remove => self.point_at_selection(edit_cursor),
            _ => {}
        }
        let occupant = match edit {
            Edit::Add(_) | Edit::PickOrPaint | Edit::Press | Edit::Aim | Edit::Drag => {
                Some(brush(edit_cursor))
            }
            Edit::Remove | Edit::Erase => None,
            Edit::SetPoint(_) | Edit::Nudge(..) | Edit::ChangeSpeed(_) | Edit::Reorder(_) => {
                return Ok(());
            }
        };
        // Entities are numbered row by row, so any change may give the selected id to another
        // entity.
        edit_cursor.selected = None;
        self.set(edit_cursor.cell, occupant)
            .map_err(|error| error.to_string())
    }

    fn entries(&self, _: FormKind, _: &EditCursor) -> Result<Vec<FormField>, String> {
        Ok(vec![
            FormField::new("width", self.width()),
            FormField::new("height", self.height()),
        ])
    }

    fn submit(
        &mut self,
        _: FormKind,
        entries: &[FormField],
        edit_cursor: &mut EditCursor,
    ) -> Result<Option<String>, FormError> {
        let mut resized = Self::new(entries[0].whole_number()?, entries[1].whole_number()?)?;
        let mut lost = 0;
        for (square, side) in self.occupants() {
            if resized.set(square, Some(side)).is_err() {
                lost += 1;
            }
        }
        *self = resized;
        edit_cursor.selected = None;
        Ok((lost > 0)
            .then(|| format!("Removed {lost} who stood outside the new size; u undoes it.")))
    }
}
