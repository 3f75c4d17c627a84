//! Finding a battle's grids among whatever else a program prints.

use super::Cells;
use super::transcript::Transcript;

pub const EMPTY: char = '.';
/// Fewer squares than this between bars are part of a banner.
const MIN_SQUARES: usize = 3;

pub struct PrintedGrid {
    pub line: usize,
    pub cells: Cells,
}

pub struct Grids<'a> {
    transcript: &'a mut Transcript,
    width: usize,
    height: usize,
    /// Whether no two borders have been seen since the last grid's last row.
    joins_last_grid: bool,
    /// The line and the length of the first row that had the wrong number of squares.
    pub odd_row: Option<(usize, usize)>,
}

impl<'a> Grids<'a> {
    pub fn new(transcript: &'a mut Transcript, width: usize, height: usize) -> Self {
        Self {
            transcript,
            width,
            height,
            joins_last_grid: false,
            odd_row: None,
        }
    }

    /// The next grid, which has too few rows if it breaks off. The caller must stop asking at some point.
    pub fn next_grid(&mut self) -> Option<PrintedGrid> {
        let mut grid = PrintedGrid {
            line: 0,
            cells: Vec::new(),
        };
        let mut borders_in_a_row = 0;
        while let Some(line) = self.transcript.next_line() {
            let text = without_colours(&line.text);
            match squares_of(&text) {
                Some(squares) if squares.len() == self.width => {
                    if grid.cells.is_empty() {
                        grid.line = line.number;
                        self.joins_last_grid &= borders_in_a_row < 2;
                    }
                    grid.cells.push(squares);
                    borders_in_a_row = 0;
                }
                Some(squares) => _ = self.odd_row.get_or_insert((line.number, squares.len())),
                None => borders_in_a_row += usize::from(ends_in_a_border(&text)),
            }
            // One grid's bottom border and the next one's top border have no row between them.
            if grid.cells.len() == self.height || (borders_in_a_row >= 2 && !grid.cells.is_empty())
            {
                break;
            }
        }
        if grid.cells.is_empty() {
            return None;
        }
        self.joins_last_grid |= grid.cells.len() == self.height;
        self.transcript.note_progress();
        Some(grid)
    }

    /// How many rows a grid that broke off really has: it may be the overflow of the one before.
    pub fn true_height(&self, grid: &PrintedGrid) -> usize {
        grid.cells.len()
            + if self.joins_last_grid && grid.cells.len() * 2 < self.height {
                self.height
            } else {
                0
            }
    }
}

/// `text` less the escape sequences with which some programs colour their armies or clear the screen.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next();
    let rest =
        parts.filter_map(|part| Some(part.split_once(|last: char| last.is_ascii_alphabetic())?.1));
    first.into_iter().chain(rest).collect()
}

/// The squares of a line such as `|O| |` or `3 | O |   | `, whatever comes before or after them.
fn squares_of(text: &str) -> Option<Vec<char>> {
    let (_, after_first_bar) = text.split_once('|')?;
    let (between_bars, _) = after_first_bar.rsplit_once('|')?;
    let square = |text: &str| match text.trim() {
        "" | "." | "_" => Some(EMPTY),
        glyph if glyph.len() == 1 && glyph.starts_with(char::is_alphabetic) => {
            glyph.to_ascii_uppercase().chars().next()
        }
        _ => None,
    };
    // Some programs give each square two bars of its own.
    let squares: Vec<char> = between_bars
        .split('|')
        .filter(|text| !text.is_empty())
        .map(square)
        .collect::<Option<_>>()?;
    (squares.len() >= MIN_SQUARES).then_some(squares)
}

fn ends_in_a_border(text: &str) -> bool {
    let ending = text
        .chars()
        .rev()
        .take_while(|c| matches!(c, '-' | '+' | '=' | '_' | '|' | ' '));
    ending.filter(|c| !matches!(c, ' ' | '|')).count() >= MIN_SQUARES
}
