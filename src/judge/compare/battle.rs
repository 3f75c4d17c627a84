//! Checking a battle's trace: whether some legal order of play gives its grids, and whether the
//! announced ending matches them.

use super::expected_frames::grids;
use super::hit_point_tracker::{HitPointTracker, Legality};
use super::{
    Diagnosis, Difference, Explanation, Finding, Frames, Verdict, Violation, model_fit, violation,
};
use crate::judge::mistakes::Choice;
use crate::judge::transcript::{Frame, PrintedEnding, Stop, Trace};
use crate::sim::{Map, Outcome, Rules, Side, World};

/// A program that prints a won battle's last grid more often than this has not noticed the end.
const MAX_REPEATS: usize = 100;
/// Output that has this many grids after a ceasefire was due, and announces no ending, is reported
/// as endless.
const SURELY_ENDLESS: usize = 20;

/// A set of assumptions about how the program plays and prints. A battle is legal if it is legal
/// under any of them.
#[derive(Clone, Copy)]
struct Interpretation {
    lacks_first_grid: bool,
    has_diagonals: bool,
    /// Whether an entity may attack first and then march, in the same turn.
    attacks_first: bool,
}

/// The verdict on the grids under one interpretation. Turn 0 is the starting map, even if the
/// program does not print it.
enum Assessment {
    Legal {
        outcome: Outcome,
        turns: usize,
    },
    /// The battle is legal up to the turn `from`. After that there are too many orders of play to
    /// try.
    Undecided {
        outcome: Outcome,
        turns: usize,
        from: usize,
    },
    /// The grids are legal, but they stop before the battle is over.
    Unfinished {
        turns: usize,
    },
    Wrong {
        turn: usize,
        /// How many grids are right, the map included.
        right_grids: usize,
        difference: Difference,
        never_ends: bool,
    },
}

impl Assessment {
    fn wrong(turn: usize, difference: Difference) -> Self {
        Self::Wrong {
            turn,
            right_grids: turn,
            difference,
            never_ends: false,
        }
    }

    /// A score for choosing between interpretations. The highest wins, so that a program gets the
    /// benefit of any doubt.
    fn score(&self, interpretation: Interpretation) -> (u8, usize) {
        match self {
            Self::Wrong { right_grids, .. } => (
                0,
                right_grids - usize::from(interpretation.lacks_first_grid),
            ),
            Self::Undecided { .. } => (1, 0),
            Self::Unfinished { .. } => (2, 0),
            Self::Legal { .. } => (3, 0),
        }
    }
}

pub fn examine(map: &Map, trace: &Trace, strict: Option<Rules>) -> Finding {
    let (interpretation, assessment) = most_favourable(map, trace);
    let lacks_first_frame = interpretation.lacks_first_grid;
    let (verdict, outcome, turns, round) = match assessment {
        Assessment::Wrong {
            turn,
            right_grids,
            difference,
            never_ends,
        } => {
            let verdict = if never_ends {
                Verdict::Endless
            } else {
                Verdict::Wrong
            };
            return Finding {
                round: Some(turn),
                wrong_at: Some(right_grids - usize::from(lacks_first_frame)),
                difference: Some(difference),
                lacks_first_frame,
                ..Finding::new(verdict, None, turn)
            };
        }
        Assessment::Legal { outcome, turns } => (Verdict::Choice, Some(outcome), turns, None),
        Assessment::Undecided {
            outcome,
            turns,
            from,
        } => (Verdict::Undecided, Some(outcome), turns, Some(from)),
        Assessment::Unfinished { turns } => (
            Verdict::of_unfinished(trace),
            None,
            turns,
            Some(turns + usize::from(!trace.frames.is_empty())),
        ),
    };
    let (matching_rules, closest) =
        compare_with_rule_sets(map, trace, strict, lacks_first_frame, turns);
    let (verdict, round, difference) = match (verdict, closest) {
        (Verdict::Choice, _) if !matching_rules.is_empty() => (Verdict::Match, round, None),
        (Verdict::Choice | Verdict::Undecided, Some((turn, difference))) => {
            (verdict, Some(turn), Some(difference))
        }
        _ => (verdict, round, None),
    };
    let best = (!interpretation.has_diagonals).then(|| Explanation {
        mistakes: Vec::new(),
        choices: vec![Choice::NoDiagonals],
    });
    Finding {
        round,
        difference,
        diagnosis: Diagnosis {
            best,
            ..Diagnosis::default()
        },
        matching_rules,
        lacks_first_frame,
        ..Finding::new(verdict, outcome.map(PrintedEnding::Outcome), turns)
    }
}

