//! What a solution is marked on, and the mark that each requirement gets.

use crate::game::Kind;
use crate::judge::mistakes::{Mistake, MistakeVariant, Variant, Way};
use crate::sim::{Outcome, Side};

macro_rules! requirements {
    ($($variant:ident $kind:ident $name:literal $label:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Requirement { $($variant),* }

        impl Requirement {
            /// Every requirement, in the order used by the checklist, the JSON and the CSV.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name used in `--only`, the JSON and the CSV. Scripts depend on it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// The name as the checklist shows it. A battle's features are numbers, so they get a
            /// word or two as well.
            pub fn label(self) -> &'static str {
                match self { $(Self::$variant => $label),* }
            }

            pub fn kind(self) -> Kind {
                match self { $(Self::$variant => Kind::$kind),* }
            }
        }
    };
}

requirements! {
    LineUp Play "line-up" "line-up";
    Field Play "field" "field";
    Quarterback Play "quarterback" "quarterback";
    Ball Play "ball" "ball";
    Receiver Play "receiver" "receiver";
    Defender Play "defender" "defender";
    Endings Play "endings" "endings";
    Order Play "order" "order";
    Mixed Play "mixed" "mixed";
    Polymorphism Play "polymorphism" "polymorphism";
    Pause Battle "1" "1 pause";
    DebugToggle Battle "2" "2 toggle";
    Lines Battle "3" "3 lines";
    OrcsMarch Battle "4" "4 orcs march";
    ElvesMarch Battle "5" "5 elves march";
    Edges Battle "6" "6 edges";
    Occupied Battle "7" "7 occupied";
    Hold Battle "8" "8 hold";
    Attack Battle "9" "9 attack";
    Removal Battle "10" "10 removal";
    OrcsWin Battle "11" "11 orcs win";
    ElvesWin Battle "12" "12 elves win";
    Draw Battle "13" "13 draw";
    Ceasefire Battle "14" "14 ceasefire";
}

impl Requirement {
    pub fn of(kind: Kind) -> impl Iterator<Item = Self> {
        Self::ALL
            .iter()
            .copied()
            .filter(move |requirement| requirement.kind() == kind)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|requirement| requirement.name() == name)
    }

    /// The requirement that a mistake breaks. It is `None` for a mistake that can be made in several classes,
    /// such as overshooting a destination; the failing games then show which one it is.
    pub fn broken_by(made: MistakeVariant) -> Option<Self> {
        use Mistake::*;
        use Requirement::*;
        Some(match made.mistake {
            AcceptsAnyQuarterbacks
            | AcceptsAnyCount
            | RefusesSmallLineUp
            | AcceptsRepeatedIndex => LineUp,
            FieldOneShort | SwapsWidthAndHeight | HidesAnEdge | LeavesTrails | PrintsAfterRound
            | PrintsFinalField | DrawsHeldBall | Truncates | RoundsUp => Field,
            ThrowsOnArrival | ThrowsLate | PasserFollowsBall | PasserVanishes => Quarterback,
            BallMovesOnThrow | BallMovesLast | BallLeftBehind | IncompleteLate
            | NeverIncomplete | IncompleteOnLanding => Ball,
            ReceiverSkipsCut | ReceiverRunsOnAtCut | SwapsCutAndStop | ReceiverStaysAtCut
            | ReceiverTurnsBack => Receiver,
            ChasesBall | ChasesPasser | ChasesStop | TurnsNextRound | DefendersStopAtThrow => {
                Defender
            }
            EndsAfterRound | ChecksAfterEveryMove | CatchesHeldBall | CatchesOnlyLanded
            | SacksAfterThrow | TouchesExactly | RunsIntoSack | LastResultWins
            | NeverIntercepts | SwapsResults => Endings,
            OrderOfAdding | OrderByKind | BallOnTop | LowerIndexOnTop | SkipsAPlayer => Order,
            MarchesWrongWay if made.variant == Variant::In(Way::Elves) => ElvesMarch,
            MovesAgain | MarchesWrongWay | MarchesOnce => OrcsMarch,
            SlidesAlongEdge | WrapsAround | LeavesTheGrid => Edges,
            Overwrites | MarchesAtOnce | LeapsOver | TakesTheSquare => Occupied,
            MarchesPastEnemies | HeldByFriends => Hold,
            AttacksAll | FriendlyFire | HealsOnMarch | SwapsStrengths | WrongElfStrength
            | WrongOrcStrength => Attack,
            SurvivesZero | StrikesBack => Removal,
            NeverResets | CountsMarches | CeasefireEarly | CeasefireLate | NoCeasefire
            | CountsEveryTurn => Ceasefire,
            _ => return None,
        })
    }

    pub fn march_of(side: Side) -> Self {
        if side == Side::Orcs {
            Self::OrcsMarch
        } else {
            Self::ElvesMarch
        }
    }

    pub fn ending_in(outcome: Outcome) -> Self {
        match outcome {
            Outcome::OrcsWin => Self::OrcsWin,
            Outcome::ElvesWin => Self::ElvesWin,
            Outcome::Draw => Self::Draw,
            Outcome::Ceasefire => Self::Ceasefire,
        }
    }
}

