//! Builds the editor's preview of a battle: each fighter's path up to the square where it first
//! fights.

use super::attacks;
use crate::replay::recording::Recording;
use crate::scene::{Forecast, Marker, MarkerKind, Path, PathKind};
use crate::sim::{Map, World};
use crate::text::count;

pub fn of(map: &Map, recording: &Recording<World>) -> Forecast {
    let mut meetings = vec![None; map.occupants().count()];
    let mut attacks_made = 0;
    for attack in attacks(&recording.notable) {
        attacks_made += 1;
        for entity in [attack.attacker, attack.target] {
            meetings[entity.id].get_or_insert(entity.square);
        }
    }
    let mut ends = meetings.clone();
    for entity in recording.last_state.entities() {
        ends[entity.id].get_or_insert(entity.square);
    }

    let mut forecast = Forecast::default();
    for (id, (start, side)) in map.occupants().enumerate() {
        let Some(end) = ends[id].filter(|&end| end != start) else {
            continue;
        };
        let team = side.into();
        forecast.paths.push(Path {
            kind: PathKind::Forecast,
            team,
            from: start.into(),
            to: end.into(),
        });
        if meetings[id].is_some() {
            forecast.markers.push(Marker {
                kind: MarkerKind::Decisive,
                team,
                cell: end,
            });
        }
    }
    let meeting = match attacks(&recording.notable).next() {
        Some(first) => format!(
            "They first meet in turn {}.",
            recording.timeline.round_of(first.position)
        ),
        None => "They never meet.".to_owned(),
    };
    let turns = count(recording.timeline.rounds(), "turn");
    let rules = recording.last_state.rules();
    forecast.summary = format!(
        "It lasts {turns} and {} under {rules}. {meeting}",
        count(attacks_made, "attack")
    )
    .into();
    forecast
}
