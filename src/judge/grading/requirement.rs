//! What a solution is marked on, and the mark that each requirement gets.

use crate::game::Kind;
use crate::sim::{Outcome, Side};

macro_rules! requirements {
    ($($variant:ident $kind:ident $name:literal $label:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Requirement { $($variant),* }

        impl Requirement {
            /// In the order of the checklist, the JSON and the CSV.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// It is part of the interface.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// Its name, with a word or two if that is only a number.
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
    /// A fault in this other requirement keeps it from being seen.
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
    /// Without one, the finding on the first of `games` says what is wrong.
    pub reason: Option<String>,
    /// The indices of the games that show it, the smallest first.
    pub games: Vec<usize>,
    /// The mistake that reproduces them.
    pub mistake: Option<&'static str>,
    /// Something else that was seen, and that helps to find the cause.
    pub clue: Option<String>,
    /// Lines that the program printed, Java to paste, or further breaches of a rule.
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

/// A mark for each requirement of one game. All start as passes, and a worse mark replaces a better one.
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
