//! Summarises how the starting set-ups of two games differ.

use crate::game::Game;
use crate::input::{PlayerSetup, Scenario};
use crate::scene::Team;
use crate::sim::Rules;
use crate::text::{count, exact};

const MAX_LISTED: usize = 2;

pub fn in_words(
    (first, first_rules): (&Game, Rules),
    (second, second_rules): (&Game, Rules),
) -> String {
    let mut parts = Vec::new();
    let size = |game: &Game| {
        game.scenario()
            .map_or(game.size(), |scenario| (scenario.width, scenario.height))
    };
    if first.size() != second.size() {
        let (width, height) = size(first);
        let (other_width, other_height) = size(second);
        parts.push(format!(
            "size {width}x{height} or {other_width}x{other_height}"
        ));
    }
    match (first, second) {
        (Game::Play(first), Game::Play(second)) => parts.extend(of_players(first, second)),
        (Game::Battle(first), Game::Battle(second)) => {
            if first_rules != second_rules {
                parts.push(format!("{first_rules} or {second_rules}"));
            }
            let [first, second] =
                [first, second].map(|map| map.occupants().collect::<foldhash::HashMap<_, _>>());
            let differing = first
                .iter()
                .filter(|(square, side)| second.get(square) != Some(side))
                .count()
                + second
                    .keys()
                    .filter(|square| !first.contains_key(square))
                    .count();
            if differing > 0 {
                parts.push(count(differing, "square"));
            }
        }
        _ => {}
    }
    let omitted = parts.len().saturating_sub(MAX_LISTED);
    parts.truncate(MAX_LISTED);
    match (parts.join("; "), omitted) {
        (listed, _) if listed.is_empty() => "the same".into(),
        (listed, 0) => listed,
        (listed, _) => format!("{listed}; and {omitted} more"),
    }
}

fn of_players(first: &Scenario, second: &Scenario) -> Vec<String> {
    let [first, second] = [first, second].map(|scenario| {
        let mut players = scenario.players.clone();
        players.sort_by_key(|player| player.index);
        players
    });
    if first.len() != second.len() {
        return vec![format!("{} or {} players", first.len(), second.len())];
    }
    let glyph = |player: &PlayerSetup| Team::from(player.role).glyph();
    let is_among = |player: &PlayerSetup, others: &[PlayerSetup]| {
        others.iter().any(|other| {
            (other.role, other.start, other.speed) == (player.role, player.start, player.speed)
        })
    };
    if first != second
        && first.iter().all(|player| is_among(player, &second))
        && second.iter().all(|player| is_among(player, &first))
    {
        let [one, other] =
            [&first, &second].map(|players| players.iter().map(glyph).collect::<String>());
        return vec![if one == other || one.len() > 8 {
            "the order of play".into()
        } else {
            format!("the order of play, {one} or {other}")
        }];
    }
    let values = |player: &PlayerSetup| -> Vec<(&str, String)> {
        let points = player
            .points()
            .into_iter()
            .map(|(key, at)| (key, format!("({}, {})", exact(at.column), exact(at.row))));
        points
            .chain(
                player
                    .speeds()
                    .into_iter()
                    .map(|(key, speed)| (key, exact(speed))),
            )
            .collect()
    };
    let mut parts = Vec::new();
    for (one, other) in first.iter().zip(&second) {
        if glyph(one) != glyph(other) {
            parts.push(format!(
                "a {} or a {} at index {}",
                one.role.name(),
                other.role.name(),
                one.index
            ));
            continue;
        }
        let differing = values(one)
            .into_iter()
            .zip(values(other))
            .filter(|(own, others)| own != others);
        parts.extend(differing.map(|((key, own), (_, others))| {
            format!("{}{}'s {key}, {own} or {others}", glyph(one), one.index)
        }));
    }
    parts
}
