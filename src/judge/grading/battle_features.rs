//! A battle program's pause, lines and ending messages. Their wording is free, so they are only observed.

use std::collections::{BTreeSet, HashSet};

use super::Requirement::{self, *};
use super::{Checklist, Fault, GameOrigin, Mark, TestedGame};
use crate::judge::transcript::{PrintedEnding, is_part_of_a_grid, missing_line, words_of};
use crate::sim::Outcome;
use crate::text::count;

/// Ten quiet turns, in which no one can move.
pub const QUIET_GAME: &str = "corners";
/// For each ending, the plainest game first.
const ENDINGS: [(Outcome, &[&str]); 4] = [
    (Outcome::OrcsWin, &["three-orcs-win", "only-orcs"]),
    (Outcome::ElvesWin, &["duel-side-by-side", "only-elves"]),
    (Outcome::Draw, &["empty-world"]),
    (Outcome::Ceasefire, &[QUIET_GAME]),
];

pub fn game_named<'a>(games: &'a [TestedGame], name: &str) -> (usize, &'a TestedGame) {
    games
        .iter()
        .enumerate()
        .find(|(_, game)| game.plan.name == name)
        .expect("the suite has it")
}

pub fn without_colours(text: &str) -> String {
    console::strip_ansi_codes(text).into_owned()
}

/// The lines that it read after the name of the map.
fn pauses(game: &TestedGame) -> usize {
    game.run.reads.len().saturating_sub(1)
}

pub fn mark_pause_and_lines(games: &[TestedGame], checklist: &mut Checklist) {
    let (index, longest) = games
        .iter()
        .enumerate()
        .filter(|(_, game)| game.plan.origin == GameOrigin::Suite)
        .max_by_key(|(_, game)| (game.passes(), game.trace.frames.len()))
        .expect("there is a suite");
    let turns = if longest.passes() {
        longest.finding.rounds
    } else {
        longest.trace.frames.len().saturating_sub(2)
    };
    let cause = checklist.faults().next().map(|(failed, _)| failed);
    match (cause, missing_line(&without_colours(&longest.run.text()))) {
        (_, Some(place)) => checklist.mark(
            Lines,
            Mark::Fail(Fault::seen_in(
                index,
                format!(
                    "Your grid has no line {place}. Every square should have one on all four sides."
                ),
            )),
        ),
        (Some(cause), None) if longest.trace.frames.is_empty() => {
            checklist.mark(Lines, Mark::Blocked(cause))
        }
        _ => {}
    }
    let mark = match cause {
        Some(cause) if turns < 3 => Mark::Blocked(cause),
        _ if longest.run.reads.is_empty() => Mark::Unchecked(
            "It does not read from System.in, so we cannot see where it waits.".into(),
        ),
        _ if pauses(longest) + 2 < turns => {
            let waits = count(pauses(longest), "time");
            Mark::Fail(Fault::seen_in(
                index,
                format!(
                    "In {turns} turns your program waits for Enter {waits}. It should wait after each turn."
                ),
            ))
        }
        _ => Mark::Pass,
    };
    checklist.mark(Pause, mark);
}

/// The lines outside its grids, each with the number of grids that have begun by then.
fn lines_of(game: &TestedGame) -> Vec<(usize, String)> {
    let (mut lines, mut number) = (Vec::new(), 1);
    for part in game.run.parts() {
        for piece in without_colours(&part).split_inclusive('\n') {
            if !is_part_of_a_grid(piece.trim_end()) && piece.contains(char::is_alphabetic) {
                lines.push((
                    game.trace
                        .frames
                        .partition_point(|frame| frame.line < number),
                    piece.trim().to_owned(),
                ));
            }
            number += usize::from(piece.ends_with('\n'));
        }
    }
    lines
}