#[derive(Clone)]
pub enum Mark {
    Pass,
    Fail(Fault),
    /// We could not see whether it holds, because of a fault in this other requirement.
    Blocked(Requirement),
    Unchecked(Unchecked),
}

/// Why we cannot tell whether a requirement holds.
#[derive(Clone, PartialEq)]
pub struct Unchecked {
    pub reason: String,
    /// The program's own words, if a marker can decide by reading them.
    pub words: Option<String>,
}

impl Mark {
    pub fn unchecked(reason: impl Into<String>) -> Self {
        Self::Unchecked(Unchecked {
            reason: reason.into(),
            words: None,
        })
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail(_) => "fail",
            Self::Blocked(_) => "blocked",
            Self::Unchecked(_) => "unchecked",
        }
    }
}

/// The evidence against a requirement.
#[derive(Clone, Default)]
pub struct Fault {
    /// The sentence that says what is wrong. If it is `None`, the sentence is made from the finding
    /// of the first game in `games`.
    pub reason: Option<String>,
    /// The games that show the fault, as indices into the tested games, with the smallest game
    /// first.
    pub games: Vec<usize>,
    /// The name of the known mistake that reproduces those games, if there is one.
    pub mistake: Option<&'static str>,
    /// Something else that was seen, and that helps to find the cause.
    pub clue: Option<String>,
    /// Further lines for the report, such as the program's own output, Java to paste, or other
    /// lines that break the same rule.
    pub details: Vec<String>,
}

impl Fault {
    pub fn seen_in(game: usize, reason: impl Into<String>) -> Self {
        Self {
            reason: Some(reason.into()),
            games: vec![game],
            ..Self::default()
        }
    }
}

/// The mark for each requirement of Tefball or of the battle. Each starts as a pass, and `mark` can
/// only make it worse.
#[derive(Clone)]
pub struct Checklist(pub Vec<(Requirement, Mark)>);

impl Checklist {
    pub fn new(kind: Kind) -> Self {
        Self(
            Requirement::of(kind)
                .map(|requirement| (requirement, Mark::Pass))
                .collect(),
        )
    }

    pub fn mark(&mut self, requirement: Requirement, mark: Mark) {
        let severity = |mark: &Mark| match mark {
            Mark::Pass => 0,
            Mark::Unchecked(_) => 1,
            Mark::Blocked(_) => 2,
            Mark::Fail(_) => 3,
        };
        if let Some((_, known)) = self.0.iter_mut().find(|(other, _)| *other == requirement)
            && severity(&mark) > severity(known)
        {
            *known = mark;
        }
    }

    pub fn faults(&self) -> impl Iterator<Item = (Requirement, &Fault)> {
        self.0.iter().filter_map(|(requirement, mark)| match mark {
            Mark::Fail(fault) => Some((*requirement, fault)),
            _ => None,
        })
    }

    pub fn first_failure(&self) -> Option<Requirement> {
        self.faults().next().map(|(failed, _)| failed)
    }

    pub fn fault_mut(&mut self, requirement: Requirement) -> Option<&mut Fault> {
        self.0.iter_mut().find_map(|(other, mark)| match mark {
            Mark::Fail(fault) if *other == requirement => Some(fault),
            _ => None,
        })
    }

    pub fn fails(&self, requirement: Requirement) -> bool {
        self.faults().any(|(failed, _)| failed == requirement)
    }
}
