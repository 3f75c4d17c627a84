//! Reducing a battle's trace to one grid for each turn. Sound programs may also print an empty
//! world or the map while loading, or a second grid in each turn.
//!
//! Two equal grids in a row may be an extra grid, or a real turn of a long fight. So a repeated
//! grid is dropped only if the program also repeats one where someone would have had to march.

use super::examine;
use super::violation::{self, Violation};
use crate::game::{Game, Kind};
use crate::judge::transcript::{Frame, PrintedEnding, Stop, Trace};
use crate::sim::{Rules, World};

/// Picks the grids that show the end of a turn, for one style of printing.
type GridPicker = fn(&[Frame]) -> Vec<Frame>;

/// Removes the extra grids from the traces of one program's battles. Tefball plays are left as they
/// are.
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
    if traces
        .iter()
        .any(|trace| repeats_the_first_grid(&trace.frames))
    {
        drop_a_first_grid(&mut traces, starts_twice);
    }

    let mut styles: Vec<GridPicker> = vec![last_before_each_read, first_after_each_read];
    if traces.iter().any(|trace| shows_two_a_turn(&trace.frames)) {
        styles.push(second_of_each_pair);
    }
    let thinned_by = |pick: GridPicker| -> Vec<Trace> {
        traces
            .iter()
            .map(|trace| with_frames(trace, pick(&trace.frames)))
            .collect()
    };
    let changes_something = |thinned: &Vec<Trace>| {
        thinned
            .iter()
            .zip(&traces)
            .any(|(new, old)| new.frames.len() < old.frames.len())
    };
    let mut candidates: Vec<Vec<Trace>> = styles
        .into_iter()
        .map(thinned_by)
        .filter(changes_something)
        .collect();
    if candidates.is_empty() {
        return;
    }
    // Leaving out grids that are turns after all would show mistakes that the program does not make. So the
    // style that makes the most games legal wins, and in a tie the grids stay as they are.
    candidates.insert(0, traces.iter().map(|trace| Trace::clone(trace)).collect());
    let best = candidates
        .into_iter()
        .min_by_key(|thinned| count_wrong(&games, thinned));
    for (trace, thinned) in traces.into_iter().zip(best.into_iter().flatten()) {
        *trace = thinned;
    }
}

fn count_wrong(games: &[&Game], traces: &[Trace]) -> usize {
    let pairs = games.iter().zip(traces);
    pairs
        .filter(|(game, trace)| examine(game, trace, None).is_wrong())
        .count()
}

fn with_frames(trace: &Trace, frames: Vec<Frame>) -> Trace {
    Trace {
        has_extra_grids: trace.has_extra_grids || frames.len() < trace.frames.len(),
        frames,
        ..trace.clone()
    }
}

/// The first grid, and then the last one before each pause.
fn last_before_each_read(grids: &[Frame]) -> Vec<Frame> {
    let Some((first, rest)) = grids.split_first().filter(|_| has_pauses(grids)) else {
        return grids.to_vec();
    };
    let lasts = rest
        .chunk_by(|one, other| one.reads_before == other.reads_before)
        .filter_map(<[Frame]>::last);
    [first].into_iter().chain(lasts).cloned().collect()
}

/// For a program that draws at the start of a turn, and again in the middle of it.
fn first_after_each_read(grids: &[Frame]) -> Vec<Frame> {
    let mut firsts = grids.to_vec();
    if has_pauses(grids) {
        firsts.dedup_by_key(|grid| grid.reads_before);
    }
    firsts
}

/// Whether we know where the program paused. We do if we ran it, but a saved output does not show
/// that.
fn has_pauses(grids: &[Frame]) -> bool {
    grids.iter().any(|grid| grid.reads_before > 0)
}

/// A program may leave out its last grid if it announces the ending. If the battle is over before it starts,
/// that leaves no grid at all, so we add the map in its place.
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

/// The first grid, and then every second one.
fn second_of_each_pair(grids: &[Frame]) -> Vec<Frame> {
    if !comes_in_pairs(grids) {
        return grids.to_vec();
    }
    let (first, pairs) = grids.split_at(1);
    let seconds = pairs.chunks(2).filter_map(<[Frame]>::last);
    first.iter().chain(seconds).cloned().collect()
}

fn starts_twice(grids: &[Frame]) -> bool {
    matches!(grids, [first, second, ..] if first == second)
}

fn repeats_the_first_grid(grids: &[Frame]) -> bool {
    matches!(grids, [first, second, third, ..] if cannot_be_a_turn(first, second) && has_a_march(second, third))
}

/// Whether the grids after the first come in pairs, with no march between the two grids of a pair.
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
