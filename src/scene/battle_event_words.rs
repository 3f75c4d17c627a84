//! The events of a battle in plain words. A square is written row/column, as the course writes it.

use super::{Sentence, sentence};
use crate::sim::{BattleEvent, Cell, Entity, Hold, World};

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
