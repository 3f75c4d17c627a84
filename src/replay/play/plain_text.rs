//! The lines that `--plain` prints for one round of a play.

use crate::plain::{self, CLOSING, INVALID, WELCOME};
use crate::scene::PlainText;
use crate::sim::{Cell, GameResultEnum, PlayError, PlayingField};

/// The number of lines before the first field: the welcome, and the line that says the line-up is
/// valid.
const OPENING_LINES: usize = 2;

fn lines_of_a_field(field: &PlayingField) -> usize {
    field.height() + 2
}

pub fn round_of_line(field: &PlayingField, line: usize) -> usize {
    line.saturating_sub(OPENING_LINES + 1) / lines_of_a_field(field)
}

/// Returns the output for `field`, which must be between rounds. Returns `None` for a play that
/// exceeds the round limit, since `--plain` prints nothing for it.
pub fn of(field: &PlayingField, play_error: Option<&PlayError>, focus: Cell) -> Option<PlainText> {
    let first_line = OPENING_LINES + 1 + field.rounds_played() * lines_of_a_field(field);
    Some(match (play_error, field.result()) {
        (Some(PlayError::LineUp(_)), _) => PlainText {
            first_line: 1,
            text: format!("{WELCOME}\n{INVALID}\n"),
            focus: (0, 0),
        },
        (Some(_), _) => return None,
        (None, GameResultEnum::Ongoing) => {
            let mut text = Vec::new();
            plain::write_field(field, &mut text).ok()?;
            PlainText {
                first_line,
                text: String::from_utf8(text).ok()?,
                focus: (focus.row + 1, focus.column + 1),
            }
        }
        (None, result) => PlainText {
            first_line,
            text: format!("{CLOSING}{result}\n"),
            focus: (0, 0),
        },
    })
}
