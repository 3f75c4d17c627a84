//! Slides tokens smoothly from one round's positions to the next. This only affects drawing.

use super::{Board, Ground, MarkerKind, Path, PathKind, Piece};
use crate::sim::Point;

/// The fastest playback, in rounds a second, at which tokens slide. Above it there are too few
/// frames for sliding to be seen.
pub const MAX_GLIDING_SPEED: f64 = 8.0;
/// The fraction of each battle turn for which tokens stay still, so that the user can see the
/// attack arrows.
const HOLD: f64 = 0.55;

impl Board {
    /// Converts `time`, the elapsed fraction of a round, into the fraction of the distance that
    /// tokens have moved.
    pub fn glided_by(&self, time: f64) -> f64 {
        match self.ground {
            Ground::Grass => time,
            Ground::Squares => {
                let part = ((time - HOLD) / (1.0 - HOLD)).max(0.0);
                part * part * (3.0 - 2.0 * part)
            }
        }
    }

    /// Returns a copy of this board with its tokens moved toward their positions in `next`. `time`
    /// runs from 0 to 1.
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

/// Interpolates linearly: `part` 0 gives `from`, and 1 gives `to`.
pub fn between(from: Point, to: Point, part: f64) -> Point {
    Point::new(
        from.column + (to.column - from.column) * part,
        from.row + (to.row - from.row) * part,
    )
}
