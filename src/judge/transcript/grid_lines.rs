//! Whether a layout has a line on all four sides of every square. Any visible character counts as a line.

use std::ops::Range;

use itertools::Itertools;

use super::layout::{Layout, Slot};
use super::screen::ScreenLine;

impl Layout {
    /// Where a grid in `lines` lacks a line, in words such as "between its rows".
    pub fn missing_line(&self, lines: &[ScreenLine]) -> Option<&'static str> {
        // The top line of the second grid can pass for the bottom line of the first, so one is not enough.
        let mut first_rows = self.grids_in(lines).into_iter().take(3);
        first_rows.find_map(|first_row| self.missing_line_of_one_grid(lines, first_row))
    }

    fn missing_line_of_one_grid(
        &self,
        lines: &[ScreenLine],
        first_row: usize,
    ) -> Option<&'static str> {
        let last_row = first_row + self.patterns.len() - 1;
        let distance = self.squares.row_distance;
        let has_a_line_in = |indices: Range<usize>| {
            let mut near = indices.filter_map(|index| lines.get(index));
            near.any(|line| {
                line.reads_before == lines[first_row].reads_before && self.is_a_level_line(line)
            })
        };
        // Underscores in the squares themselves draw the line below a row.
        let is_underlined = self.squares.columns[0].iter().any(|&column| {
            (column.saturating_sub(1)..=column + 1).any(|near| lines[first_row].at(near) == '_')
        });
        let has_a_line_below = |row: usize| is_underlined || has_a_line_in(row + 1..row + distance);

        let (width, _) = self.size();
        if !self.has_walls_between_squares() {
            Some("between its columns")
        } else if !self.has_a_wall(0, Direction::Left) {
            Some("to the left of its first column")
        } else if !self.has_a_wall(width - 1, Direction::Right) {
            Some("to the right of its last column")
        } else if !(first_row..last_row)
            .step_by(distance)
            .all(has_a_line_below)
        {
            Some("between its rows")
        // The numbers of the columns may stand between the top line and the first row.
        } else if !has_a_line_in(first_row.saturating_sub(distance.max(2))..first_row) {
            Some("above its first row")
        } else if !has_a_line_below(last_row) {
            Some("below its last row")
        } else {
            None
        }
    }

    /// Whether the first grid in `lines` uses background colours or underlining, which can draw lines too.
    pub fn is_shaded(&self, lines: &[ScreenLine]) -> bool {
        // The second row is empty, so a colour there is not the colour of an entity.
        let second_row = self
            .grids_in(lines)
            .first()
            .map(|first| first + self.squares.row_distance);
        second_row.is_some_and(|index| lines[index].is_shaded)
    }

    pub(super) fn has_walls_between_squares(&self) -> bool {
        (1..self.size().0).all(|square| self.has_a_wall(square, Direction::Left))
    }

    /// Whether every row has the same mark on that side of this square. A row's label is not the same in all.
    fn has_a_wall(&self, square: usize, direction: Direction) -> bool {
        let rows = self.patterns.iter().step_by(self.squares.row_distance);
        let rows: Vec<_> = rows.zip(&self.squares.columns).collect();
        (1..self.squares.column_distance()).any(|distance| {
            let marks = rows.iter().map(|(pattern, columns)| {
                let column = match direction {
                    Direction::Left => columns[square].checked_sub(distance)?,
                    Direction::Right => columns[square] + distance,
                };
                pattern.get(column).copied()
            });
            matches!(marks.dedup().exactly_one(), Ok(Some(Slot::Fixed(mark))) if mark != ' ')
        })
    }

    /// It needs a mark for each square, not counting the walls that run on through it. Letters and digits
    /// count only if they repeat, which words and labels do not.
    fn is_a_level_line(&self, line: &ScreenLine) -> bool {
        let row = self.patterns[0].iter().enumerate();
        let marks = row
            .map(|(column, wall)| (line.at(column), wall))
            .filter(|&(mark, wall)| mark != ' ' && Slot::Fixed(mark) != *wall)
            .map(|(mark, _)| mark);
        let (letters, symbols): (Vec<char>, Vec<char>) =
            marks.partition(|mark| mark.is_alphanumeric());
        let squares = self.size().0;
        symbols.len() >= squares || (letters.len() >= squares && letters.iter().all_equal())
    }
}

#[derive(Clone, Copy)]
enum Direction {
    Left,
    Right,
}
