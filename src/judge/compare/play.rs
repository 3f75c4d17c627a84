//! Checking a play's trace: first its fields and its result, and then its exact text.

use super::{Difference, Finding, Frames, Misplaced, Verdict, model_fit};
use crate::game::field_of;
use crate::input::Scenario;
use crate::judge::transcript::{Frame, PrintedEnding, Stop, Trace};
use crate::sim::{Cell, GameResultEnum, PlayEvent, PlayingField, Unit};

/// A report names at most this many misplaced objects.
const MAX_OBJECTS: usize = 6;
/// When a play ends wrongly, the report shows the moves of the objects within this distance of the
/// ball.
const NEAR_THE_BALL: f64 = 2.0;

pub fn examine(scenario: &Scenario, trace: &Trace) -> Finding {
    let finding = allowing_for_choices(first_difference(scenario, trace), scenario, trace);
    match (finding.verdict, trace.text_differences.first()) {
        (Verdict::Match | Verdict::Choice, Some(difference)) => Finding {
            verdict: Verdict::Text,
            round: finding.round.or(Some(difference.round)),
            ..finding
        },
        _ => finding,
    }
}

/// Revises a finding to allow for legal choices. If some choices reproduce the whole game, it is
/// not wrong. Otherwise it counts as right for as many frames as any choices reproduce.
fn allowing_for_choices(finding: Finding, scenario: &Scenario, trace: &Trace) -> Finding {
    let Some(wrong_at) = finding.wrong_at else {
        return finding;
    };
    match model_fit::choices_alone(scenario, trace) {
        Ok(diagnosis) => Finding {
            verdict: if is_finished(trace) {
                Verdict::Choice
            } else {
                Verdict::of_unfinished(trace)
            },
            diagnosis,
            wrong_at: None,
            ..finding
        },
        Err(right_frames) => Finding {
            wrong_at: Some(wrong_at.max(right_frames)),
            ..finding
        },
    }
}

fn is_finished(trace: &Trace) -> bool {
    trace.ending().is_some() && trace.stop == Stop::EndOfOutput
}

/// Compares the trace with our own simulation, without allowing for other legal choices.
pub fn first_difference(scenario: &Scenario, trace: &Trace) -> Finding {
    let mut field = field_of(scenario);
    let (ending, (round, difference)) = match field.check_line_up() {
        Err(reason) => {
            let plays = trace.accepts_line_up
                || !trace.frames.is_empty()
                || matches!(trace.ending(), Some(PrintedEnding::Result(_)));
            (
                PrintedEnding::InvalidLineUp,
                (0, plays.then_some(Difference::LineUp(Some(reason)))),
            )
        }
        Ok(()) => {
            let found = walk(&mut field, trace);
            // This fails only at the round limit, and the result is then left as `Ongoing`.
            let _ = field.play_to_end();
            (PrintedEnding::Result(field.result()), found)
        }
    };
    let matching = Finding::new(Verdict::Match, Some(ending), field.rounds_played());
    let verdict = match &difference {
        Some(Difference::RunsOn(..)) if trace.never_ends() => Verdict::Endless,
        Some(_) => Verdict::Wrong,
        None if is_finished(trace) => return matching,
        None => Verdict::of_unfinished(trace),
    };
    Finding {
        verdict,
        round: Some(round),
        wrong_at: difference.is_some().then_some(round),
        difference,
        ..matching
    }
}

