//! The points that the Tefball course leaves open. A program may decide these either way without
//! failing.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    HalfToEven,
    ArrivalTolerance,
    Hypot,
    ScalesFirst,
    StandingIsNoMove,
    PasserTakesNoTurn,
    /// A battle program counts only four squares as adjacent. The other variants are choices in
    /// Tefball.
    NoDiagonals,
}

impl Choice {
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// A sentence that tells the student how the program differs from ours.
    pub fn what(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::HalfToEven => (
                "half-to-even",
                "You round an exact half to the even cell, and we round it up.",
            ),
            Self::ArrivalTolerance => (
                "arrival-tolerance",
                "You count a near miss as an arrival, and we count only an exact one.",
            ),
            Self::Hypot => (
                "hypot",
                "You measure with hypot, whose last bit can differ from that of sqrt.",
            ),
            Self::ScalesFirst => (
                "scales-first",
                "You compute dx * (speed / length), and we dx / length * speed.",
            ),
            Self::StandingIsNoMove => (
                "standing-is-no-move",
                "In a shared cell you do not count standing still as a move, and we do.",
            ),
            Self::PasserTakesNoTurn => (
                "passer-takes-no-turn",
                "Your quarterback takes no turn after the throw, so others cover it.",
            ),
            Self::NoDiagonals => (
                "no-diagonals",
                "You count four squares as adjacent, and we count eight.",
            ),
        }
    }
}

/// How a Tefball program decides each open point. The default is what our simulation does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choices {
    pub half_to_even: bool,
    pub tolerance: f64,
    pub hypot: bool,
    pub scales_first: bool,
    pub standing_is_no_move: bool,
    pub passer_takes_no_turn: bool,
}

impl Choices {
    /// Every combination of choices, starting with those that differ least from our simulation.
    pub fn all() -> Vec<Self> {
        let combination = |tolerance: f64, bits: u8| Self {
            tolerance,
            half_to_even: bits & 1 != 0,
            hypot: bits & 2 != 0,
            scales_first: bits & 4 != 0,
            standing_is_no_move: bits & 8 != 0,
            passer_takes_no_turn: bits & 16 != 0,
        };
        let tolerances = [0.0, 1e-9, 1e-3, 1e-6, 1e-4].into_iter();
        let mut all: Vec<Self> = tolerances
            .flat_map(|tolerance| (0..32).map(move |bits| combination(tolerance, bits)))
            .collect();
        all.sort_by_key(|choices| choices.differences_from_ours().len());
        all
    }

    pub fn differences_from_ours(self) -> Vec<Choice> {
        let each = [
            (self.half_to_even, Choice::HalfToEven),
            (self.tolerance > 0.0, Choice::ArrivalTolerance),
            (self.hypot, Choice::Hypot),
            (self.scales_first, Choice::ScalesFirst),
            (self.standing_is_no_move, Choice::StandingIsNoMove),
            (self.passer_takes_no_turn, Choice::PasserTakesNoTurn),
        ];
        each.into_iter()
            .filter(|(is_made, _)| *is_made)
            .map(|(_, choice)| choice)
            .collect()
    }
}
