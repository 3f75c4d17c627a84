//! The search itself: which edits are tried when, and when it stops.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use itertools::Itertools;
use rayon::prelude::*;

use super::builds::{self, Builds};
use super::cure::Cure;
use super::edit_list::{Edit, EditList};
use super::failed_solution::FailedSolution;
use super::hint::{ProvenLine, SearchResult};
use super::ranking::Coverage;
use super::screening::Screening;
use crate::cancel::Cancel;
use crate::judge::grading::GamePlayer;
use crate::judge::jdk::{Jdk, JdkError, Runner};

const TIME_LIMIT: Duration = Duration::from_secs(60);
/// The rest of the time is kept for proving edits that cure only one requirement.
const TIME_FOR_EDITS: Duration = Duration::from_secs(53);
const MOST_LINES: usize = 3;
/// Even after an early cure we try this many edits, since another line may be the one that the student would change.
const FEWEST_EDITS: usize = 400;
/// The number is the same on every computer, so that the lines that are found are too.
const WORKERS: usize = 2;
/// The number of switched edits in a batch. The first are small, since the cure is usually among them.
const FIRST_BATCH: usize = 100;
const LARGEST_BATCH: usize = 600;
/// An edit that is compiled alone counts as this many.
const WEIGHT_ALONE: usize = 25;

/// Looks for lines that a small edit cures. `on_progress` is told how far the search is, from 0 to 1.
pub fn search(
    jdk: &Jdk,
    failed: &FailedSolution,
    on_progress: &(dyn Fn(f64) + Sync),
    cancel: Cancel<'_>,
) -> Result<SearchResult, JdkError> {
    let started = Instant::now();
    let must_stop = || cancel.is_requested() || started.elapsed() > TIME_LIMIT;
    let cancel_or_time = Cancel(&must_stop);
    let solution = failed.solution().map_err(JdkError::Unusable)?;
    let (paths, sources) = failed.sources_in(&solution);
    let mut result = SearchResult::default();
    let mut look = || {
        let list = EditList::of(jdk, sources.clone(), cancel_or_time)?;
        let new_player = |_| {
            let runner = Runner::new(jdk, &solution.data_files, cancel_or_time)?;
            Ok(GamePlayer {
                runner,
                settings: failed.settings.clone(),
            })
        };
        let mut players: Vec<_> = (0..WORKERS)
            .map(new_player)
            .collect::<Result<_, JdkError>>()?;
        let search = Search {
            jdk,
            failed,
            list,
            paths: &paths,
            started,
            on_progress,
            tried: AtomicUsize::new(0),
            cancel: cancel_or_time,
        };
        let outcome = search.try_each_fault(&mut players, &mut result.lines);
        result.edits_tried = search.tried.into_inner();
        outcome
    };
    match look() {
        Err(JdkError::Stopped) if !cancel.is_requested() => {}
        outcome => outcome?,
    }
    result.ran_out_of_time = started.elapsed() > TIME_FOR_EDITS;
    Ok(result)
}

struct Search<'a> {
    jdk: &'a Jdk,
    failed: &'a FailedSolution,
    list: EditList,
    /// The path of each of the list's files.
    paths: &'a [PathBuf],
    started: Instant,
    on_progress: &'a (dyn Fn(f64) + Sync),
    tried: AtomicUsize,
    cancel: Cancel<'a>,
}

/// An edit and what it cures. A cure of everything has been proven, and any other has only been screened.
type Candidate = (Edit, Cure);

