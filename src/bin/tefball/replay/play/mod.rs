//! A play of Tefball, for the viewer.

mod inspector;
mod narration;
mod roster;

use tefball::plain::{CLOSING, INVALID};
use tefball::{Ball, GameResultEnum, Goal, PlayError, PlayEvent, PlayingField, Point};

pub use narration::{Digits, Names};
pub use roster::roster_line;

use super::recording::{Recording, Simulation, next_event};
use super::{
    Board, Lens, LogPage, LogWindow, Marker, Obstacle, Path, PathKind, Piece, Position, Replay,
    Scene, TRAIL_ROUNDS, Terms, Timeline, Weight,
};
use crate::keys::Scope;
use crate::words::count;

static TERMS: Terms = Terms {
    game: "Tefball",
    round: "Round",
    keys: Scope::PlayViewer,
    editor_keys: Scope::PlayEditor,
    legend: &[
        ("Q R D B", "quarterback, receiver, defender, ball"),
        ("R+ [R]", "a cell that hides others; the deciding cell"),
        ("◇ *", "a point of a route; the target of the throw"),
        (
            "✓ ✗ ░",
            "a throw there is caught, intercepted, or too late for the sack",
        ),
    ],
};

impl Simulation for PlayingField {
    type Event = PlayEvent;

    fn can_advance(&self) -> bool {
        let has_begun = self.rounds_played() > 0;
        self.result() == GameResultEnum::Ongoing
            && self.rounds_played() < Self::MAX_ROUNDS
            && (has_begun || self.check_is_valid_game())
    }

    #[inline]
    fn advance(&mut self, report: &mut impl FnMut(PlayEvent)) {
        self.play_move(report)
            .expect("only a play that can advance is advanced");
    }

    fn is_between_rounds(&self) -> bool {
        self.is_between_rounds()
    }

    fn weight(event: &PlayEvent) -> Weight {
        match event {
            PlayEvent::Throw { .. } | PlayEvent::End { .. } => Weight::Decisive,
            PlayEvent::Cut { .. } => Weight::Key,
            PlayEvent::Move {
                goal: Goal::Stop | Goal::ThrowTo,
                stride,
                ..
            } if stride.arrived() && stride.from != stride.to => Weight::Notable,
            _ => Weight::Routine,
        }
    }
}

pub struct PlayReplay {
    recording: Recording<PlayingField>,
    names: Names,
    description: Option<String>,
    obstacle: Option<Obstacle>,
}

impl PlayReplay {
    pub fn new(field: PlayingField, description: Option<String>) -> Self {
        let names = Names::of(&field);
        let recording = Recording::new(field);
        let obstacle = recording
            .last_state
            .check_ends()
            .err()
            .map(|error| match error {
                PlayError::LineUp(reason) => Obstacle::InvalidLineUp(reason.to_string()),
                _ => Obstacle::PastLimit(error.to_string()),
            });
        Self {
            recording,
            names,
            description,
            obstacle,
        }
    }

    fn status(&self, field: PlayingField, last_move: &[PlayEvent]) -> Vec<String> {
        let last = last_move
            .last()
            .map(|event| self.names.sentence(event, Digits::WhereTheyMatter));
        let next =
            next_event(field).map(|event| format!("Next: {}", self.names.of_unit(event.unit())));
        match (&self.obstacle, last, next) {
            (Some(obstacle), ..) => vec![obstacle.sentence()],
            (None, Some(last), None) => vec![last],
            (None, Some(last), Some(next)) => vec![format!("Last: {last}"), next],
            (None, None, next) => {
                let opening = self
                    .description
                    .clone()
                    .unwrap_or_else(|| "The starting line-up.".into());
                [opening].into_iter().chain(next).collect()
            }
        }
    }
}

