//! Scripts depend on these lines, so a change to a snapshot may only add keys.

use crate::support::{case, run};

#[test]
fn a_play_has_exact_positions_and_typed_events() {
    insta::assert_snapshot!(run("--json -", case("tefball/caught-in-flight.json")).ok());
}

#[test]
fn a_battle_has_hit_points_and_typed_events() {
    insta::assert_snapshot!(
        run("--json -", "O O      E\n O\n  E       ")
            .ok()
            .lines()
            .take(4)
            .collect::<Vec<_>>()
            .join("\n")
    );
}

#[test]
fn there_is_a_line_for_round_0_and_for_every_round_played() {
    let lines: Vec<serde_json::Value> = run("--json", "")
        .ok()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let rounds: Vec<_> = lines
        .iter()
        .filter_map(|line| line["round"].as_u64())
        .collect();
    assert_eq!(rounds, [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(
        lines[2]["units"][1]["column"],
        4.0 + -2.0 / 8.0_f64.sqrt() * 1.4143
    );
    assert_eq!(
        lines[9],
        serde_json::json!({"type": "end", "result": "RECEPTION", "rounds": 7})
    );
}
