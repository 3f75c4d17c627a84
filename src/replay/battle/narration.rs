//! Writes the captions of a battle: its opening, a summary of each turn, and the reason for the ending.

use foldhash::HashSet;
use itertools::Itertools;

use super::Attack;
use crate::replay::Timeline;
use crate::scene::battle_event_words::name;
use crate::scene::{ResultBanner, Sentence, Team, sentence};
use crate::sim::{Entity, Outcome, Side, World};
use crate::text::count;

pub fn troops(side: Side, number: usize) -> Sentence {
    let words = match (side, number) {
        (Side::Orcs, _) => count(number, "orc"),
        (Side::Elves, 1) => "1 elf".to_owned(),
        (Side::Elves, _) => format!("{number} elves"),
    };
    Sentence::name(side.into(), words)
}

fn standing(world: &World, side: Side) -> Sentence {
    troops(
        side,
        world
            .entities()
            .filter(|entity| entity.side == side)
            .count(),
    )
}

pub fn opening(world: &World) -> Sentence {
    sentence![
        standing(world, Side::Orcs),
        " will march down and right, and ",
        standing(world, Side::Elves),
        " up and left. Enemies who meet will fight, and the last side standing wins."
    ]
}

pub fn turn(world: &World, attacks: impl Iterator<Item = Attack>, marches: usize) -> Sentence {
    let targets: Vec<Entity> = attacks.map(|attack| attack.target).collect();
    if targets.is_empty() {
        let marched = if marches == 0 {
            "No one".to_owned()
        } else {
            marches.to_string()
        };
        return format!(
            "{marched} marched; no attacks for {}.",
            count(world.quiet_turns(), "turn")
        )
        .into();
    }
    let losses = both_sides(|side| {
        let fallen = targets
            .iter()
            .filter(|target| target.side == side && !target.is_conscious())
            .count();
        (fallen > 0).then(|| troops(side, fallen))
    });
    let losses = if losses.is_empty() {
        "no one".into()
    } else {
        losses
    };
    sentence![count(targets.len(), "attack"), "; ", losses, " fell."]
}

pub fn ending(world: &World) -> ResultBanner {
    let (winner, headline) = match world.outcome() {
        Some(Outcome::OrcsWin) => (
            Some(Team::Orcs),
            format!("{} left", standing(world, Side::Orcs)),
        ),
        Some(Outcome::ElvesWin) => (
            Some(Team::Elves),
            format!("{} left", standing(world, Side::Elves)),
        ),
        _ => (None, String::new()),
    };
    ResultBanner {
        result: world
            .outcome()
            .map(|outcome| outcome.to_string())
            .unwrap_or_default(),
        headline,
        winner,
    }
}

/// Explains how a battle ended: where each side lost its fighters, who never fought, and when the
/// fighting stopped. `attacks` are all those of the battle.
pub fn reason(world: &World, attacks: &[Attack], timeline: &Timeline) -> Sentence {
    let is_a_ceasefire = world.outcome() == Some(Outcome::Ceasefire);
    let Some(last) = attacks.last() else {
        return match world.outcome() {
            Some(Outcome::Draw) => "The map is empty.".into(),
            _ if is_a_ceasefire => sentence![
                both_sides(|side| Some(standing(world, side))),
                " never met."
            ],
            _ => "There was no one to fight.".into(),
        };
    };
    let mut parts = vec![if is_a_ceasefire {
        let turn = timeline.round_of(last.position);
        sentence![
            both_sides(|side| Some(standing(world, side))),
            format!(" are left. No one has attacked since turn {turn}.")
        ]
    } else {
        sentence![
            name(last.attacker),
            " knocked out the last enemy, ",
            name(last.target),
            "."
        ]
    }];
    parts.extend(
        [Side::Orcs, Side::Elves]
            .into_iter()
            .filter_map(|side| losses(side, attacks)),
    );

    let fighters: HashSet<usize> = attacks
        .iter()
        .flat_map(|attack| [attack.attacker.id, attack.target.id])
        .collect();
    let passed = both_sides(|side| {
        let never_fought = |entity: &Entity| entity.side == side && !fighters.contains(&entity.id);
        let number = world.entities().filter(never_fought).count();
        (number > 0).then(|| troops(side, number))
    });
    if !passed.is_empty() {
        parts.push(passed.then(if is_a_ceasefire {
            " got past without a fight."
        } else {
            " never had to fight."
        }));
    }
    Sentence::joined(parts, " ")
}

/// Joins what `words` says of the orcs and of the elves with "and".
fn both_sides(words: impl Fn(Side) -> Option<Sentence>) -> Sentence {
    Sentence::joined(
        [Side::Orcs, Side::Elves].into_iter().filter_map(words),
        " and ",
    )
}

/// Says how many of one side fell, and in which rows.
fn losses(side: Side, attacks: &[Attack]) -> Option<Sentence> {
    let targets = attacks.iter().map(|attack| attack.target);
    let rows: Vec<usize> = targets
        .filter(|target| target.side == side && !target.is_conscious())
        .map(|target| target.square.row)
        .collect();
    let place = match rows.iter().minmax().into_option()? {
        (first, last) if first == last => format!(" fell in row {first}."),
        (first, last) => format!(" fell in rows {first}-{last}."),
    };
    Some(troops(side, rows.len()).then(place))
}
