//! Testing a solution on random plays. They come from a fixed seed and often put players on the
//! same points. A play that fails is simplified before it is reported.

use std::sync::LazyLock;

use super::{Checklist, Fault, GameOrigin, GamePlayer, Mark, PlannedGame, Requirement, TestedGame};
use crate::game::{Game, java_arguments};
use crate::input::{PlayerSetup, Role, Scenario};
use crate::judge::jdk::{JdkError, RunEnd};
use crate::judge::mistakes::{self, Choices, MistakeSet, PlayModel};
use crate::sim::{GameResultEnum, PlayEvent, Point};

const PLAYS: usize = 300;
const SEED: u64 = 285;
const MAX_ROUNDS: usize = 12;
const SPEEDS: [f64; 8] = [1.0, 1.0, 2.0, 0.7, 1.3, 1.9, 3.0, 2.6];
/// A play is discarded if a position comes this close to a rounding boundary or an arrival. Legal
/// arithmetic that differs from ours in the last bits could then change the game.
const MARGIN: f64 = 0.002;
const MAX_SHRINKING_RUNS: usize = 400;

pub static ALL: LazyLock<Vec<Scenario>> = LazyLock::new(|| {
    let mut random = Random::new();
    std::iter::repeat_with(|| random.scenario())
        .filter(is_free_of_choices)
        .take(PLAYS)
        .collect()
});

/// A linear congruential generator of our own, so that no update of a crate changes anyone's marks.
pub struct Random(u64);

