//! Orcs vs. elves: whether some order of play gives the grids, and whether the ending suits them.

use super::hit_point_tracker::{HitPointTracker, Legality};
use super::right_game::grids;
use super::{Difference, Explanation, Finding, Frames, Verdict, Violation, model_fit, violation};
use crate::judge::mistakes::Choice;
use crate::judge::transcript::{Frame, PrintedEnding, Stop, Trace};
use crate::sim::{Map, Outcome, Rules, Side, World};

/// A program that prints a won battle's last grid more often than this has not noticed the end.
const MAX_REPEATS: usize = 100;
/// With this many grids past a ceasefire, and no ending, an output has none.
const SURELY_ENDLESS: usize = 20;

/// One way to interpret the output.
#[derive(Clone, Copy)]
struct Interpretation {
    lacks_first_grid: bool,
    has_diagonals: bool,
}

pub fn examine(map: &Map, trace: &Trace, strict: Option<Rules>) -> Finding {
    let start = Frame::of_world(&World::new(map, Rules::default()));
    if let Some((round, theirs)) = trace
        .frames
        .iter()
        .enumerate()
        .find(|(_, frame)| frame.size() != start.size())
    {
        return wrong(
            round,
            0,
            Difference::Size(Frames {
                ours: start,
                theirs: theirs.clone(),
            }),
        );
    }
    let Some(first) = trace.frames.first() else {
        return unfinished(trace, 0);
    };

    let mut best: Option<Finding> = None;
    for has_diagonals in [true, false] {
        for lacks_first_grid in [false, true]
            .into_iter()
            .filter(|lacks| *lacks || *first == start)
        {
            if best
                .as_ref()
                .is_none_or(|best| best.verdict != Verdict::Choice)
            {
                let finding = assess(
                    map,
                    &start,
                    trace,
                    Interpretation {
                        lacks_first_grid,
                        has_diagonals,
                    },
                );
                best = best
                    .filter(|best| merit(best) >= merit(&finding))
                    .or(Some(finding));
            }
        }
    }
    let mut finding = best.expect("the first grid is there or is not");
    if !finding.is_wrong() {
        hold_against_our_rules(map, trace, strict, &mut finding);
    }
    finding
}

/// Ranks findings. The most favourable interpretation wins, so that no one is accused falsely.
fn merit(finding: &Finding) -> (u8, Option<usize>) {
    let rank = match finding.verdict {
        _ if finding.is_wrong() => 0,
        Verdict::Choice => 3,
        Verdict::Undecided => 1,
        _ => 2,
    };
    (rank, finding.wrong_at)
}

fn wrong(round: usize, grids_missing: usize, difference: Difference) -> Finding {
    Finding {
        round: Some(round),
        wrong_at: Some(round - grids_missing),
        difference: Some(difference),
        ..Finding::new(Verdict::Wrong, PrintedEnding::NoWinner, round)
    }
}

fn unfinished(trace: &Trace, turns: usize) -> Finding {
    Finding {
        round: Some(turns + usize::from(!trace.frames.is_empty())),
        ..Finding::new(
            Verdict::of_unfinished(trace),
            PrintedEnding::NoWinner,
            turns,
        )
    }
}

