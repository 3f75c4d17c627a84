//! Mistakes in setting up a play: mixing up arguments, and accepting or refusing the wrong
//! line-ups.

use super::Mistake::*;
use super::{MistakeSet, Way};
use crate::input::{PlayerSetup, Role, Scenario};
use crate::sim::Point;

pub fn with_mixed_up_arguments(player: &PlayerSetup, mistakes: MistakeSet) -> PlayerSetup {
    let mut player = *player;
    let swap = |way: Way, point: &mut Point| {
        if mistakes.way(SwapsColumnAndRow) == Some(way) {
            *point = Point::new(point.row, point.column);
        }
    };
    match &mut player.role {
        Role::Quarterback {
            stop,
            throw_to,
            throw_speed,
        } => {
            swap(Way::InThrowTarget, throw_to);
            swap(Way::InQuarterbackStart, &mut player.start);
            swap(Way::InQuarterbackStop, stop);
            match mistakes.way(SwapsSpeeds) {
                None => {}
                Some(Way::ForTheBall) => *throw_speed = player.speed,
                Some(Way::ForTheQuarterback) => player.speed = *throw_speed,
                _ => std::mem::swap(throw_speed, &mut player.speed),
            }
        }
        Role::Receiver { intermediate, stop } => {
            swap(Way::InReceiverStart, &mut player.start);
            swap(Way::InReceiverCut, intermediate);
            swap(Way::InReceiverStop, stop);
            if mistakes.has(SwapsCutAndStop) {
                std::mem::swap(intermediate, stop);
            }
            if mistakes.has(ReceiverStaysAtCut) {
                *stop = *intermediate;
            }
        }
        _ => swap(Way::InDefenderStart, &mut player.start),
    }
    player
}

pub fn accepts(scenario: &Scenario, mistakes: MistakeSet) -> bool {
    let players = &scenario.players;
    let count =
        |is_it: fn(&Role) -> bool| players.iter().filter(|player| is_it(&player.role)).count();
    let quarterbacks = count(|role| matches!(role, Role::Quarterback { .. }));
    let receivers = count(|role| matches!(role, Role::Receiver { .. }));
    let (has_no_receiver, has_no_defender) =
        (receivers == 0, quarterbacks + receivers == players.len());
    let is_too_small = match mistakes.way(RefusesSmallLineUp) {
        None => false,
        Some(Way::NoReceiver) => has_no_receiver,
        Some(Way::NoDefender) => has_no_defender,
        Some(_) => has_no_receiver || has_no_defender,
    };

    let mut indices: Vec<usize> = players.iter().map(|player| player.index).collect();
    indices.sort_unstable();
    if mistakes.has(AcceptsRepeatedIndex) {
        indices.dedup();
    }
    let is_full = indices.iter().copied().eq(0..scenario.num_players);
    let is_another_count =
        players.len() != scenario.num_players && indices.windows(2).all(|pair| pair[0] < pair[1]);
    (quarterbacks == 1 || (quarterbacks > 1 && mistakes.has(AcceptsAnyQuarterbacks)))
        && (is_full || (is_another_count && mistakes.has(AcceptsAnyCount)))
        && !is_too_small
}