/// An ending is what only the last turn prints. It must be there, and differ from the other three.
pub fn mark_endings(games: &[TestedGame], checklist: &mut Checklist) {
    let early_lines = games
        .iter()
        .filter(|game| game.passes() && game.trace.frames.len() > 3)
        .flat_map(|game| {
            lines_of(game)
                .into_iter()
                .filter(|(grids, _)| grids + 2 < game.trace.frames.len())
        });
    let routine: HashSet<String> = early_lines.map(|(_, line)| words_of(&line)).collect();
    let message_of = |game: &TestedGame| -> BTreeSet<String> {
        let last_lines = lines_of(game)
            .into_iter()
            .filter(|(grids, _)| grids + 1 >= game.trace.frames.len());
        last_lines
            .map(|(_, line)| line)
            .filter(|line| !routine.contains(&words_of(line)))
            .collect()
    };
    let cause = checklist.faults().map(|(failed, _)| failed).next();

    let mut seen: Vec<(Outcome, usize, BTreeSet<String>)> = Vec::new();
    for (outcome, names) in ENDINGS {
        let requirement = Requirement::ending_in(outcome);
        let mut played = names
            .iter()
            .map(|name| game_named(games, name))
            .filter(|(_, game)| {
                game.passes()
                    && game.finding.ending == Some(PrintedEnding::Outcome(outcome))
                    && (!routine.is_empty() || cause.is_none())
            })
            .peekable();
        if let (None, Some(cause)) = (played.peek(), cause) {
            checklist.mark(requirement, Mark::Blocked(cause));
        }
        for (index, game) in played {
            let message = message_of(game);
            if game.trace.frames.len() > game.finding.rounds + 5 {
                checklist.mark(
                    requirement,
                    Mark::Fail(Fault::seen_in(
                        index,
                        format!(
                            "The battle goes on with {}. It should end there.",
                            situation(outcome)
                        ),
                    )),
                );
            } else if message.is_empty() {
                checklist.mark(
                    requirement,
                    Mark::Fail(Fault::seen_in(
                        index,
                        format!(
                            "Your program ends with no message when there are {}.",
                            situation(outcome)
                        ),
                    )),
                );
            } else {
                seen.push((outcome, index, message));
            }
        }
    }
    for (outcome, index, message) in &seen {
        let is_said_rightly = |outcome: Outcome, index: usize| {
            games[index].trace.ending() == Some(PrintedEnding::Outcome(outcome))
        };
        let twins: Vec<_> = seen
            .iter()
            .filter(|(other, _, words)| other != outcome && words == message)
            .collect();
        // Of two endings with one message the commoner is taken to own it. If three share it, it names none.
        let others: HashSet<Requirement> = twins
            .iter()
            .map(|(other, ..)| Requirement::ending_in(*other))
            .collect();
        let rank = |outcome: Outcome| {
            ENDINGS
                .iter()
                .position(|(other, _)| *other == outcome)
                .map(|rank| [0, 1, 3, 2][rank])
        };
        let owner = twins.iter().find(|(other, other_index, _)| {
            others.len() > 1
                || is_said_rightly(*other, *other_index)
                || rank(*other) < rank(*outcome)
        });
        if let Some((other, ..)) = owner
            && !is_said_rightly(*outcome, *index)
        {
            let reason = format!(
                "With {} your program ends with the same words as with {}.",
                situation(*outcome),
                situation(*other)
            );
            let details = message.iter().map(|line| format!("  {line}")).collect();
            checklist.mark(
                Requirement::ending_in(*outcome),
                Mark::Fail(Fault {
                    details,
                    ..Fault::seen_in(*index, reason)
                }),
            );
        }
    }
}

fn situation(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::OrcsWin => "only orcs left",
        Outcome::ElvesWin => "only elves left",
        Outcome::Draw => "no entities left",
        Outcome::Ceasefire => "ten quiet turns",
    }
}

/// A duel has a known length, so it shows how this program's grids and pauses stand to its turns.
/// `counts_to_ten` is whether debug mode was seen to reach ten quiet turns.
pub fn mark_ceasefire_length(
    games: &[TestedGame],
    duel: &TestedGame,
    counts_to_ten: bool,
    checklist: &mut Checklist,
) {
    let (index, quiet) = game_named(games, QUIET_GAME);
    if !quiet.passes() || duel.finding.ending.is_none() || duel.finding.rounds != 2 {
        return;
    }
    let surplus = |of: fn(&TestedGame) -> usize| of(quiet) as isize - of(duel) as isize - 8;
    let grids = surplus(|game| game.trace.frames.len());
    let pauses = if checklist.fails(Pause) || quiet.run.reads.is_empty() {
        grids
    } else {
        surplus(pauses)
    };
    let shows_the_last_grid = duel
        .trace
        .frames
        .last()
        .is_some_and(|frame| frame.marks.len() == 1);
    let miscount = |turns: isize| {
        Mark::Fail(Fault::seen_in(
            index,
            format!(
                "Your ceasefire comes after {turns} quiet turns, going by your grids and pauses in a duel. It should come after ten."
            ),
        ))
    };
    let mark = match (grids, pauses) {
        (..=-1, ..=-1) if !counts_to_ten => miscount(10 + grids.max(pauses)),
        (1.., 1..) if shows_the_last_grid || grids.min(pauses) > 1 => miscount(10 + grids.min(pauses)),
        (1.., 1..) => Mark::Unchecked("It prints a grid more before a ceasefire than before a win, so it may wait a turn too long.".into()),
        _ => Mark::Pass,
    };
    checklist.mark(Ceasefire, mark);
}
