//! Counting a program's pauses and grids: for feature 1, and for the length of its ceasefire.

use itertools::Itertools;

use super::endings::{QUIET_GAME, game_named};
use crate::judge::grading::Requirement::{Ceasefire, Pause};
use crate::judge::grading::{Checklist, Fault, GameOrigin, GamePlayer, Mark, TestedGame};
use crate::judge::transcript::Stop;
use crate::sim::World;
use crate::text::count;

/// Each of its first turns has a different grid.
pub const MARCHING_GAME: &str = "march-to-the-side-edges";
/// The length of the duel that the ceasefire is measured against.
const DUEL_TURNS: usize = 2;

/// How many lines the program read after the name of the map.
pub fn pauses_in(player: &GamePlayer<'_>, game: &TestedGame) -> usize {
    game.run
        .reads
        .len()
        .saturating_sub(player.settings.map_input.opening.len())
}

/// Marks feature 1.
pub fn mark(player: &GamePlayer<'_>, games: &[TestedGame], checklist: &mut Checklist) {
    let turns_in = |game: &TestedGame| {
        if game.passes() {
            game.finding.rounds
        } else {
            game.right_frames().len().saturating_sub(2)
        }
    };
    // A program need not wait after its last turn, and may not ask for the name of the map.
    let skips_pauses = |game: &TestedGame| pauses_in(player, game) + 2 < turns_in(game);
    // A program may skip the pause only in some turns, such as those with a fight, so look first
    // for any game that shows it. Otherwise the longest game is the best evidence.
    let (index, game) = games
        .iter()
        .enumerate()
        .filter(|(_, game)| game.plan.origin == GameOrigin::Suite)
        .max_by_key(|(_, game)| {
            (
                game.passes() && skips_pauses(game),
                game.right_frames().len().min(game.plan.expected.frames),
            )
        })
        .expect("there is a suite");
    let (turns, pauses) = (turns_in(game), pauses_in(player, game));
    let mark = match checklist.first_failure() {
        Some(cause) if turns < 3 => Mark::Blocked(cause),
        _ if game.run.reads.is_empty() => {
            Mark::unchecked("It does not read from System.in, so we cannot see where it waits.")
        }
        _ if skips_pauses(game) => {
            let waits = count(pauses, "time");
            let reason = format!(
                "In {turns} turns your program waits for Enter {waits}. It should wait after each turn."
            );
            Mark::Fail(Fault::seen_in(index, reason))
        }
        _ => Mark::Pass,
    };
    checklist.mark(Pause, mark);

    let (index, march) = game_named(games, MARCHING_GAME);
    let first_pause = player.settings.map_input.opening.len();
    let grids_before_it = march
        .trace
        .frames
        .iter()
        .filter(|grid| grid.reads_before == first_pause);
    // The map and the first turn are the most that can come before the first pause.
    if march.passes() && pauses_in(player, march) > 0 && grids_before_it.dedup().count() > 2 {
        let reason = "Your program plays its second turn without waiting for Enter. It should wait after each turn.";
        checklist.mark(Pause, Mark::Fail(Fault::seen_in(index, reason)));
    }
}

/// A program may leave out a grid or repeat one, so its grids alone cannot show a ceasefire that is one turn off.
/// A duel has a known length, so it shows how many grids and pauses this program has beyond its turns.
///
/// `counts_to_ten` is whether debug mode was seen to reach ten quiet turns.
pub fn mark_ceasefire_length(
    games: &[TestedGame],
    duel: &TestedGame,
    counts_to_ten: bool,
    checklist: &mut Checklist,
) {
    let (index, quiet) = game_named(games, QUIET_GAME);
    let ends_by_itself = !quiet.finding.is_wrong() && quiet.trace.stop == Stop::EndOfOutput;
    // The grid after the duel's first turn is the same as the map. So the duel cannot show whether the program prints the
    // map, and a duel of one turn or three can be misread as one of two. The marching game does show it, so the duel is
    // used only if the two games agree on that.
    let (_, march) = game_named(games, MARCHING_GAME);
    let duel_took_two_turns = duel.finding.ending.is_some()
        && duel.finding.rounds == DUEL_TURNS
        && duel.finding.lacks_first_frame == march.finding.lacks_first_frame;
    if !ends_by_itself || !duel_took_two_turns {
        return;
    }
    let surplus = |count_in: fn(&TestedGame) -> usize| {
        count_in(quiet) as isize
            - count_in(duel) as isize
            - (World::CEASEFIRE_TURNS - DUEL_TURNS) as isize
    };
    let grids = surplus(|game| game.trace.frames.len());
    let pauses = if checklist.fails(Pause) || quiet.run.reads.is_empty() {
        grids
    } else {
        surplus(|game| game.run.reads.len())
    };
    let shows_the_last_grid = duel
        .trace
        .frames
        .last()
        .is_some_and(|frame| frame.marks.len() == 1);
    let turns_too_many = match (grids, pauses) {
        (..=-1, ..=-1) if !counts_to_ten => grids.max(pauses),
        (1.., 1..) if shows_the_last_grid || grids.min(pauses) > 1 => grids.min(pauses),
        (1.., 1..) => {
            let reason = "It prints one more grid before a ceasefire than before a win, so it may wait a turn too long.";
            return checklist.mark(Ceasefire, Mark::unchecked(reason));
        }
        _ => return,
    };
    let turns = World::CEASEFIRE_TURNS as isize + turns_too_many;
    let fault = Fault::seen_in(
        index,
        format!("Your ceasefire comes after {turns} quiet turns. It should come after ten."),
    );
    match checklist.fault_mut(Ceasefire) {
        // This says more than that the output stops early.
        Some(known) if !quiet.passes() => *known = fault,
        _ => checklist.mark(Ceasefire, Mark::Fail(fault)),
    }
}