impl<'a> Search<'a> {
    /// A cure of everything cures the first fault too. So the later ones are tried only for a cure of their own.
    fn try_each_fault(
        &self,
        players: &mut [GamePlayer<'_>],
        lines: &mut Vec<ProvenLine>,
    ) -> Result<(), JdkError> {
        let coverage = Coverage::measure(self.failed, &self.list, &mut players[0])?;
        let mut screenings = Vec::new();
        for (aim, fault) in self.failed.checklist.faults() {
            let screening = Screening::new(self.failed, (aim, fault), &mut players[0])?;
            screenings.extend(screening.map(|screening| (fault, screening)));
        }
        for (fault, screening) in screenings {
            if !lines.is_empty() {
                break;
            }
            let ranked = coverage.ranked(self.failed, &self.list, fault, &screening);
            let candidates = self.try_edits(&ranked, &screening, players)?;
            let cures_all = candidates.iter().any(|(_, cure)| *cure == Cure::All);
            let best = candidates
                .into_iter()
                .filter(|(_, cure)| *cure == Cure::All || !cures_all)
                .sorted_by_key(|(edit, _)| edit.cost)
                .unique_by(|(edit, _)| (edit.file, edit.line));
            // Our checks of wording are lenient, so an edit elsewhere may pass them by chance. Only the best is then told.
            let most_lines = if screening.witness().passed {
                1
            } else {
                MOST_LINES
            };
            for (edit, cure) in best.take(most_lines) {
                let proven = if cures_all {
                    Some(cure)
                } else {
                    self.prove(&edit, &screening)?
                };
                lines.extend(proven.map(|cure| {
                    ProvenLine::new(
                        &self.list,
                        &edit,
                        &self.paths[edit.file],
                        cure,
                        screening.witness(),
                    )
                }));
            }
            // A proof may find that an edit cures more than it seemed to.
            if lines.iter().any(ProvenLine::cures_all) {
                lines.retain(ProvenLine::cures_all);
            }
        }
        Ok(())
    }

    /// Gives each worker a batch, and waits for all before going on, so that the result does not depend on their speeds.
    fn try_edits(
        &self,
        mut ranked: &[Edit],
        screening: &Screening<'a>,
        players: &mut [GamePlayer<'_>],
    ) -> Result<Vec<Candidate>, JdkError> {
        let mut screenings = vec![screening.clone(); players.len()];
        let (all, mut size) = (ranked.len(), FIRST_BATCH);
        let mut candidates: Vec<Candidate> = Vec::new();
        while !ranked.is_empty() && self.started.elapsed() < TIME_FOR_EDITS {
            let round;
            (round, ranked) = ranked.split_at(length_of_a_round(ranked, size * players.len()));
            let share_done = 1.0 - (round.len() + ranked.len()) as f64 / all as f64;
            let workers = players.par_iter_mut().zip(&mut screenings).enumerate();
            let found: Vec<Vec<Candidate>> = workers
                .map(|(index, (player, screening))| {
                    let batch: Vec<Edit> =
                        round.iter().skip(index).step_by(WORKERS).cloned().collect();
                    self.try_batch(&batch, &candidates, screening, player, share_done)
                })
                .collect::<Result<_, _>>()?;
            candidates.extend(found.into_iter().flatten());
            let has_a_cure = candidates.iter().any(|(_, cure)| *cure == Cure::All);
            if has_a_cure && all - ranked.len() >= FEWEST_EDITS {
                break;
            }
            size = (size * 3 / 2).min(LARGEST_BATCH);
        }
        Ok(candidates)
    }

    fn try_batch(
        &self,
        batch: &[Edit],
        earlier: &[Candidate],
        screening: &mut Screening<'_>,
        player: &mut GamePlayer<'_>,
        share_done: f64,
    ) -> Result<Vec<Candidate>, JdkError> {
        let mut candidates: Vec<Candidate> = Vec::new();
        let mut builds = Builds::of(&self.list, batch);
        while let Some(edits) = builds.compile_next(&mut player.runner)? {
            for (number, edit) in edits.into_iter().enumerate() {
                (self.on_progress)(
                    share_done.max(self.started.elapsed().div_duration_f64(TIME_LIMIT)),
                );
                let proven = || {
                    earlier
                        .iter()
                        .chain(&candidates)
                        .filter(|(_, cure)| *cure == Cure::All)
                };
                if proven().count() >= MOST_LINES || self.started.elapsed() > TIME_FOR_EDITS {
                    return Ok(candidates);
                }
                if proven().any(|(known, _)| (known.file, known.line) == (edit.file, edit.line)) {
                    continue;
                }
                self.tried.fetch_add(1, Ordering::Relaxed);
                builds::switch_to(&mut player.runner, Some(number));
                if builds::runs_once(&self.list, &edit) {
                    player.runner.reload_classes();
                }
                let cure = match unless_the_edit_is_at_fault(
                    screening.screen(self.list.flips_a_boolean(&edit), player),
                )? {
                    Some(Cure::All) => self.prove(&edit, screening)?,
                    other => other,
                };
                candidates.extend(cure.map(|cure| (edit, cure)));
            }
        }
        Ok(candidates)
    }

    fn prove(&self, edit: &Edit, screening: &Screening<'_>) -> Result<Option<Cure>, JdkError> {
        let file = (
            self.paths[edit.file].as_path(),
            &*self.list.edited_file(edit),
        );
        unless_the_edit_is_at_fault(self.failed.prove(
            self.jdk,
            file,
            (screening.aim, screening.witness()),
            self.cancel,
        ))
    }
}

/// An edit can cause any trouble, such as opening a window or using up the memory. It then cures nothing.
fn unless_the_edit_is_at_fault(
    result: Result<Option<Cure>, JdkError>,
) -> Result<Option<Cure>, JdkError> {
    match result {
        Err(JdkError::Stopped) => Err(JdkError::Stopped),
        other => Ok(other.unwrap_or(None)),
    }
}

/// How many of the first edits weigh as much as `size` switched ones.
fn length_of_a_round(edits: &[Edit], size: usize) -> usize {
    let mut weight = 0;
    let fits = |edit: &&Edit| {
        weight += if edit.site.is_some() { 1 } else { WEIGHT_ALONE };
        weight <= size
    };
    edits.iter().take_while(fits).count()
}
