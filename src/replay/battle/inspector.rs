//! What has happened to the selected entity.

use super::{Attack, attacks};
use crate::replay::{Position, Timeline};
use crate::scene::battle_event_words::{coordinates, hold, name};
use crate::scene::{Inspector, Sentence, sentence};
use crate::sim::{BattleEvent, Entity, World};

/// The inspector lists at most this many attacks made, and as many received.
const MAX_ATTACKS: usize = 3;

pub struct EntityHistory {
    /// The fighter's current state, or its state when it was knocked out.
    pub entity: Entity,
    given: Vec<Attack>,
    taken: Vec<Attack>,
}

impl EntityHistory {
    /// `None` if no entity ever had this `id`.
    pub fn of(id: usize, world: &World, so_far: &[(Position, BattleEvent)]) -> Option<Self> {
        let its_own =
            attacks(so_far).filter(|attack| attack.attacker.id == id || attack.target.id == id);
        let (given, taken): (Vec<Attack>, Vec<Attack>) =
            its_own.partition(|attack| attack.attacker.id == id);
        let standing = world.entities().find(|entity| entity.id == id);
        let entity = standing.or(taken.last().map(|attack| attack.target))?;
        Some(Self {
            entity,
            given,
            taken,
        })
    }

    /// Builds the fighter's inspector. `last_march` is its latest march or hold event.
    pub fn inspector(&self, last_march: Option<BattleEvent>, timeline: &Timeline) -> Inspector {
        let entity = self.entity;
        let mut inspector = Inspector::new(sentence![
            name(entity),
            Sentence::muted(format!(" id {}", entity.id))
        ]);
        let when = |attack: &Attack| format!(" in turn {}", timeline.round_of(attack.position));
        inspector.add(
            "hit points",
            format!("{} of {}", entity.hit_points, entity.side.hit_points()),
        );
        match (self.taken.last(), last_march) {
            (Some(last), _) if !entity.is_conscious() => {
                inspector.add("fell", sentence!["to ", name(last.attacker), when(last)])
            }
            (_, Some(BattleEvent::Hold { reason, .. })) => inspector.add("held", hold(reason)),
            (_, Some(BattleEvent::March { entity: before, .. })) => {
                inspector.add("marched", format!("from {}", coordinates(before.square)));
            }
            _ => {}
        }
        for (label, attacks) in [("hit", &self.given), ("hit by", &self.taken)] {
            for (line, attack) in attacks.iter().rev().take(MAX_ATTACKS).enumerate() {
                let other = if attack.attacker.id == entity.id {
                    attack.target
                } else {
                    attack.attacker
                };
                inspector.add(
                    if line == 0 { label } else { "" },
                    name(other).then(when(attack)),
                );
            }
        }
        inspector
    }
}