fn assess(map: &Map, start: &Frame, trace: &Trace, interpretation: Interpretation) -> Finding {
    let missing = usize::from(interpretation.lacks_first_grid);
    let grids: Vec<&Frame> = interpretation
        .lacks_first_grid
        .then_some(start)
        .into_iter()
        .chain(&trace.frames)
        .collect();
    let (last, quiet_turns) = course_of(&grids, interpretation.has_diagonals);
    let fitting_variants =
        model_fit::endings_of_fitting_variants(map, &grids[..=last], interpretation.has_diagonals);
    // Where a common way of playing gives every grid, there is nothing to search for.
    let mut tracker = HitPointTracker::new(start, interpretation.has_diagonals);
    let mut undecided_from = None;
    let last_searched = if fitting_variants.is_empty() { last } else { 0 };
    for turn in 1..=last_searched {
        match tracker.follow(grids[turn]) {
            Legality::Possible => {}
            Legality::Undecided => undecided_from = undecided_from.or(Some(turn)),
            Legality::Impossible(violation) => {
                let violation = if turn == 1 && interpretation.lacks_first_grid && grids.len() > 1 {
                    Violation::NotTheMap(Box::new(violation))
                } else {
                    violation
                };
                let frames = Frames {
                    ours: grids[turn - 1].clone(),
                    theirs: grids[turn].clone(),
                };
                let finding = wrong(turn, missing, Difference::Impossible(frames, violation));
                return Finding {
                    lacks_first_frame: interpretation.lacks_first_grid,
                    ..finding
                };
            }
        }
    }

    let could_end_next = |outcome: Outcome| match loser(outcome) {
        _ if fitting_variants.contains(&Some(outcome)) => Legality::Possible,
        Some(side) => {
            let mut tracker = tracker.clone();
            for grid in &grids[last_searched + 1..=last] {
                tracker.follow(grid);
            }
            tracker.could_lose_all(side)
        }
        None if outcome == Outcome::Ceasefire
            && quiet_turns + 1 == World::CEASEFIRE_TURNS
            && !violation::has_contact(grids[last], interpretation.has_diagonals) =>
        {
            Legality::Possible
        }
        None => Legality::Impossible(Violation::Unexplained),
    };
    let mut finding = judge_ending(trace, &grids, (last, quiet_turns), missing, could_end_next);
    finding.lacks_first_frame = interpretation.lacks_first_grid;
    if finding.verdict == Verdict::Choice && undecided_from.is_some() {
        finding.verdict = Verdict::Undecided;
        finding.round = undecided_from;
    }
    if !interpretation.has_diagonals && !finding.is_wrong() {
        finding.diagnosis.best = Some(Explanation {
            mistakes: Vec::new(),
            choices: vec![Choice::NoDiagonals],
        });
    }
    finding
}

fn loser(outcome: Outcome) -> Option<Side> {
    match outcome {
        Outcome::OrcsWin => Some(Side::Elves),
        Outcome::ElvesWin => Some(Side::Orcs),
        _ => None,
    }
}

/// The ending that a grid shows by who is left in it.
fn shown_by(grid: &Frame) -> Option<Outcome> {
    match [Side::Orcs, Side::Elves].map(|side| grid.cells_of(side.glyph()).next().is_some()) {
        [false, false] => Some(Outcome::Draw),
        [true, false] => Some(Outcome::OrcsWin),
        [false, true] => Some(Outcome::ElvesWin),
        [true, true] => None,
    }
}

/// The last turn that the battle may have had, and its quiet turns by then.
///
/// Enemies who start a turn adjacent must trade a blow, and a fight ends only with a fall, so the grids
/// alone tell the quiet turns.
fn course_of(grids: &[&Frame], has_diagonals: bool) -> (usize, usize) {
    let mut quiet_turns = 0;
    for (turn, pair) in grids.windows(2).enumerate() {
        let (before, after) = (pair[0], pair[1]);
        let has_contact = violation::has_contact(before, has_diagonals);
        // The end may be looked for only after the first turn.
        let is_won = shown_by(before).is_some() && (turn > 0 || before == after);
        // Those who have only just met may have struck already.
        if is_won
            || (quiet_turns >= World::CEASEFIRE_TURNS
                && (!has_contact || (before == after && turn + 2 == grids.len())))
        {
            return (turn, quiet_turns);
        }
        quiet_turns = if has_contact || after.marks.len() < before.marks.len() {
            0
        } else {
            quiet_turns + 1
        };
    }
    (grids.len() - 1, quiet_turns)
}

