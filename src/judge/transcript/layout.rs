//! How one battle program draws its grid. It is learnt from the program, and then finds each of its grids.

use super::line_shape::{Expected, TextLine};
use super::screen::ScreenLine;
use super::squares::{Letters, Squares};
use super::{Frame, Line, Mark, Trace, announcement, reader};
use crate::sim::Cell;

/// A line of a grid must have at least this share of the characters that never changed while we learnt the
/// layout. The rest leaves room for a program that, say, highlights a fight.
const MIN_AGREEMENT: f64 = 0.75;

/// What a grid shows in one column of one line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slot {
    /// The same character on every map, such as a wall or a space.
    Fixed(char),
    Square,
    /// Something else that depends on the map, such as hit points.
    Varying,
}

#[derive(Clone)]
pub struct Layout {
    letters: Letters,
    /// What the program was seen to draw on an empty square.
    empty_squares: Vec<char>,
    bytes: usize,
    pub(super) squares: Squares,
    /// The lines from the first row to the last, each as far as the grid's right edge.
    pub(super) patterns: Vec<Vec<Slot>>,
}

impl Layout {
    /// `squares` were found in `full`. `sparse` is the output for `sparse_map`, which is nearly empty and on
    /// which no one can move. It shows which characters around the squares are the same on every map.
    pub fn learn(
        letters: Letters,
        squares: Squares,
        full: &[ScreenLine],
        sparse: &[ScreenLine],
        sparse_map: &Frame,
    ) -> Option<Self> {
        let mut layout = Self::of_one_grid(letters, squares, full)?;
        let likeness = |lines: &&[ScreenLine]| {
            let frame = layout.frame_in(lines);
            let in_place = frame
                .marks
                .iter()
                .filter(|mark| sparse_map.marks.contains(mark))
                .count();
            let pairs = layout.patterns.iter().zip(*lines);
            in_place
                + pairs
                    .map(|(pattern, line)| agreement(pattern, line).0)
                    .sum::<usize>()
        };
        // Of equally good places `max_by_key` takes the last, and we want the first.
        let sparse_grid = sparse
            .windows(layout.patterns.len())
            .rev()
            .max_by_key(likeness)?;
        let had_walls = layout.has_walls_between_squares();
        layout.keep_what_is_also_in(sparse_grid);

        // If the walls have moved, the width of a square depends on what is in it, and we would misread it.
        let is_aligned = had_walls == layout.has_walls_between_squares();
        let frame = layout.frame_in(sparse_grid);
        let shows_the_map = frame == *sparse_map || frame.size() != sparse_map.size();
        (is_aligned && shows_the_map && layout.is_a_grid(sparse_grid)).then_some(layout)
    }

    fn of_one_grid(letters: Letters, squares: Squares, full: &[ScreenLine]) -> Option<Self> {
        let (_, rows) = squares.size();
        let lines = &full[squares.first_line..][..(rows - 1) * squares.row_distance + 1];
        let width = squares.columns.iter().flatten().max()? + squares.column_distance();
        let pattern_of = |line: &ScreenLine| {
            (0..width)
                .map(|column| Slot::Fixed(line.at(column)))
                .collect()
        };
        let mut patterns: Vec<Vec<Slot>> = lines.iter().map(pattern_of).collect();
        for (row, columns) in squares.columns.iter().enumerate() {
            for &column in columns {
                patterns[row * squares.row_distance][column] = Slot::Square;
            }
        }
        Some(Self {
            letters,
            empty_squares: Vec::new(),
            bytes: lines.iter().map(|line| line.bytes).sum(),
            squares,
            patterns,
        })
    }

    fn keep_what_is_also_in(&mut self, grid: &[ScreenLine]) {
        for (pattern, line) in self.patterns.iter_mut().zip(grid) {
            for (column, slot) in pattern.iter_mut().enumerate() {
                let found = line.at(column);
                match *slot {
                    Slot::Fixed(fixed) if fixed != found => *slot = Slot::Varying,
                    Slot::Square if !self.empty_squares.contains(&found) => {
                        self.empty_squares.push(found)
                    }
                    _ => {}
                }
            }
        }
    }

    /// The number of squares in a row, and the number of rows.
    pub fn size(&self) -> (usize, usize) {
        self.squares.size()
    }

    /// The index of the first line of each grid.
    pub(super) fn grids_in(&self, lines: &[ScreenLine]) -> Vec<usize> {
        let grid_at = |index: usize| {
            lines
                .get(index..index + self.patterns.len())
                .filter(|lines| self.is_a_grid(lines))
        };
        let (mut starts, mut index) = (Vec::new(), 0);
        while index < lines.len() {
            // Where walls and floors look alike, the lines just above a grid can pass for its first row.
            let one_row_lower = index + self.squares.row_distance;
            match grid_at(index) {
                Some(grid)
                    if grid_at(one_row_lower).is_none_or(|lower| {
                        self.count_unexpected(grid) <= self.count_unexpected(lower)
                    }) =>
                {
                    starts.push(index);
                    index += grid.len();
                }
                _ => index += 1,
            }
        }
        starts
    }

