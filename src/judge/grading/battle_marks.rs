//! Marking a battle program by its grids.

use super::Requirement::{self, *};
use super::blame::{BlameRules, mark_games};
use super::{Checklist, Fault, TestedGame};
use crate::judge::compare::{Difference, Violation};
use crate::judge::transcript::{Frame, Stop};
use crate::sim::{Cell, Outcome, Rules, Side, World};

const RULES: BlameRules = BlameRules {
    order: &[
        Lines, Pause, OrcsMarch, ElvesMarch, Edges, Occupied, Hold, Attack, Removal, OrcsWin,
        ElvesWin, Draw, Ceasefire,
    ],
    blame,
    could_cause_failure,
};

pub fn mark(games: &mut [TestedGame], checklist: &mut Checklist) {
    mark_games(games, &RULES, checklist);
}

/// How it ends under our own rules, and after how many turns.
pub fn our_ending(game: &TestedGame) -> (Outcome, usize) {
    let crate::game::Game::Battle(map) = &game.plan.game else {
        unreachable!("only battles are marked here")
    };
    let mut world = World::new(map, Rules::default());
    loop {
        match world.outcome() {
            Some(outcome) => return (outcome, world.turns_played()),
            None => world.play_turn(&mut |_| {}),
        }
    }
}

fn blame(game: &TestedGame, games: &[TestedGame]) -> Requirement {
    let tested = game.plan.requirement;
    let ending = || Requirement::ending_in(our_ending(game).0);
    match &game.finding.difference {
        Some(Difference::Size(_)) => Lines,
        Some(Difference::Impossible(frames, violation)) => {
            blame_for(violation, &frames.ours, tested)
        }
        Some(Difference::FightsOn(outcome, _) | Difference::WrongEnding(Some(outcome))) => {
            Requirement::ending_in(*outcome)
        }
        Some(Difference::EarlyCeasefire(_)) => Ceasefire,
        Some(Difference::WrongEnding(None)) => match game.trace.ending() {
            Some(crate::judge::transcript::PrintedEnding::Outcome(announced)) => {
                Requirement::ending_in(announced)
            }
            _ => ending(),
        },
        _ if games
            .iter()
            .all(|other| other.trace.frames.is_empty() && other.trace.crash().is_none()) =>
        {
            Lines
        }
        _ if games
            .iter()
            .filter(|other| our_ending(other).1 > 3)
            .all(|other| !other.passes() && other.trace.frames.len() <= 3) =>
        {
            Pause
        }
        _ if game.trace.stop == Stop::EndOfOutput => ending(),
        _ => tested,
    }
}

fn blame_for(violation: &Violation, before: &Frame, tested: Requirement) -> Requirement {
    let is_at_an_edge =
        |side: Side, square: Cell| side.ahead(square, before.columns, before.rows).is_none();
    let has_one_at_an_edge = |side: Side| {
        before
            .cells_of(side.glyph())
            .any(|square| is_at_an_edge(side, square))
    };
    // In these no one ever meets anyone.
    let is_only_marching = tested == Edges && before.marks.len() == 2;
    match *violation {
        Violation::NotTheMap(ref inner) => blame_for(inner, before, tested),
        Violation::UnknownGlyph(_) => {
            if is_only_marching {
                Lines
            } else {
                Removal
            }
        }
        Violation::Vanishing(side, square) if is_at_an_edge(side, square) && is_only_marching => {
            Edges
        }
        Violation::Leap(side, _) if has_one_at_an_edge(side) && is_only_marching => Edges,
        Violation::Idleness(side, square)
            if is_only_marching
                && side
                    .ahead(square, before.columns, before.rows)
                    .is_some_and(|ahead| is_at_an_edge(side, ahead)) =>
        {
            Edges
        }
        Violation::Leap(side, _)
        | Violation::Vanishing(side, _)
        | Violation::Idleness(side, _)
        | Violation::Growth(side)
            if is_only_marching =>
        {
            Requirement::march_of(side)
        }
        Violation::MarchPastEnemy(..) => Hold,
        Violation::NoFall(_) | Violation::FallTooSoon(..) if tested != Removal => Attack,
        _ if tested == Edges && !is_only_marching => Hold,
        _ => tested,
    }
}

/// A fault in the rules of a turn can show in any battle. The two armies' marches are separate, and so are the endings.
fn could_cause_failure(
    failed: Requirement,
    _: &Fault,
    game: &TestedGame,
    games: &[TestedGame],
) -> bool {
    let is_separate = [OrcsMarch, ElvesMarch].contains(&failed)
        && [OrcsMarch, ElvesMarch].contains(&blame(game, games));
    !is_separate
        && (![OrcsWin, ElvesWin, Draw].contains(&failed)
            || !game.finding.is_wrong() && our_ending(game).0 == Outcome::Draw && failed == Draw)
}
