//! A program's output as it looks in a terminal: lines of characters, one character for each column.

use textwrap::core::display_width;

use super::Line;

const TAB_WIDTH: usize = 8;
/// Stands in the second column of a character that is two columns wide.
const FILLER: char = ' ';

pub struct ScreenLine {
    /// The text has no colours in it.
    pub line: Line,
    /// How many times the program had read a line before it printed this one.
    pub reads_before: usize,
    /// The length of the line as it was printed, colours included.
    pub bytes: usize,
    /// Whether it was printed with a background colour, underlining or reverse video.
    pub is_shaded: bool,
    columns: Vec<char>,
}

impl ScreenLine {
    /// The character in a column. Past the end of the line it is a space.
    pub fn at(&self, column: usize) -> char {
        self.columns.get(column).copied().unwrap_or(' ')
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn text_from(&self, column: usize) -> String {
        self.columns.iter().skip(column).collect()
    }
}

/// `parts` is what the program printed before its first read, between each two reads, and after the last.
/// A read starts a new line on the screen, because the user has pressed Enter.
pub fn screen_lines(parts: &[String]) -> Vec<ScreenLine> {
    let (mut lines, mut number) = (Vec::new(), 1);
    for (reads_before, part) in parts.iter().enumerate() {
        for printed in part.split_inclusive('\n') {
            let text = console::strip_ansi_codes(printed)
                .trim_end_matches(['\r', '\n'])
                .to_owned();
            lines.push(ScreenLine {
                reads_before,
                bytes: printed.len(),
                is_shaded: is_shaded(printed),
                columns: columns_of(&text),
                line: Line { number, text },
            });
            number += usize::from(printed.ends_with('\n'));
        }
    }
    lines
}

fn columns_of(text: &str) -> Vec<char> {
    let mut columns = Vec::new();
    for character in text.chars() {
        match character {
            '\t' => columns.resize((columns.len() + 1).next_multiple_of(TAB_WIDTH), ' '),
            // A Java `char` that was never set, and a no-break space, both look like a space.
            '\0' | '\u{a0}' => columns.push(' '),
            ' '..='~' => columns.push(character),
            _ => {
                let width = display_width(character.encode_utf8(&mut [0; 4]));
                columns.extend([character, FILLER].into_iter().take(width));
            }
        }
    }
    columns
}

fn is_shaded(printed: &str) -> bool {
    let sequences = printed.split("\u{1b}[").skip(1);
    let mut codes = sequences
        .filter_map(|rest| rest.split_once('m'))
        .flat_map(|(codes, _)| codes.split(';'));
    codes.any(|code| matches!(code.parse(), Ok(4 | 7 | 40..=48 | 100..=107)))
}