fn most_favourable(map: &Map, trace: &Trace) -> (Interpretation, Assessment) {
    let usual = Interpretation {
        lacks_first_grid: false,
        has_diagonals: true,
        attacks_first: false,
    };
    let start = Frame::of_world(&World::new(map, Rules::default()));
    if let Some((turn, theirs)) = trace
        .frames
        .iter()
        .enumerate()
        .find(|(_, frame)| frame.size() != start.size())
    {
        let frames = Frames {
            ours: start,
            theirs: theirs.clone(),
        };
        return (usual, Assessment::wrong(turn, Difference::Size(frames)));
    }
    let Some(first) = trace.frames.first() else {
        return (usual, Assessment::Unfinished { turns: 0 });
    };

    let mut best: Option<(Interpretation, Assessment)> = None;
    for (has_diagonals, attacks_first) in [(true, false), (false, false), (true, true)] {
        // Assuming that entities attack before they march can only explain a wrong fight, so it is
        // tried only for one.
        let is_about_a_fight = matches!(
            &best,
            Some((
                _,
                Assessment::Wrong {
                    difference: Difference::Impossible(
                        _,
                        Violation::Fight(_) | Violation::NoFall(_) | Violation::MarchPastEnemy(..)
                    ),
                    ..
                }
            ))
        );
        if attacks_first && !is_about_a_fight {
            break;
        }
        for lacks_first_grid in [false, true]
            .into_iter()
            .filter(|lacks| *lacks || *first == start)
        {
            let interpretation = Interpretation {
                lacks_first_grid,
                has_diagonals,
                attacks_first,
            };
            let assessment = assess(map, &start, trace, interpretation);
            if attacks_first
                && matches!(
                    assessment,
                    Assessment::Wrong { .. } | Assessment::Undecided { .. }
                )
            {
                continue;
            }
            if let Assessment::Legal { .. } = assessment {
                return (interpretation, assessment);
            }
            if best.as_ref().is_none_or(|(earlier, best)| {
                best.score(*earlier) < assessment.score(interpretation)
            }) {
                best = Some((interpretation, assessment));
            }
        }
    }
    best.expect("the first grid is there or is not")
}

fn assess(map: &Map, start: &Frame, trace: &Trace, interpretation: Interpretation) -> Assessment {
    let grids: Vec<&Frame> = interpretation
        .lacks_first_grid
        .then_some(start)
        .into_iter()
        .chain(&trace.frames)
        .collect();
    let (last, quiet_turns) = last_allowed_turn(&grids, interpretation.has_diagonals);
    // None of the common variants attacks before marching, so there is no point in trying them
    // under this interpretation.
    let fitting_variants = if interpretation.attacks_first {
        Vec::new()
    } else {
        model_fit::endings_of_fitting_variants(map, &grids[..=last], interpretation.has_diagonals)
    };
    // The slow search over all orders of play is skipped if one of the common variants already
    // gives every grid.
    let mut tracker = HitPointTracker::new(start, interpretation.has_diagonals);
    tracker.attacks_first = interpretation.attacks_first;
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
                return Assessment::wrong(turn, Difference::Impossible(frames, violation));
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
    match (
        judge_ending(trace, &grids, (last, quiet_turns), could_end_next),
        undecided_from,
    ) {
        (Assessment::Legal { outcome, turns }, Some(from)) => Assessment::Undecided {
            outcome,
            turns,
            from,
        },
        (assessment, _) => assessment,
    }
}

fn loser(outcome: Outcome) -> Option<Side> {
    match outcome {
        Outcome::OrcsWin => Some(Side::Elves),
        Outcome::ElvesWin => Some(Side::Orcs),
        _ => None,
    }
}

/// Returns the outcome if at most one side is left in the grid.
fn outcome_shown_by(grid: &Frame) -> Option<Outcome> {
    match [Side::Orcs, Side::Elves].map(|side| grid.cells_of(side.glyph()).next().is_some()) {
        [false, false] => Some(Outcome::Draw),
        [true, false] => Some(Outcome::OrcsWin),
        [false, true] => Some(Outcome::ElvesWin),
        [true, true] => None,
    }
}

