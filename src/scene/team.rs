use crate::input::Role;
use crate::sim::Side;

/// The owner of a piece, a path or a name, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Team {
    Quarterback,
    Receiver,
    Defender,
    Ball,
    Orcs,
    Elves,
    /// Whatever else another program has printed in a cell.
    Unknown(char),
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
            Self::Unknown(glyph) => glyph,
        }
    }

    /// Reads a cell of printed text, which is the only place where a glyph comes first.
    pub fn printed_as(glyph: char) -> Self {
        let known = Self::KNOWN.into_iter().find(|team| team.glyph() == glyph);
        known.unwrap_or(Self::Unknown(glyph))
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
        match role {
            Role::Quarterback { .. } => Self::Quarterback,
            Role::Receiver { .. } => Self::Receiver,
            Role::Defender => Self::Defender,
        }
    }
}
