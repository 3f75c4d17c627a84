use crate::sim::Cell;

/// One of the two armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// They march down and to the right.
    Orcs,
    /// They march up and to the left.
    Elves,
}

impl Side {
    /// The letter that stands for one of them.
    pub const fn glyph(self) -> char {
        match self {
            Self::Orcs => 'O',
            Self::Elves => 'E',
        }
    }

    /// The hit points that each starts with.
    pub const fn hit_points(self) -> i32 {
        match self {
            Self::Orcs => 10,
            Self::Elves => 15,
        }
    }

    /// The hit points that an attack by one of them takes.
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

    /// The square that a march from `square` leads to, unless it is outside a world of this size.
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
    /// Its place in reading order at the start of the battle.
    pub id: usize,
    /// Its army.
    pub side: Side,
    /// Where it stands.
    pub square: Cell,
    /// What it has left, which may be below zero.
    pub hit_points: i32,
}

impl Entity {
    /// Whether it has hit points left.
    pub fn is_conscious(&self) -> bool {
        self.hit_points > 0
    }
}
