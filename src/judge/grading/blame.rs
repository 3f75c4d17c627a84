//! From failing games to the requirements that they fail or block, so that one fault fails one requirement.

use super::Requirement::{self, *};
use super::{Checklist, Fault, Mark, TestedGame};
use crate::judge::compare::{self, Diagnosis, Fit};
use crate::judge::mistakes::{Mistake, MistakeVariant, Variant, Way};

/// What differs between the two games.
pub struct BlameRules {
    /// The order in which a fault is looked for. A game needs only what comes before what it tests.
    pub order: &'static [Requirement],
    /// The requirement that a failing game points to, going by where it first goes wrong.
    pub blame: fn(&TestedGame, &[TestedGame]) -> Requirement,
    /// Whether a fault in that requirement could be why this game fails.
    pub could_cause_failure: fn(Requirement, &Fault, &TestedGame, &[TestedGame]) -> bool,
    /// What one game shows of a requirement that no fault was blamed on.
    pub evidence: fn(Requirement, &TestedGame) -> Evidence,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    None,
    /// The requirement is seen to hold, before the game goes wrong or in a game that a named mistake explains.
    For,
    /// The game goes wrong in what the requirement is about, though another fault may be the cause.
    Against,
}

/// `None` for a mistake that can be made in several places, which its games then tell apart.
fn requirement_of(made: MistakeVariant) -> Option<Requirement> {
    use Mistake::*;
    Some(match made.mistake {
        AcceptsAnyQuarterbacks | AcceptsAnyCount | RefusesSmallLineUp | AcceptsRepeatedIndex => {
            LineUp
        }
        FieldOneShort | SwapsWidthAndHeight | HidesAnEdge | LeavesTrails | PrintsAfterRound
        | PrintsFinalField | DrawsHeldBall | Truncates | RoundsUp => Field,
        ThrowsOnArrival | ThrowsLate | PasserFollowsBall | PasserVanishes => Quarterback,
        BallMovesOnThrow | BallMovesLast | BallLeftBehind | IncompleteLate | NeverIncomplete
        | IncompleteOnLanding => Ball,
        ReceiverSkipsCut | ReceiverRunsOnAtCut | SwapsCutAndStop | ReceiverStaysAtCut
        | ReceiverTurnsBack => Receiver,
        ChasesBall | ChasesPasser | ChasesStop | TurnsNextRound | DefendersStopAtThrow => Defender,
        EndsAfterRound | ChecksAfterEveryMove | CatchesHeldBall | CatchesOnlyLanded
        | SacksAfterThrow | TouchesExactly | RunsIntoSack | LastResultWins | NeverIntercepts
        | SwapsResults => Endings,
        OrderOfAdding | OrderByKind | BallOnTop | LowerIndexOnTop | SkipsAPlayer => Order,
        MarchesWrongWay if made.variant == Variant::In(Way::Elves) => ElvesMarch,
        MovesAgain | MarchesWrongWay | MarchesOnce => OrcsMarch,
        SlidesAlongEdge | WrapsAround | LeavesTheGrid => Edges,
        Overwrites | MarchesAtOnce | LeapsOver | TakesTheSquare => Occupied,
        MarchesPastEnemies | HeldByFriends => Hold,
        AttacksAll | FriendlyFire | HealsOnMarch | SwapsStrengths | WrongElfStrength
        | WrongOrcStrength => Attack,
        SurvivesZero | StrikesBack => Removal,
        NeverResets | CountsMarches | CeasefireEarly | CeasefireLate | NoCeasefire
        | CountsEveryTurn => Ceasefire,
        _ => return None,
    })
}

/// Gives each game its part of one explanation of them all. A mistake that fits only where some games first go
/// wrong is a lead, and is not named.
fn diagnose(games: &mut [&mut TestedGame]) -> Diagnosis {
    let mut judged: Vec<_> = games
        .iter()
        .map(|game| (&game.plan.game, &*game.trace, game.finding.clone()))
        .collect();
    let diagnosis = compare::diagnose_together(&mut judged);
    let findings: Vec<_> = judged.into_iter().map(|(.., finding)| finding).collect();
    for (game, finding) in games.iter_mut().zip(findings) {
        if diagnosis.fit != Fit::FirstWrongRound || finding.diagnosis.fit == Fit::Direct {
            game.finding = finding;
        }
    }
    if diagnosis.fit == Fit::FirstWrongRound {
        Diagnosis::default()
    } else {
        diagnosis
    }
}

fn mistakes_in(game: &TestedGame) -> Vec<&'static str> {
    game.finding
        .diagnosis
        .best
        .as_ref()
        .map(compare::Explanation::mistakes)
        .unwrap_or_default()
}

