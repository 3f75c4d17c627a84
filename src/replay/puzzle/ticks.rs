//! Marks where each piece will be in each round, if nothing stops it.
//!
//! Each piece is moved by the simulation, but on its own. So the marks never show a catch, a sack or
//! a fight, which are for the user to work out.

use std::iter;

use crate::game::{Game, field_of};
use crate::input::{PlayerSetup, Scenario};
use crate::scene::{Board, Marker, MarkerKind, Path, PathKind, Team};
use crate::sim::{Cell, GameResultEnum, Map, PlayEvent};

/// A later round would need three digits, which do not fit in a cell.
const MAX_ROUNDS: usize = 99;

/// Adds the marks to the board of a starting position. In a battle only the entity on `selected`
/// gets ticks, since the lines of march are too close together for more.
pub fn add(game: &Game, selected: Cell, board: &mut Board) {
    match game {
        Game::Play(scenario) => {
            add_throw(scenario, board);
            add_routes(scenario, board);
        }
        Game::Battle(map) => add_lines_of_march(map, selected, board),
    }
}

/// Adds a tick if the event takes a piece into another cell.
fn add_tick(event: PlayEvent, round: usize, team: Team, board: &mut Board) {
    if let PlayEvent::Move { stride, .. } = event
        && stride.from.cell() != stride.to.cell()
    {
        board.markers.push(Marker {
            kind: MarkerKind::Tick(round),
            team,
            cell: stride.to.cell(),
        });
    }
}

fn add_throw(scenario: &Scenario, board: &mut Board) {
    play_the_throw(scenario, &mut |event, round| {
        let team = if event.unit() == 0 {
            Team::Quarterback
        } else {
            Team::Ball
        };
        add_tick(event, round, team, board);
    });
}

/// The round in which the quarterback throws, unless it is sacked before.
pub fn round_of_the_throw(scenario: &Scenario) -> Option<usize> {
    let mut found = None;
    play_the_throw(scenario, &mut |event, round| {
        if matches!(event, PlayEvent::Throw { .. }) {
            found = Some(round);
        }
    });
    found
}

/// Plays the quarterback and the ball with no one else on the field, and reports each event with its round.
fn play_the_throw(scenario: &Scenario, report: &mut dyn FnMut(PlayEvent, usize)) {
    let is_the_passer = |player: &&PlayerSetup| Team::from(player.role) == Team::Quarterback;
    let mut alone = Scenario {
        num_players: 1,
        ..Scenario::new(scenario.width, scenario.height)
    };
    alone.players.extend(
        scenario
            .players
            .iter()
            .find(is_the_passer)
            .map(|&passer| PlayerSetup { index: 0, ..passer }),
    );
    let mut field = field_of(&alone);
    for round in 1..=MAX_ROUNDS {
        let played = field.play_round(&mut |event| report(event, round));
        if !matches!(played, Ok(GameResultEnum::Ongoing)) {
            break;
        }
    }
}

/// Runs each receiver along its route. A defender has no route, since it follows the others.
fn add_routes(scenario: &Scenario, board: &mut Board) {
    let field = field_of(scenario);
    let Some(mut ball) = field.ball().copied() else {
        return;
    };
    for player in field
        .players()
        .filter(|player| player.glyph() == Team::Receiver.glyph())
    {
        let mut runner = player.boxed_clone();
        for round in 1..=MAX_ROUNDS {
            runner.perform_move(&mut ball, &mut |event| {
                add_tick(event, round, Team::Receiver, board)
            });
        }
    }
}

fn add_lines_of_march(map: &Map, selected: Cell, board: &mut Board) {
    for (start, side) in map.occupants() {
        let team = Team::from(side);
        let squares = iter::successors(Some(start), |&square| {
            side.ahead(square, map.width(), map.height())
        });
        let end = squares.clone().last().unwrap_or(start);
        board.paths.push(Path {
            kind: PathKind::Route,
            team,
            from: start.into(),
            to: end.into(),
        });
        if start == selected {
            let tick = |(turn, cell)| Marker {
                kind: MarkerKind::Tick(turn),
                team,
                cell,
            };
            board.markers.extend(squares.enumerate().skip(1).map(tick));
        }
    }
}