    /// How many characters are not what we have seen in their place before.
    fn count_unexpected(&self, lines: &[ScreenLine]) -> usize {
        let in_line = |(pattern, line): (&Vec<Slot>, &ScreenLine)| {
            let slots = pattern.iter().enumerate();
            slots
                .filter(|&(column, &slot)| !self.has_seen(slot, line.at(column)))
                .count()
        };
        self.patterns.iter().zip(lines).map(in_line).sum()
    }

    fn has_seen(&self, slot: Slot, found: char) -> bool {
        match slot {
            Slot::Fixed(fixed) => fixed == found,
            Slot::Square => {
                self.letters.side_of(found).is_some() || self.empty_squares.contains(&found)
            }
            Slot::Varying => true,
        }
    }

    /// How many of the grids in `lines` show just what `frame` does.
    pub fn count_grids_like(&self, frame: &Frame, lines: &[ScreenLine]) -> usize {
        let starts = self.grids_in(lines).into_iter();
        starts
            .filter(|&start| self.frame_in(&lines[start..]) == *frame)
            .count()
    }

    /// About how many bytes the program prints for one grid.
    pub fn bytes_of_a_grid(&self) -> usize {
        self.bytes
    }

    fn is_a_grid(&self, lines: &[ScreenLine]) -> bool {
        self.patterns
            .iter()
            .zip(lines)
            .all(|(pattern, line)| match agreement(pattern, line) {
                // With no walls to go by, only what is on the squares tells a row from other text.
                (0, 0) => pattern
                    .iter()
                    .enumerate()
                    .all(|(column, &slot)| self.has_seen(slot, line.at(column))),
                (equal, different) => equal as f64 >= MIN_AGREEMENT * (equal + different) as f64,
            })
    }

    /// Anything but the letter of a side counts as an empty square.
    fn frame_in(&self, lines: &[ScreenLine]) -> Frame {
        let rows = lines.iter().step_by(self.squares.row_distance);
        let mut marks = Vec::new();
        for (row, (line, columns)) in rows.zip(&self.squares.columns).enumerate() {
            for (column, &on_screen) in columns.iter().enumerate() {
                let side = self.letters.side_of(line.at(on_screen));
                marks.extend(side.map(|side| Mark::new(Cell::new(column, row), side.glyph())));
            }
        }
        let (columns, rows) = self.size();
        Frame {
            line: lines[0].line.number,
            reads_before: lines[0].reads_before,
            columns,
            rows,
            marks,
        }
    }
}

/// How many visible characters of the line equal the pattern's, and how many differ.
fn agreement(pattern: &[Slot], line: &ScreenLine) -> (usize, usize) {
    let (mut equal, mut different) = (0, 0);
    for (column, slot) in pattern.iter().enumerate() {
        // The space beside a square is where a program would put a mark on whoever stands there.
        let is_beside_a_square = || {
            let neighbours = [column.wrapping_sub(1), column + 1];
            neighbours
                .iter()
                .any(|&other| pattern.get(other) == Some(&Slot::Square))
        };
        match (*slot, line.at(column)) {
            (Slot::Square | Slot::Varying, _) | (Slot::Fixed(' '), ' ') => {}
            (Slot::Fixed(' '), _) if is_beside_a_square() => {}
            (Slot::Fixed(fixed), found) if fixed == found => equal += 1,
            (Slot::Fixed(_), _) => different += 1,
        }
    }
    (equal, different)
}

/// Reads one battle. Without a layout no grid is found, and every line is text.
pub fn read_battle(lines: &[ScreenLine], layout: Option<&Layout>, expected: Expected) -> Trace {
    let mut trace = Trace {
        is_blank: lines.iter().all(|line| line.line.text.trim().is_empty()),
        ..Trace::default()
    };
    let mut starts = layout
        .map_or_else(Vec::new, |layout| layout.grids_in(lines))
        .into_iter()
        .peekable();
    let (mut grid_end, mut grid_width) = (0, 0);
    for (index, line) in lines.iter().enumerate() {
        if let Some(layout) = layout
            && starts.next_if_eq(&index).is_some()
        {
            trace.frames.push(layout.frame_in(&lines[index..]));
            grid_end = index + layout.patterns.len();
            grid_width = layout.patterns[0].len();
        }
        // A program may print words to the right of its grid.
        let text = if index < grid_end {
            line.text_from(grid_width)
        } else {
            line.line.text.clone()
        };
        if text.trim().is_empty() {
            continue;
        }
        let text = Line {
            number: line.line.number,
            text,
        };
        trace.asks_to_play_again =
            !trace.frames.is_empty() && announcement::asks_to_play_again(&text);
        trace.text_lines.push(TextLine {
            line: text,
            frames_before: trace.frames.len(),
            reads_before: line.reads_before,
        });
        if trace.asks_to_play_again {
            break;
        }
    }
    let text_lines = trace.text_lines.clone();
    reader::read_how_it_ends(text_lines, expected, &mut trace);
    trace
}
