//! Choosing the order of the edits, from which games run which code.

use std::collections::HashSet;

use super::builds::{self, Builds};
use super::edit_list::{Edit, EditList};
use super::failed_solution::FailedSolution;
use super::screening::Screening;
use crate::judge::grading::{Fault, GamePlayer};
use crate::judge::jdk::JdkError;

/// A build for one edit takes as long as trying dozens of switched ones, so only the cheap ones get it.
const MOST_COST_ALONE: u8 = 4;
const EXTRA_COST_ALONE: f64 = 2.0;
const EXTRA_COST_OF_A_CONSTANT: f64 = 1.0;
/// How much later an edit is tried if its site is not suspect at all, and if some failing game does not run it.
const EXTRA_COST_UNSUSPECTED: f64 = 4.0;
const EXTRA_COST_NOT_ALWAYS_RUN: f64 = 3.0;

pub struct Coverage {
    /// For each site, the games that run it. It is `None` for a site that cannot be switched.
    games_by_site: Vec<Option<HashSet<usize>>>,
}

impl Coverage {
    /// It leaves `player` with a build in which no edit is on.
    pub fn measure(
        failed: &FailedSolution,
        list: &EditList,
        player: &mut GamePlayer<'_>,
    ) -> Result<Self, JdkError> {
        let every_game = || Some((0..failed.games.len()).collect());
        let mut games_by_site: Vec<_> = list
            .sites
            .iter()
            .map(|site| site.runs_once.then(every_game).flatten())
            .collect();
        let sites = (0..list.sites.len()).filter(|&site| !list.sites[site].runs_once);
        let empty_edits: Vec<Edit> = sites.map(|site| list.empty_edit_at(site)).collect();
        let mut builds = Builds::of(list, &empty_edits);
        builds::switch_to(&mut player.runner, None);
        while let Some(edits) = builds.compile_next(&mut player.runner)? {
            let sites: Vec<usize> = edits.iter().filter_map(|edit| edit.site).collect();
            for &site in &sites {
                games_by_site[site] = Some(HashSet::new());
            }
            for (index, game) in failed.games.iter().enumerate() {
                player.run(&game.launch(player))?;
                let reached = builds::take_numbers_reached(&player.runner);
                for number in reached.unwrap_or_else(|| (0..sites.len()).collect()) {
                    games_by_site[sites[number]]
                        .get_or_insert_default()
                        .insert(index);
                }
            }
        }
        Ok(Self { games_by_site })
    }

    /// The edits that could change the witness, the most likely first.
    pub fn ranked(
        &self,
        failed: &FailedSolution,
        list: &EditList,
        fault: &Fault,
        screening: &Screening<'_>,
    ) -> Vec<Edit> {
        let is_failing = |index: &usize| fault.games.contains(index);
        let is_passing = |index: &usize| failed.games[*index].passed && !is_failing(index);
        let suspicion_of = |games: &HashSet<usize>| {
            let [failing, passing] = [
                games.iter().filter(|index| is_failing(index)).count(),
                games.iter().filter(|index| is_passing(index)).count(),
            ];
            suspicion(failing, passing, fault.games.len())
        };
        let highest = self
            .games_by_site
            .iter()
            .flatten()
            .map(suspicion_of)
            .fold(f64::MIN_POSITIVE, f64::max);
        let extra_cost_of = |games: &HashSet<usize>| {
            let is_always_run = fault.games.iter().all(|index| games.contains(index));
            EXTRA_COST_UNSUSPECTED * (1.0 - suspicion_of(games) / highest)
                + if is_always_run {
                    0.0
                } else {
                    EXTRA_COST_NOT_ALWAYS_RUN
                }
        };
        let extra_costs: Vec<Option<f64>> = self
            .games_by_site
            .iter()
            .map(|games| games.as_ref().map(extra_cost_of))
            .collect();
        let in_every_game = extra_cost_of(&(0..failed.games.len()).collect());

        let mut ranked = Vec::new();
        for edit in &list.edits {
            // An edit with no site runs when the rest of its line does.
            let site = edit.site.or_else(|| list.site_in_the_line_of(edit));
            let known =
                site.and_then(|site| self.games_by_site[site].as_ref().zip(extra_costs[site]));
            let extra = match known {
                Some((games, _)) if !screening.could_be_changed_by(games) => continue,
                // A constant is set in every game, which says nothing of where it is used.
                Some(_) if builds::runs_once(list, edit) => EXTRA_COST_OF_A_CONSTANT,
                Some((_, extra)) => extra,
                None if edit.adds_a_statement() => continue,
                None => in_every_game,
            };
            if edit.site.is_some() && known.is_some() {
                ranked.push((extra, edit.clone()));
            } else if edit.cost <= MOST_COST_ALONE {
                ranked.push((
                    extra + EXTRA_COST_ALONE,
                    Edit {
                        site: None,
                        ..edit.clone()
                    },
                ));
            }
        }
        let score = |(extra, edit): &(f64, Edit)| extra + f64::from(edit.cost);
        ranked.sort_by(|one, other| score(one).total_cmp(&score(other)));
        ranked.into_iter().map(|(_, edit)| edit).collect()
    }
}

/// Ochiai's measure, from 0 to 1. It is 1 for code that all failing games run and no passing one does.
fn suspicion(failing: usize, passing: usize, all_failing: usize) -> f64 {
    failing as f64 / ((all_failing * (failing + passing)).max(1) as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_most_suspect_if_just_the_failing_games_run_it() {
        assert_eq!(suspicion(4, 0, 4), 1.0);
        assert_eq!(suspicion(4, 12, 4), 0.5);
        assert_eq!(suspicion(1, 0, 4), 0.5);
        assert_eq!(suspicion(0, 0, 4), 0.0);
    }
}
