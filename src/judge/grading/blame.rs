//! Deciding which requirements a solution's failing games count against.
//!
//! One fault usually makes many games fail, including games that test other requirements. The aim is that one
//! fault fails one requirement. The others pass if some game shows them working, and are blocked if none does.

use super::{Checklist, Fault, Mark, Requirement, TestedGame};
use crate::judge::compare::{self, Diagnosis, Fit};
use crate::judge::mistakes::{Mistake, MistakeVariant};

/// The parts of the decision that differ between Tefball and the battle.
pub struct BlameRules {
    /// The requirements in the order in which a student builds them. A game relies only on those before the
    /// one that it tests.
    pub order: &'static [Requirement],
    /// Given a failing game and all the games, returns the requirement that its first wrong frame points to.
    pub blame: fn(&TestedGame, &[TestedGame]) -> Requirement,
    /// Whether this known fault in this requirement could be the reason why the game fails.
    pub could_cause_failure: fn(Requirement, &Fault, &TestedGame, &[TestedGame]) -> bool,
    /// What one game shows about a requirement.
    pub evidence: fn(Requirement, &TestedGame) -> Evidence,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    None,
    /// The requirement is seen to hold, before the game goes wrong or in a game that a named mistake explains.
    For,
    /// The game goes wrong in what the requirement is about, though another fault may be the cause.
    Against,
}

/// Fails or blocks requirements in `checklist`, and sets `blamed` on each failing game.
pub fn mark_games(games: &mut [TestedGame], rules: &BlameRules, checklist: &mut Checklist) {
    let mut failing: Vec<usize> = (0..games.len())
        .filter(|&index| !games[index].passes())
        .collect();
    if failing.is_empty() {
        return;
    }
    let mistakes = find_mistakes(games, |_, _| true);
    for &index in &failing {
        games[index].blamed = Some((rules.blame)(&games[index], games));
    }
    // The report shows the first game of a fault, so the simplest games come first.
    failing.sort_by_key(|&index| {
        (
            mistakes_in(&games[index]).len(),
            games[index].plan.game.population(),
        )
    });

    let mut unexplained = failing.clone();
    for mistake in mistakes
        .into_iter()
        .filter(|made| made.mistake != Mistake::WrongEnding)
    {
        let explained = fail_for_a_mistake(mistake, &failing, games, rules, checklist);
        unexplained.retain(|index| !explained.contains(index));
    }
    for &requirement in rules.order {
        let own = games_with_no_other_cause(requirement, &unexplained, games, rules, checklist);
        if !own.is_empty() {
            fail_for_games(requirement, own, games, checklist);
        }
    }
    block_what_was_not_seen(games, rules, checklist);
}

/// Searches for mistakes that reproduce all the games that `is_included` picks by index, and updates their
/// findings. A mistake that reproduces only the first wrong round may be a coincidence, so it is not returned.
fn find_mistakes(
    games: &mut [TestedGame],
    is_included: impl Fn(usize, &TestedGame) -> bool,
) -> Vec<MistakeVariant> {
    let indices: Vec<usize> = (0..games.len())
        .filter(|&index| is_included(index, &games[index]))
        .collect();
    let included = indices.iter().map(|&index| &games[index]);
    let mut cases: Vec<_> = included
        .map(|game| (&game.plan.game, &*game.trace, game.finding.clone()))
        .collect();
    let Diagnosis { best, fit, .. } = compare::diagnose_together(&mut cases);
    let is_partial = fit == Fit::FirstWrongRound;
    let findings: Vec<_> = cases.into_iter().map(|(.., finding)| finding).collect();
    for (index, finding) in indices.into_iter().zip(findings) {
        if !is_partial || finding.diagnosis.fit == Fit::Direct {
            games[index].finding = finding;
        }
    }
    match best {
        Some(explanation) if !is_partial => explanation.mistakes,
        _ => Vec::new(),
    }
}

fn mistakes_in(game: &TestedGame) -> Vec<&'static str> {
    let best = game.finding.diagnosis.best.as_ref();
    best.map(compare::Explanation::mistakes).unwrap_or_default()
}

