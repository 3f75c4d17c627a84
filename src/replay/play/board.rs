//! A play's pieces, trails and routes.

use super::{PlayerNames, positions};
use crate::replay::SceneOptions;
use crate::scene::{Board, Ground, Marker, MarkerKind, Path, PathKind, Piece, Team};
use crate::sim::{GameResultEnum, PlayEvent, PlayingField, Point};

/// With more players than this, trails are shortened and only the selected player's route is drawn,
/// to avoid clutter.
const FEW_PLAYERS: usize = 10;

pub fn trail_rounds(names: &PlayerNames) -> usize {
    if names.players() <= FEW_PLAYERS {
        20
    } else {
        6
    }
}

pub fn trail(event: &PlayEvent, names: &PlayerNames) -> Option<Path> {
    let PlayEvent::Move { unit, stride, .. } = *event else {
        return None;
    };
    let path = Path {
        kind: PathKind::Trail,
        team: names.team(unit),
        from: stride.from,
        to: stride.to,
    };
    (stride.from != stride.to).then_some(path)
}

/// Builds the board for the current state of a play. A piece's id is its place in the line-up,
/// which equals the player's index unless the line-up is invalid.
pub fn of(
    field: &PlayingField,
    names: &PlayerNames,
    options: SceneOptions,
    last_event: Option<&PlayEvent>,
) -> Board {
    let mut board = Board::empty(Ground::Grass, field.width() + 1, field.height() + 1);
    let ball = field.ball();
    let thrown = ball.filter(|ball| ball.is_thrown());
    let catcher = match (last_event, field.result()) {
        (Some(end), GameResultEnum::Reception | GameResultEnum::Interception) => Some(end.unit()),
        _ => None,
    };
    board
        .pieces
        .extend(thrown.map(|ball| Piece::new(names.players(), Team::Ball, ball.position())));
    for (id, player) in field.players().enumerate() {
        let team = names.team(id);
        board.numbers_are_order &= names.number(id) == Some(player.index());
        board.pieces.push(Piece {
            number: names.number(id),
            has_ball: catcher == Some(id) || (thrown.is_none() && team == Team::Quarterback),
            ..Piece::new(id, team, player.position())
        });
    }

    // A held ball has no token, so selecting the ball highlights its carrier.
    let carrier = board
        .pieces
        .iter()
        .find(|piece| piece.has_ball && thrown.is_none());
    let is_the_ball = options.selected == Some(names.players());
    board.selected = match carrier {
        Some(piece) if is_the_ball => Some(piece.id),
        _ => options.selected,
    };
    let ball_cell = ball.map(|ball| ball.position().cell());
    if field.result() != GameResultEnum::Ongoing {
        board.decider = last_event.map(PlayEvent::unit);
    }
    let selected_cell = options
        .selected
        .and_then(|id| Some(positions(field).get(id)?.cell()));
    board.focus = selected_cell.or(ball_cell).unwrap_or_default();
    if options.trails && field.result() == GameResultEnum::Ongoing {
        add_routes(field, names, options.selected, &mut board);
    }
    let target = ball.map(|ball| ball.throw_to().cell());
    board.markers.extend(target.map(|cell| Marker {
        kind: MarkerKind::Target,
        team: Team::Ball,
        cell,
    }));
    board.markers.extend(decisive_marker(field));
    board
}

/// The cell in which the play was decided, once it is over.
pub fn decisive_marker(field: &PlayingField) -> Option<Marker> {
    let cell = field.ball()?.position().cell();
    (field.result() != GameResultEnum::Ongoing).then_some(Marker {
        kind: MarkerKind::Decisive,
        team: Team::Ball,
        cell,
    })
}

fn add_routes(
    field: &PlayingField,
    names: &PlayerNames,
    selected: Option<usize>,
    board: &mut Board,
) {
    let Some(ball) = field.ball() else { return };
    let mut add_leg = |team: Team, from: Point, to: Point| {
        board.paths.push(Path {
            kind: PathKind::Route,
            team,
            from,
            to,
        });
    };
    let mut release = ball.position();
    for (id, player) in field.players().enumerate() {
        let team = names.team(id);
        // A defender changes direction as the play goes on, so its route is drawn only when it is
        // selected.
        let is_shown =
            selected == Some(id) || (names.players() <= FEW_PLAYERS && team != Team::Defender);
        let mut from = player.position();
        for to in player.route(ball) {
            if is_shown {
                add_leg(team, from, to);
                board.markers.push(Marker {
                    kind: MarkerKind::Waypoint,
                    team,
                    cell: to.cell(),
                });
            }
            from = to;
        }
        if team == Team::Quarterback && !ball.is_thrown() {
            release = from;
        }
    }
    add_leg(Team::Ball, release, ball.throw_to());
}
