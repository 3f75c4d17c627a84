//! The different ways in which one mistake can be made.

/// How a mistake is made. The catalogue lists the variants that each mistake has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    /// The mistake can be made in only one way.
    Only,
    /// The mistake is in the code of only these kinds of object.
    By(MoverSet),
    In(Way),
    /// The wrong number of turns or blows.
    Count(u8),
}

/// A kind of moving object. A program that moves its players kind by kind does so in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoverKind {
    Quarterback,
    Receiver,
    Defender,
    Ball,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoverSet(u8);

impl MoverSet {
    pub const fn of(kinds: &[MoverKind]) -> Self {
        match kinds {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    pub fn contains(self, kind: MoverKind) -> bool {
        self.0 & Self::of(&[kind]).0 != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    InThrowTarget,
    InQuarterbackStart,
    InQuarterbackStop,
    InReceiverStart,
    InReceiverCut,
    InReceiverStop,
    InDefenderStart,
    EvenWithTheBallThere,
    OnceTheBallHasLeft,
    ForTheBall,
    ForTheQuarterback,
    ForBoth,
    AtTheStart,
    OneMoveBehind,
    AtTheStartAndChased,
    LastColumn,
    LastRow,
    LastColumnAndRow,
    FirstColumnAndRow,
    LastIndex,
    FirstIndex,
    NoReceiver,
    NoDefender,
    NoReceiverOrNoDefender,
    BothSides,
    Orcs,
    Elves,
    InDamage,
    InHitPoints,
    InBoth,
}

impl Way {
    /// Words that complete the report's sentence "It fits ...".
    pub fn words(self) -> &'static str {
        match self {
            Self::InThrowTarget => "in the throw's target",
            Self::InQuarterbackStart => "in the quarterback's start",
            Self::InQuarterbackStop => "in the quarterback's stop",
            Self::InReceiverStart => "in a receiver's start",
            Self::InReceiverCut => "in a receiver's intermediate point",
            Self::InReceiverStop => "in a receiver's stop",
            Self::InDefenderStart => "in a defender's start",
            Self::EvenWithTheBallThere => "even with the ball in that cell",
            Self::OnceTheBallHasLeft => "once the ball has left that cell",
            Self::ForTheBall => "for the ball",
            Self::ForTheQuarterback => "for the quarterback",
            Self::ForBoth => "for both",
            Self::AtTheStart => "where the quarterback started",
            Self::OneMoveBehind => "one move behind the quarterback",
            Self::AtTheStartAndChased => {
                "where the quarterback started, and the defenders chase it there"
            }
            Self::LastColumn => "in the last column",
            Self::LastRow => "in the last row",
            Self::LastColumnAndRow => "in both of the last",
            Self::FirstColumnAndRow => "in row and column 0",
            Self::LastIndex => "for the last index",
            Self::FirstIndex => "for index 0",
            Self::NoReceiver => "with no receiver",
            Self::NoDefender => "with no defender",
            Self::NoReceiverOrNoDefender => "that lacks either",
            Self::BothSides => "on both sides",
            Self::Orcs => "for orcs",
            Self::Elves => "for elves",
            Self::InDamage => "in the damage",
            Self::InHitPoints => "in the hit points",
            Self::InBoth => "in both",
        }
    }
}
