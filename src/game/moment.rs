//! A moment of a game, named by its round and move.

use std::fmt;
use std::str::FromStr;

/// The end of a round, written `4`, or the moment after one of its moves, written `4.2`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub round: usize,
    /// How many of the round's moves have been played, or `None` if all have.
    pub moves: Option<usize>,
}

impl Moment {
    pub const START: Self = Self::end_of_round(0);
    /// The end of the game, however long that is.
    pub const END: Self = Self::end_of_round(usize::MAX);

    pub const fn end_of_round(round: usize) -> Self {
        Self { round, moves: None }
    }
}

impl FromStr for Moment {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |digits: &str| {
            digits
                .parse()
                .map_err(|_| "expected a round such as 4, or a round and a move such as 4.2")
        };
        let Some((round, moves)) = text.split_once('.') else {
            return number(text).map(Self::end_of_round);
        };
        match (number(round)?, number(moves)?) {
            (0, _) => Err("round 0 is the starting position, and has no moves"),
            (_, 0) => Err("the moves of a round are counted from 1"),
            (round, moves) => Ok(Self {
                round,
                moves: Some(moves),
            }),
        }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves {
            Some(moves) => write!(f, "{}.{moves}", self.round),
            None => write!(f, "{}", self.round),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_a_count_and_not_a_fraction() {
        for text in ["0", "4", "4.1", "4.10"] {
            assert_eq!(text.parse::<Moment>().unwrap().to_string(), text);
        }
        for text in ["", "4.", ".2", "0.1", "4.0", "-1", "4.2.1", "four"] {
            assert!(text.parse::<Moment>().is_err(), "{text}");
        }
    }
}
