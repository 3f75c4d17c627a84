//! Battle programs that do not print just one grid for each turn: an empty world or the map on loading, a
//! second grid in each turn, or none of a battle that is over before it starts.
//!
//! A grid that stays the same may just as well be a turn of a long fight. So a style counts only once it has
//! been seen where someone would have had to march.

use super::examine;
use super::violation::{self, Violation};
use crate::game::{Game, Kind};
use crate::judge::transcript::{Frame, PrintedEnding, Stop, Trace};
use crate::sim::{Rules, World};

/// Leaves the battles among one program's games with one grid for each turn, where its style is plain.
pub fn allow_for_printing_style<'a>(games: impl IntoIterator<Item = (&'a Game, &'a mut Trace)>) {
    let battles = games
        .into_iter()
        .filter(|(game, _)| game.kind() == Kind::Battle);
    let (games, mut traces): (Vec<&Game>, Vec<&mut Trace>) = battles.unzip();
    if traces.iter().any(|trace| !trace.frames.is_empty()) {
        games
            .iter()
            .zip(&mut traces)
            .for_each(|(game, trace)| supply_the_only_grid(game, trace));
    }
    drop_a_first_grid(
        &mut traces,
        |grids| matches!(grids, [first, second, ..] if first.marks.is_empty() && !second.marks.is_empty()),
    );
    if traces.iter().any(|trace| shows_an_echo(&trace.frames)) {
        drop_a_first_grid(&mut traces, starts_twice);
    }
    if traces.iter().any(|trace| shows_two_a_turn(&trace.frames)) {
        let halved: Vec<Trace> = traces.iter().map(|trace| halved(trace)).collect();
        // Half of the grids of a program that prints otherwise would show mistakes that it does not make.
        let is_legal = |(game, trace): (&&Game, &Trace)| !examine(game, trace, None).is_wrong();
        if games.iter().zip(&halved).all(is_legal) {
            traces
                .into_iter()
                .zip(halved)
                .for_each(|(trace, halved)| *trace = halved);
        }
    }
}

/// A last grid may be missing if an ending is announced, and here it is the only one.
fn supply_the_only_grid(game: &Game, trace: &mut Trace) {
    let Game::Battle(map) = game else { return };
    if !trace.frames.is_empty() || trace.stop != Stop::EndOfOutput {
        return;
    }
    let world = World::new(map, Rules::default());
    let Some(outcome) = world.outcome() else {
        return;
    };
    let is_announced = match &trace.announcement {
        Some(announced) => announced.ending == PrintedEnding::Outcome(outcome),
        None => trace.last_words.is_some(),
    };
    if is_announced {
        trace.frames.push(Frame::of_world(&world));
    }
}

fn drop_a_first_grid(traces: &mut [&mut Trace], is_extra: fn(&[Frame]) -> bool) {
    for trace in traces.iter_mut().filter(|trace| is_extra(&trace.frames)) {
        trace.frames.remove(0);
        trace.has_extra_grids = true;
    }
}

fn halved(trace: &Trace) -> Trace {
    let mut halved = trace.clone();
    if comes_in_pairs(&trace.frames) {
        let (start, pairs) = trace.frames.split_at(1);
        let ends = pairs.chunks(2).filter_map(<[Frame]>::last);
        halved.frames = start.iter().chain(ends).cloned().collect();
        halved.has_extra_grids = true;
    }
    halved
}

fn starts_twice(grids: &[Frame]) -> bool {
    matches!(grids, [first, second, ..] if first == second)
}

fn shows_an_echo(grids: &[Frame]) -> bool {
    matches!(grids, [first, second, third, ..] if cannot_be_a_turn(first, second) && has_a_march(second, third))
}

/// Whether, after the start, no one marches between the two grids of any pair.
fn comes_in_pairs(grids: &[Frame]) -> bool {
    grids.len() > 2
        && grids[1..]
            .chunks_exact(2)
            .all(|pair| !has_a_march(&pair[0], &pair[1]))
}

fn shows_two_a_turn(grids: &[Frame]) -> bool {
    let goes_on_marching = |three: &[Frame]| {
        cannot_be_a_turn(&three[0], &three[1]) && has_a_march(&three[1], &three[2])
    };
    comes_in_pairs(grids) && grids[1..].windows(3).step_by(2).any(goes_on_marching)
}

fn cannot_be_a_turn(before: &Frame, after: &Frame) -> bool {
    before == after
        && matches!(
            violation::first(before, after, true),
            Some(Violation::Idleness(..))
        )
}

fn has_a_march(before: &Frame, after: &Frame) -> bool {
    after
        .marks
        .iter()
        .any(|mark| before.glyph_at(mark.cell()) != Some(mark.glyph))
}
