//! One printed field or grid. Only its occupied cells are kept.

use itertools::Itertools;

use crate::sim::{Cell, PlayingField, World};

#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// The number of the line in the transcript on which the frame starts.
    pub line: usize,
    /// How many lines the program had read before it printed this frame. It is always 0 for a saved
    /// output, which does not show reads.
    pub reads_before: usize,
    pub columns: usize,
    pub rows: usize,
    /// The occupied cells in reading order, with at most one mark for each cell.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    row: u16,
    column: u16,
    pub glyph: char,
}

impl Mark {
    pub fn new(cell: Cell, glyph: char) -> Self {
        let narrow = |coordinate: usize| u16::try_from(coordinate).unwrap_or(u16::MAX);
        Self {
            row: narrow(cell.row),
            column: narrow(cell.column),
            glyph,
        }
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.column.into(), self.row.into())
    }

    fn sort_key(self) -> u32 {
        u32::from(self.row) << 16 | u32::from(self.column)
    }
}

/// Two frames are equal if they show the same thing, wherever in a transcript they were printed.
impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.marks == other.marks
    }
}

impl Frame {
    pub fn of_field(field: &PlayingField) -> Self {
        let mut frame = Self::default();
        let marks = field
            .units()
            .map(|unit| Mark::new(unit.position.cell(), unit.glyph));
        frame.redraw((field.width() + 1, field.height() + 1), marks);
        frame
    }

    pub fn of_world(world: &World) -> Self {
        let mut frame = Self::default();
        let marks = world
            .entities()
            .map(|entity| Mark::new(entity.square, entity.side.glyph()));
        frame.redraw((world.width(), world.height()), marks);
        frame
    }

    /// Replaces the frame's size and marks. If two marks share a cell, the later one is kept.
    pub fn redraw(
        &mut self,
        (columns, rows): (usize, usize),
        marks: impl IntoIterator<Item = Mark>,
    ) {
        self.columns = columns;
        self.rows = rows;
        self.marks.clear();
        self.marks.extend(marks);
        self.marks.sort_by_key(|mark| mark.sort_key());
        self.marks.dedup_by(|later, earlier| {
            let is_shared = later.sort_key() == earlier.sort_key();
            if is_shared {
                earlier.glyph = later.glyph;
            }
            is_shared
        });
    }

    pub fn size(&self) -> (usize, usize) {
        (self.columns, self.rows)
    }

    pub fn glyph_at(&self, cell: Cell) -> Option<char> {
        let sort_key = self
            .marks
            .binary_search_by_key(&Mark::new(cell, ' ').sort_key(), |mark| mark.sort_key());
        sort_key.ok().map(|sort_key| self.marks[sort_key].glyph)
    }

    pub fn cells_of(&self, glyph: char) -> impl DoubleEndedIterator<Item = Cell> {
        self.marks
            .iter()
            .filter(move |mark| mark.glyph == glyph)
            .map(|mark| mark.cell())
    }

    /// The cells in which the two have different marks, in reading order.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        let pairs = self
            .marks
            .iter()
            .merge_join_by(&other.marks, |ours, theirs| {
                ours.sort_key().cmp(&theirs.sort_key())
            });
        pairs
            .filter(|pair| {
                pair.as_ref()
                    .both()
                    .is_none_or(|(ours, theirs)| ours != theirs)
            })
            .map(|pair| pair.into_left().cell())
            .collect()
    }
}
