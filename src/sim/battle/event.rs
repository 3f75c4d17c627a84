use std::fmt;

use super::Entity;
use crate::sim::Cell;

/// Something that happened in a battle. `Display` writes its line of debug output, without the
/// `[debug] ` prefix.
///
/// Each `Entity` in an event is a copy from just before the event. An event serializes as it
/// appears in `tefball --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum BattleEvent {
    /// An `entity` marched `to` the square ahead.
    #[non_exhaustive]
    March { entity: Entity, to: Cell },
    /// An `entity` stayed on its square instead of marching, for the given `reason`.
    #[non_exhaustive]
    Hold { entity: Entity, reason: Hold },
    /// An `entity` attacked a `target`, which has `hit_points` left.
    #[non_exhaustive]
    Attack {
        entity: Entity,
        target: Entity,
        hit_points: i32,
    },
    /// An unconscious `entity` left the world.
    #[non_exhaustive]
    Removal { entity: Entity },
    /// A turn ended. `quiet_turns` is the number of turns in a row, up to this one, that had no
    /// attack.
    #[non_exhaustive]
    TurnEnd { quiet_turns: usize },
}

/// Why an entity did not march.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hold {
    /// This enemy is adjacent.
    Enemy(Entity),
    /// The square ahead is outside the world.
    Edge,
    /// This square, the one ahead, is occupied.
    Occupied(Cell),
}

impl BattleEvent {
    /// The entity that acted or was removed.
    pub fn entity(&self) -> Option<Entity> {
        match *self {
            Self::March { entity, .. }
            | Self::Hold { entity, .. }
            | Self::Attack { entity, .. }
            | Self::Removal { entity } => Some(entity),
            Self::TurnEnd { .. } => None,
        }
    }
}

/// A square as the course writes it: `(row/column)`.
struct RowAndColumn(Cell);

impl fmt::Display for RowAndColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}/{})", self.0.row, self.0.column)
    }
}

/// Writes the entity as debug output does, as in `O at (1/2)`.
impl fmt::Display for Entity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.side.glyph(), RowAndColumn(self.square))
    }
}

impl fmt::Display for Hold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Enemy(enemy) => write!(f, "enemy {enemy} is adjacent"),
            Self::Edge => f.write_str("edge of the world"),
            Self::Occupied(square) => write!(f, "{} is occupied", RowAndColumn(square)),
        }
    }
}

impl fmt::Display for BattleEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::March { entity, to } => write!(f, "{entity} moves to {}", RowAndColumn(to)),
            Self::Hold { entity, reason } => write!(f, "{entity} holds: {reason}"),
            Self::Attack {
                entity,
                target,
                hit_points,
            } => {
                write!(
                    f,
                    "{entity} attacks {target}: hit points {} -> {hit_points}",
                    target.hit_points
                )
            }
            Self::Removal { entity } => write!(f, "{entity} is unconscious and is removed"),
            Self::TurnEnd { quiet_turns } => {
                write!(f, "turns since the last attack: {quiet_turns}")
            }
        }
    }
}
