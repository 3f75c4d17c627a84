//! Marking a battle program by its grids: the marches, the edges, the holds and the fights.

use super::endings::game_named;
use crate::judge::compare::{Difference, Violation, around, has_contact};
use crate::judge::grading::Requirement::{self, *};
use crate::judge::grading::blame::{BlameRules, Evidence, mark_games};
use crate::judge::grading::{Checklist, Fault, Mark, TestedGame};
use crate::judge::mistakes::Choice;
use crate::judge::transcript::{Frame, PrintedEnding, Stop};
use crate::sim::{Cell, Outcome, Rules, Side, World};

/// The games that show whether diagonal neighbours hold each other, and whether they attack each other.
pub const DIAGONAL_GAMES: [&str; 2] = ["duel-on-a-slant", "head-on"];

const RULES: BlameRules = BlameRules {
    order: &[
        Lines, Pause, OrcsMarch, ElvesMarch, Edges, Occupied, Hold, Attack, Removal, OrcsWin,
        ElvesWin, Draw, Ceasefire,
    ],
    blame,
    could_cause_failure,
    evidence,
};

pub fn mark(games: &mut [TestedGame], checklist: &mut Checklist) {
    mark_games(games, &RULES, checklist);
    mark_diagonals(games, checklist);
}

/// A program may choose whether diagonal neighbours are adjacent. Each game is judged by itself, so this
/// checks that the program makes the same choice for holding as for attacking.
fn mark_diagonals(games: &[TestedGame], checklist: &mut Checklist) {
    let [(index, slant), (_, head_on)] = DIAGONAL_GAMES.map(|name| game_named(games, name));
    let mut choices = slant
        .finding
        .diagnosis
        .best
        .iter()
        .flat_map(|best| &best.choices);
    let marches_past = slant.passes() && choices.any(|choice| *choice == Choice::NoDiagonals);
    // In this game the two never leave one diagonal, so only a diagonal blow can end it in a win.
    let strikes = head_on.passes()
        && head_on.finding.ending == Some(PrintedEnding::Outcome(Outcome::ElvesWin));
    if marches_past && strikes {
        let reason = format!(
            "Your entities march past an enemy on a diagonal, though they attack one in -e {}. Count all four diagonals, both for holding and for attacking, or none.",
            head_on.plan.name
        );
        checklist.mark(Hold, Mark::Fail(Fault::seen_in(index, reason)));
    }
}

/// Plays the map with our own simulation, and returns the outcome and the number of turns.
fn our_ending(game: &TestedGame) -> (Outcome, usize) {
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
            Some(PrintedEnding::Outcome(announced)) => Requirement::ending_in(announced),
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
        _ if game.trace.stop == Stop::EndOfOutput && stops_in_a_quiet_turn(game) => Ceasefire,
        _ if game.trace.stop == Stop::EndOfOutput => ending(),
        _ => tested,
    }
}

/// Whether the program's last grid still has both armies, with no enemies adjacent.
fn stops_in_a_quiet_turn(game: &TestedGame) -> bool {
    game.trace.frames.last().is_some_and(|last| {
        let has_both = [Side::Orcs, Side::Elves]
            .iter()
            .all(|side| last.cells_of(side.glyph()).next().is_some());
        has_both && !has_contact(last, true)
    })
}

fn blame_for(violation: &Violation, before: &Frame, tested: Requirement) -> Requirement {
    let is_at_an_edge =
        |side: Side, square: Cell| side.ahead(square, before.columns, before.rows).is_none();
    let has_one_at_an_edge = |side: Side| {
        before
            .cells_of(side.glyph())
            .any(|square| is_at_an_edge(side, square))
    };
    // The games that test the edges with just one orc and one elf have no fights, so only marching
    // can go wrong in them.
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

fn could_cause_failure(
    failed: Requirement,
    _: &Fault,
    game: &TestedGame,
    games: &[TestedGame],
) -> bool {
    let has_an_impossible_grid =
        matches!(game.finding.difference, Some(Difference::Impossible(..)));
    match failed {
        // A fault in one army's march is not an excuse for a wrong march by the other army.
        OrcsMarch | ElvesMarch => ![OrcsMarch, ElvesMarch].contains(&blame(game, games)),
        OrcsWin | ElvesWin => false,
        Draw => !game.finding.is_wrong() && our_ending(game).0 == Outcome::Draw,
        Ceasefire => !has_an_impossible_grid,
        // A fault in the rules of a turn can show in any battle.
        _ => true,
    }
}

fn evidence(requirement: Requirement, game: &TestedGame) -> Evidence {
    let is_explained = game.is_explained_in_full();
    if let Some(Difference::Impossible(_, violation)) = &game.finding.difference
        && game.plan.requirement == requirement
        && !is_explained
        && matches!(
            (requirement, violation),
            (Hold, Violation::MarchPastEnemy(..))
                | (
                    Attack | Removal,
                    Violation::NoFall(_) | Violation::FallTooSoon(..)
                )
        )
    {
        return Evidence::Against;
    }
    let grids = if is_explained {
        &game.trace.frames[..]
    } else {
        game.right_frames()
    };
    let is_seen = match requirement {
        // These features are marked by other modules, which also decide whether they are blocked.
        Lines | Pause | OrcsWin | ElvesWin | Draw | Ceasefire => true,
        _ => grids
            .windows(2)
            .any(|pair| turn_shows(requirement, &pair[0], &pair[1])),
    };
    if is_seen {
        Evidence::For
    } else {
        Evidence::None
    }
}

/// Whether this turn, which is known to be right, has a situation in which the requirement applies.
fn turn_shows(requirement: Requirement, before: &Frame, after: &Frame) -> bool {
    let is_on =
        |grid: &Frame, square: Cell, side: Side| grid.glyph_at(square) == Some(side.glyph());
    let shows_it = |side: Side, square: Cell| {
        let stays = is_on(after, square, side);
        let is_beside_an_enemy = around(square, 1).any(|other| is_on(before, other, side.enemy()));
        let ahead = side.ahead(square, before.columns, before.rows);
        let free_square = ahead.filter(|&ahead| before.glyph_at(ahead).is_none());
        match requirement {
            OrcsMarch | ElvesMarch => {
                requirement == Requirement::march_of(side)
                    && free_square.is_some_and(|ahead| is_on(after, ahead, side))
            }
            Edges => stays && !is_beside_an_enemy && ahead.is_none(),
            Occupied => {
                stays
                    && !is_beside_an_enemy
                    && ahead.is_some()
                    && free_square.is_none()
                    && before == after
            }
            Hold => stays && is_beside_an_enemy && free_square.is_some(),
            _ => is_beside_an_enemy && after.marks.len() < before.marks.len(),
        }
    };
    let mut sides = [Side::Orcs, Side::Elves].into_iter();
    let by_side = |side: Side| {
        before
            .cells_of(side.glyph())
            .any(|square| shows_it(side, square))
    };
    // Orcs and elves reach opposite edges, so the edges count as seen only if both sides stop at
    // one.
    if requirement == Edges {
        sides.all(by_side)
    } else {
        sides.any(by_side)
    }
}
