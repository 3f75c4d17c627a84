//! Marking a battle program. Its drawing and its wording are free, so we observe them and do not parse English.

mod debug_facts;
mod debug_fight;
mod debug_messages;
mod debug_text;
mod debug_toggle;
mod drawing;
mod endings;
mod grids;
mod pauses;
mod probe_maps;

pub use drawing::Drawing;
pub use probe_maps::chessboard;

use super::{Checklist, GamePlayer, Mark, PlannedGame, Requirement, TestedGame};
use crate::game::{Kind, suite};
use crate::judge::jdk::JdkError;
use debug_text::DebugProbe;

/// Plays `suite`, and whatever further maps the features need, and marks all 14 of them.
pub fn play_and_mark(
    player: &mut GamePlayer<'_>,
    drawing: &Drawing,
    mut suite: Vec<PlannedGame>,
) -> Result<(Vec<TestedGame>, Checklist), JdkError> {
    let mut checklist = Checklist::new(Kind::Battle);
    if let Drawing::Unreadable = drawing {
        return mark_without_grids(player, checklist);
    }
    // The duel is played with the suite, so that the same extra grids are left out of both.
    suite.push(probe_maps::plan_of(probe_maps::DUEL));
    let mut games = player.play(suite, &[])?;
    let duel = games.pop().expect("it was just added");

    grids::mark(&mut games, &mut checklist);
    Drawing::mark(player, &mut games, &mut checklist)?;
    pauses::mark(player, &games, &mut checklist);
    endings::mark(&games, &mut checklist);
    let counts_to_ten = mark_debug_mode(DebugProbe::new(player, &mut games, &mut checklist))?;
    pauses::mark_ceasefire_length(&games, &duel, counts_to_ten, &mut checklist);
    Ok((games, checklist))
}

/// Marks on only those games of the suite that the checks ask for by name. It is quick, but may miss a fault in the grids.
pub fn mark_briefly(player: &mut GamePlayer<'_>) -> Result<Checklist, JdkError> {
    let is_needed = |name: &str| {
        name == pauses::MARCHING_GAME
            || grids::DIAGONAL_GAMES.contains(&name)
            || endings::ENDINGS
                .iter()
                .any(|(_, names)| names.contains(&name))
    };
    let needed = suite::of(Kind::Battle).filter(|example| is_needed(example.name));
    let plans = needed.map(PlannedGame::of_example).collect();
    Ok(play_and_mark(player, &Drawing::Learnt, plans)?.1)
}

/// Returns whether debug mode was seen to count ten quiet turns.
fn mark_debug_mode(mut probe: DebugProbe<'_, '_>) -> Result<bool, JdkError> {
    if !probe.mark_toggle()? {
        return Ok(false);
    }
    probe.mark_marches()?;
    probe.mark_fight()?;
    probe.mark_quiet_count()
}

/// Only the pause and the debug toggle can be seen without reading a grid.
fn mark_without_grids(
    player: &mut GamePlayer<'_>,
    mut checklist: Checklist,
) -> Result<(Vec<TestedGame>, Checklist), JdkError> {
    let unchecked = Mark::unchecked(
        "We cannot read your grid. That is our failure, and does not count against you.",
    );
    let mut games = vec![player.play_one(probe_maps::plan_of(probe_maps::STANDSTILL), &[])?];
    let mut seen = checklist.clone();
    let pauses_each_turn =
        pauses::pauses_in(player, &games[0]) + 2 >= crate::sim::World::CEASEFIRE_TURNS;
    if pauses_each_turn {
        DebugProbe::new(player, &mut games, &mut seen).mark_toggle()?;
    }
    for (requirement, mark) in seen.0 {
        let is_seen = pauses_each_turn
            && [Requirement::Pause, Requirement::DebugToggle].contains(&requirement);
        checklist.mark(requirement, if is_seen { mark } else { unchecked.clone() });
    }
    Ok((games, checklist))
}
