//! The panels that a lesson shows beside the board.

use itertools::Itertools;

use crate::game::lesson::{Lesson, Move, PanelKind};
use crate::input::{PlayerSetup, Role, Scenario};
use crate::scene::battle_event_words::coordinates;
use crate::scene::play_event_words::Precision;
use crate::scene::{Health, Panel, Piece, Roster, Scene, Sentence, Team, sentence};
use crate::text::exact;

/// The list of classes shows at most this many players, around the one that has just moved.
const MAX_PLAYERS: usize = 4;
/// Only the latest lines of debug mode are shown, since a turn can have hundreds.
const MAX_DEBUG_LINES: usize = 5;

/// `moves` are those played so far.
pub fn of(kind: PanelKind, lesson: &Lesson, scene: &Scene, moves: &[Move]) -> Vec<Panel> {
    match (kind, lesson.game.scenario()) {
        (PanelKind::Players, Some(scenario)) => vec![players(scenario, scene)],
        (PanelKind::Classes, Some(scenario)) => classes(scenario, moves.last()),
        (PanelKind::Text, _) => {
            let lines = scene.plain_text.iter().flat_map(|plain| plain.text.lines());
            vec![Panel::new(
                "WHAT A PROGRAM PRINTS NOW",
                lines.map(Sentence::from),
            )]
        }
        (PanelKind::Debug, _) => vec![debug(moves)],
        (_, None) => vec![fighters(scene)],
    }
}

fn in_order(scenario: &Scenario) -> Vec<PlayerSetup> {
    scenario
        .players
        .iter()
        .copied()
        .sorted_by_key(|player| player.index)
        .collect()
}

fn name(player: &PlayerSetup) -> Sentence {
    let team = Team::from(player.role);
    Sentence::name(team, format!("{}{}", team.glyph(), player.index))
}

/// Lists the numbers from which any move can be worked out.
fn players(scenario: &Scenario, scene: &Scene) -> Panel {
    let point = |point| Precision::WhereTheyMatter.point(point);
    let place = |piece: Option<&Piece>| {
        piece.map_or(" is held".into(), |piece| {
            sentence![" at ", point(piece.point)]
        })
    };
    let mut lines = Vec::new();
    let mut ball_lines = Vec::new();
    for (id, player) in in_order(scenario).iter().enumerate() {
        let speed = |speed| Sentence::unbroken(format!("speed {}", exact(speed)));
        lines.push(sentence![
            name(player),
            place(scene.board.piece(id)),
            ", ",
            speed(player.speed)
        ]);
        let route = player
            .points()
            .into_iter()
            .filter_map(|(key, at)| match key {
                "start" | "throw_to" => None,
                "intermediate" => Some(sentence!["cut ", point(at)]),
                _ => Some(sentence![key, " ", point(at)]),
            });
        let route = Sentence::joined(route, ", ");
        if !route.is_empty() {
            lines.push(sentence!["   ", route]);
        }
        if let Role::Quarterback {
            throw_to,
            throw_speed,
            ..
        } = player.role
        {
            let ball = scene.board.piece(scenario.players.len());
            ball_lines = vec![
                sentence![
                    Sentence::name(Team::Ball, "Ball"),
                    place(ball),
                    ", ",
                    speed(throw_speed)
                ],
                sentence!["   target ", point(throw_to)],
            ];
        }
    }
    let heading = format!("PLAYERS ({} declared)", scenario.num_players);
    Panel::new(heading, lines.into_iter().chain(ball_lines))
}

/// Lists the count of quiet turns, and then each entity's hit points in reading order.
fn fighters(scene: &Scene) -> Panel {
    let notes = match &scene.roster {
        Roster::Armies { notes, .. } => &notes[..],
        Roster::Players { .. } => &[],
    };
    let pieces = scene
        .board
        .pieces
        .iter()
        .sorted_by_key(|piece| (piece.cell().row, piece.cell().column));
    let fighters = pieces.filter_map(|piece| {
        let name = format!("{} {}", piece.team.glyph(), coordinates(piece.cell()));
        let Health { left, full } = piece.health?;
        Some(sentence![
            Sentence::name(piece.team, name),
            format!(" has {left} of {full} hit points")
        ])
    });
    Panel::new(
        "THE BATTLE",
        notes.iter().map(Sentence::muted).chain(fighters),
    )
}

/// Shows the one list and the one call, and lights up the element and the method of the latest move.
fn classes(scenario: &Scenario, last_move: Option<&Move>) -> Vec<Panel> {
    let players = in_order(scenario);
    let actor = last_move
        .map(|made| made.id)
        .filter(|&id| id < players.len());
    let line = |is_lit: bool, team: Team, text: String| {
        if is_lit {
            Sentence::name(team, format!("► {text}"))
        } else {
            Sentence::muted(format!("  {text}"))
        }
    };
    let first = actor.unwrap_or(0).saturating_sub(MAX_PLAYERS - 1);
    let elements = players
        .iter()
        .enumerate()
        .skip(first)
        .take(MAX_PLAYERS)
        .map(|(id, player)| {
            let (label, class) = (name(player).to_string(), player.role.names().java_class);
            line(
                actor == Some(id),
                player.role.into(),
                format!("[{id}] {label:3} Player    {class}"),
            )
        });
    let more = (players.len() > MAX_PLAYERS)
        .then(|| Sentence::muted(format!("  {} players in all", players.len())));
    let call = match actor {
        Some(id) => Sentence::strong(format!("players[{id}].performMove();")),
        None => Sentence::muted("players[i].performMove();"),
    };
    let methods = Role::TEMPLATES.iter().enumerate().map(|(index, &role)| {
        let branch = if index + 1 == Role::TEMPLATES.len() {
            '└'
        } else {
            '├'
        };
        let is_lit = actor.is_some_and(|id| Team::from(players[id].role) == role.into());
        line(
            is_lit,
            role.into(),
            format!("{branch} {}.performMove()", role.names().java_class),
        )
    });
    let tree = [call, "  Player (abstract class)".into()]
        .into_iter()
        .chain(methods);
    vec![
        Panel::new("players   declared  real class", elements.chain(more)),
        Panel::new("ONE CALL, AND THE METHOD IT RUNS", tree),
    ]
}

fn debug(moves: &[Move]) -> Panel {
    let turn = moves.last().map(|last| last.at.round);
    let this_turn = moves.iter().filter(|made| Some(made.at.round) == turn);
    let lines = this_turn
        .flat_map(|made| &made.debug_lines)
        .tail(MAX_DEBUG_LINES);
    Panel::new(
        "WHAT DEBUG MODE PRINTS",
        lines.map(|line| line.as_str().into()),
    )
}
