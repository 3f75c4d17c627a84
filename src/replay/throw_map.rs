//! The result of a play for every cell that the ball could be thrown to.

use std::collections::HashMap;

use rayon::prelude::*;

use crate::cancel::Cancel;
use crate::sim::{Cell, GameResultEnum, PlayError, PlayEvent, PlayingField, Point};

/// The most moves that a throw map may simulate, estimated as cells × players × rounds of the
/// longest throw.
const MAX_WORK: f64 = 2e9;

/// Each result with its letter and its name, in the order of the legend.
pub const LEGEND: [(GameResultEnum, char, &str); 5] = [
    (GameResultEnum::Reception, 'R', "reception"),
    (GameResultEnum::Interception, 'I', "interception"),
    (GameResultEnum::Sack, 'S', "sack"),
    (GameResultEnum::Incompletion, '-', "incompletion"),
    (GameResultEnum::Ongoing, '?', "past the round limit"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct ThrowMap {
    columns: usize,
    /// The result for each cell, row by row. `Ongoing` means that the play exceeded the round
    /// limit.
    results: Vec<GameResultEnum>,
    /// How many cells have each result. This is cached because the legend is drawn on every frame
    /// and a map may have a million cells.
    counts: HashMap<GameResultEnum, usize>,
    receptions: Vec<Cell>,
}

impl ThrowMap {
    fn new(columns: usize, results: Vec<GameResultEnum>) -> Self {
        let count = |result| results.iter().filter(|&&found| found == result).count();
        let counts = LEGEND.map(|(result, ..)| (result, count(result))).into();
        let caught = results
            .iter()
            .enumerate()
            .filter(|(_, result)| **result == GameResultEnum::Reception);
        let receptions = caught
            .map(|(index, _)| Cell::new(index % columns, index / columns))
            .collect();
        Self {
            columns,
            results,
            counts,
            receptions,
        }
    }

    pub fn result(&self, cell: Cell) -> GameResultEnum {
        self.results[cell.row * self.columns + cell.column]
    }

    pub fn receptions(&self) -> &[Cell] {
        &self.receptions
    }

    pub fn count(&self, result: GameResultEnum) -> usize {
        self.counts.get(&result).copied().unwrap_or(0)
    }
}

/// Computes a throw map. It holds the play as it is just before the throw, and finishes it once for
/// each target cell.
pub struct ThrowMapper(PlayingField);

#[derive(Debug, thiserror::Error)]
pub enum ThrowsError {
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error(
        "the throw map would take {0:.0} moves (cells x players x rounds of the longest throw), \
         and the limit is 2,000,000,000"
    )]
    TooMuchWork(f64),
}

impl ThrowMapper {
    /// Plays until just before the throw, or until a sack if that comes first.
    pub fn new(mut field: PlayingField) -> Result<Self, ThrowsError> {
        let mut lookahead = field.clone();
        loop {
            let mut throws = false;
            lookahead.play_move(&mut |event| throws |= matches!(event, PlayEvent::Throw { .. }))?;
            if throws || field.play_move(&mut |_| {})? != GameResultEnum::Ongoing {
                break;
            }
        }
        let mapper = Self(field);
        match mapper.work() {
            work if work > MAX_WORK => Err(ThrowsError::TooMuchWork(work)),
            _ => Ok(mapper),
        }
    }

    pub fn cells(&self) -> usize {
        (self.0.width() + 1) * (self.0.height() + 1)
    }

    fn work(&self) -> f64 {
        let field = &self.0;
        let (Some(ball), GameResultEnum::Ongoing) = (field.ball(), field.result()) else {
            return 0.0;
        };
        let (width, height) = (field.width(), field.height());
        let corners = [(0, 0), (width, 0), (0, height), (width, height)]
            .map(|(column, row)| Cell::new(column, row));
        let farthest = corners
            .into_iter()
            .map(|corner| ball.position().distance_to(corner.into()))
            .fold(0.0, f64::max);
        let rounds = (farthest / ball.speed())
            .ceil()
            .min((PlayingField::MAX_ROUNDS - field.rounds_played()) as f64);
        self.cells() as f64 * field.players().len() as f64 * rounds
    }

    /// Plays the throw to every cell, in parallel. Returns `None` if `cancel` is requested.
    pub fn throw_everywhere(&self, cancel: Cancel<'_>) -> Option<ThrowMap> {
        let columns = self.0.width() + 1;
        let throw = |index: usize| {
            (!cancel.is_requested())
                .then(|| self.throw_to(Cell::new(index % columns, index / columns).into()))
        };
        let results = (0..self.cells())
            .into_par_iter()
            .map(throw)
            .collect::<Option<_>>()?;
        Some(ThrowMap::new(columns, results))
    }

    fn throw_to(&self, target: Point) -> GameResultEnum {
        if self.0.result() != GameResultEnum::Ongoing {
            return self.0.result();
        }
        let result = self.0.result_of_throw(target);
        result.expect("every cell is on the field, and the throw comes next")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::input::Role;
    use crate::test_support::game_of;
    use crate::test_support::strategies::{scenarios, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_throw_map_equals_playing_each_throw_separately(mut scenario in prop_oneof![scenarios(8), scenarios(14)]) {
            let map = ThrowMapper::new(scenario.to_field().unwrap()).unwrap().throw_everywhere(Cancel::NEVER).unwrap();
            let (width, height) = (scenario.width, scenario.height);
            for cell in (0..=height).flat_map(|row| (0..=width).map(move |column| Cell::new(column, row))) {
                for player in &mut scenario.players {
                    if let Role::Quarterback { throw_to, .. } = &mut player.role {
                        *throw_to = cell.into();
                    }
                }
                prop_assert_eq!(map.result(cell), scenario.to_field().unwrap().play_to_end().unwrap());
            }
        }
    }

    #[test]
    fn a_throw_map_can_be_cancelled() {
        let field = game_of(crate::game::examples::ALL[0].text).field().unwrap();
        assert_eq!(
            ThrowMapper::new(field)
                .unwrap()
                .throw_everywhere(Cancel(&|| true)),
            None
        );
    }
}
