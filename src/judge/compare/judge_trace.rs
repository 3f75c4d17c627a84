//! Comparing a trace with its game, and looking for the mistake.

use super::{Diagnosis, Finding, Verdict, battle, expected, model_fit, play};
use crate::game::Game;
use crate::judge::mistakes::{self, Mistake};
use crate::judge::transcript::Trace;
use crate::sim::Rules;

/// Compares a trace with the game, and searches for a mistake that explains any difference. If
/// `rules` is given, a battle is a `Match` only under that rule set.
pub fn judge(game: &Game, trace: &Trace, rules: Option<Rules>) -> Finding {
    let finding = examine(game, trace, rules);
    if finding.is_wrong() {
        let diagnosis = model_fit::diagnose(&[(game, trace, &finding)]);
        return finding.explained_by(diagnosis);
    }
    if finding.verdict != Verdict::Undecided {
        return finding;
    }
    // A mistake that reproduces an undecided battle does not prove it illegal. So the verdict
    // stays, and a mistake is mentioned only if it reproduces every grid.
    let suspected = Finding {
        wrong_at: Some(trace.frames.len()),
        ..finding.clone()
    };
    Finding {
        diagnosis: model_fit::diagnose(&[(game, trace, &suspected)]),
        ..finding
    }
}

/// Like [`judge`], but without the search for a mistake.
pub fn examine(game: &Game, trace: &Trace, rules: Option<Rules>) -> Finding {
    match game {
        Game::Play(scenario) => play::examine(scenario, trace),
        Game::Battle(map) => battle::examine(map, trace, rules),
    }
}

/// Searches for one set of mistakes that explains all of a program's games, and records in each
/// wrong game's finding the mistakes that show there.
pub fn diagnose_together(games: &mut [(&Game, &Trace, Finding)]) -> Diagnosis {
    let cases: Vec<_> = games
        .iter()
        .map(|(game, trace, finding)| (*game, *trace, finding))
        .collect();
    let diagnosis = model_fit::diagnose(&cases);
    for (index, (_, _, finding)) in games
        .iter_mut()
        .enumerate()
        .filter(|(_, (.., finding))| finding.is_wrong())
    {
        *finding = finding.clone().explained_by(diagnosis.part_for(index));
    }
    diagnosis
}

/// Whether a program with this mistake would be caught by this game.
pub fn exposes(game: &Game, mistake: Mistake) -> bool {
    let (Some(mut model), Ok(expected)) = (
        mistakes::model_of(game, mistake, Rules::default()),
        expected(game, false),
    ) else {
        return false;
    };
    let trace = mistakes::trace_of(model.as_mut(), expected.frames + 200);
    match game {
        Game::Play(scenario) => play::first_difference(scenario, &trace).verdict != Verdict::Match,
        Game::Battle(_) => examine(game, &trace, None).is_wrong(),
    }
}
