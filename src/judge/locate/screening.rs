//! Rejecting edits quickly. Each step is slower than the one before, and almost every edit fails the first.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::cure::Cure;
use super::extra_games;
use super::failed_solution::{FailedSolution, KnownGame};
use crate::game::Kind;
use crate::judge::grading::battle::{self, Drawing};
use crate::judge::grading::{Fault, GamePlayer, Mark, PlannedGame, Requirement};
use crate::judge::jdk::{JdkError, Launch, Run, RunEnd};
use crate::sim::Side;

/// A program may choose at random, and then some of thousands of edits would pass by luck. So the witness must fail this
/// many times out of as many without an edit, and pass as often with it.
const REPEATS: usize = 10;

/// Many edits make a game endless, and printing takes most of its time. So the witness may print only this much more than
/// we expect. A battle is free to print a title, prompts and debug text.
const SPARE_OUTPUT_OF_A_PLAY: usize = 1 << 10;
const SPARE_OUTPUT_OF_A_BATTLE: usize = 16 << 10;

/// Screens edits for a cure of one requirement. It plays whatever build and edit the player's runner has.
#[derive(Clone)]
pub struct Screening<'a> {
    failed: &'a FailedSolution,
    pub aim: Requirement,
    /// An index into the solution's games.
    witness: usize,
    witness_launch: Launch,
    /// For a fault in debug mode, the hash of the witness's output without debug mode, and the launch that gives it. An
    /// edit that changes that too is seldom the cure, and many do.
    control: Option<(u64, Launch)>,
    /// If the fault may be in the loading or the drawing of the map, the drawing must be learnt again after each edit.
    /// This is then the launch of a full map, whose output shows more of that than the witness's does.
    full_map: Option<Launch>,
    /// The hashes of the witness's outputs that are known to show the fault.
    rejected: HashSet<u64>,
    /// The games that any cure must pass, and the others that a cure of everything must pass.
    needed: Vec<PlannedGame>,
    others: Vec<PlannedGame>,
    extra: Vec<PlannedGame>,
}

impl<'a> Screening<'a> {
    /// The runner must have a build with no edit on. Returns `None` if no game shows the fault every time.
    pub fn new(
        failed: &'a FailedSolution,
        (aim, fault): (Requirement, &Fault),
        player: &mut GamePlayer<'_>,
    ) -> Result<Option<Self>, JdkError> {
        let Some(witness) = choose_a_witness(failed, fault, player)? else {
            return Ok(None);
        };
        let launch = failed.games[witness].launch(player);
        let unedited = player.run(&launch)?;
        let spare = match failed.kind {
            Kind::Play => SPARE_OUTPUT_OF_A_PLAY,
            Kind::Battle => SPARE_OUTPUT_OF_A_BATTLE,
        };
        let own_length = if unedited.end == RunEnd::Finished {
            unedited.output.len()
        } else {
            0
        };
        let witness_launch = launch.with_spare_output(spare + own_length);

        let (mut needed, mut others) = (Vec::new(), Vec::new());
        for (index, game) in failed
            .games
            .iter()
            .enumerate()
            .filter(|(_, game)| !game.is_a_probe())
        {
            let is_needed = game.passed || fault.games.contains(&index);
            if is_needed { &mut needed } else { &mut others }.push(game.plan.clone());
        }
        let mut control = None;
        if failed.games[witness].is_a_probe() && aim != Requirement::Lines {
            let launch = player
                .launch_of(&failed.games[witness].plan, &[])
                .with_spare_output(spare + own_length);
            control = Some((hash_of(&player.run(&launch)?), launch));
        }
        let passes_nothing = failed
            .games
            .iter()
            .all(|game| game.is_a_probe() || !game.passed);
        let learns_the_drawing = failed.kind == Kind::Battle
            && (passes_nothing || failed.checklist.fails(Requirement::Lines));
        let full_map =
            learns_the_drawing.then(|| player.launch_of(&battle::chessboard(Side::Orcs), &[]));
        let mut screening = Self {
            failed,
            aim,
            witness,
            witness_launch,
            control,
            full_map,
            rejected: HashSet::new(),
            needed,
            others,
            extra: extra_games::of(failed.kind),
        };
        let (_, unedited) = screening.run_the_witness(player)?;
        screening.rejected.insert(unedited);
        Ok(Some(screening))
    }

