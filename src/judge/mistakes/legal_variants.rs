//! The common legal ways to play a battle. The list is not complete, so a legal battle may match
//! none of them.

use crate::sim::Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LegalVariant {
    pub order: Order,
    pub passes: Passes,
    pub target: TargetChoice,
    pub fallen: Fallen,
    pub has_diagonals: bool,
    /// Whether the program plays one turn before it first checks whether the battle is over.
    pub plays_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Reading,
    OrcsFirst,
    /// The reading order of the squares on which the entities started the battle.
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
    /// The search for a target starts at the square that the attacker would march to.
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
    /// Every combination, starting with the most common.
    pub fn all() -> Vec<Self> {
        use {Fallen::*, Order::*, Passes::*, TargetChoice::*};
        // Each list has its commonest entry first.
        let orders = [
            Reading,
            OrcsFirst,
            Listed,
            Columns,
            ElvesFirst,
            FrontOrcsFirst,
            FrontElvesFirst,
            Backwards,
        ];
        let targets = [
            First,
            Last,
            Weakest,
            ClockwiseFromAbove,
            ClockwiseFromTheCorner,
            FirstByColumns,
            Ahead,
        ];
        let of_the_fallen = [AreIgnored, LeaveAtOnce, HoldAndAreHit, Hold];
        let mut ranked = Vec::new();
        for (order_rank, order) in orders.into_iter().enumerate() {
            for (target_rank, target) in targets.into_iter().enumerate() {
                for (fallen_rank, fallen) in of_the_fallen.into_iter().enumerate() {
                    for passes in [MoveThenAttack, MoveOrAttack, BothInOneGo] {
                        for (diagonals_rank, has_diagonals) in [(0, true), (8, false)] {
                            let variant = Self {
                                order,
                                passes,
                                target,
                                fallen,
                                has_diagonals,
                                plays_first: false,
                            };
                            ranked.push((
                                order_rank + target_rank + fallen_rank + diagonals_rank,
                                variant,
                            ));
                        }
                    }
                }
            }
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, variant)| variant).collect()
    }
}
