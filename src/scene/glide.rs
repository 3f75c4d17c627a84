//! Animating tokens between two rounds. It never affects the game.

use super::{Board, Ground, MarkerKind, Path, PathKind, Piece};
use crate::sim::Point;

/// In rounds a second. Any faster, and a glide would have too few frames to be seen.
pub const MAX_GLIDING_SPEED: f64 = 8.0;
/// A battle holds still for this part of a turn, so that its blows can be read.
const HOLD: f64 = 0.55;

impl Board {
    /// How far the tokens have come when this part of the time between two rounds has passed.
    pub fn glided_by(&self, time: f64) -> f64 {
        match self.ground {
            Ground::Grass => time,
            Ground::Squares => {
                let part = ((time - HOLD) / (1.0 - HOLD)).max(0.0);
                part * part * (3.0 - 2.0 * part)
            }
        }
    }

    /// This board with its tokens on their way to where `next` has them.
    pub fn gliding_to(&self, next: &Self, time: f64) -> Self {
        let mut board = self.clone();
        let part = self.glided_by(time);
        if part == 0.0 {
            return board;
        }
        let ids = next
            .pieces
            .iter()
            .filter_map(|piece| Some(piece.known_id()? + 1))
            .max()
            .unwrap_or(0);
        let mut later: Vec<Option<&Piece>> = vec![None; ids];
        for piece in next
            .pieces
            .iter()
            .filter(|piece| piece.known_id().is_some())
        {
            later[piece.id] = Some(piece);
        }
        let has_trails = next.paths.iter().any(|path| path.kind == PathKind::Trail);
        for piece in &mut board.pieces {
            let Some(Some(later)) = later.get(piece.id) else {
                continue;
            };
            piece.shown_at = between(piece.shown_at, later.shown_at, part);
            if has_trails && piece.point != later.point {
                let (from, to) = (piece.point, between(piece.point, later.point, part));
                board.paths.push(Path {
                    kind: PathKind::Trail,
                    team: piece.team,
                    from,
                    to,
                });
            }
        }
        board.attacks.clear();
        board
            .markers
            .retain(|marker| marker.kind != MarkerKind::Fallen);
        board
    }
}

/// The point that lies this `part` of the way from one to the other.
pub fn between(from: Point, to: Point, part: f64) -> Point {
    Point::new(
        from.column + (to.column - from.column) * part,
        from.row + (to.row - from.row) * part,
    )
}
