//! Learning how a program draws its grid, and marking feature 3 by that.

use super::probe_maps::{self, STANDSTILL};
use crate::judge::compare;
use crate::judge::grading::{
    Checklist, Fault, GamePlayer, Mark, PlannedGame, Requirement, TestedGame,
};
use crate::judge::jdk::JdkError;
use crate::judge::transcript::{Frame, Layout, Letters, ScreenLine, Squares, screen_lines};
use crate::sim::{Map, Rules, Side};

/// Any grid has a character for each square, and at least half as many again to separate them.
const MIN_BYTES_OF_A_GRID: usize = Map::MIN_SIDE * Map::MIN_SIDE * 3 / 2;

/// What the probes have shown of a program's drawing.
#[derive(PartialEq)]
pub enum Drawing {
    /// We can read it. A battle's layout is in the `GamePlayer`, and a play's is fixed by the course.
    Learnt,
    /// It prints too little to hold a grid, or the same whatever the map is.
    Missing,
    /// It draws, but we cannot find its squares. That is our failure, not the student's.
    Unreadable,
}

impl Drawing {
    pub fn learn(player: &mut GamePlayer<'_>) -> Result<Self, JdkError> {
        player.settings.layout = None;
        let standstill = player.play_one(probe_maps::plan_of(STANDSTILL), &[])?;
        if standstill.run.output.len() < MIN_BYTES_OF_A_GRID {
            return Ok(Self::Missing);
        }
        let sparse = screen_lines(&standstill.run.parts());
        let sparse_map = compare::right_frames(&standstill.plan.game, Rules::default())
            .next()
            .unwrap_or_default();
        let chessboard = output_for(player, probe_maps::chessboard(Side::Orcs))?;
        let inverse = output_for(player, probe_maps::chessboard(Side::Elves))?;
        let letters = Letters::learn(&chessboard, &inverse);
        let learn_from = |full: &[ScreenLine], other: &[ScreenLine]| {
            best_layout(letters, [full, other], &sparse, &sparse_map)
        };

        let first = learn_from(&chessboard, &inverse);
        if first
            .as_ref()
            .is_some_and(|layout| layout.size() == sparse_map.size())
        {
            player.settings.layout = first;
            return Ok(Self::Learnt);
        }
        // The program may draw its first grid only after a turn, when some of the chessboard has fallen.
        let second = learn_from(
            &output_for(player, probe_maps::orcs_and_one_elf())?,
            &sparse,
        );
        // A grid of the wrong size is held against a program only if both probes show it.
        let first_size = first.map(|layout| layout.size());
        player.settings.layout = second
            .filter(|layout| [Some(sparse_map.size()), first_size].contains(&Some(layout.size())));

        let same_text = |one: &ScreenLine, other: &ScreenLine| one.line.text == other.line.text;
        let ignores_the_map = chessboard
            .iter()
            .zip(&sparse)
            .all(|(one, other)| same_text(one, other));
        Ok(match player.settings.layout {
            Some(_) => Self::Learnt,
            None if ignores_the_map || !prints_enough_for_a_grid(&standstill) => Self::Missing,
            None => Self::Unreadable,
        })
    }

    /// Marks feature 3.
    pub(super) fn mark(
        player: &mut GamePlayer<'_>,
        games: &mut Vec<TestedGame>,
        checklist: &mut Checklist,
    ) -> Result<(), JdkError> {
        let Some(layout) = player.settings.layout.clone() else {
            if let Some(fault) = checklist.fault_mut(Requirement::Lines) {
                fault.reason = Some("Your program draws no grid that shows the map.".into());
            } else if let Some(cause) = checklist.first_failure() {
                checklist.mark(Requirement::Lines, Mark::Blocked(cause));
            }
            return Ok(());
        };
        let standstill = player.play_one(probe_maps::plan_of(STANDSTILL), &[])?;
        let lines = screen_lines(&standstill.run.parts());
        let Some(place) = layout.missing_line(&lines) else {
            return Ok(());
        };
        let mark = if layout.is_shaded(&lines) {
            Mark::unchecked(format!(
                "No character draws a line {place}, and we cannot tell whether the colours do."
            ))
        } else {
            let reason = format!(
                "Your grid has no line {place}. Every square should have one on all four sides."
            );
            Mark::Fail(Fault::seen_in(games.len(), reason))
        };
        games.push(standstill);
        checklist.mark(Requirement::Lines, mark);
        Ok(())
    }
}

fn output_for(player: &mut GamePlayer<'_>, plan: PlannedGame) -> Result<Vec<ScreenLine>, JdkError> {
    Ok(screen_lines(&player.play_one(plan, &[])?.run.parts()))
}

/// A program may also print the map file as it loads it. Its real grid is the one that it draws most often.
fn best_layout(
    letters: Letters,
    [full, other]: [&[ScreenLine]; 2],
    sparse: &[ScreenLine],
    sparse_map: &Frame,
) -> Option<Layout> {
    let candidates = Squares::find_all(full, other, letters).into_iter();
    candidates
        .filter_map(|squares| Layout::learn(letters, squares, full, sparse, sparse_map))
        .max_by_key(|layout| {
            (
                layout.size().0 * layout.size().1,
                layout.count_grids_like(sparse_map, sparse),
            )
        })
}

/// Whether it prints enough to hold a grid for each of the game's ten turns.
fn prints_enough_for_a_grid(standstill: &TestedGame) -> bool {
    standstill.run.output.len() >= crate::sim::World::CEASEFIRE_TURNS * MIN_BYTES_OF_A_GRID
}
