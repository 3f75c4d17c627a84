//! A tidy scenario file: one player a line, and every number exact.

use serde_json::Value;
use tefball::input::{PlayerSetup, Scenario};

use crate::words::exact;

pub fn to_json(scenario: &Scenario) -> String {
    let mut members = vec!["\"version\": 1".to_owned()];
    for (key, text) in [
        ("name", &scenario.name),
        ("description", &scenario.description),
    ] {
        members.extend(
            text.as_deref()
                .map(|text| format!("\"{key}\": {}", Value::from(text))),
        );
    }
    members.push(format!("\"width\": {}", scenario.width));
    members.push(format!("\"height\": {}", scenario.height));
    if scenario.num_players != scenario.players.len() {
        members.push(format!("\"num_players\": {}", scenario.num_players));
    }
    let indexed = scenario
        .players
        .iter()
        .enumerate()
        .any(|(place, player)| player.index != place);
    let lines: Vec<String> = scenario
        .players
        .iter()
        .map(|player| format!("\n    {}", player_line(*player, indexed)))
        .collect();
    members.push(format!("\"players\": [{}\n  ]", lines.join(",")));
    format!("{{\n  {}\n}}\n", members.join(",\n  "))
}

fn player_line(player: PlayerSetup, indexed: bool) -> String {
    let mut members = vec![format!("\"type\": \"{}\"", player.role.name())];
    members.extend(indexed.then(|| format!("\"index\": {}", player.index)));
    for (key, point) in player.points() {
        members.push(format!(
            "\"{key}\": [{}, {}]",
            exact(point.column),
            exact(point.row)
        ));
    }
    for (key, speed) in player.speeds() {
        members.push(format!("\"{key}\": {}", exact(speed)));
    }
    format!("{{ {} }}", members.join(", "))
}
