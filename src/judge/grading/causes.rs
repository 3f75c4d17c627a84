//! The failing games, grouped by why they fail.

use super::{TestResults, TestedGame};
use crate::game::Game;
use crate::judge::compare::{Explanation, Finding, Fit, Verdict};
use crate::judge::transcript::{Stop, TextDifferenceKind};

pub struct Cause<'a> {
    key: CauseKey,
    /// The smallest first. Never empty.
    pub cases: Vec<&'a TestedGame>,
}

/// In the order of the report: what is understood comes first, and the text last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum CauseKey {
    Mistake(&'static str),
    /// Those that show only in games that have another mistake in them too.
    AmongOthers(Vec<&'static str>),
    Crash(Option<String>),
    WrongGame,
    NoEnd,
    Cut,
    Text(bool),
}

impl CauseKey {
    /// `seen_alone` has the mistakes that by themselves explain some game.
    fn of(case @ TestedGame { finding, trace, .. }: &TestedGame, seen_alone: &[&str]) -> Self {
        let names = mistakes_in(case);
        let mut unseen = names.clone();
        unseen.retain(|name| !seen_alone.contains(name));
        match (names.first(), finding.verdict, &trace.stop) {
            (Some(name), ..) if unseen.is_empty() => Self::Mistake(name),
            (Some(_), ..) => Self::AmongOthers(unseen),
            (_, Verdict::Text, _) => Self::Text(
                trace
                    .text_differences
                    .first()
                    .is_some_and(|text_difference| {
                        text_difference.kind == TextDifferenceKind::Field
                    }),
            ),
            (_, Verdict::Cut, Stop::Crash { first_frame, .. }) => Self::Crash(first_frame.clone()),
            (_, Verdict::Cut, _) => Self::Cut,
            (_, Verdict::Endless, _) => Self::NoEnd,
            _ => Self::WrongGame,
        }
    }
}

fn mistakes_in(case: &TestedGame) -> Vec<&'static str> {
    let best = case.finding.diagnosis.best.as_ref();
    best.map(Explanation::mistakes).unwrap_or_default()
}

impl Cause<'_> {
    /// That of the smallest game, with only this cause's mistakes in it.
    pub fn finding(&self) -> Finding {
        let mut finding = self.cases[0].finding.clone();
        if let Some(best) = &mut finding.diagnosis.best {
            best.mistakes
                .retain(|made| self.names().contains(&made.mistake.name()));
        }
        finding
    }

    pub fn names(&self) -> &[&'static str] {
        match &self.key {
            CauseKey::Mistake(name) => std::slice::from_ref(name),
            CauseKey::AmongOthers(names) => names,
            _ => &[],
        }
    }

    pub fn is_only_text(&self) -> bool {
        matches!(self.key, CauseKey::Text(_))
    }

    /// A word or two for a table. A mistake that is only a lead has a question mark.
    pub fn label(&self) -> String {
        let is_a_lead = |case: &&TestedGame| case.finding.diagnosis.fit == Fit::FirstWrongRound;
        let mark = if self.cases.iter().any(is_a_lead) {
            "?"
        } else {
            ""
        };
        match &self.key {
            CauseKey::Mistake(_) | CauseKey::AmongOthers(_) => {
                return self.names().join(" ") + mark;
            }
            CauseKey::Crash(_) => "crash",
            CauseKey::WrongGame => "wrong game",
            CauseKey::NoEnd => "never ends",
            CauseKey::Cut => "stops early",
            CauseKey::Text(_) => "text only",
        }
        .to_owned()
    }
}

impl TestResults {
    pub fn causes(&self) -> Vec<Cause<'_>> {
        let mut failing: Vec<&TestedGame> =
            self.cases.iter().filter(|case| !case.passes()).collect();
        // The suite is in order of difficulty, which settles a tie.
        failing.sort_by_key(|case| match &case.game {
            Game::Play(scenario) => scenario.players.len(),
            Game::Battle(map) => map.occupants().count(),
        });
        // A game with one mistake in it shows that one best.
        failing.sort_by_key(|case| mistakes_in(case).len());
        let alone = failing
            .iter()
            .map(|case| mistakes_in(case))
            .filter(|names| names.len() == 1);
        let seen_alone: Vec<&str> = alone.flatten().collect();
        let mut causes: Vec<Cause<'_>> = Vec::new();
        for case in failing {
            let key = CauseKey::of(case, &seen_alone);
            match causes.iter_mut().find(|cause| cause.key == key) {
                Some(cause) => cause.cases.push(case),
                None => causes.push(Cause {
                    key,
                    cases: vec![case],
                }),
            }
        }
        causes.sort_by(|one, other| one.key.cmp(&other.key));
        causes
    }

    /// The mistakes that explain its failures.
    pub fn names(&self) -> Vec<&'static str> {
        let mut names: Vec<&str> = self
            .causes()
            .iter()
            .flat_map(|cause| cause.names().to_vec())
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}
