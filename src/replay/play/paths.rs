//! Samples every piece's path through a whole play for the editor's preview, using bounded memory.

use super::positions;
use crate::scene::play_event_words::PlayerNames;
use crate::scene::{Path, PathKind};
use crate::sim::{PlayingField, Point};

/// When more positions than this are stored, every second sample is dropped and sampling becomes
/// half as frequent.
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
        // The ball's path is drawn first, so that the quarterback's path covers it where the ball
        // is carried.
        paths.sort_by_key(|path| path.team != crate::scene::Team::Ball);
        paths
    }
}
