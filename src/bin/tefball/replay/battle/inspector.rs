//! What has happened to the selected entity.

use tefball::{BattleEvent, Entity, World};

use crate::replay::recording::Recording;
use crate::replay::{Inspector, Position, Timeline};

/// The most blows, given or taken, that are listed.
const MAX_BLOWS: usize = 3;

struct Blow {
    position: Position,
    /// The attacker of a blow taken, or the target of a blow given.
    other: Entity,
}

pub struct Story {
    /// As it is now, or as it fell.
    pub entity: Entity,
    given: Vec<Blow>,
    taken: Vec<Blow>,
}

impl Story {
    /// `standing` is the entity with this `id`, unless it has been removed or never was.
    pub fn of(
        id: usize,
        mut standing: Option<Entity>,
        recording: &Recording<World>,
        position: Position,
    ) -> Option<Self> {
        let (mut given, mut taken) = (Vec::new(), Vec::new());
        for &(position, event) in recording.notable_until(position) {
            match event {
                BattleEvent::Attack { entity, target, .. } => {
                    let blow = |other| Blow { position, other };
                    given.extend((entity.id == id).then(|| blow(target)));
                    taken.extend((target.id == id).then(|| blow(entity)));
                }
                BattleEvent::Removal { entity, .. } if entity.id == id => standing = Some(entity),
                _ => {}
            }
        }
        Some(Self {
            entity: standing?,
            given,
            taken,
        })
    }

    /// `last_march` is its last attempt to march.
    pub fn inspector(&self, last_march: Option<BattleEvent>, timeline: &Timeline) -> Inspector {
        let entity = self.entity;
        let mut inspector = Inspector::new(format!("{entity}, id {}", entity.id));
        inspector.add(
            "hit points",
            format!("{} of {}", entity.hit_points, entity.side.hit_points()),
        );
        match (
            self.taken.last().filter(|_| !entity.is_conscious()),
            last_march,
        ) {
            (Some(last), _) => inspector.add(
                "fell",
                format!(
                    "in turn {} to {}",
                    timeline.round_of(last.position),
                    last.other
                ),
            ),
            (None, Some(BattleEvent::Hold { reason, .. })) => {
                inspector.add("held", reason.to_string())
            }
            (None, Some(BattleEvent::March { entity: before, .. })) => {
                inspector.add(
                    "marched",
                    format!("from ({}/{})", before.square.row, before.square.column),
                );
            }
            (None, _) => {}
        }
        for (label, blows) in [("hit", &self.given), ("hit by", &self.taken)] {
            for (place, Blow { position, other }) in blows.iter().rev().take(MAX_BLOWS).enumerate()
            {
                let turn = timeline.round_of(*position);
                inspector.add(
                    if place == 0 { label } else { "" },
                    format!("{other} in turn {turn}"),
                );
            }
        }
        inspector
    }
}