pub fn mark_games(games: &mut [TestedGame], rules: &BlameRules, checklist: &mut Checklist) {
    let mut failing: Vec<usize> = (0..games.len())
        .filter(|&index| !games[index].passes())
        .collect();
    if failing.is_empty() {
        return;
    }
    let diagnosis = diagnose(&mut games.iter_mut().collect::<Vec<_>>());
    let rank =
        |requirement: Requirement| rules.order.iter().position(|&other| other == requirement);
    let mut blames: Vec<Option<Requirement>> = games
        .iter()
        .map(|game| (!game.passes()).then(|| (rules.blame)(game, games)))
        .collect();
    // A game with one mistake in it shows that one best. The suite is in order of difficulty, which settles a tie.
    failing.sort_by_key(|&index| {
        (
            mistakes_in(&games[index]).len(),
            games[index].plan.game.population(),
        )
    });

    let mut unexplained = failing.clone();
    for &made in diagnosis
        .best
        .iter()
        .flat_map(|best| &best.mistakes)
        .filter(|made| made.mistake != Mistake::WrongEnding)
    {
        let name = made.mistake.name();
        let showing: Vec<usize> = failing
            .iter()
            .copied()
            .filter(|&index| mistakes_in(&games[index]).contains(&name))
            .collect();
        let earliest = showing
            .iter()
            .filter_map(|&index| blames[index])
            .min_by_key(|&blamed| rank(blamed));
        if let (Some(requirement), [_, ..]) = (requirement_of(made).or(earliest), &showing[..]) {
            unexplained.retain(|index| !showing.contains(index));
            showing
                .iter()
                .for_each(|&index| blames[index] = Some(requirement));
            checklist.mark(
                requirement,
                Mark::Fail(Fault {
                    games: showing,
                    mistake: Some(name),
                    ..Fault::default()
                }),
            );
        }
    }

    for &requirement in rules.order {
        let other_cause = |index: usize, checklist: &Checklist| {
            let mut others = checklist
                .faults()
                .filter(|(other, _)| *other != requirement);
            others
                .find(|(other, fault)| {
                    (rules.could_cause_failure)(*other, fault, &games[index], games)
                })
                .map(|(other, _)| other)
        };
        let blamed: Vec<usize> = unexplained
            .iter()
            .copied()
            .filter(|&index| blames[index] == Some(requirement))
            .collect();
        let mut own: Vec<usize> = blamed
            .iter()
            .copied()
            .filter(|&index| other_cause(index, checklist).is_none())
            .collect();
        if own.is_empty() {
            for index in blamed {
                blames[index] = other_cause(index, checklist);
            }
            continue;
        }
        // Set apart from the games that fail for other faults, these may fit a known mistake after all.
        let is_its_own = |index: usize, game: &TestedGame| own.contains(&index) || game.passes();
        let alone = diagnose(
            &mut games
                .iter_mut()
                .enumerate()
                .filter(|(index, game)| is_its_own(*index, game))
                .map(|(_, game)| game)
                .collect::<Vec<_>>(),
        );
        let found = alone.best.and_then(|best| best.mistakes.first().copied());
        // A crash is the first thing to fix.
        own.sort_by_key(|&index| games[index].trace.crash().is_none());
        let in_first_game = mistakes_in(&games[own[0]]);
        let (mistake, requirement) = match found {
            None => (in_first_game.first().copied(), requirement),
            // A mistake that is named belongs to its own requirement, whichever one its games test.
            Some(made) if in_first_game.contains(&made.mistake.name()) => (
                Some(made.mistake.name()),
                requirement_of(made).unwrap_or(requirement),
            ),
            Some(_) => (None, requirement),
        };
        own.iter()
            .for_each(|&index| blames[index] = Some(requirement));
        checklist.mark(
            requirement,
            Mark::Fail(Fault {
                games: own,
                mistake,
                ..Fault::default()
            }),
        );
    }

    for (game, blamed) in games.iter_mut().zip(&blames) {
        game.blamed = *blamed;
    }
    block_what_was_not_seen(games, rules, checklist);
}

fn block_what_was_not_seen(games: &[TestedGame], rules: &BlameRules, checklist: &mut Checklist) {
    for &requirement in rules.order {
        let evidence: Vec<Evidence> = games
            .iter()
            .map(|game| (rules.evidence)(requirement, game))
            .collect();
        if evidence.contains(&Evidence::For) && !evidence.contains(&Evidence::Against) {
            continue;
        }
        let own_games = games
            .iter()
            .filter(|game| game.plan.requirement == requirement);
        let cause = own_games.chain(games).find_map(|game| game.blamed);
        if let Some(cause) = cause {
            checklist.mark(requirement, Mark::Blocked(cause));
        }
    }
}