/// Plays the game alongside the trace. Returns the round of the first difference, or the number of
/// frames if there is none.
fn walk(field: &mut PlayingField, trace: &Trace) -> (usize, Option<Difference>) {
    if trace.ending() == Some(PrintedEnding::InvalidLineUp) {
        return (0, Some(Difference::LineUp(None)));
    }
    // The report needs the events of only the round that differs, so we replay the game for those
    // instead of recording every round.
    let start = field.clone();
    let last_round = |rounds: usize| {
        let (mut again, mut events) = (start.clone(), Vec::new());
        for round in 1..=rounds {
            let _ = again.play_round(&mut |event| {
                if round == rounds {
                    events.push(event);
                }
            });
        }
        events
    };
    for (round, theirs) in trace.frames.iter().enumerate() {
        let ours = Frame::of_field(field);
        let is_over = field.result() != GameResultEnum::Ongoing;
        if is_over || ours != *theirs {
            let (frames, events) = (
                Frames {
                    ours,
                    theirs: theirs.clone(),
                },
                last_round(round),
            );
            return (
                round,
                Some(if is_over {
                    Difference::RunsOn(frames, near_the_ball(field, &events))
                } else if frames.ours.size() != theirs.size() {
                    Difference::Size(frames)
                } else {
                    Difference::Cells(frames.clone(), misplaced(field, &frames, &events))
                }),
            );
        }
        if field.play_round(&mut |_| {}).is_err() {
            break;
        }
    }
    let round = trace.frames.len();
    let difference = match (trace.ending(), field.result()) {
        (None, _) => None,
        (Some(_), GameResultEnum::Ongoing) => Some(Difference::EndsEarly(near_the_ball(
            field,
            &last_round(round),
        ))),
        (Some(ending), result) if ending == PrintedEnding::Result(result) => None,
        (Some(_), _) => Some(Difference::WrongResult(near_the_ball(
            field,
            &last_round(round),
        ))),
    };
    (round, difference)
}

fn near_the_ball(field: &PlayingField, events: &[PlayEvent]) -> Vec<PlayEvent> {
    let ball = field.ball().map(|ball| ball.position()).unwrap_or_default();
    let mut near: Vec<Unit> = field
        .units()
        .filter(|unit| unit.position.distance_to(ball) <= NEAR_THE_BALL)
        .collect();
    near.sort_by(|a, b| {
        a.position
            .distance_to(ball)
            .total_cmp(&b.position.distance_to(ball))
    });
    near.truncate(MAX_OBJECTS);
    let matters = |event: &&PlayEvent| {
        matches!(event, PlayEvent::End { .. }) || near.iter().any(|unit| unit.id == event.unit())
    };
    events.iter().filter(matters).copied().collect()
}

fn misplaced(
    field: &PlayingField,
    Frames { ours, theirs }: &Frames,
    events: &[PlayEvent],
) -> Vec<Misplaced> {
    let differences = ours.differences(theirs);
    let units: Vec<Unit> = field.units().collect();
    let mut surplus: Vec<Cell> = differences
        .iter()
        .copied()
        .filter(|&cell| theirs.glyph_at(cell).is_some())
        .collect();
    let mut found = Vec::new();
    let mut add = |unit: &Unit, found_in: Option<Cell>| {
        let cell = unit.position.cell();
        let sharer = units
            .iter()
            .rfind(|other| other.id != unit.id && other.position.cell() == cell);
        let events = events
            .iter()
            .filter(|event| event.unit() == unit.id)
            .copied()
            .collect();
        found.push(Misplaced {
            id: unit.id,
            cell,
            found_in,
            shares_with: sharer.map(|other| other.id),
            events,
        });
    };
    // First, the objects that are missing from their cells. Each is matched with the nearest
    // wrongly placed letter of its kind.
    let shown = differences
        .iter()
        .filter_map(|&cell| units.iter().rfind(|unit| unit.position.cell() == cell));
    for unit in shown.take(MAX_OBJECTS) {
        let distance = |index: &usize| unit.position.distance_to(surplus[*index].into());
        let same_kind =
            (0..surplus.len()).filter(|&index| theirs.glyph_at(surplus[index]) == Some(unit.glyph));
        let nearest = same_kind.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        add(unit, nearest.map(|index| surplus.remove(index)));
    }
    // Second, the objects that should be covered by another object, but are drawn in some other
    // cell.
    for cell in surplus.into_iter().take(MAX_OBJECTS) {
        let is_hidden = |unit: &&Unit| {
            ours.glyph_at(unit.position.cell()) != Some(unit.glyph) && unit.position.cell() != cell
        };
        if let Some(unit) = units
            .iter()
            .filter(is_hidden)
            .find(|unit| Some(unit.glyph) == theirs.glyph_at(cell))
        {
            add(unit, Some(cell));
        }
    }
    found.truncate(MAX_OBJECTS);
    found
}
