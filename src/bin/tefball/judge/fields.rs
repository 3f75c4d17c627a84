//! Finding a play's fields in a transcript, however they are spaced.

use tefball::{GameResultEnum, PlayingField};

use super::Cells;
use super::transcript::{Line, Transcript};

const RESULTS: [GameResultEnum; 4] = [
    GameResultEnum::Sack,
    GameResultEnum::Interception,
    GameResultEnum::Reception,
    GameResultEnum::Incompletion,
];

pub enum Item {
    Field(PrintedField),
    Text(Line),
}

pub struct PrintedField {
    /// Never empty.
    pub lines: Vec<Line>,
    pub cells: Cells,
}

/// The fields and other lines of one play.
pub struct PlayText<'a> {
    transcript: &'a mut Transcript,
    /// How many rows a field should have.
    rows: usize,
    /// Whether the start of another play ends this one, as opposed to being more of it.
    one_of_several: bool,
    fields_seen: usize,
    has_begun: bool,
    has_closed: bool,
    pub is_followed_by_a_play: bool,
}

impl<'a> PlayText<'a> {
    /// The play with this `number`, or without one the whole transcript. An error says how many plays
    /// there are.
    pub fn find(
        transcript: &'a mut Transcript,
        rows: usize,
        number: Option<usize>,
    ) -> Result<Self, usize> {
        for skipped in 1..number.unwrap_or(1) {
            let mut play = PlayText::new(transcript, 0, true);
            while play.next_item().is_some() {}
            if !play.is_followed_by_a_play {
                return Err(skipped - usize::from(!play.has_begun));
            }
        }
        Ok(Self::new(transcript, rows, number.is_some()))
    }

    fn new(transcript: &'a mut Transcript, rows: usize, one_of_several: bool) -> Self {
        Self {
            transcript,
            rows,
            one_of_several,
            fields_seen: 0,
            has_begun: false,
            has_closed: false,
            is_followed_by_a_play: false,
        }
    }

    pub fn next_item(&mut self) -> Option<Item> {
        let line = self.transcript.next_line()?;
        let starts_field =
            is_header(&line.text) || (has_label(&line.text) && cells_of(&line.text).is_some());
        let opens = is_welcome(&line.text);
        let is_of_a_play = starts_field || opens || mentions(&line.text, "set up");
        if self.one_of_several && ((opens && self.has_begun) || (is_of_a_play && self.has_closed)) {
            self.is_followed_by_a_play = true;
            self.transcript.put_back(line);
            return None;
        }
        self.has_begun |= is_of_a_play;
        self.has_closed |= is_closing(&line.text);
        if !starts_field {
            return Some(Item::Text(line));
        }
        let field = self.rest_of_field(line);
        self.fields_seen += 1;
        if self.fields_seen <= PlayingField::MAX_ROUNDS {
            self.transcript.note_progress();
        }
        Some(Item::Field(field))
    }

    fn rest_of_field(&mut self, first: Line) -> PrintedField {
        let has_header = is_header(&first.text);
        let mut is_labelled = !has_header;
        let mut field = PrintedField {
            cells: cells_of(&first.text).into_iter().collect(),
            lines: vec![first],
        };
        while let Some(line) = self.transcript.next_line() {
            let labelled = has_label(&line.text);
            let cells = cells_of(&line.text).filter(|_| labelled || !is_labelled);
            let is_complete = field.cells.len() >= self.rows;
            let belongs = match cells {
                Some(_) => has_header || !is_complete,
                None => {
                    !(is_complete
                        || is_header(&line.text)
                        || is_closing(&line.text)
                        || is_welcome(&line.text))
                }
            };
            if !belongs {
                self.transcript.put_back(line);
                break;
            }
            is_labelled |= labelled && cells.is_some();
            field.cells.extend(cells);
            field.lines.push(line);
        }
        field
    }
}

fn is_header(text: &str) -> bool {
    let mut digits = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (digits.next(), digits.next()),
        (Some('0'), Some('1')) | (Some('1'), Some('2'))
    ) && digits.all(|c| c.is_ascii_digit())
}

fn has_label(text: &str) -> bool {
    text.trim_start()
        .starts_with(|first: char| first.is_ascii_digit())
}

/// The cells of a line that is mostly what a row is made of.
pub fn cells_of(text: &str) -> Option<Vec<char>> {
    let after_label = text
        .trim_start()
        .trim_start_matches(|c: char| c.is_ascii_digit());
    let cells: Vec<char> = after_label
        .chars()
        .filter(|c| !c.is_whitespace() && !matches!(c, ':' | '|'))
        .collect();
    let usual = cells
        .iter()
        .filter(|cell| matches!(cell, '-' | '.' | '_' | 'Q' | 'R' | 'D' | 'B'))
        .count();
    (usual > 0 && usual * 2 >= cells.len() && result_named(text).is_none()).then_some(cells)
}

fn mentions(text: &str, lower_case_words: &str) -> bool {
    text.to_ascii_lowercase().contains(lower_case_words)
}

fn is_welcome(text: &str) -> bool {
    mentions(text, "welcome")
}

/// Whether the line says that the line-up is invalid.
pub fn is_refusal(text: &str) -> bool {
    mentions(text, "set up") && mentions(text, "not ")
}

pub fn is_closing(text: &str) -> bool {
    mentions(text, "ends with")
        || is_refusal(text)
        || result_named(text).is_some_and(|result| text.contains(&result.to_string()))
}

pub fn result_named(text: &str) -> Option<GameResultEnum> {
    let mut words = text
        .split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| word.len() >= "sack".len());
    words.find_map(|word| {
        RESULTS
            .into_iter()
            .find(|result| word.eq_ignore_ascii_case(&result.to_string()))
    })
}
