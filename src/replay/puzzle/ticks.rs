//! Marks where each piece will be in each round, if nothing stops it.
//!
//! Each piece is moved by the simulation, but on its own. So the marks never show a catch, a sack or
//! a fight, which are for the user to work out.

use std::iter;

use itertools::Itertools;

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
        Game::Play(scenario) => add_play_ticks(scenario, board),
        Game::Battle(map) => add_lines_of_march(map, selected, board),
    }
}

/// Adds a tick for each move. A short step may end in the cell where it began.
fn add_play_ticks(scenario: &Scenario, board: &mut Board) {
    play_each_alone(scenario, &mut |team, event, round| {
        if let PlayEvent::Move { stride, .. } = event
            && stride.from != stride.to
        {
            board.markers.push(Marker {
                kind: MarkerKind::Tick(round),
                team,
                cell: stride.to.cell(),
            });
        }
    });
}

/// Returns the round of the throw, of each cut, and of the ball's arrival in its target's cell, the earliest first. Each
/// comes with words such as "R1 cuts".
///
/// The caption gives these rounds, because the board often has no room for every tick in those cells.
pub fn event_rounds(scenario: &Scenario) -> Vec<(usize, String)> {
    let mut found = Vec::new();
    play_each_alone(scenario, &mut |team, event, round| {
        let words = match event {
            PlayEvent::Throw { .. } => "Q throws".into(),
            PlayEvent::Cut { unit, .. } => format!("{}{unit} cuts", team.glyph()),
            PlayEvent::Move { stride, .. }
                if team == Team::Ball && stride.to.cell() == stride.destination.cell() =>
            {
                "the ball gets to ◎".into()
            }
            _ => return,
        };
        found.push((round, words));
    });
    found.sort_by_key(|&(round, _)| round);
    // The ball may make several moves inside its target's cell. Only the first is kept.
    found
        .into_iter()
        .unique_by(|(_, words)| words.clone())
        .collect()
}

/// A function that is called for each event, with the team of the piece and the number of the round.
type OnEvent<'a> = &'a mut dyn FnMut(Team, PlayEvent, usize);

fn play_each_alone(scenario: &Scenario, on_event: OnEvent<'_>) {
    play_the_throw(scenario, on_event);
    run_the_routes(scenario, on_event);
}

/// Plays the quarterback and the ball with no one else on the field.
fn play_the_throw(scenario: &Scenario, on_event: OnEvent<'_>) {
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
        let played = field.play_round(&mut |event| {
            let team = if event.unit() == 0 {
                Team::Quarterback
            } else {
                Team::Ball
            };
            on_event(team, event, round)
        });
        if !matches!(played, Ok(GameResultEnum::Ongoing)) {
            break;
        }
    }
}

/// Runs each receiver along its route. A defender has no route, since it follows the others.
fn run_the_routes(scenario: &Scenario, on_event: OnEvent<'_>) {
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
                on_event(Team::Receiver, event, round)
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
