//! A play as the editor shows it: the starting line-up with every route.

use super::EditCursor;
use super::play_queries::{order_of_play, player_entries};
use crate::input::{PlayerSetup, Scenario};
use crate::scene::{
    Board, Ground, Inspector, Marker, MarkerKind, OrderOfPlay, Path, PathKind, Piece, Roster,
    RosterLine, Scene, Sentence, Team, sentence,
};
use crate::text::exact;

pub fn of(scenario: &Scenario, edit_cursor: &EditCursor) -> Scene {
    let order = order_of_play(scenario);
    let selected = edit_cursor.selected.and_then(|id| scenario.players.get(id));
    let mut board = Board::empty(Ground::Grass, scenario.width + 1, scenario.height + 1);
    board.selected = edit_cursor.selected;
    let mut lines = Vec::new();
    for &id in &order {
        let player = &scenario.players[id];
        let team = Team::from(player.role);
        board.pieces.push(Piece {
            number: Some(player.index),
            has_ball: team == Team::Quarterback,
            ..Piece::new(id, team, player.start)
        });
        add_route(&mut board, player, false);
        lines.push(RosterLine {
            id,
            team,
            name: name(player),
            point: player.start,
            remark: exact(player.speed),
        });
    }
    // Draw the throw's target last, so that it is visible when it shares a cell with a route's
    // point.
    board
        .markers
        .sort_by_key(|marker| marker.kind == MarkerKind::Target);
    if let Some(player) = selected {
        add_route(&mut board, player, true);
    }
    let focus = order
        .iter()
        .position(|&id| Some(id) == edit_cursor.selected)
        .unwrap_or(0);
    let cursor = Sentence::unbroken(format!(
        "({}, {})",
        edit_cursor.cell.column, edit_cursor.cell.row
    ));
    Scene {
        story: if order.is_empty() {
            sentence![
                "No quarterback yet: ",
                key(Team::Quarterback),
                " puts one at ",
                cursor,
                "."
            ]
        } else {
            sentence!["Cursor ", cursor, ". ", advice(&board, selected)]
        },
        board,
        ending: None,
        roster: Roster::Players {
            lines,
            focus,
            remarks_heading: "speed",
        },
        inspector: selected.map(inspector),
        plain_text: None,
        panels: Vec::new(),
        order: Some(OrderOfPlay {
            heading: "ORDER",
            names: order
                .iter()
                .map(|&id| {
                    let player = &scenario.players[id];
                    Sentence::name(player.role.into(), name(player))
                })
                .collect(),
            ..OrderOfPlay::default()
        }),
        selectable: order,
        second_game: None,
    }
}

/// Returns the key that adds a player of this team, in the team's colour.
fn key(team: Team) -> Sentence {
    Sentence::name(team, team.glyph())
}

/// Returns a hint about which keys are useful next.
fn advice(board: &Board, selected: Option<&PlayerSetup>) -> Sentence {
    if !board.pieces.iter().any(|piece| piece.has_ball) {
        return sentence![key(Team::Quarterback), " puts the quarterback there."];
    }
    match selected {
        Some(player) if Team::from(player.role) == Team::Quarterback => {
            "2 puts its stop there, 3 its target.".into()
        }
        Some(player) => match player.points().len() {
            1 => "1 puts its start there.".into(),
            2 => "1 or 2 puts that point there.".into(),
            _ => "2 or 3 puts that point there.".into(),
        },
        None => sentence![
            key(Team::Receiver),
            " or ",
            key(Team::Defender),
            " adds a player there."
        ],
    }
}

fn name(player: &PlayerSetup) -> String {
    format!("{}{}", Team::from(player.role).glyph(), player.index)
}

fn add_route(board: &mut Board, player: &PlayerSetup, is_selected: bool) {
    for (leg, number) in player.points().windows(2).zip(2..) {
        let [(_, from), (key, to)] = [leg[0], leg[1]];
        let (team, marker) = match key {
            "throw_to" => (Team::Ball, MarkerKind::Target),
            _ => (player.role.into(), MarkerKind::Waypoint),
        };
        // The selected player's points are marked with the number keys that move them.
        let marker = if is_selected {
            MarkerKind::Handle(number)
        } else {
            marker
        };
        board.paths.push(Path {
            kind: PathKind::Route,
            team,
            from,
            to,
        });
        board.markers.push(Marker {
            kind: marker,
            team,
            cell: to.cell(),
        });
    }
}

fn inspector(player: &PlayerSetup) -> Inspector {
    let title = sentence![
        Sentence::name(player.role.into(), name(player)),
        ": ",
        player.role.name()
    ];
    let mut inspector = Inspector::new(title);
    let points = player.points().len();
    for (entry, number) in player_entries(*player).into_iter().zip(1..) {
        let key = if number <= points {
            number.to_string()
        } else {
            " ".to_owned()
        };
        inspector.add(
            format!("{key} {}", entry.label),
            Sentence::unbroken(entry.text),
        );
    }
    inspector
}
