//! The common ways of playing a battle soundly. They cannot all be listed, so a legal battle may follow none.

use crate::sim::Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LegalVariant {
    pub order: Order,
    pub passes: Passes,
    pub target: TargetChoice,
    pub fallen: Fallen,
    pub has_diagonals: bool,
    /// Whether it plays a turn before it first looks for the end.
    pub plays_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Reading,
    OrcsFirst,
    /// As they stood at the start of the battle.
    Listed,
    Columns,
    ElvesFirst,
    FrontOrcsFirst,
    FrontElvesFirst,
    Backwards,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Passes {
    MoveThenAttack,
    MoveOrAttack,
    BothInOneGo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TargetChoice {
    First,
    Last,
    Weakest,
    ClockwiseFromAbove,
    ClockwiseFromTheCorner,
    FirstByColumns,
    /// Beginning with the square that it would march to.
    Ahead,
}

/// What the unconscious do until the end of the turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fallen {
    AreIgnored,
    LeaveAtOnce,
    HoldAndAreHit,
    Hold,
}

impl From<Rules> for LegalVariant {
    fn from(rules: Rules) -> Self {
        let (passes, fallen) = match rules {
            Rules::MoveOrAttack => (Passes::MoveOrAttack, Fallen::LeaveAtOnce),
            _ => (Passes::MoveThenAttack, Fallen::AreIgnored),
        };
        Self {
            order: Order::Reading,
            passes,
            target: TargetChoice::First,
            fallen,
            has_diagonals: true,
            plays_first: false,
        }
    }
}

impl LegalVariant {
    /// The commonest first.
    pub fn all() -> Vec<Self> {
        use {Fallen::*, Order::*, Passes::*, TargetChoice::*};
        let mut all = Vec::new();
        for order in [
            Reading,
            OrcsFirst,
            Listed,
            Columns,
            ElvesFirst,
            FrontOrcsFirst,
            FrontElvesFirst,
            Backwards,
        ] {
            for target in [
                First,
                Last,
                Weakest,
                ClockwiseFromAbove,
                ClockwiseFromTheCorner,
                FirstByColumns,
                Ahead,
            ] {
                for fallen in [AreIgnored, LeaveAtOnce, HoldAndAreHit, Hold] {
                    for (passes, has_diagonals) in [MoveThenAttack, MoveOrAttack, BothInOneGo]
                        .into_iter()
                        .flat_map(|passes| [(passes, true), (passes, false)])
                    {
                        all.push(Self {
                            order,
                            passes,
                            target,
                            fallen,
                            has_diagonals,
                            plays_first: false,
                        });
                    }
                }
            }
        }
        all.sort_by_key(|legal_variant| {
            legal_variant.order as u8
                + legal_variant.target as u8
                + legal_variant.fallen as u8
                + 8 * u8::from(!legal_variant.has_diagonals)
        });
        all
    }
}