/// Returns the last turn that the battle is allowed to have, and the number of turns in a row
/// without an attack at that point.
///
/// The grids do not show attacks. But enemies who start a turn adjacent must attack, and a fight
/// ends only when someone falls, so the turns without an attack can be worked out.
fn last_allowed_turn(grids: &[&Frame], has_diagonals: bool) -> (usize, usize) {
    let mut quiet_turns = 0;
    for (turn, pair) in grids.windows(2).enumerate() {
        let (before, after) = (pair[0], pair[1]);
        let has_contact = violation::has_contact(before, has_diagonals);
        // A program may play one turn before it first checks for a winner.
        let is_won = outcome_shown_by(before).is_some() && (turn > 0 || before == after);
        // Enemies who became adjacent in the tenth turn may already have attacked, which would
        // restart the count.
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
    could_end_next: impl Fn(Outcome) -> Legality,
) -> Assessment {
    let legal = |outcome: Outcome, turns: usize| match trace.stop {
        Stop::EndOfOutput => Assessment::Legal { outcome, turns },
        _ => Assessment::Unfinished { turns },
    };
    let past_the_grids = |difference: Difference| Assessment::Wrong {
        turn: last,
        right_grids: grids.len(),
        difference,
        never_ends: false,
    };
    let is_a_ceasefire = (quiet_turns >= World::CEASEFIRE_TURNS).then_some(Outcome::Ceasefire);
    if let Some(outcome) = outcome_shown_by(grids[last]).or(is_a_ceasefire) {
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
            let turn = last + repeats + 1;
            return Assessment::Wrong {
                turn,
                right_grids: turn,
                difference: Difference::FightsOn(outcome, last),
                never_ends: trace.never_ends()
                    || (trace.ending().is_none() && later.len() >= SURELY_ENDLESS),
            };
        }
        return match trace.ending() {
            Some(announced) if announced != PrintedEnding::Outcome(outcome) => {
                past_the_grids(Difference::WrongEnding(Some(outcome)))
            }
            _ => legal(outcome, last),
        };
    }

    // A program may leave out its last grid if it announces an ending. Words that we do not
    // recognise count as an announcement too.
    let announced = trace
        .announcement
        .as_ref()
        .map(|announcement| announcement.ending);
    let is_meant = |outcome: &Outcome| match announced {
        Some(announced) => announced == PrintedEnding::Outcome(*outcome),
        None => trace.last_words.is_some() && trace.stop == Stop::EndOfOutput,
    };
    for outcome in [Outcome::Ceasefire, Outcome::OrcsWin, Outcome::ElvesWin]
        .into_iter()
        .filter(is_meant)
    {
        match could_end_next(outcome) {
            Legality::Possible => return legal(outcome, last + 1),
            Legality::Undecided => {
                return Assessment::Undecided {
                    outcome,
                    turns: last + 1,
                    from: last + 1,
                };
            }
            Legality::Impossible(_) => {}
        }
    }
    match trace.ending() {
        None => Assessment::Unfinished { turns: last },
        Some(PrintedEnding::Outcome(Outcome::Ceasefire)) => {
            past_the_grids(Difference::EarlyCeasefire(quiet_turns))
        }
        Some(_) => past_the_grids(Difference::WrongEnding(None)),
    }
}

/// Compares the grids with those of our own rule sets. Returns the rule sets that match exactly,
/// and the first difference from the non-matching rule set that agrees for longest.
fn compare_with_rule_sets(
    map: &Map,
    trace: &Trace,
    strict: Option<Rules>,
    lacks_first_frame: bool,
    their_turns: usize,
) -> (Vec<Rules>, Option<(usize, Difference)>) {
    let mut matching = Vec::new();
    let mut closest = None;
    for &rules in strict.as_ref().map_or(Rules::ALL, std::slice::from_ref) {
        let mut ours = grids(World::new(map, rules)).skip(lacks_first_frame.into());
        let mut latest = Frame::default();
        let mut theirs = trace.frames.iter().enumerate();
        let differing = theirs.find(|(_, theirs)| {
            latest = ours.next().unwrap_or_else(|| latest.clone());
            latest != **theirs
        });
        let turns = grids(World::new(map, rules)).count() - 1;
        match differing {
            None if !lacks_first_frame && turns == their_turns => matching.push(rules),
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
    let missing = usize::from(lacks_first_frame);
    (
        matching,
        closest.map(|(index, difference)| (index + missing, difference)),
    )
}
