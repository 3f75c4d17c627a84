//! A battle in plain words. A square is written row/column, as the course writes it.

use foldhash::HashSet;
use itertools::Itertools;

use super::Attack;
use crate::replay::Timeline;
use crate::scene::{ResultBanner, Sentence, Team, sentence};
use crate::sim::{BattleEvent, Cell, Entity, Hold, Outcome, Side, World};
use crate::text::count;

pub fn coordinates(square: Cell) -> String {
    format!("{}/{}", square.row, square.column)
}

pub fn name(entity: Entity) -> Sentence {
    Sentence::name(
        entity.side.into(),
        format!("{} {}", entity.side.glyph(), coordinates(entity.square)),
    )
}

pub fn hold(reason: Hold) -> Sentence {
    match reason {
        Hold::Enemy(enemy) => name(enemy).then(" is adjacent"),
        Hold::Occupied(square) => format!("{} is occupied", coordinates(square)).into(),
        other => other.to_string().into(),
    }
}

pub fn event(event: &BattleEvent) -> Sentence {
    match *event {
        BattleEvent::March { entity, to, .. } => {
            name(entity).then(format!(" marches to {}", coordinates(to)))
        }
        BattleEvent::Hold { entity, reason, .. } => {
            sentence![name(entity), " holds: ", hold(reason)]
        }
        BattleEvent::Attack {
            entity,
            target,
            hit_points,
            ..
        } => {
            let wound = Sentence::unbroken(format!("{} → {hit_points}", target.hit_points));
            sentence![name(entity), " hits ", name(target), ", ", wound]
        }
        BattleEvent::Removal { entity, .. } => name(entity).then(" is removed"),
        other => Sentence::muted(other.to_string()),
    }
}

/// Like [`event`], but adds the rule that caused the move.
pub fn explained(made: &BattleEvent) -> Sentence {
    event(made).then(match made {
        BattleEvent::March { .. } => ": no enemy is adjacent, and the square is free.",
        BattleEvent::Attack { .. } => ": it is the first adjacent enemy in reading order.",
        _ => ".",
    })
}

/// Returns the wordings of an event for the log, longest first. Names in attacks are padded so that
/// they line up for any square of `world`.
pub fn log_wordings(logged: &BattleEvent, world: &World) -> Vec<Sentence> {
    let BattleEvent::Attack {
        entity,
        target,
        hit_points,
        ..
    } = *logged
    else {
        let brief = match *logged {
            BattleEvent::Hold { entity, .. } => name(entity).then(" holds"),
            BattleEvent::March { entity, to } => {
                name(entity).then(format!(" to {}", coordinates(to)))
            }
            BattleEvent::TurnEnd { quiet_turns } => {
                Sentence::muted(format!("quiet turns: {quiet_turns}"))
            }
            _ => event(logged),
        };
        return vec![event(logged), brief];
    };
    let (verb, fall) = match hit_points {
        1.. => (" hits  ".into(), " "),
        _ => (Sentence::strong(" beats "), "×"),
    };
    let widest = coordinates(Cell::new(world.width() - 1, world.height() - 1)).len();
    let [attacker, victim] = [entity, target]
        .map(|entity| name(entity).then(" ".repeat(widest - coordinates(entity.square).len())));
    let attack = sentence![attacker.clone(), verb, victim.clone()];
    let wound = Sentence::muted(format!(" {:2} → {hit_points:2}", target.hit_points));
    vec![
        attack.clone().then(wound),
        attack,
        sentence![attacker, "→", victim, Sentence::strong(fall)],
    ]
}

fn troops(side: Side, number: usize) -> Sentence {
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
