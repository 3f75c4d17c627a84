//! Marking what debug mode says of a march (features 4 and 5) and of the quiet turns (feature 14).

use itertools::Itertools;

use super::debug_facts::{Facts, facts_of, numbers_in, shifted};
use super::debug_text::{DebugProbe, Turns, without};
use super::probe_maps::{Placing, STANDSTILL};
use crate::judge::grading::{Mark, Requirement};
use crate::judge::jdk::JdkError;
use crate::sim::Side::{self, Elves, Orcs};
use crate::sim::World;

/// The first of each is the one under test. The two never meet, and neither reaches an edge for five turns.
pub const ORC_MARCHES: Placing = &[(Orcs, 0, 2), (Elves, 9, 6)];
const ELF_MARCHES: Placing = &[(Elves, 8, 6), (Orcs, 0, 3)];
/// After a duel of two turns, this is [`STANDSTILL`].
const STANDSTILL_AFTER_A_DUEL: Placing = &[(Elves, 0, 0), (Orcs, 0, 1), (Orcs, 9, 9)];
/// The turns of debug text in which the marcher is sure to be on its way.
const MARCHING_TURNS: usize = 3;

impl DebugProbe<'_, '_> {
    pub fn mark_marches(&mut self) -> Result<(), JdkError> {
        let mut steps = Vec::new();
        for placing in [ORC_MARCHES, ELF_MARCHES] {
            let only_the_marcher_shifted = [&shifted(&placing[..1]), &placing[1..]].concat();
            let run = self.run_in_debug_mode(placing)?;
            let other = self.run_in_debug_mode(&only_the_marcher_shifted)?;
            let check = |one: &Turns, other: &Turns| {
                if facts_of(one, other)
                    .iter()
                    .take(MARCHING_TURNS)
                    .any(|turn| gives_a_step(turn))
                {
                    return Mark::Pass;
                }
                run.fault(
                    1,
                    "Debug mode does not give the row and column both before and after a march.",
                )
            };
            self.mark_by(Requirement::march_of(placing[0].0), [&run, &other], check);
            let rows = facts_of(&run.added, &other.added)
                .into_iter()
                .nth(1)
                .unwrap_or_default();
            let rows: Vec<i64> = rows
                .into_iter()
                .flat_map(|line| line.rows)
                .unique()
                .collect();
            steps.push((rows, run));
        }
        if let [(orc_rows, orc_run), (elf_rows, elf_run)] = &steps[..]
            && let Some(side) = side_that_steps_backwards(orc_rows, elf_rows)
        {
            let run = if side == Orcs { orc_run } else { elf_run };
            let mark = run.fault(1, "Debug mode gives a march in the wrong direction.");
            self.checklist.mark(Requirement::march_of(side), mark);
        }
        Ok(())
    }

    /// Returns whether the count was seen to reach ten.
    ///
    /// After a duel, the count of quiet turns is two behind that of a battle with no duel. Every other number
    /// that changes from turn to turn, such as the number of the turn, is the same in both.
    pub fn mark_quiet_count(&mut self) -> Result<bool, JdkError> {
        let run = self.run_in_debug_mode(STANDSTILL_AFTER_A_DUEL)?;
        let other = self.run_in_debug_mode(STANDSTILL)?;
        let check = |one: &Turns, other: &Turns| match find_the_count(one, other) {
            Some(_) => Mark::Pass,
            None => run.fault(
                3,
                "Debug mode does not give the count of turns since the last attack.",
            ),
        };
        self.mark_by(Requirement::Ceasefire, [&run, &other], check);

        let ten = World::CEASEFIRE_TURNS as i64;
        let tens_in = |turn: usize| {
            let numbers = run
                .added
                .get(turn)
                .map(|lines| numbers_in(lines))
                .unwrap_or_default();
            numbers.iter().filter(|&&number| number == ten).count()
        };
        Ok(match find_the_count(&run.added, &other.added) {
            Some(Count {
                turn,
                value,
                step: 1,
            }) if value < ten => {
                let tenth = turn + (ten - value) as usize;
                tens_in(tenth) > tens_in(tenth - 1)
            }
            _ => false,
        })
    }
}

/// Whether the turn names two neighbouring rows and two neighbouring columns.
fn gives_a_step(turn: &[Facts]) -> bool {
    let has_neighbours =
        |values: Vec<i64>| values.iter().any(|value| values.contains(&(value + 1)));
    has_neighbours(turn.iter().flat_map(|line| line.rows.clone()).collect())
        && has_neighbours(turn.iter().flat_map(|line| line.columns.clone()).collect())
}

/// Each list has the rows that one side's marcher is given in the same turn, in the order of the text.
fn side_that_steps_backwards(orc_rows: &[i64], elf_rows: &[i64]) -> Option<Side> {
    let (&[orc_first, orc_second], &[elf_first, elf_second]) = (orc_rows, elf_rows) else {
        return None;
    };
    // One goes down as the other goes up, so their rows add up to the same in every turn. It is four more in
    // a program that counts from 1.
    let right_sum = 2 * (ORC_MARCHES[0].1 + ELF_MARCHES[0].1) as i64;
    let surplus = orc_first + orc_second + elf_first + elf_second - right_sum;
    match (orc_first < orc_second, elf_first < elf_second) {
        _ if surplus == 0 || surplus == 4 => None,
        (true, true) => Some(Elves),
        (false, false) => Some(Orcs),
        _ => None,
    }
}

/// A number that goes up or down by one in each turn.
struct Count {
    turn: usize,
    /// Its value in that turn.
    value: i64,
    step: i64,
}

/// Looks among the numbers that only the first run has.
fn find_the_count(one: &Turns, other: &Turns) -> Option<Count> {
    let pairs = one.iter().zip(other);
    let own: Vec<Vec<i64>> = pairs
        .map(|(lines, others)| without(&numbers_in(lines), &numbers_in(others)))
        .collect();
    own.windows(3).enumerate().find_map(|(turn, three)| {
        let mut candidates = [1, -1]
            .into_iter()
            .cartesian_product(three[0].iter().copied());
        let (step, value) = candidates.find(|(step, value)| {
            three[1].contains(&(value + step)) && three[2].contains(&(value + 2 * step))
        })?;
        Some(Count { turn, value, step })
    })
}
