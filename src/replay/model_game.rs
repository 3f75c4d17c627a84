//! Lets the judge's model of a mistake be recorded and stepped like a real game.

use std::collections::VecDeque;

use super::Importance;
use super::recording::Simulation;
use crate::judge::mistakes::{ModelMove, ModelPiece, SteppedModel};

/// A mistake's model, played one move at a time. The model plays a whole round at once, so
/// `waiting` queues the moves that have not been shown yet.
#[derive(Clone)]
pub struct ModelGame {
    pub model: SteppedModel,
    pub pieces: Vec<ModelPiece>,
    pub waiting: VecDeque<ModelMove>,
    pub rounds_left: usize,
}

impl Simulation for ModelGame {
    type Event = ModelMove;

    fn can_advance(&self) -> bool {
        !self.waiting.is_empty() || (self.model.ending().is_none() && self.rounds_left > 0)
    }

    fn advance(&mut self, report: &mut impl FnMut(ModelMove)) {
        if self.waiting.is_empty() {
            self.waiting = self.model.play_round().into();
            self.rounds_left -= 1;
        }
        if let Some(made) = self.waiting.pop_front() {
            if let Some(index) = index_of(&self.pieces, made.id)
                && made.from != made.to
            {
                self.pieces[index].point = made.to;
                self.pieces[index].cell = Some(made.to.cell());
            }
            if let Some((target, hit_points)) = made.attack
                && let Some(index) = index_of(&self.pieces, target)
            {
                self.pieces[index].hit_points = Some(hit_points);
            }
            report(made);
        }
        if self.waiting.is_empty() {
            self.pieces = self.model.pieces();
        }
    }

    fn advance_round(&mut self, report: &mut impl FnMut(usize, ModelMove)) -> usize {
        let moves = self.model.play_round();
        self.rounds_left -= 1;
        self.pieces = self.model.pieces();
        for (&made, number) in moves.iter().zip(1..) {
            report(number, made);
        }
        moves.len().max(1)
    }

    fn importance(_: &ModelMove) -> Importance {
        Importance::Routine
    }

    fn subjects(made: &ModelMove) -> [Option<usize>; 2] {
        [Some(made.id), made.attack.map(|(target, _)| target)]
    }
}

/// Finds a piece by its id. The pieces are sorted by id, except that a thrown ball comes first.
fn index_of(pieces: &[ModelPiece], id: usize) -> Option<usize> {
    let (first, rest) = pieces.split_first()?;
    if first.id == id {
        return Some(0);
    }
    let index = rest.binary_search_by_key(&id, |piece| piece.id).ok()?;
    Some(index + 1)
}
