use crate::sim::Cell;

/// One of the two armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The orcs, who march down and to the right.
    Orcs,
    /// The elves, who march up and to the left.
    Elves,
}

impl Side {
    /// Returns the letter that is printed for an entity of this side.
    pub const fn glyph(self) -> char {
        match self {
            Self::Orcs => 'O',
            Self::Elves => 'E',
        }
    }

    /// Returns the hit points that an entity of this side starts with.
    pub const fn hit_points(self) -> i32 {
        match self {
            Self::Orcs => 10,
            Self::Elves => 15,
        }
    }

    /// Returns the hit points that a target loses when an entity of this side attacks it.
    pub const fn damage(self) -> i32 {
        match self {
            Self::Orcs => 3,
            Self::Elves => 7,
        }
    }

    /// The other army.
    pub const fn enemy(self) -> Self {
        match self {
            Self::Orcs => Self::Elves,
            Self::Elves => Self::Orcs,
        }
    }

    /// Returns the square that an entity of this side marches to from `square`, or `None` if that
    /// is outside a world of the given size.
    pub fn ahead(self, square: Cell, width: usize, height: usize) -> Option<Cell> {
        let step = match self {
            Self::Orcs => 1,
            Self::Elves => -1,
        };
        let ahead = Cell::new(
            square.column.checked_add_signed(step)?,
            square.row.checked_add_signed(step)?,
        );
        (ahead.column < width && ahead.row < height).then_some(ahead)
    }
}

/// An orc or an elf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entity {
    /// The entity's number. Entities are numbered from 0, row by row, at the start of the battle.
    pub id: usize,
    /// The army that the entity belongs to.
    pub side: Side,
    /// The square that the entity is on.
    pub square: Cell,
    /// The entity's remaining hit points, which may be below zero.
    pub hit_points: i32,
}

impl Entity {
    /// Whether the entity has more than zero hit points.
    pub fn is_conscious(&self) -> bool {
        self.hit_points > 0
    }
}
