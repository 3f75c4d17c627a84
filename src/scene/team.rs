use crate::input::Role;
use crate::sim::Side;

/// The owner of a piece, a path or a name, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Team {
    Quarterback,
    Receiver,
    Defender,
    Ball,
    Orcs,
    Elves,
    /// Any other letter. It is either a kind of player that needs no special treatment, or whatever
    /// another program has printed in a cell.
    Other(char),
}

impl Team {
    const KNOWN: [Self; 6] = [
        Self::Quarterback,
        Self::Receiver,
        Self::Defender,
        Self::Ball,
        Self::Orcs,
        Self::Elves,
    ];

    pub const fn glyph(self) -> char {
        match self {
            Self::Quarterback => 'Q',
            Self::Receiver => 'R',
            Self::Defender => 'D',
            Self::Ball => 'B',
            Self::Orcs => Side::Orcs.glyph(),
            Self::Elves => Side::Elves.glyph(),
            Self::Other(glyph) => glyph,
        }
    }

    /// Returns the team whose pieces are printed as `glyph`.
    pub const fn printed_as(glyph: char) -> Self {
        let mut index = 0;
        while index < Self::KNOWN.len() {
            if Self::KNOWN[index].glyph() == glyph {
                return Self::KNOWN[index];
            }
            index += 1;
        }
        Self::Other(glyph)
    }

    /// Returns the template of this team's kind of player, or `None` if it is not a kind of player.
    pub fn role(self) -> Option<Role> {
        Role::find(|role| role.glyph == self.glyph())
    }
}

impl From<Side> for Team {
    fn from(side: Side) -> Self {
        match side {
            Side::Orcs => Self::Orcs,
            Side::Elves => Self::Elves,
        }
    }
}

impl From<Role> for Team {
    fn from(role: Role) -> Self {
        Self::printed_as(role.names().glyph)
    }
}
