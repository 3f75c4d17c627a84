//! Tefball: the fields and the result first, and then the exact text.

use super::expected_frames::field_of;
use super::{Difference, Finding, Frames, Misplaced, Verdict, model_fit};
use crate::input::Scenario;
use crate::judge::transcript::{Frame, PrintedEnding, Stop, Trace};
use crate::sim::{Cell, GameResultEnum, PlayEvent, PlayingField, Unit};

/// The most objects that an explanation covers.
const MAX_OBJECTS: usize = 6;
/// Whoever is this near the ball has a say in whether a play ends.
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

/// A game that some choices reproduce is not wrong. Any other is right for as long as some choices make it so.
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

/// Against our rulings alone.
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
            // A play past the round limit stays ongoing.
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

/// Plays along with the trace, to its first difference or else to its end.
fn walk(field: &mut PlayingField, trace: &Trace) -> (usize, Option<Difference>) {
    if trace.ending() == Some(PrintedEnding::InvalidLineUp) {
        return (0, Some(Difference::LineUp(None)));
    }
    // Events are wanted only of the round that differs, so that one is played again.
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
    // First those that should show and do not, each with the nearest glyph of its kind that should not.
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
    // Then those that should be hidden under another, and show somewhere else.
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
