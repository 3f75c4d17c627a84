//! Writing a scenario as a JSON file. Numbers are written with all their digits, so they read back
//! exactly.

use serde_json::Value;

use crate::input::{MAX_FILE_BYTES, PlayerSetup, Scenario};
use crate::text::exact;

/// The white space to put between the parts of the JSON.
struct Spacing {
    space: &'static str,
    /// The line break and indentation before each top-level key, before each player, and before the
    /// closing brace.
    breaks: [&'static str; 3],
}

const INDENTED: Spacing = Spacing {
    space: " ",
    breaks: ["\n  ", "\n    ", "\n"],
};
const COMPACT: Spacing = Spacing {
    space: "",
    breaks: [""; 3],
};

/// Returns the scenario as JSON, with one player on each line. If that would exceed the limit on a
/// file's size, it leaves out all optional white space.
pub fn to_json(scenario: &Scenario) -> String {
    let indented = write(scenario, &INDENTED, vec![("version", "1".to_owned())]);
    if indented.len() <= MAX_FILE_BYTES {
        indented
    } else {
        write(scenario, &COMPACT, Vec::new())
    }
}

fn write(scenario: &Scenario, spacing: &Spacing, mut members: Vec<(&str, String)>) -> String {
    let [before_key, before_player, at_end] = spacing.breaks;
    for (key, text) in [
        ("name", &scenario.name),
        ("description", &scenario.description),
    ] {
        if let Some(text) = text.as_deref() {
            members.push((key, Value::from(text).to_string()));
        }
    }
    members.push(("width", scenario.width.to_string()));
    members.push(("height", scenario.height.to_string()));
    if scenario.num_players != scenario.players.len() {
        members.push(("num_players", scenario.num_players.to_string()));
    }
    let indexed = scenario
        .players
        .iter()
        .enumerate()
        .any(|(index, player)| player.index != index);
    let line = |player: &PlayerSetup| {
        before_player.to_owned() + &player_object(*player, indexed, spacing.space)
    };
    let lines: Vec<String> = scenario.players.iter().map(line).collect();
    members.push(("players", format!("[{}{before_key}]", lines.join(","))));
    format!(
        "{{{before_key}{}{at_end}}}{at_end}",
        joined(&members, spacing.space, before_key)
    )
}

fn player_object(player: PlayerSetup, indexed: bool, space: &str) -> String {
    let mut members = vec![("type", format!("\"{}\"", player.role.name()))];
    if indexed {
        members.push(("index", player.index.to_string()));
    }
    for (key, point) in player.points() {
        members.push((
            key,
            format!("[{},{space}{}]", exact(point.column), exact(point.row)),
        ));
    }
    members.extend(
        player
            .speeds()
            .into_iter()
            .map(|(key, speed)| (key, exact(speed))),
    );
    format!("{{{space}{}{space}}}", joined(&members, space, space))
}

fn joined(members: &[(&str, String)], after_colon: &str, after_comma: &str) -> String {
    let texts: Vec<String> = members
        .iter()
        .map(|(key, value)| format!("\"{key}\":{after_colon}{value}"))
        .collect();
    texts.join(&format!(",{after_comma}"))
}
