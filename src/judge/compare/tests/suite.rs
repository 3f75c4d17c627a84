//! The built-in suite catches and names every mistake, and fails no sound program.

use rayon::prelude::*;

use crate::Rules;
use crate::game::{Game, Kind, suite};
use crate::judge::compare::hit_point_tracker::{HitPointTracker, Legality};
use crate::judge::compare::{self, Verdict};
use crate::judge::grading::generated_plays;
use crate::judge::mistakes::{Choices, LegalVariant, Mistake, MistakeVariant};
use crate::judge::transcript::Trace;
use crate::test_support::file_of;
use crate::test_support::{printed, printed_with};

fn games(kind: Kind) -> Vec<(&'static str, Game)> {
    suite::with_untested()
        .filter(|example| example.kind == kind)
        .map(|example| (example.name, file_of(example.text).pick(None).unwrap().game))
        .collect()
}

/// Plays the games with these mistakes, and returns the names in each explanation that the search
/// finds, the best first.
fn explanations(games: &[(&str, Game)], mistakes: &[MistakeVariant]) -> Vec<Vec<&'static str>> {
    let traces: Vec<Trace> = games
        .iter()
        .map(|(_, game)| printed_with(game, mistakes))
        .collect();
    let judged = games
        .iter()
        .zip(&traces)
        .map(|((_, game), trace)| (game, trace, compare::examine(game, trace, None)));
    let diagnosis = compare::diagnose_together(&mut judged.collect::<Vec<_>>());
    diagnosis
        .best
        .iter()
        .chain(&diagnosis.equals)
        .map(|explanation| explanation.names())
        .collect()
}

#[test]
fn it_exposes_every_mistake_and_tells_it_from_every_other() {
    for kind in [Kind::Play, Kind::Battle] {
        let games = games(kind);
        let mistakes: Vec<Mistake> = Mistake::of(kind).collect();
        let named = mistakes
            .par_iter()
            .map(|&mistake| (mistake.name(), explanations(&games, &[mistake.into()])));
        let misnamed: Vec<_> = named.filter(|(name, found)| *found != [[*name]]).collect();
        assert_eq!(misnamed, []);
    }
}

#[test]
fn each_mistake_is_named_back_from_one_game_that_exposes_it() {
    let (plays, battles) = (games(Kind::Play), games(Kind::Battle));
    let is_named_back = |mistake: Mistake| {
        let games = if mistake.kind() == Kind::Play {
            &plays
        } else {
            &battles
        };
        games.iter().rev().any(|(_, game)| {
            let finding = compare::judge(game, &printed_with(game, &[mistake.into()]), None);
            let diagnosis = finding.diagnosis;
            diagnosis
                .best
                .iter()
                .chain(&diagnosis.equals)
                .any(|found| found.names() == [mistake.name()])
        })
    };
    let unnamed: Vec<_> = Mistake::ALL
        .par_iter()
        .filter(|&&mistake| !is_named_back(mistake))
        .collect();
    assert_eq!(unnamed, [] as [&Mistake; 0]);
}

#[test]
fn two_mistakes_at_once_are_both_named() {
    let mistakes = [Mistake::ThrowsOnArrival.into(), Mistake::Truncates.into()];
    assert_eq!(
        explanations(&games(Kind::Play), &mistakes),
        [["throws-on-arrival", "truncates"]]
    );
}

#[test]
fn every_play_comes_out_the_same_under_every_choice() {
    let depends_on_a_choice = |(name, game): &(&'static str, Game)| {
        let ours = printed_with(game, &[]);
        let differs = |choices: &Choices| {
            let theirs = printed(game, &[], *choices, Rules::default().into());
            theirs.frames != ours.frames || theirs.ending() != ours.ending()
        };
        Some((
            *name,
            Choices::all()
                .into_iter()
                .find(differs)?
                .differences_from_ours(),
        ))
    };
    assert_eq!(
        games(Kind::Play)
            .iter()
            .filter_map(depends_on_a_choice)
            .collect::<Vec<_>>(),
        []
    );
}

#[test]
fn every_battle_is_found_legal_under_every_variant() {
    games(Kind::Battle).par_iter().for_each(|(name, game)| {
        let mut seen: Vec<Trace> = Vec::new();
        for legal_variant in LegalVariant::all() {
            let trace = printed(game, &[], Choices::default(), legal_variant);
            if seen.iter().all(|earlier| earlier.frames != trace.frames) {
                let verdict = compare::examine(game, &trace, None).verdict;
                assert!(
                    matches!(verdict, Verdict::Match | Verdict::Choice),
                    "{name}: {verdict:?} under {legal_variant:?}"
                );
                seen.push(trace);
            }
        }
    });
}

#[test]
fn no_tested_play_has_an_index_that_the_course_promises_not_to_test() {
    for example in suite::of(Kind::Play) {
        let game = file_of(example.text).pick(None).unwrap().game;
        let scenario = game.scenario().unwrap();
        let mut indices: Vec<_> = scenario.players.iter().map(|player| player.index).collect();
        indices.sort_unstable();
        assert!(indices.len() <= scenario.num_players, "{}", example.name);
        assert!(
            indices.iter().copied().eq(0..indices.len()),
            "{}",
            example.name
        );
    }
}

/// The comparison normally skips the search when a variant of the model fits. This test runs the
/// search directly, so that it also catches a variant that is illegal.
#[test]
fn the_search_alone_accepts_every_legal_variant() {
    games(Kind::Battle).par_iter().for_each(|(name, game)| {
        let mut seen = Vec::new();
        for variant in LegalVariant::all() {
            let played = (
                printed(game, &[], Choices::default(), variant).frames,
                variant.has_diagonals,
            );
            if seen.contains(&played) {
                continue;
            }
            let mut tracker = HitPointTracker::new(&played.0[0], variant.has_diagonals);
            for grid in &played.0[1..] {
                assert_eq!(
                    tracker.follow(grid),
                    Legality::Possible,
                    "{name} under {variant:?}"
                );
            }
            seen.push(played);
        }
    });
}

#[test]
fn every_generated_play_is_the_same_under_every_choice() {
    for scenario in generated_plays::ALL.iter() {
        let printed = |choices| {
            let trace = printed(
                &Game::Play(scenario.clone()),
                &[],
                choices,
                Rules::default().into(),
            );
            (trace.ending(), trace.frames)
        };
        let ours = printed(Choices::default());
        assert!(
            Choices::all()
                .into_iter()
                .all(|choices| printed(choices) == ours),
            "{scenario:?}"
        );
    }
}
