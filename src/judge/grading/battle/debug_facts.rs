//! Telling the rows and columns in debug text from its other numbers, without reading its words.
//!
//! The same battle is played twice, the second time one row lower and two columns further right. A number that
//! grows by one is a row, a number that grows by two is a column, and hit points and the like stay the same.

use std::collections::VecDeque;

use itertools::Itertools;

use super::debug_text::Turns;
use super::probe_maps::Placing;
use crate::sim::Side;

const ROW_SHIFT: usize = 1;
const COLUMN_SHIFT: usize = 2;

/// A row and a column as the program prints them. It may count from 0 or from 1, and `A` counts as 0.
pub type Place = (i64, i64);

/// What one line of debug text holds.
#[derive(Default)]
pub struct Facts {
    /// The line without its numbers and single letters. Two lines with one shape are the same message.
    pub shape: String,
    pub rows: Vec<i64>,
    pub columns: Vec<i64>,
    /// The places that are completed on this line. A row may stand on the line before its column.
    pub places: Vec<Place>,
    /// The numbers that are not rows or columns.
    pub numbers: Vec<i64>,
    /// In small letters.
    pub words: Vec<String>,
}

/// The map for the second run.
pub fn shifted(placing: Placing<'_>) -> Vec<(Side, usize, usize)> {
    placing
        .iter()
        .map(|&(side, row, column)| (side, row + ROW_SHIFT, column + COLUMN_SHIFT))
        .collect()
}

/// The facts in each line of each turn of the first run.
pub fn facts_of(first: &Turns, shifted: &Turns) -> Vec<Vec<Facts>> {
    first
        .iter()
        .zip(shifted)
        .map(|(lines, shifted)| facts_of_a_turn(lines, shifted))
        .collect()
}

fn facts_of_a_turn(lines: &[String], shifted: &[String]) -> Vec<Facts> {
    // A program that reports as it scans the grid prints its lines in another order, so they are paired by shape.
    let mut partners: Vec<Vec<Token>> = shifted.iter().map(|line| tokens_of(line)).collect();
    let mut turn = Vec::new();
    for tokens in lines.iter().map(|line| tokens_of(line)) {
        let shape = shape_of(&tokens);
        let partner = match partners
            .iter()
            .position(|partner| shape_of(partner) == shape)
        {
            Some(index) => partners.remove(index),
            None => tokens.clone(),
        };
        let mut facts = Facts {
            shape,
            ..Facts::default()
        };
        for (token, other) in tokens.into_iter().zip(partner) {
            facts.add(token, &other);
        }
        turn.push(facts);
    }
    pair_rows_with_columns(&mut turn);
    turn
}

impl Facts {
    fn add(&mut self, token: Token, in_the_shifted_run: &Token) {
        // The sign is ignored, since a dash may stand before a row or a column.
        let values = token.value().zip(in_the_shifted_run.value());
        let growth = values.map(|(value, other)| (value.abs(), other.abs() - value.abs()));
        match (growth, token) {
            (Some((row, growth)), _) if growth == ROW_SHIFT as i64 => self.rows.push(row),
            (Some((column, growth)), _) if growth == COLUMN_SHIFT as i64 => {
                self.columns.push(column)
            }
            (Some((_, 0)), Token::Number(number)) => self.numbers.push(number),
            (_, Token::Number(_)) => {}
            (_, Token::Word(word)) => self.words.push(word),
        }
    }
}

fn pair_rows_with_columns(turn: &mut [Facts]) {
    let (mut rows, mut columns) = (VecDeque::new(), VecDeque::new());
    for line in turn {
        // A row or a column that is left over from an earlier line counts only if this line lacks one.
        if !line.rows.is_empty() {
            rows = line.rows.iter().copied().collect();
        }
        if !line.columns.is_empty() {
            columns = line.columns.iter().copied().collect();
        }
        let pairs = rows.len().min(columns.len());
        line.places = rows.drain(..pairs).zip(columns.drain(..pairs)).collect();
    }
}

#[derive(Clone)]
enum Token {
    Number(i64),
    Word(String),
}

impl Token {
    /// A single letter has a value too, since it may label a row or a column.
    fn value(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Word(word) => match *word.as_bytes() {
                [letter] => Some(i64::from(letter) - i64::from(b'a')),
                _ => None,
            },
        }
    }
}

/// The runs of digits and the runs of letters. A minus sign counts unless it stands between two numbers.
fn tokens_of(line: &str) -> Vec<Token> {
    let class_of = |character: &char| (character.is_ascii_digit(), character.is_alphabetic());
    let (mut tokens, mut signs) = (Vec::new(), String::from(" "));
    for (class, characters) in &line.to_lowercase().chars().chunk_by(class_of) {
        let text: String = characters.collect();
        match class {
            (true, _) => {
                let is_negative = signs.ends_with('-')
                    && (signs.len() > 1 || !matches!(tokens.last(), Some(Token::Number(_))));
                let number: i64 = text.parse::<i32>().unwrap_or(i32::MAX).into();
                tokens.push(Token::Number(if is_negative { -number } else { number }));
            }
            (_, true) => tokens.push(Token::Word(text.clone())),
            _ => {}
        }
        signs = text;
    }
    tokens
}

fn shape_of(tokens: &[Token]) -> String {
    let mut parts = tokens.iter().map(|token| match token {
        Token::Word(word) if token.value().is_none() => word.as_str(),
        _ => "#",
    });
    parts.join(" ")
}

/// All the numbers in these lines, with their signs.
pub fn numbers_in(lines: &[String]) -> Vec<i64> {
    let tokens = lines.iter().flat_map(|line| tokens_of(line));
    tokens
        .filter_map(|token| match token {
            Token::Number(number) => Some(number),
            Token::Word(_) => None,
        })
        .collect()
}
