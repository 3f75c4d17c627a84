//! A battle's events as `tefball --json` writes them, with ids in place of whole entities.
//!
//! The matches here have no catch-all, so a new event does not compile until it has its keys.

use serde::{Serialize, Serializer};

use super::{BattleEvent, Hold};
use crate::sim::Cell;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum EventJson {
    March {
        unit: usize,
        from: Cell,
        to: Cell,
    },
    Hold {
        unit: usize,
        at: Cell,
        #[serde(flatten)]
        reason: Reason,
    },
    Attack {
        unit: usize,
        target: usize,
        damage: i32,
        hit_points: i32,
    },
    Removal {
        unit: usize,
        at: Cell,
    },
    TurnEnd {
        quiet_turns: usize,
    },
}

#[derive(Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
enum Reason {
    Enemy { enemy: usize },
    Edge,
    Occupied { square: Cell },
}

impl From<Hold> for Reason {
    fn from(hold: Hold) -> Self {
        match hold {
            Hold::Enemy(enemy) => Self::Enemy { enemy: enemy.id },
            Hold::Edge => Self::Edge,
            Hold::Occupied(square) => Self::Occupied { square },
        }
    }
}

impl Serialize for BattleEvent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = match *self {
            Self::March { entity, to } => EventJson::March {
                unit: entity.id,
                from: entity.square,
                to,
            },
            Self::Hold { entity, reason } => EventJson::Hold {
                unit: entity.id,
                at: entity.square,
                reason: reason.into(),
            },
            Self::Attack {
                entity,
                target,
                hit_points,
            } => EventJson::Attack {
                unit: entity.id,
                target: target.id,
                damage: target.hit_points - hit_points,
                hit_points,
            },
            Self::Removal { entity } => EventJson::Removal {
                unit: entity.id,
                at: entity.square,
            },
            Self::TurnEnd { quiet_turns } => EventJson::TurnEnd { quiet_turns },
        };
        record.serialize(serializer)
    }
}
