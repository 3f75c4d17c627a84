use std::io::{self, Write};

use crate::{Cell, GameResultEnum, PlayError, PlayingField};

/// The first line of every play.
pub const WELCOME: &str = "Welcome to Tefball - enjoy the game";
/// The second line, when the line-up is valid.
pub const READY: &str = "Game is properly set up - let's play!";
/// The second and last line, when the line-up is invalid.
pub const INVALID: &str = "The game has not been set up properly!";
/// The start of the last line. The result is written after it.
pub const CLOSING: &str = "Game ends with: ";

const EMPTY: u8 = b'-';

/// Plays to the end and writes the whole text: the opening lines, the field before each round, and
/// the result.
///
/// # Errors
/// If the line-up is invalid, it writes the two lines that say so and then returns an error. If the
/// play would pass the round limit, it returns an error without writing anything.
pub fn write_play(
    field: &mut PlayingField,
    out: &mut impl Write,
) -> Result<GameResultEnum, PlayError> {
    if let Err(reason) = field.check_line_up() {
        writeln!(out, "{WELCOME}\n{INVALID}")?;
        return Err(reason.into());
    }
    field.check_ends()?;
    writeln!(out, "{WELCOME}\n{READY}")?;
    let result = write_rounds(field, out)?;
    writeln!(out, "{CLOSING}{result}")?;
    Ok(result)
}

/// Writes the field as it stands: a header, and a line for each row.
///
/// # Errors
/// If the write fails.
pub fn write_field(field: &PlayingField, out: &mut impl Write) -> io::Result<()> {
    Page::new(field).write(field, out)
}

impl PlayingField {
    /// Plays to the end, writes the field before each round, and returns the result.
    ///
    /// # Errors
    /// If a write fails, the line-up is invalid, or the play would pass the round limit. In the
    /// last two cases nothing is written.
    pub fn play_ball(&mut self, out: &mut impl Write) -> Result<GameResultEnum, PlayError> {
        self.check_ends()?;
        write_rounds(self, out)
    }
}

fn write_rounds(
    field: &mut PlayingField,
    out: &mut impl Write,
) -> Result<GameResultEnum, PlayError> {
    let mut page = Page::new(field);
    while field.result() == GameResultEnum::Ongoing {
        page.write(field, out)?;
        field.play_round(&mut |_| {})?;
    }
    Ok(field.result())
}

/// The text of a field. It is kept between rounds, so that each round rewrites only the cells that
/// hold a player or the ball.
struct Page {
    text: Vec<u8>,
    line_length: usize,
    /// The offsets in `text` of the letters that were drawn last time, which must be erased.
    marked: Vec<usize>,
}

impl Page {
    fn new(field: &PlayingField) -> Self {
        let last_digit = |number: usize| b'0' + (number % 10) as u8;
        let mut text = vec![b' '];
        text.extend((0..=field.width()).map(last_digit));
        text.push(b'\n');
        let line_length = text.len();
        for row in 0..=field.height() {
            text.push(last_digit(row));
            text.resize(text.len() + field.width() + 1, EMPTY);
            text.push(b'\n');
        }
        Self {
            text,
            line_length,
            marked: Vec::new(),
        }
    }

    fn write(&mut self, field: &PlayingField, out: &mut impl Write) -> io::Result<()> {
        for offset in self.marked.drain(..) {
            self.text[offset] = EMPTY;
        }
        for unit in field.units() {
            let Cell { column, row } = unit.position.cell();
            let offset = (row + 1) * self.line_length + column + 1;
            self.text[offset] = unit.glyph as u8;
            self.marked.push(offset);
        }
        out.write_all(&self.text)
    }
}
