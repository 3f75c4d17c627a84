//! Finds the turn after which no more attacks can happen, so that a puzzle can skip the rest of a lost battle.

use super::{BattleReplay, attacks};
use crate::sim::{BattleEvent, Side, World};

impl BattleReplay {
    /// Returns the first turn, from that of the last attack on, after which the armies have passed
    /// each other or no one can march.
    pub fn last_useful_turn(&self) -> usize {
        let last_attack = attacks(&self.recording.notable).last();
        let timeline = &self.recording.timeline;
        let position = timeline
            .end_of_round(last_attack.map_or(0, |attack| timeline.round_of(attack.position)));
        let mut world = self.recording.replay(position, position, |_, _| {});
        while world.outcome().is_none() && !have_passed(&world) {
            let mut has_a_march = false;
            world.play_turn(&mut |event| has_a_march |= matches!(event, BattleEvent::March { .. }));
            if !has_a_march {
                break;
            }
        }
        world.turns_played()
    }
}

/// Whether every orc is further toward the bottom right than every elf.
fn have_passed(world: &World) -> bool {
    let advances = |side: Side| {
        world
            .entities()
            .filter(move |entity| entity.side == side)
            .map(|entity| entity.square.row + entity.square.column)
    };
    advances(Side::Orcs).min() > advances(Side::Elves).max()
}
