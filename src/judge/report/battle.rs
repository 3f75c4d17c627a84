//! Describing what was seen in a battle. `cause` then adds the mistake that explains it.

use super::quoting::quoted;
use super::{Report, ReportInput, frame_diff};
use crate::judge::compare::{Difference, Frames, Verdict, Violation};
use crate::judge::transcript::PrintedEnding;
use crate::sim::{Cell, Outcome, Side, World};
use crate::text::{count, visible};

pub fn facts(input: ReportInput<'_>) -> Report {
    let (finding, turn) = (input.finding, input.round());
    let said = input.announcement().unwrap_or_default();
    let drawing = |frames: &Frames, titles| {
        frame_diff::draw(frames, titles, finding.named_square(), '.', input.in_colour)
    };
    let bug = |what: String, why: String| Report::new(format!("This is a bug: {what}."), why);
    match &finding.difference {
        Some(Difference::Size(Frames { ours, theirs })) => bug(
            format!("the grid at line {} is the wrong size", theirs.line),
            format!(
                "It should have {} rows of {} squares, and has {} of {}.",
                ours.rows, ours.columns, theirs.rows, theirs.columns
            ),
        ),
        Some(Difference::Impossible(frames, Violation::NotTheMap(violation))) => bug(
            format!(
                "the first grid (line {}) is not the map",
                frames.theirs.line
            ),
            format!(
                "Nor can it be the map after one turn. {}",
                in_words(violation)
            ),
        )
        .with([drawing(frames, ["the map", "yours"])]),
        Some(Difference::Impossible(frames, violation)) => {
            let repeats = if frames.ours == frames.theirs {
                " The grid is the same as the one before it."
            } else {
                ""
            };
            bug(
                format!(
                    "no order of play gives {turn} (line {})",
                    frames.theirs.line
                ),
                in_words(violation) + repeats,
            )
            .with([drawing(frames, ["yours before", "yours after"])])
        }
        Some(Difference::FightsOn(outcome, last_turn)) => {
            let why = format!(
                "By its own grids it is over after Turn {}, with {}, but more grids follow.",
                last_turn,
                shown(*outcome)
            );
            if finding.verdict == Verdict::Endless {
                Report::new("Your output never ends.", why)
            } else {
                bug("the battle goes on after its end".into(), why)
            }
        }
        Some(Difference::EarlyCeasefire(quiet_turns)) => bug(
            "the battle stops too early".into(),
            format!(
                "It says {said} after {}, and a ceasefire takes {} in a row.",
                count(*quiet_turns, "quiet turn"),
                World::CEASEFIRE_TURNS
            ),
        ),
        Some(Difference::WrongEnding(outcome)) => {
            let grids = outcome.map_or(
                "both armies still stand, and no further turn could give that",
                shown,
            );
            let link = if outcome.is_some() {
                "its grids end with "
            } else {
                ""
            };
            bug(
                "the ending is wrong".into(),
                format!("It says {said}, but {link}{grids}."),
            )
        }
        Some(Difference::FromRules(frames, rules)) => {
            let mut report = not_a_bug(input);
            report.explanation += &format!(
                " It first differs from {rules} in {turn} (line {}).",
                frames.theirs.line
            );
            report.with([drawing(frames, [rules.name(), "yours"])])
        }
        _ => not_a_bug(input),
    }
}

fn not_a_bug(input: ReportInput<'_>) -> Report {
    let ReportInput { finding, trace, .. } = input;
    let turns = count(finding.rounds, "turn");
    let announced = trace
        .announcement
        .as_ref()
        .filter(|announcement| finding.ending == Some(announcement.ending));
    let ending = match (announced, &trace.last_words, finding.ending) {
        (Some(announcement), ..) => {
            format!("It announces {}.", quoted(announcement.line.text.trim()))
        }
        (None, Some(line), _) => format!(
            "We do not recognise its last line, {}, so we did not check it.",
            quoted(line.text.trim())
        ),
        (None, None, Some(PrintedEnding::Outcome(outcome))) => format!(
            "Its grids end with {}; we found no line that says so.",
            shown(outcome)
        ),
        _ => String::new(),
    };
    let rules: Vec<&str> = finding
        .matching_rules
        .iter()
        .map(|rules| rules.name())
        .collect();
    let first_grid = if finding.lacks_first_frame {
        " It does not print the world before the first turn."
    } else {
        ""
    };
    match finding.verdict {
        Verdict::Match => Report::new(
            format!("Match under {}: {turns}.", rules.join(" and ")),
            ending,
        ),
        Verdict::Undecided => Report::new(
            "Undecided: this battle is too large to try every order of play.",
            "It follows none of the common orders, and breaks no rule that can be seen without hit points. Try a map with fewer entities.",
        ),
        _ => Report::new(
            format!("Legal: some order of acting and choice of targets gives these {turns}."),
            ending + first_grid,
        ),
    }
}

fn shown(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::OrcsWin => "only orcs left",
        Outcome::ElvesWin => "only elves left",
        Outcome::Draw => "no one left",
        _ => "both armies left after ten quiet turns, which is a ceasefire",
    }
}

fn coordinates(square: Cell) -> String {
    format!("({}/{})", square.row, square.column)
}

fn in_words(violation: &Violation) -> String {
    let one = |side: &Side, square: &Cell| {
        format!(
            "The {} at {}",
            if *side == Side::Orcs { "orc" } else { "elf" },
            coordinates(*square)
        )
    };
    match violation {
        Violation::UnknownGlyph(glyph) => format!(
            "A square holds `{}`, which is neither an orc nor an elf.",
            visible(&glyph.to_string())
        ),
        Violation::Growth(side) => format!(
            "There are more `{}` than before, and no one ever joins a battle.",
            side.glyph()
        ),
        Violation::Leap(side, square) => format!(
            "{} cannot have got there: in a turn an entity holds, or marches one square along its diagonal.",
            one(side, square)
        ),
        Violation::Vanishing(side, square) => format!(
            "{} is gone, but no enemy was near enough to attack it.",
            one(side, square)
        ),
        Violation::Idleness(side, square) => format!(
            "{} has not marched, though no enemy, edge or occupied square held it.",
            one(side, square)
        ),
        Violation::MarchPastEnemy(side, square) => format!(
            "{} has marched, though an adjacent enemy should have held it.",
            one(side, square)
        ),
        Violation::FallTooSoon(side, square) => format!(
            "{} is gone, but it cannot have lost all its hit points yet.",
            one(side, square)
        ),
        Violation::NoFall(square) => format!(
            "No one falls in the fight around {}, but after the blows so far someone must.",
            coordinates(*square)
        ),
        Violation::Fight(square) => format!(
            "No legal moves and attacks give this result in the fight around {}.",
            coordinates(*square)
        ),
        Violation::NotTheMap(violation) => in_words(violation),
        Violation::Unexplained => String::new(),
    }
}
