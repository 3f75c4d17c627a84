//! A line-up as a mistaken program reads it: which arguments it confuses, and whether it accepts the whole.

use super::Mistake::*;
use super::MistakeSet;
use crate::input::{PlayerSetup, Role, Scenario};
use crate::sim::Point;

pub fn as_taken(player: &PlayerSetup, mistakes: MistakeSet) -> PlayerSetup {
    let mut player = *player;
    let swap = |way: u8, point: &mut Point| {
        if mistakes.variant(SwapsColumnAndRow) == way {
            *point = Point::new(point.row, point.column);
        }
    };
    match &mut player.role {
        Role::Quarterback {
            stop,
            throw_to,
            throw_speed,
        } => {
            swap(1, throw_to);
            swap(2, &mut player.start);
            swap(3, stop);
            match mistakes.variant(SwapsSpeeds) {
                0 => {}
                1 => *throw_speed = player.speed,
                2 => player.speed = *throw_speed,
                _ => std::mem::swap(throw_speed, &mut player.speed),
            }
        }
        Role::Receiver { intermediate, stop } => {
            swap(4, &mut player.start);
            swap(5, intermediate);
            swap(6, stop);
            if mistakes.has(SwapsCutAndStop) {
                std::mem::swap(intermediate, stop);
            }
            if mistakes.has(ReceiverStaysAtCut) {
                *stop = *intermediate;
            }
        }
        _ => swap(7, &mut player.start),
    }
    player
}

pub fn accepts(scenario: &Scenario, mistakes: MistakeSet) -> bool {
    let players = &scenario.players;
    let count =
        |is_it: fn(&Role) -> bool| players.iter().filter(|player| is_it(&player.role)).count();
    let quarterbacks = count(|role| matches!(role, Role::Quarterback { .. }));
    let receivers = count(|role| matches!(role, Role::Receiver { .. }));
    let is_too_small = (receivers == 0 && mistakes.is_made_by(RefusesSmallLineUp, 1))
        || (quarterbacks + receivers == players.len()
            && mistakes.is_made_by(RefusesSmallLineUp, 2));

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
