//! Finding a battle program's squares: they are the characters that change when the map does.

use itertools::Itertools;

use super::screen::ScreenLine;
use crate::sim::{Map, Side};

/// A loop that is off by one loses a row or a column. Anything smaller is not taken for the grid.
const MIN_SQUARES: usize = Map::MIN_SIDE - 1;
const USUAL_LETTERS: Letters = Letters { orc: 'O', elf: 'E' };

/// The characters that a program draws for the two sides.
#[derive(Clone, Copy, PartialEq)]
pub struct Letters {
    orc: char,
    elf: char,
}

impl Letters {
    /// A change of case makes no difference, since a program may use one to show wounds.
    pub fn side_of(self, character: char) -> Option<Side> {
        if character.eq_ignore_ascii_case(&self.orc) {
            Some(Side::Orcs)
        } else if character.eq_ignore_ascii_case(&self.elf) {
            Some(Side::Elves)
        } else {
            None
        }
    }

    /// `O` and `E` if the outputs swap those, and otherwise the first pair of symbols that they swap often.
    pub fn learn(chessboard: &[ScreenLine], inverse: &[ScreenLine]) -> Self {
        let is_a_symbol = |character: char| !character.is_whitespace() && !character.is_numeric();
        let swaps: Vec<(char, char)> = chessboard
            .iter()
            .zip(inverse)
            .flat_map(|(one, other)| {
                (0..one.width()).map(|column| (one.at(column), other.at(column)))
            })
            .filter(|&(one, other)| one != other && is_a_symbol(one) && is_a_symbol(other))
            .collect();
        let counts = swaps.iter().counts();
        let is_common = |pair: &(char, char)| {
            counts
                .get(pair)
                .is_some_and(|&count| count >= 3 * Map::MIN_SIDE)
        };
        match swaps.iter().copied().find(is_common) {
            // The first square of the chessboard holds an orc.
            Some((orc, elf)) if !is_common(&('O', 'E')) => Self { orc, elf },
            _ => USUAL_LETTERS,
        }
    }
}

/// Where one printed grid has its squares.
#[derive(Clone)]
pub struct Squares {
    /// The index of the line that holds its first row.
    pub first_line: usize,
    /// How many lines it is from one row to the next.
    pub row_distance: usize,
    /// For each row, the screen column of each square. A longer label can push one row to the right.
    pub columns: Vec<Vec<usize>>,
}

impl Squares {
    /// The number of squares in a row, and the number of rows.
    pub fn size(&self) -> (usize, usize) {
        (self.columns[0].len(), self.columns.len())
    }

    /// How many columns it is from one square to the next.
    pub fn column_distance(&self) -> usize {
        self.columns[0][1] - self.columns[0][0]
    }

    /// Returns every grid in `full`, which is the output for a map with someone on each square. `other` is
    /// the output for a map that differs from it on each square.
    pub fn find_all(full: &[ScreenLine], other: &[ScreenLine], letters: Letters) -> Vec<Self> {
        let mut grids: Vec<Self> = Vec::new();
        for (index, (line, other_line)) in full.iter().zip(other).enumerate() {
            let columns = changed_letters(line, other_line, letters);
            // A tall square may repeat its letter on the next line.
            let is_repeated = index > 0 && full[index - 1].line.text == line.line.text;
            if columns.len() < MIN_SQUARES || is_repeated {
                continue;
            }
            match grids.last_mut() {
                Some(grid) if grid.can_take(index, &columns, full) => {
                    grid.row_distance = (index - grid.first_line) / grid.columns.len();
                    grid.columns.push(columns);
                }
                _ => grids.push(Self {
                    first_line: index,
                    row_distance: 0,
                    columns: vec![columns],
                }),
            }
        }
        grids.retain(|grid| grid.columns.len() >= MIN_SQUARES);
        grids
    }

    /// Whether the line at `index`, with squares in `columns`, can be this grid's next row.
    fn can_take(&self, index: usize, columns: &[usize], lines: &[ScreenLine]) -> bool {
        let (width, rows) = self.size();
        let is_in_step = rows == 1 || index == self.first_line + rows * self.row_distance;
        is_in_step
            && rows < Map::MIN_SIDE
            && columns.len() == width
            && columns[1] - columns[0] == self.column_distance()
            && lines[index].reads_before == lines[self.first_line].reads_before
    }
}

/// The columns in which `line` has the letter of a side and `other` has something else.
fn changed_letters(line: &ScreenLine, other: &ScreenLine, letters: Letters) -> Vec<usize> {
    let has_changed = |&column: &usize| {
        let character = line.at(column);
        // A wide square may repeat its letter.
        let is_repeated = column > 0 && line.at(column - 1) == character;
        letters.side_of(character).is_some() && other.at(column) != character && !is_repeated
    };
    (0..line.width())
        .filter(has_changed)
        .take(Map::MIN_SIDE)
        .collect()
}
