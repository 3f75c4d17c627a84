//! Grids that a battle program prints beyond one a turn: the map as it is loaded, or a second in each turn.
//!
//! A grid that stays the same may just as well be a turn of a long fight. So a style counts only once it has
//! been seen where someone would have had to march.

use super::breach::{self, Breach};
use crate::judge::trace::{Frame, Trace};

/// Drops the extra grids from the battles of one program.
pub fn pass_over_extra_grids<'a>(traces: impl IntoIterator<Item = &'a mut Trace>) {
    let mut traces: Vec<&mut Trace> = traces.into_iter().collect();
    if traces.iter().any(|trace| shows_an_echo(&trace.frames)) {
        for trace in traces
            .iter_mut()
            .filter(|trace| starts_twice(&trace.frames))
        {
            trace.frames.remove(0);
            trace.has_extra_grids = true;
        }
    }
    if traces.iter().any(|trace| shows_two_a_turn(&trace.frames)) {
        for trace in traces
            .iter_mut()
            .filter(|trace| comes_in_pairs(&trace.frames))
        {
            let (start, pairs) = trace.frames.split_at(1);
            let ends = pairs.chunks(2).filter_map(<[Frame]>::last);
            trace.frames = start.iter().chain(ends).cloned().collect();
            trace.has_extra_grids = true;
        }
    }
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
            breach::first(before, after, true),
            Some(Breach::Idleness(..))
        )
}

fn has_a_march(before: &Frame, after: &Frame) -> bool {
    after
        .marks
        .iter()
        .any(|mark| before.glyph_at(mark.cell()) != Some(mark.glyph))
}
