//! The phase of a turn, and who acts when in it.

use crate::scene::battle_event_words::name;
use crate::scene::{OrderOfPlay, Sentence, sentence};
use crate::sim::{BattleEvent, Rules, World};

/// The order of play lists about this many fighters before the current move, and as many after it.
const SHOWN: usize = 12;

fn phase(first_event: &BattleEvent, rules: Rules) -> &'static str {
    match (rules, first_event) {
        (Rules::MoveOrAttack, _) => "MARCH OR ATTACK",
        (_, BattleEvent::Attack { .. }) => "ATTACK PHASE",
        _ => "MARCH PHASE",
    }
}

/// Simulates the next few moves, stopping at the end of the turn, and returns the first event of
/// each.
fn upcoming(world: &World) -> Vec<BattleEvent> {
    let mut world = world.clone();
    let mut moves = Vec::new();
    while moves.len() <= SHOWN && world.outcome().is_none() {
        let mut first = None;
        world.play_move(&mut |event| first = first.or(Some(event)));
        moves.extend(first);
        if world.is_between_turns() {
            break;
        }
    }
    moves
}

/// Builds a battle's order of play. `played` holds the first event of each move so far in this
/// turn, or is empty to show the coming turn.
pub fn of(world: &World, played: &[BattleEvent]) -> Option<OrderOfPlay> {
    let is_turn_over = world.is_between_turns() && !played.is_empty();
    let upcoming = if is_turn_over {
        Vec::new()
    } else {
        upcoming(world)
    };
    let heading = phase(played.last().or(upcoming.first())?, world.rules());
    let names_in_phase = |moves: &[BattleEvent]| -> Vec<Sentence> {
        let in_phase = moves
            .iter()
            .filter(|event| phase(event, world.rules()) == heading);
        in_phase.filter_map(BattleEvent::entity).map(name).collect()
    };
    let recent = &played[played.len().saturating_sub(SHOWN + 1)..];
    let (before, after) = (names_in_phase(recent), names_in_phase(&upcoming));
    let remark = match (after.first(), upcoming.first()) {
        (Some(next), _) => sentence![Sentence::muted("next: "), next.clone()],
        (None, Some(_)) => Sentence::muted("next: the attacks"),
        (None, None) => Sentence::muted("the turn is over"),
    };
    let has_more = [before.len() > SHOWN, after.len() > SHOWN];
    Some(OrderOfPlay {
        heading,
        acted: before.len(),
        names: [before, after].concat(),
        has_more,
        remark,
    })
}