impl Random {
    pub fn new() -> Self {
        Self(SEED)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    fn coordinate(&mut self, greatest: usize) -> f64 {
        match self.below(8) {
            0 => greatest as f64,
            1 => self.below(greatest) as f64 + [0.25, 0.75, 0.4, 0.6][self.below(4)],
            _ => self.below(greatest + 1) as f64,
        }
    }

    /// Picks a point. It is often the same as an earlier point, or in the same row or column,
    /// because such coincidences expose bugs.
    fn point(&mut self, scenario: &Scenario, used: &mut Vec<Point>) -> Point {
        let fresh = Point::new(
            self.coordinate(scenario.width),
            self.coordinate(scenario.height),
        );
        let known = used
            .get(self.below(used.len() + 1))
            .copied()
            .unwrap_or(fresh);
        let point = [
            known,
            known,
            Point::new(known.column, fresh.row),
            Point::new(fresh.column, known.row),
            fresh,
            fresh,
        ][self.below(6)];
        used.push(point);
        point
    }

    fn scenario(&mut self) -> Scenario {
        let (width, height) = if self.below(6) == 0 {
            (12 + self.below(11), 12 + self.below(4))
        } else {
            (3 + self.below(6), 2 + self.below(5))
        };
        let mut scenario = Scenario::new(width, height);
        scenario.num_players = 1 + self.below(5);
        let mut indices: Vec<usize> = (0..scenario.num_players).collect();
        let mut used = Vec::new();
        while !indices.is_empty() {
            let [start, second, third] = [(); 3].map(|()| self.point(&scenario, &mut used));
            let [speed, throw_speed] = [(); 2].map(|()| SPEEDS[self.below(SPEEDS.len())]);
            let role = match self.below(2) {
                _ if scenario.players.is_empty() => Role::Quarterback {
                    stop: second,
                    throw_to: third,
                    throw_speed,
                },
                0 => Role::Receiver {
                    intermediate: second,
                    stop: third,
                },
                _ => Role::Defender,
            };
            let player = PlayerSetup::new(
                indices.remove(self.below(indices.len())),
                start,
                speed,
                role,
            );
            scenario
                .players
                .insert(self.below(scenario.players.len() + 1), player);
        }
        scenario
    }
}

/// Whether the play comes out the same under every legal choice, so that it is fair to test with.
fn is_free_of_choices(scenario: &Scenario) -> bool {
    let Ok(mut field) = scenario.to_field() else {
        return false;
    };
    let is_exact =
        |point: Point| (point.column * 4.0).fract() == 0.0 && (point.row * 4.0).fract() == 0.0;
    let mut is_clear = true;
    while field.result() == GameResultEnum::Ongoing {
        let played = field.play_round(&mut |event| {
            let PlayEvent::Move { stride, .. } = event else {
                return;
            };
            let is_straight = stride.from.column == stride.destination.column
                || stride.from.row == stride.destination.row;
            let is_an_exact_tie = is_straight
                && is_exact(stride.from)
                && is_exact(stride.destination)
                && stride.distance == stride.speed;
            is_clear &= is_an_exact_tie || (stride.distance - stride.speed).abs() > MARGIN;
            is_clear &= stride.distance == 0.0 || stride.distance > MARGIN;
            is_clear &= [stride.to.column, stride.to.row]
                .iter()
                .all(|at| (at.fract() - 0.5).abs() > MARGIN);
        });
        if played.is_err() || !is_clear || field.rounds_played() > MAX_ROUNDS {
            return false;
        }
    }
    let printed = |choices| {
        mistakes::trace_of(
            &mut PlayModel::new(scenario, MistakeSet::of(&[]), choices),
            MAX_ROUNDS + 2,
        )
        .frames
    };
    let ours = printed(Choices::default());
    let in_a_shared_cell = [(true, false), (false, true), (true, true)];
    in_a_shared_cell
        .into_iter()
        .all(|(standing_is_no_move, passer_takes_no_turn)| {
            ours == printed(Choices {
                standing_is_no_move,
                passer_takes_no_turn,
                ..Choices::default()
            })
        })
}

/// Returns slightly simpler versions of a play: with one player fewer, a rounder number, or a
/// smaller field.
fn simpler_versions(scenario: &Scenario) -> Vec<Scenario> {
    let mut all = Vec::new();
    let mut add = |change: &dyn Fn(&mut Scenario)| {
        let mut changed = scenario.clone();
        change(&mut changed);
        if changed != *scenario && is_free_of_choices(&changed) {
            all.push(changed);
        }
    };
    for id in 0..scenario.players.len() {
        add(&|changed| {
            let gone = changed.players.remove(id).index;
            changed.num_players -= 1;
            changed
                .players
                .iter_mut()
                .for_each(|player| player.index -= usize::from(player.index > gone));
        });
    }
    add(&|changed| changed.players.sort_by_key(|player| player.index));
    for id in 0..scenario.players.len() {
        for which in 0..scenario.players[id].speeds().len() {
            add(&|changed| *changed.players[id].speeds_mut().swap_remove(which).1 = 1.0);
            add(&|changed| {
                let speed = changed.players[id].speeds_mut().swap_remove(which).1;
                *speed = speed.round();
            });
        }
    }
    // Equal points are changed together, because their being equal may be what triggers the bug.
    for (_, old) in scenario.players.iter().flat_map(|player| player.points()) {
        for new in [
            Point::from(old.cell()),
            Point::new((old.column / 2.0).floor(), old.row),
            Point::new(old.column, (old.row / 2.0).floor()),
        ] {
            add(&|changed| {
                let points = changed.players.iter_mut().flat_map(PlayerSetup::points_mut);
                points
                    .filter(|(_, point)| **point == old)
                    .for_each(|(_, point)| *point = new);
            });
        }
    }
    add(&|changed| changed.width -= 1);
    add(&|changed| changed.height -= 1);
    all
}

fn play_one(player: &mut GamePlayer<'_>, scenario: &Scenario) -> Result<TestedGame, JdkError> {
    let plan = PlannedGame::made_up(
        "generated",
        Game::Play(scenario.clone()),
        GameOrigin::Generated,
    );
    player.play_one(plan, &[])
}

/// Finds the first generated play that fails, and simplifies it for as long as it still fails.
fn smallest_failure(
    player: &mut GamePlayer<'_>,
    checklist: &mut Checklist,
) -> Result<Option<TestedGame>, JdkError> {
    let mut candidates = ALL.clone().into_iter();
    let mut smallest = None;
    let mut shrinking_runs = 0;
    while let Some(scenario) = candidates.next()
        && shrinking_runs < MAX_SHRINKING_RUNS
    {
        shrinking_runs += usize::from(smallest.is_some());
        let game = play_one(player, &scenario)?;
        if game.cannot_be_set_up() {
            let reason = "Your coordinates are whole numbers, so we skipped the random plays with fractions.";
            checklist.mark(Requirement::Mixed, Mark::unchecked(reason));
        } else if !game.passes() {
            // A run that hangs costs a timeout, so it uses up much more of the limit on runs.
            shrinking_runs += 40 * usize::from(game.run.end == RunEnd::Hung);
            candidates = simpler_versions(&scenario).into_iter();
            smallest = Some(game);
        }
    }
    Ok(smallest)
}

/// If a generated play fails, this fails `mixed` and adds the smallest such play to `games`.
pub fn mark(
    player: &mut GamePlayer<'_>,
    games: &mut Vec<TestedGame>,
    checklist: &mut Checklist,
) -> Result<(), JdkError> {
    let Some(mut failure) = smallest_failure(player, checklist)? else {
        return Ok(());
    };
    failure.look_for_a_mistake();
    checklist.mark(Requirement::Mixed, Mark::Fail(Fault::default()));
    if let Some(fault) = checklist.fault_mut(Requirement::Mixed) {
        fault.games.insert(0, games.len());
        fault.details = java_to_paste(failure.plan.game.scenario().expect("it is a play"));
    }
    games.push(failure);
    Ok(())
}

fn java_to_paste(scenario: &Scenario) -> Vec<String> {
    let mut java = vec![
        "To play it, paste this into a test:".to_owned(),
        format!(
            "  PlayingField field = new PlayingField({}, {}, {});",
            scenario.num_players, scenario.width, scenario.height
        ),
    ];
    java.extend(scenario.players.iter().map(|player| {
        format!(
            "  field.{}({});",
            player.role.java_method(),
            java_arguments(*player).join(", ")
        )
    }));
    java.push("  System.out.println(field.playBall());".into());
    java
}
