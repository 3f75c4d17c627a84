//! Marking a solution of Tefball.

use tree_sitter::Node;

use super::Requirement::{self, *};
use super::blame::{BlameRules, Evidence, mark_games};
use super::{Checklist, Fault, Mark, TestedGame};
use crate::input::Role;
use crate::input::java_tree::children;
use crate::judge::compare::{self, Difference, Verdict};
use crate::judge::java_file::{JavaFile, TYPES};
use crate::judge::transcript::{Frame, PrintedEnding, Stop, TextDifferenceKind};
use crate::sim::{GameResultEnum, Goal, PlayEvent, Rules};

const RULES: BlameRules = BlameRules {
    order: &[
        LineUp,
        Field,
        Quarterback,
        Ball,
        Receiver,
        Defender,
        Endings,
        Order,
        Mixed,
    ],
    blame,
    could_cause_failure,
    evidence,
};

pub fn mark(games: &mut [TestedGame], sources: &[&JavaFile], checklist: &mut Checklist) {
    mark_games(games, &RULES, checklist);
    for (requirement, mark) in &mut checklist.0 {
        let Mark::Fail(fault) = mark else { continue };
        if let Some((class, method)) = method_for(*requirement)
            && is_a_stub(sources, class, method)
        {
            fault.reason = Some(format!(
                "{class}.{method} is not written yet. Write it next, and test again."
            ));
        } else if no_one_moves(*requirement, fault, games) {
            fault.reason = Some(format!("No {} of yours ever moves.", requirement.name()));
        }
    }
}

fn blame(game: &TestedGame, _: &[TestedGame]) -> Requirement {
    let (tested, trace, finding) = (game.plan.requirement, &game.trace, &game.finding);
    let is_alone = game.plan.game.population() == 1 && tested != Mixed;
    let has_a_catch = [finding.ending, trace.ending()]
        .into_iter()
        .flatten()
        .any(|ending| ending != PrintedEnding::Result(GameResultEnum::Incompletion));
    match &finding.difference {
        _ if finding.verdict == Verdict::Text
            && trace.text_differences[0].kind == TextDifferenceKind::ResultName =>
        {
            if has_a_catch {
                Endings
            } else {
                Ball
            }
        }
        _ if finding.verdict == Verdict::Text => Field,
        Some(Difference::LineUp(_)) => LineUp,
        None if crashes_in(game, "Receiver") => Receiver,
        None if crashes_in(game, "Defender") => Defender,
        None if tested == LineUp || (is_alone && !trace.accepts_line_up) => LineUp,
        Some(Difference::Size(_)) => Field,
        _ if is_alone && trace.frames.is_empty() => Field,
        Some(Difference::Cells(_, objects)) if finding.round == Some(0) => {
            if objects.iter().any(|object| object.shares_with.is_some()) && !is_alone {
                Order
            } else {
                Field
            }
        }
        Some(Difference::Cells(frames, _)) if is_alone => {
            let differing = frames.ours.differences(&frames.theirs);
            let shows = |frame: &Frame, glyph| {
                differing
                    .iter()
                    .any(|&cell| frame.glyph_at(cell) == Some(glyph))
            };
            let is_the_passer = shows(&frames.ours, 'Q') || shows(&frames.theirs, 'Q');
            if is_the_passer || throws_at_another_time(game) {
                Quarterback
            } else {
                Ball
            }
        }
        Some(Difference::RunsOn(..) | Difference::EndsEarly(_) | Difference::WrongResult(_))
            if is_alone =>
        {
            if trace.frames.len() < 2 {
                Quarterback
            } else {
                Ball
            }
        }
        Some(Difference::RunsOn(..) | Difference::EndsEarly(_) | Difference::WrongResult(_))
            if has_a_catch && [Receiver, Defender].contains(&tested) =>
        {
            Endings
        }
        Some(Difference::Cells(_, objects))
            if tested != Mixed
                && !objects.is_empty()
                && objects
                    .iter()
                    .all(|object| object.shares_with.is_some() && object.found_in.is_none()) =>
        {
            Order
        }
        None if tested == Field => Quarterback,
        _ => tested,
    }
}

fn no_one_moves(requirement: Requirement, fault: &Fault, games: &[TestedGame]) -> bool {
    let glyph = match requirement {
        Quarterback => 'Q',
        Receiver => 'R',
        Defender => 'D',
        _ => return false,
    };
    let stays = |frames: &[Frame]| {
        frames
            .iter()
            .flat_map(|frame| frame.cells_of(glyph))
            .all(|cell| frames[0].glyph_at(cell) == Some(glyph))
    };
    let tested = games
        .iter()
        .filter(|game| game.plan.requirement == requirement);
    fault.mistake.is_none()
        && tested
            .map(|game| &game.trace.frames)
            .all(|frames| frames.len() > 1 && stays(frames))
}

fn crashes_in(game: &TestedGame, class: &str) -> bool {
    matches!(&game.trace.stop, Stop::Crash { first_frame: Some(frame), .. } if frame.contains(class))
}

/// Whether the program throws in the wrong round. We take the first field that shows the ball as
/// the sign of the throw.
fn throws_at_another_time(game: &TestedGame) -> bool {
    let shows_the_ball = |frame: &Frame| frame.cells_of('B').next().is_some();
    let ours = compare::right_frames(&game.plan.game, Rules::default())
        .position(|frame| shows_the_ball(&frame));
    match game.trace.frames.iter().position(shows_the_ball) {
        None => game.trace.never_ends(),
        theirs => theirs != ours && game.plan.requirement == Quarterback,
    }
}

