//! Everyone's path through a whole play, in bounded memory.

use super::positions;
use crate::scene::play_event_words::PlayerNames;
use crate::scene::{Path, PathKind};
use crate::sim::{PlayingField, Point};

/// Past this many positions, only every other sample is kept.
const MAX_POSITIONS: usize = 4000;

pub struct PathSampler {
    samples: Vec<Vec<Point>>,
    rounds_apart: usize,
}

impl PathSampler {
    pub fn new(start: &PlayingField) -> Self {
        Self {
            samples: vec![positions(start)],
            rounds_apart: 1,
        }
    }

    pub fn add_round(&mut self, field: &PlayingField) {
        if !field.rounds_played().is_multiple_of(self.rounds_apart) {
            return;
        }
        self.samples.push(positions(field));
        if self.samples.len() * self.samples[0].len() > MAX_POSITIONS {
            self.samples = self.samples.drain(..).step_by(2).collect();
            self.rounds_apart *= 2;
        }
    }

    pub fn finish(mut self, end: &PlayingField, names: &PlayerNames) -> Vec<Path> {
        self.samples.push(positions(end));
        let legs = self
            .samples
            .windows(2)
            .flat_map(|pair| pair[0].iter().zip(&pair[1]).enumerate());
        let moving = legs.filter(|(_, (from, to))| from != to);
        let mut paths: Vec<Path> = moving
            .map(|(id, (&from, &to))| Path {
                kind: PathKind::Forecast,
                team: names.team(id),
                from,
                to,
            })
            .collect();
        // A later path covers an earlier one, and the quarterback's should cover that of the ball it holds.
        paths.sort_by_key(|path| path.team != crate::scene::Team::Ball);
        paths
    }
}
