//! A play as the editor shows it: the starting line-up with every route.

use tefball::input::{PlayerSetup, Scenario};

use super::Hand;
use super::play::order_of_play;
use super::play_forms::player_entries;
use crate::replay::{
    Board, Inspector, Marker, Path, PathKind, Piece, Roster, Row, Scene, roster_line,
};
use crate::words::exact;

/// The keys that set a player's points also mark them on the field.
const POINT_KEYS: [char; 3] = ['1', '2', '3'];

pub fn of(scenario: &Scenario, hand: &Hand) -> Scene {
    let order = order_of_play(scenario);
    let selected = hand.selected.and_then(|id| scenario.players.get(id));
    let mut board = Board {
        columns: scenario.width + 1,
        rows: scenario.height + 1,
        ..Board::default()
    };
    let mut rows = Vec::new();
    let name_width = order
        .last()
        .map_or(0, |&id| name(&scenario.players[id]).len());
    for &id in &order {
        let player = &scenario.players[id];
        board.pieces.push(Piece {
            id,
            glyph: glyph(player),
            cell: player.start.cell(),
            health: None,
        });
        add_route(&mut board, player, false);
        let (name, speed) = (
            format!("{:name_width$}", name(player)),
            format!("speed {}", exact(player.speed)),
        );
        rows.push(Row {
            unit: Some(id),
            ..Row::plain(roster_line(
                &name,
                player.start,
                (scenario.width, scenario.height),
                &speed,
            ))
        });
    }
    if let Some(player) = selected {
        board.selected = Some(player.start.cell());
        add_route(&mut board, player, true);
    }
    Scene {
        board,
        focus: hand.cursor,
        verdict: None,
        status: vec![format!(
            "Cursor ({}, {}); field {} x {}",
            hand.cursor.column, hand.cursor.row, scenario.width, scenario.height
        )],
        roster: Roster {
            title: "Order of play",
            rows,
            focus: order
                .iter()
                .position(|&id| Some(id) == hand.selected)
                .unwrap_or(0),
        },
        inspector: selected.map(inspector),
        selectable: order,
    }
}

fn glyph(player: &PlayerSetup) -> char {
    player
        .role
        .name()
        .chars()
        .next()
        .map_or('?', |initial| initial.to_ascii_uppercase())
}

fn name(player: &PlayerSetup) -> String {
    format!("{}{}", glyph(player), player.index)
}

fn add_route(board: &mut Board, player: &PlayerSetup, is_selected: bool) {
    let points = player.points();
    for (leg, key) in points.windows(2).zip(&POINT_KEYS[1..]) {
        let (from, to) = (leg[0].1, leg[1].1);
        let is_throw = leg[1].0 == "throw_to";
        let (glyph, symbol) = if is_throw {
            ('B', Marker::TARGET)
        } else {
            (glyph(player), Marker::WAYPOINT)
        };
        board.paths.push(Path {
            kind: if is_selected {
                PathKind::Trail
            } else {
                PathKind::Route
            },
            glyph,
            from,
            to,
        });
        board.markers.push(Marker {
            symbol: if is_selected { *key } else { symbol },
            glyph,
            cell: to.cell(),
        });
    }
}

fn inspector(player: &PlayerSetup) -> Inspector {
    let mut inspector = Inspector::new(format!("{}: {}", name(player), player.role.name()));
    let mut keys = POINT_KEYS.iter().take(player.points().len());
    for entry in player_entries(*player) {
        inspector.add(
            format!("{} {}", keys.next().unwrap_or(&' '), entry.label),
            entry.text,
        );
    }
    inspector
}
