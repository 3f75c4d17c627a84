//! Describing what was seen in a play. `cause` then adds the mistake that explains it.

use super::{Report, ReportInput, frame_diff};
use crate::input::Scenario;
use crate::judge::compare::{Difference, Frames, Misplaced, Verdict};
use crate::judge::transcript::PrintedEnding;
use crate::plain::INVALID;
use crate::scene::play_event_words::{PlayerNames, Precision};
use crate::sim::{Cell, PlayEvent};
use crate::text::{count, exact};

/// Sums up a matching play, for example as "7 fields and the result, RECEPTION".
pub fn agreement(ReportInput { trace, .. }: ReportInput<'_>) -> String {
    match trace.ending() {
        Some(PrintedEnding::Result(result)) => format!(
            "{} and the result, {result}",
            count(trace.frames.len(), "field")
        ),
        _ => "an invalid line-up".to_owned(),
    }
}

pub fn facts(input: ReportInput<'_>, scenario: &Scenario) -> Report {
    let (finding, names, round) = (input.finding, PlayerNames::of(scenario), input.round());
    let said = input.announcement().unwrap_or_else(|| "nothing".into());
    let result = match finding.ending {
        Some(PrintedEnding::Result(result)) => result.to_string(),
        _ => INVALID.to_owned(),
    };
    let moves = |events: &[PlayEvent]| arithmetic(events, &names, &round);
    let drawing =
        |frames: &Frames| frame_diff::draw(frames, ["right", "yours"], None, '-', input.in_colour);
    match &finding.difference {
        Some(Difference::LineUp(Some(reason))) => Report::new(
            "You accept a line-up that is invalid.",
            format!("In it, {reason}."),
        ),
        Some(Difference::LineUp(None)) => Report::new(
            "You refuse a line-up that is valid.",
            "It has exactly one quarterback, and one player at each index.",
        ),
        Some(Difference::Size(frames @ Frames { ours, theirs })) => {
            let size =
                |(columns, rows)| format!("{} of {}", count(rows, "row"), count(columns, "cell"));
            let explanation = format!(
                "It should have {}, and has {}. Both ends of each side are included.",
                size(ours.size()),
                size(theirs.size())
            );
            Report::new(
                format!(
                    "The field of {round} (line {}) is the wrong size.",
                    theirs.line
                ),
                explanation,
            )
            .with([drawing(frames)])
        }
        Some(Difference::Cells(frames, objects)) => {
            let mut sentences: Vec<String> = objects
                .iter()
                .map(|object| misplacement(object, &names))
                .collect();
            if objects.is_empty() {
                let cells = frames.ours.differences(&frames.theirs);
                sentences.push(format!(
                    "It has something in {} that should be empty.",
                    count(cells.len(), "cell")
                ));
            }
            if input
                .trace
                .ending()
                .is_some_and(|ending| Some(ending) != finding.ending)
            {
                sentences.push(format!(
                    "The result is wrong too: it should be {result}, and yours says {said}."
                ));
            }
            let events: Vec<PlayEvent> = objects
                .iter()
                .flat_map(|object| object.events.clone())
                .collect();
            let headline = format!(
                "The field of {round} (line {}) is wrong.",
                frames.theirs.line
            );
            Report::new(headline, sentences.join(" "))
                .with([drawing(frames)])
                .with(moves(&events))
        }
        Some(Difference::RunsOn(frames, events)) => {
            let headline = if finding.verdict == Verdict::Endless {
                "Your output never ends."
            } else {
                "Your game runs on."
            };
            let mut explanation = format!(
                "It should end in {round} with {result}, but line {} starts another field.",
                frames.theirs.line
            );
            let boards = if frames.ours == frames.theirs {
                explanation += " Everyone is in the right cell there.";
                None
            } else {
                Some(drawing(frames))
            };
            Report::new(headline, explanation)
                .with(boards)
                .with(moves(events))
        }
        Some(Difference::EndsEarly(events)) => {
            let explanation = format!(
                "It says {said} after {}, but the play is still going after {round}.",
                count(input.trace.frames.len(), "right field")
            );
            Report::new("Your game ends too early.", explanation).with(moves(events))
        }
        Some(Difference::WrongResult(events)) => {
            let explanation = format!(
                "Every field is right, and the play ends in {round} with {result}, but yours says {said}."
            );
            Report::new("Your result is wrong.", explanation).with(moves(events))
        }
        _ => Report::new(format!("Match: {}.", agreement(input)), ""),
    }
}

fn coordinates(Cell { column, row }: Cell) -> String {
    format!("({column}, {row})")
}

fn misplacement(object: &Misplaced, names: &PlayerNames) -> String {
    let (name, cell) = (names.name(object.id), coordinates(object.cell));
    let when = if object.events.is_empty() {
        ""
    } else {
        " after its move"
    };
    match (object.found_in, object.shares_with) {
        (Some(found), _) => format!(
            "{name} should be in {cell}{when}, and yours is in {}.",
            coordinates(found)
        ),
        (None, Some(other)) => format!(
            "{name} should show in {cell}{when}, over {}.",
            names.name(other)
        ),
        (None, None) => format!("{name} should be in {cell}{when}, and is not."),
    }
}

fn arithmetic(events: &[PlayEvent], names: &PlayerNames, round: &str) -> Option<String> {
    let mut lines = vec![format!("What the rules did in {round}:")];
    for event in events {
        lines.push(format!("  {}", names.sentence(event, Precision::All)));
        if let PlayEvent::Move { stride, .. } = event
            && stride.from != stride.to
        {
            lines.push(format!(
                "    from {} toward {}",
                stride.from, stride.destination
            ));
            lines.push(format!(
                "    distance {}, speed {}",
                exact(stride.distance),
                exact(stride.speed)
            ));
        }
    }
    (!events.is_empty()).then(|| lines.join("\n"))
}
