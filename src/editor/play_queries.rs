//! Helper functions that the play editor's edits, forms and scene share.

use super::FormField;
use crate::input::{PlayerSetup, Scenario};
use crate::sim::Point;
use crate::text::exact;

pub const NO_SELECTION: &str = "Select a player first, with Tab, Enter or a click.";

/// The players' ids, in the order in which they act.
pub fn order_of_play(scenario: &Scenario) -> Vec<usize> {
    let mut ids: Vec<usize> = (0..scenario.players.len()).collect();
    ids.sort_by_key(|&id| scenario.players[id].index);
    ids
}

/// Returns the point on the field that is nearest to `point`.
pub fn clamp_to_field(scenario: &Scenario, point: Point) -> Point {
    Point::new(
        point.column.clamp(0.0, scenario.width as f64),
        point.row.clamp(0.0, scenario.height as f64),
    )
}

/// Returns a player's points, speeds and index as the fields of a form.
pub fn player_entries(player: PlayerSetup) -> Vec<FormField> {
    let points = player
        .points()
        .into_iter()
        .map(|(key, at)| FormField::new(key, format!("{}, {}", exact(at.column), exact(at.row))));
    let speeds = player
        .speeds()
        .into_iter()
        .map(|(key, speed)| FormField::new(key, exact(speed)));
    points
        .chain(speeds)
        .chain([FormField::new("index", player.index)])
        .collect()
}