impl Replay for PlayReplay {
    fn terms(&self) -> &'static Terms {
        &TERMS
    }

    fn timeline(&self) -> &Timeline {
        &self.recording.timeline
    }

    fn obstacle(&self) -> Option<&Obstacle> {
        self.obstacle.as_ref()
    }

    fn verdict(&self) -> String {
        match self.obstacle {
            None => format!("{CLOSING}{}", self.recording.last_state.result()),
            Some(Obstacle::InvalidLineUp(_)) => INVALID.to_owned(),
            Some(Obstacle::PastLimit(_)) => "The play does not end.".to_owned(),
        }
    }

    fn duration(&self) -> String {
        format!("It lasts {}.", count(self.timeline().rounds(), "round"))
    }

    fn scene(&self, position: Position, lens: Lens) -> Scene {
        // Two rounds back reaches every object's last move, even for those still to move in this round.
        let from = self
            .recording
            .rounds_back(position, if lens.trails { TRAIL_ROUNDS } else { 2 });
        let (mut board, mut last_move, mut selected_move) = (Board::default(), Vec::new(), None);
        let field = self.recording.replay(from, position, |after, event| {
            if after == position {
                last_move.push(event);
            }
            if Some(event.unit()) == lens.selected
                && !matches!(event, PlayEvent::Cut { .. } | PlayEvent::End { .. })
            {
                selected_move = Some((self.timeline().round_of(after), event));
            }
            if let PlayEvent::Move { unit, stride, .. } = event
                && lens.trails
            {
                board.paths.push(Path {
                    kind: PathKind::Trail,
                    glyph: self.names.glyph(unit),
                    from: stride.from,
                    to: stride.to,
                });
            }
        });

        let positions = positions(&field);
        let cell_of = |id: usize| positions.get(id).map(|point| point.cell());
        let acted = last_move
            .first()
            .map(PlayEvent::unit)
            .filter(|_| !field.is_between_rounds());
        (board.columns, board.rows) = (field.width() + 1, field.height() + 1);
        board.pieces = pieces(&field);
        board.selected = lens.selected.and_then(cell_of);
        board.acted = acted.and_then(cell_of);
        let ball = field.ball().map(|ball| ball.position().cell());
        board.deciding = ball.filter(|_| field.result() != GameResultEnum::Ongoing);
        if lens.trails {
            add_routes(&field, &mut board);
        }
        let digits = if lens.every_digit {
            Digits::All
        } else {
            Digits::WhereTheyMatter
        };
        Scene {
            focus: board.selected.or(ball).or(cell_of(0)).unwrap_or_default(),
            selectable: (0..positions.len()).collect(),
            verdict: (position == self.timeline().end()).then(|| self.verdict()),
            roster: roster::of(&field, &self.names, lens.selected.or(acted)),
            inspector: lens
                .selected
                .and_then(|id| inspector::of(&field, &self.names, id, selected_move, digits)),
            status: self.status(field, &last_move),
            board,
        }
    }

    fn log(&self, position: Position, window: LogWindow) -> LogPage {
        self.recording.log(position, window, |event| {
            self.names.sentence(event, Digits::WhereTheyMatter)
        })
    }
}

/// Everyone's position by id, the ball's too even while it is held.
fn positions(field: &PlayingField) -> Vec<Point> {
    field
        .players()
        .map(|player| player.position())
        .chain(field.ball().map(Ball::position))
        .collect()
}

/// A piece's id is its place in the line-up, which is its index unless the line-up is invalid.
fn pieces(field: &PlayingField) -> Vec<Piece> {
    let thrown_ball = field
        .ball()
        .is_some_and(Ball::is_thrown)
        .then_some(field.players().len());
    let ids = thrown_ball.into_iter().chain(0..);
    field
        .units()
        .zip(ids)
        .map(|(unit, id)| Piece {
            id,
            glyph: unit.glyph,
            cell: unit.position.cell(),
            health: None,
        })
        .collect()
}

fn add_routes(field: &PlayingField, board: &mut Board) {
    let Some(ball) = field.ball() else { return };
    let mut add_leg = |glyph: char, from: Point, to: Point, symbol: char| {
        board.paths.push(Path {
            kind: PathKind::Route,
            glyph,
            from,
            to,
        });
        board.markers.push(Marker {
            symbol,
            glyph,
            cell: to.cell(),
        });
        to
    };
    let mut release = ball.position();
    for player in field.players() {
        let legs = player.route(ball).into_iter();
        let end = legs.fold(player.position(), |from, to| {
            add_leg(player.glyph(), from, to, Marker::WAYPOINT)
        });
        if player.glyph() == 'Q' && !ball.is_thrown() {
            release = end;
        }
    }
    add_leg('B', release, ball.throw_to(), Marker::TARGET);
}
