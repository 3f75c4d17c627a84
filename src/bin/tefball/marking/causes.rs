//! The failing games, grouped by why they fail.

use super::{Case, Tested};
use crate::game::Game;
use crate::judge::compare::Verdict;
use crate::judge::trace::{SlipKind, Stop};

pub struct Cause<'a> {
    key: Key,
    /// The smallest first. Never empty.
    pub cases: Vec<&'a Case>,
}

/// In the order of the report: what is understood comes first, and the text last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Mistakes(Vec<&'static str>),
    Crash(Option<String>),
    WrongGame,
    NoEnd,
    Cut,
    Text(bool),
}

impl Key {
    fn of(Case { finding, trace, .. }: &Case) -> Self {
        match (&finding.diagnosis.best, finding.verdict, &trace.stop) {
            (Some(best), ..) if !best.faults.is_empty() => Self::Mistakes(best.names()),
            (_, Verdict::Text, _) => Self::Text(
                trace
                    .slips
                    .first()
                    .is_some_and(|slip| slip.kind == SlipKind::Field),
            ),
            (_, Verdict::Cut, Stop::Crash { first_frame, .. }) => Self::Crash(first_frame.clone()),
            (_, Verdict::Cut, _) => Self::Cut,
            (_, Verdict::Endless, _) => Self::NoEnd,
            _ => Self::WrongGame,
        }
    }
}

impl Cause<'_> {
    pub fn names(&self) -> &[&'static str] {
        match &self.key {
            Key::Mistakes(names) => names,
            _ => &[],
        }
    }

    pub fn is_only_text(&self) -> bool {
        matches!(self.key, Key::Text(_))
    }

    /// A word or two for a table.
    pub fn label(&self) -> String {
        match &self.key {
            Key::Mistakes(names) => return names.join(" "),
            Key::Crash(_) => "crash",
            Key::WrongGame => "wrong game",
            Key::NoEnd => "never ends",
            Key::Cut => "stops early",
            Key::Text(_) => "text only",
        }
        .to_owned()
    }
}

impl Tested {
    pub fn causes(&self) -> Vec<Cause<'_>> {
        let mut failing: Vec<&Case> = self.cases.iter().filter(|case| !case.passes()).collect();
        // The suite is in order of difficulty, which settles a tie.
        failing.sort_by_key(|case| match &case.game {
            Game::Play(scenario) => scenario.players.len(),
            Game::Battle(map) => map.occupants().count(),
        });
        let mut causes: Vec<Cause<'_>> = Vec::new();
        for case in failing {
            let key = Key::of(case);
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