    pub fn witness(&self) -> &'a KnownGame {
        &self.failed.games[self.witness]
    }

    /// Whether an edit is worth trying if these are the games that run its site.
    pub fn could_be_changed_by(&self, games: &HashSet<usize>) -> bool {
        games.contains(&self.witness) || (self.full_map.is_some() && !games.is_empty())
    }

    /// What the edit that is on seems to cure. One that flips a boolean may turn debug mode on or off from the start, so it
    /// is allowed to change the control.
    pub fn screen(
        &mut self,
        flips_a_boolean: bool,
        player: &mut GamePlayer<'_>,
    ) -> Result<Option<Cure>, JdkError> {
        let witness = self.witness();
        if !self.changes_the_witness_for_the_better(player)?
            || (!flips_a_boolean && self.changes_the_control(player)?)
            || (witness.passed && battle::mark_briefly(player)?.fails(self.aim))
            || !passes_all(&mut self.needed, player)?
        {
            return Ok(None);
        }
        for _ in 0..REPEATS {
            if !player.play_one(witness.plan.clone(), &[])?.passes() {
                return Ok(None);
            }
        }
        if !passes_all(&mut self.others, player)? {
            return Ok(Some(Cure::Only(self.aim)));
        }
        // An edit that passes the suite and not these has most likely hidden the fault, so it counts for nothing.
        if !passes_all(&mut self.extra, player)? {
            return Ok(None);
        }
        if self.failed.kind == Kind::Play {
            return Ok(Some(Cure::All));
        }
        let suite = self.failed.games.iter().filter(|game| !game.is_a_probe());
        let (_, checklist) = battle::play_and_mark(
            player,
            &Drawing::Learnt,
            suite.map(|game| game.plan.clone()).collect(),
        )?;
        // Almost any other words make a wrong message one that we cannot read. Such an edit is the last resort.
        let is_doubtful = |(requirement, mark): &(Requirement, Mark)| {
            *requirement == self.aim && witness.passed && !matches!(mark, Mark::Pass)
        };
        let cure = self.failed.cure_in(&checklist, self.aim);
        Ok(if checklist.0.iter().any(is_doubtful) {
            cure.and(Some(Cure::Only(self.aim)))
        } else {
            cure
        })
    }

    fn changes_the_control(&self, player: &mut GamePlayer<'_>) -> Result<bool, JdkError> {
        match &self.control {
            Some((output, launch)) => Ok(hash_of(&player.run(launch)?) != *output),
            None => Ok(false),
        }
    }

    /// A battle's fault may be in the words or the pauses of a game that passes. Any change may then be the cure.
    fn changes_the_witness_for_the_better(
        &mut self,
        player: &mut GamePlayer<'_>,
    ) -> Result<bool, JdkError> {
        let (run, output) = self.run_the_witness(player)?;
        if self.rejected.contains(&output) {
            return Ok(false);
        }
        let can_be_read = self.full_map.is_none()
            || (!self.is_hopeless(&run) && Drawing::learn(player)? == Drawing::Learnt);
        let played = (
            self.witness().plan.clone(),
            self.witness_launch.clone(),
            run,
        );
        let passes = can_be_read && player.judge(vec![played])[0].passes();
        if !passes {
            self.rejected.insert(output);
        }
        Ok(passes)
    }

    /// Also returns a hash of all the output that decides whether the witness passes.
    fn run_the_witness(&self, player: &mut GamePlayer<'_>) -> Result<(Run, u64), JdkError> {
        let run = player.run(&self.witness_launch)?;
        let mut hash = hash_of(&run);
        if let (Some(launch), false) = (&self.full_map, self.is_hopeless(&run)) {
            hash = hash.wrapping_add(hash_of(&player.run(launch)?));
        }
        Ok((run, hash))
    }

    /// Whether the witness crashed or never ended. A sound program may ask for ever whether to play again.
    fn is_hopeless(&self, run: &Run) -> bool {
        run.errors.starts_with(b"Exception in thread")
            || (run.end != RunEnd::Finished && !run.reads_for_ever(&self.witness_launch))
    }
}

fn choose_a_witness(
    failed: &FailedSolution,
    fault: &Fault,
    player: &mut GamePlayer<'_>,
) -> Result<Option<usize>, JdkError> {
    for &index in &fault.games {
        let game = &failed.games[index];
        let mut is_steady = true;
        for _ in 0..if game.passed { 0 } else { REPEATS } {
            is_steady = is_steady && !player.play_one(game.plan.clone(), &[])?.passes();
        }
        if is_steady {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// A game that rejects one edit is likely to reject the next, so it is moved to the front.
fn passes_all(plans: &mut [PlannedGame], player: &mut GamePlayer<'_>) -> Result<bool, JdkError> {
    for index in 0..plans.len() {
        if !player.play_one(plans[index].clone(), &[])?.passes() {
            plans[..=index].rotate_right(1);
            return Ok(false);
        }
    }
    Ok(true)
}

fn hash_of(run: &Run) -> u64 {
    let mut hasher = DefaultHasher::new();
    (&run.output, &run.errors, &run.reads, run.end as u8).hash(&mut hasher);
    hasher.finish()
}