fn judge_ending(
    trace: &Trace,
    grids: &[&Frame],
    (last, quiet_turns): (usize, usize),
    missing: usize,
    could_end_next: impl Fn(Outcome) -> Legality,
) -> Finding {
    let legal = |outcome: Outcome, turns: usize| match trace.stop {
        Stop::EndOfOutput => Finding::new(Verdict::Choice, PrintedEnding::Outcome(outcome), turns),
        _ => unfinished(trace, turns),
    };
    let past_the_grids = |difference: Difference| Finding {
        round: Some(last),
        ..wrong(grids.len(), missing, difference)
    };
    let is_a_ceasefire = (quiet_turns >= World::CEASEFIRE_TURNS).then_some(Outcome::Ceasefire);
    if let Some(outcome) = shown_by(grids[last]).or(is_a_ceasefire) {
        let later = &grids[last + 1..];
        let allowed = if outcome == Outcome::Ceasefire {
            1
        } else {
            MAX_REPEATS
        };
        let repeats = later
            .iter()
            .take(allowed)
            .take_while(|grid| **grid == grids[last])
            .count();
        if repeats < later.len() {
            let mut finding = wrong(last + repeats + 1, missing, Difference::FightsOn(outcome));
            if trace.never_ends() || (trace.ending().is_none() && later.len() >= SURELY_ENDLESS) {
                finding.verdict = Verdict::Endless;
            }
            return Finding {
                rounds: last,
                ..finding
            };
        }
        return match trace.ending() {
            Some(announced) if !announced.agrees_with(PrintedEnding::Outcome(outcome)) => {
                past_the_grids(Difference::WrongEnding(Some(outcome)))
            }
            _ => legal(outcome, last),
        };
    }

    // The last grid may be missing, if some ending is announced, even in words that we cannot place.
    let announced = trace
        .announcement
        .as_ref()
        .map(|announcement| announcement.ending);
    let is_meant = |outcome: &Outcome| match announced {
        Some(announced) => announced.agrees_with(PrintedEnding::Outcome(*outcome)),
        None => trace.last_words.is_some() && trace.stop == Stop::EndOfOutput,
    };
    for outcome in [Outcome::Ceasefire, Outcome::OrcsWin, Outcome::ElvesWin]
        .into_iter()
        .filter(is_meant)
    {
        match could_end_next(outcome) {
            Legality::Possible => return legal(outcome, last + 1),
            Legality::Undecided => {
                return Finding {
                    verdict: Verdict::Undecided,
                    round: Some(last + 1),
                    ..legal(outcome, last + 1)
                };
            }
            Legality::Impossible(_) => {}
        }
    }
    match trace.ending() {
        None => unfinished(trace, last),
        Some(PrintedEnding::Outcome(Outcome::Ceasefire) | PrintedEnding::NoWinner) => {
            past_the_grids(Difference::EarlyCeasefire(quiet_turns))
        }
        Some(_) => past_the_grids(Difference::WrongEnding(None)),
    }
}

/// Finds the rule sets that give the very same grids, or else where the closest one first differs.
fn hold_against_our_rules(map: &Map, trace: &Trace, strict: Option<Rules>, finding: &mut Finding) {
    let mut closest = None;
    for &rules in strict.as_ref().map_or(Rules::ALL, std::slice::from_ref) {
        let mut ours = grids(World::new(map, rules)).skip(finding.lacks_first_frame.into());
        let mut latest = Frame::default();
        let mut theirs = trace.frames.iter().enumerate();
        let differing = theirs.find(|(_, theirs)| {
            latest = ours.next().unwrap_or_else(|| latest.clone());
            latest != **theirs
        });
        let turns = grids(World::new(map, rules)).count() - 1;
        match differing {
            None if !finding.lacks_first_frame && turns == finding.rounds => {
                finding.matching_rules.push(rules)
            }
            Some((index, theirs))
                if closest.as_ref().is_none_or(|(earlier, _)| *earlier < index) =>
            {
                closest = Some((
                    index,
                    Difference::FromRules(
                        Frames {
                            ours: latest,
                            theirs: theirs.clone(),
                        },
                        rules,
                    ),
                ));
            }
            _ => {}
        }
    }
    match (finding.verdict, closest) {
        (Verdict::Choice, _) if !finding.matching_rules.is_empty() => {
            finding.verdict = Verdict::Match
        }
        (Verdict::Choice | Verdict::Undecided, Some((index, difference))) => {
            finding.round = Some(index + usize::from(finding.lacks_first_frame));
            finding.difference = Some(difference);
        }
        _ => {}
    }
}