/// Fails the requirement that a mistake belongs to, and returns the games that show the mistake.
fn fail_for_a_mistake(
    made: MistakeVariant,
    failing: &[usize],
    games: &mut [TestedGame],
    rules: &BlameRules,
    checklist: &mut Checklist,
) -> Vec<usize> {
    let name = made.mistake.name();
    let mut showing = failing.to_vec();
    showing.retain(|&index| mistakes_in(&games[index]).contains(&name));
    let is_blamed = |requirement: &Requirement| {
        showing
            .iter()
            .any(|&index| games[index].blamed == Some(*requirement))
    };
    if let Some(earliest) = rules.order.iter().copied().find(is_blamed) {
        let requirement = Requirement::broken_by(made).unwrap_or(earliest);
        fail(requirement, showing.clone(), Some(name), games, checklist);
    }
    showing
}

/// Returns the games that are blamed on `requirement` and that no fault found so far could have caused. If
/// there are none, the games that were blamed on it are blamed on those other faults instead.
fn games_with_no_other_cause(
    requirement: Requirement,
    unexplained: &[usize],
    games: &mut [TestedGame],
    rules: &BlameRules,
    checklist: &Checklist,
) -> Vec<usize> {
    let other_cause = |index: usize| {
        let mut others = checklist
            .faults()
            .filter(|(other, _)| *other != requirement);
        let cause = others.find(|(other, fault)| {
            (rules.could_cause_failure)(*other, fault, &games[index], games)
        });
        cause.map(|(other, _)| other)
    };
    let blamed = unexplained
        .iter()
        .filter(|&&index| games[index].blamed == Some(requirement));
    let causes: Vec<_> = blamed.map(|&index| (index, other_cause(index))).collect();
    let own: Vec<usize> = causes
        .iter()
        .filter(|(_, cause)| cause.is_none())
        .map(|(index, _)| *index)
        .collect();
    if own.is_empty() {
        for (index, cause) in causes {
            games[index].blamed = cause;
        }
    }
    own
}

/// Fails a requirement because of the games in `own`.
fn fail_for_games(
    requirement: Requirement,
    mut own: Vec<usize>,
    games: &mut [TestedGame],
    checklist: &mut Checklist,
) {
    // No mistake explained all the failing games, but one may explain these alone.
    let found = find_mistakes(games, |index, game| own.contains(&index) || game.passes());
    // A crash is the first thing to fix, so a game that crashes is reported first.
    own.sort_by_key(|&index| games[index].trace.crash().is_none());
    let in_first_game = mistakes_in(&games[own[0]]);
    let (mistake, requirement) = match found.first() {
        None => (in_first_game.first().copied(), requirement),
        Some(&made) if in_first_game.contains(&made.mistake.name()) => (
            Some(made.mistake.name()),
            Requirement::broken_by(made).unwrap_or(requirement),
        ),
        Some(_) => (None, requirement),
    };
    fail(requirement, own, mistake, games, checklist);
}

fn fail(
    requirement: Requirement,
    showing: Vec<usize>,
    mistake: Option<&'static str>,
    games: &mut [TestedGame],
    checklist: &mut Checklist,
) {
    for &index in &showing {
        games[index].blamed = Some(requirement);
    }
    checklist.mark(
        requirement,
        Mark::Fail(Fault {
            games: showing,
            mistake,
            ..Fault::default()
        }),
    );
}

fn block_what_was_not_seen(games: &[TestedGame], rules: &BlameRules, checklist: &mut Checklist) {
    for &requirement in rules.order {
        let evidence: Vec<Evidence> = games
            .iter()
            .map(|game| (rules.evidence)(requirement, game))
            .collect();
        if evidence.contains(&Evidence::For) && !evidence.contains(&Evidence::Against) {
            continue;
        }
        let own_games = games
            .iter()
            .filter(|game| game.plan.requirement == requirement);
        let cause = own_games.chain(games).find_map(|game| game.blamed);
        if let Some(cause) = cause {
            checklist.mark(requirement, Mark::Blocked(cause));
        }
    }
}
