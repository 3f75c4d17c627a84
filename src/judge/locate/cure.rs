//! Deciding what an edit cures, and proving it with a whole test of the edited solution.

use std::path::Path;

use super::failed_solution::{FailedSolution, KnownGame};
use crate::cancel::Cancel;
use crate::judge::grading::{
    self, Checklist, GamePlayer, Mark, Requirement, RunMode, RunSettings, TestResults,
};
use crate::judge::jdk::{Jdk, JdkError, Runner};
use crate::judge::submission::Solution;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cure {
    All,
    /// This requirement now holds and nothing is broken, but something else still fails.
    Only(Requirement),
}

impl FailedSolution {
    /// Compares the marks after an edit with those before it. `aim` is the requirement that the edit was meant to cure.
    pub(super) fn cure_in(&self, after: &Checklist, aim: Requirement) -> Option<Cure> {
        let is_seen_in_a_game = |index: &usize| !self.games[*index].passed;
        cure_between(&self.checklist, after, aim, is_seen_in_a_game)
    }

    /// Tests the solution with this text for one file, just as `tefball test` would. The witness is then played once
    /// more, by a new `java` process.
    pub(super) fn prove(
        &self,
        jdk: &Jdk,
        (path, text): (&Path, &str),
        (aim, witness): (Requirement, &KnownGame),
        cancel: Cancel<'_>,
    ) -> Result<Option<Cure>, JdkError> {
        let edited = self.submission.with_source(path, text);
        let results = grading::test(jdk, &edited, &self.plan, cancel)?;
        let cure = self.cure_in(&results.checklist, aim);
        if cure.is_none() || results.unreadable.is_some() || self.has_a_game_broken_in(&results) {
            return Ok(None);
        }

        let solution =
            Solution::find(&edited, self.plan.main.as_deref()).map_err(JdkError::Unusable)?;
        let mut runner = Runner::new(jdk, &solution.data_files, cancel)?;
        runner.compile(&self.sources_in(&solution).1)?;
        let settings = RunSettings {
            mode: RunMode::NewProcessWithFullTimeout,
            ..results.settings
        };
        let replayed = GamePlayer { runner, settings }.play_one(witness.plan.clone(), &[])?;
        Ok(cure.filter(|_| replayed.passes()))
    }

    fn has_a_game_broken_in(&self, results: &TestResults) -> bool {
        let passed_before = |name: &str| {
            self.games
                .iter()
                .any(|game| game.passed && game.plan.name == name)
        };
        results
            .games
            .iter()
            .any(|game| !game.passes() && passed_before(&game.plan.name))
    }
}

/// An edit could hide a fault instead of curing it, by making the program harder to observe. So a requirement that
/// becomes unchecked counts as cured only if games that failed now pass, or if just its wording is unknown to us.
fn cure_between(
    before: &Checklist,
    after: &Checklist,
    aim: Requirement,
    game_failed: impl Fn(&usize) -> bool,
) -> Option<Cure> {
    let mut cures_all = true;
    for ((requirement, old), (_, new)) in before.0.iter().zip(&after.0) {
        let holds = match (old, new) {
            (_, Mark::Pass) => true,
            (Mark::Pass, _) | (Mark::Unchecked(_), Mark::Fail(_) | Mark::Blocked(_)) => {
                return None;
            }
            (Mark::Fail(fault), Mark::Unchecked(unchecked)) => {
                unchecked.words.is_some() || fault.games.iter().any(&game_failed)
            }
            (_, Mark::Unchecked(_)) => true,
            // No game shows a fault in the design, so it does not keep every game from passing.
            (Mark::Fail(_), Mark::Fail(_)) => *requirement == Requirement::Polymorphism,
            (_, Mark::Fail(_) | Mark::Blocked(_)) => false,
        };
        if !holds && *requirement == aim {
            return None;
        }
        cures_all &= holds;
    }
    Some(if cures_all {
        Cure::All
    } else {
        Cure::Only(aim)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Kind;
    use crate::judge::grading::Fault;
    use Requirement::*;

    fn checklist(kind: Kind, marks: &[(Requirement, Mark)]) -> Checklist {
        let mut checklist = Checklist::new(kind);
        for (requirement, mark) in marks {
            checklist.mark(*requirement, mark.clone());
        }
        checklist
    }

    fn fail() -> Mark {
        Mark::Fail(Fault::seen_in(0, "It is wrong."))
    }

    #[test]
    fn a_cure_is_whole_partial_or_none() {
        let before = checklist(
            Kind::Play,
            &[(Ball, fail()), (Order, fail()), (Polymorphism, fail())],
        );
        let cure =
            |after: &[_]| cure_between(&before, &checklist(Kind::Play, after), Ball, |_| true);
        assert_eq!(cure(&[]), Some(Cure::All));
        assert_eq!(cure(&[(Polymorphism, fail())]), Some(Cure::All));
        assert_eq!(cure(&[(Order, fail())]), Some(Cure::Only(Ball)));
        assert_eq!(cure(&[(Ball, fail())]), None);
        assert_eq!(cure(&[(Defender, fail())]), None);
    }

    #[test]
    fn hiding_a_fault_from_us_is_no_cure() {
        let before = checklist(Kind::Battle, &[(Pause, fail())]);
        let cure =
            |after: &[_]| cure_between(&before, &checklist(Kind::Battle, after), Pause, |_| false);
        assert_eq!(cure(&[(Pause, Mark::unchecked("It does not read."))]), None);
        assert_eq!(
            cure(&[(Lines, Mark::unchecked("We cannot see them."))]),
            None
        );
    }
}