fn could_cause_failure(
    failed: Requirement,
    fault: &Fault,
    game: &TestedGame,
    games: &[TestedGame],
) -> bool {
    let has = |is_it: fn(&Role) -> bool| {
        game.plan
            .game
            .scenario()
            .is_some_and(|scenario| scenario.players.iter().any(|player| is_it(&player.role)))
    };
    let is_about_the_line_up = game.plan.requirement == LineUp
        || matches!(game.finding.difference, Some(Difference::LineUp(_)));
    let is_text_only = fault
        .games
        .iter()
        .all(|&index| games[index].is_played_rightly());
    match failed {
        _ if is_text_only => game.is_played_rightly(),
        LineUp => !game.trace.accepts_line_up,
        _ if is_about_the_line_up => false,
        Receiver => has(|role| matches!(role, Role::Receiver { .. })),
        Defender => has(|role| matches!(role, Role::Defender)),
        Endings | Order => game.plan.game.population() > 1,
        _ => true,
    }
}

fn evidence(requirement: Requirement, game: &TestedGame) -> Evidence {
    if game.plan.requirement != requirement {
        return Evidence::None;
    }
    let is_played_out = game.trace.ending().is_some();
    if game.is_played_rightly() || (game.is_explained_in_full() && is_played_out) {
        return Evidence::For;
    }
    let misplaces = |glyph: char| match &game.finding.difference {
        Some(Difference::Cells(frames, objects)) if !game.is_explained_in_full() => {
            let mut wrong_cells = objects.iter().filter_map(|object| object.found_in);
            wrong_cells.any(|cell| frames.theirs.glyph_at(cell) == Some(glyph))
        }
        _ => false,
    };
    let rank =
        |requirement: Requirement| RULES.order.iter().position(|&other| other == requirement);
    let is_seen = match requirement {
        Ball if misplaces('B') => return Evidence::Against,
        Receiver if misplaces('R') => return Evidence::Against,
        Defender if misplaces('D') => return Evidence::Against,
        // The part of the game that these three test comes first. So they have been seen to work if
        // the game is blamed on a later requirement.
        LineUp | Field | Quarterback => game.blamed.and_then(rank) > rank(requirement),
        // In these games the quarterback has index 0, and the player under test has index 1.
        Receiver => is_shown_rightly(
            game,
            |event| matches!(event, PlayEvent::Move { unit: 1, goal: Goal::Stop, stride } if stride.arrived()),
        ),
        Defender => is_shown_rightly(game, |event| {
            matches!(
                event,
                PlayEvent::Move {
                    unit: 1,
                    goal: Goal::ThrowTo,
                    ..
                }
            )
        }),
        _ => false,
    };
    if is_seen {
        Evidence::For
    } else {
        Evidence::None
    }
}

/// Whether such an event happens, and the program's fields are right until the round after it.
fn is_shown_rightly(game: &TestedGame, is_it: fn(PlayEvent) -> bool) -> bool {
    let Some(mut field) = game
        .plan
        .game
        .scenario()
        .and_then(|scenario| scenario.to_field().ok())
    else {
        return false;
    };
    let mut has_happened = false;
    // The first field shows the start, and each later one shows the end of a round.
    for _ in 1..game.right_frames().len().saturating_sub(1) {
        let _ = field.play_round(&mut |event| has_happened |= is_it(event));
    }
    has_happened
}

/// The method that the course names for a requirement.
fn method_for(requirement: Requirement) -> Option<(&'static str, &'static str)> {
    Some(match requirement {
        LineUp => ("PlayingField", "checkIsValidGame"),
        Field | Ball | Endings | Order => ("PlayingField", "playBall"),
        Quarterback => ("Quarterback", "performMove"),
        Receiver => ("Receiver", "performMove"),
        Defender => ("Defender", "performMove"),
        _ => return None,
    })
}

/// Whether the method exists, and does no more than throw or return a constant.
fn is_a_stub(sources: &[&JavaFile], class: &str, method: &str) -> bool {
    sources.iter().any(|file| {
        let is_a_constant = |value: Node<'_>| {
            ["true", "false", "null_literal"].contains(&value.kind())
                || (value.kind() == "field_access"
                    && file.text_of(value).starts_with("GameResultEnum"))
        };
        let is_a_placeholder = |statement: Node<'_>| match statement.kind() {
            "return_statement" => children(statement).into_iter().all(is_a_constant),
            kind => kind == "throw_statement",
        };
        let classes = file.nodes().into_iter();
        classes
            .filter(|&node| TYPES.contains(&node.kind()) && file.name_of(node) == class)
            .flat_map(|node| file.methods_of(node))
            .find(|&node| file.name_of(node) == method)
            .and_then(|node| node.child_by_field_name("body"))
            .is_some_and(|body| children(body).into_iter().all(is_a_placeholder))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_play_ball_is_named_for_each_requirement_that_it_breaks() {
        let source = "class PlayingField { GameResultEnum playBall() { return null; } }";
        let file = JavaFile::parse("PlayingField.java".as_ref(), source.into());
        for requirement in [Field, Ball, Endings, Order] {
            let (class, method) = method_for(requirement).unwrap();
            assert!(is_a_stub(&[&file], class, method));
        }
    }
}
