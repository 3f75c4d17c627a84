//! What a puzzle shows to reason with: the ticks along its routes, and the review of a run.

pub mod ticks;

use super::Replay;
use super::battle::BattleReplay;
use super::play::PlayReplay;
use crate::cancel::Cancel;
use crate::game::puzzle::{FreeValues, Puzzle, solver};
use crate::game::{Game, GameEnd};
use crate::input::Scenario;
use crate::scene::play_event_words::PlayerNames;
use crate::scene::{Marker, MarkerKind, Path, PathKind, Sentence};
use crate::sim::Rules;

/// Records a set-up of a puzzle. Its players keep the names that they have in the opening set-up.
pub(super) fn record_play(
    puzzle: &Puzzle,
    scenario: &Scenario,
    cancel: Cancel<'_>,
) -> Option<PlayReplay> {
    let names = PlayerNames::as_in(scenario, puzzle.start.scenario().unwrap_or(scenario));
    PlayReplay::new(scenario, names, cancel)
}

/// How one set-up of a puzzle turned out.
pub struct RunReview {
    pub values: FreeValues,
    /// It is `None` if the play reached the limit on rounds.
    pub ending: Option<GameEnd>,
    pub rounds: usize,
    /// After this round nothing happens that could explain the ending.
    pub last_useful_round: usize,
    /// If the goal is to win a battle, how many more blows were needed. The user compares lost attempts by it.
    pub blows_short: Option<usize>,
    /// Where everyone went, where the run was decided and where fighters fell.
    pub paths: Vec<Path>,
    pub markers: Vec<Marker>,
    /// Why the run missed the goal. It means nothing if the run reached it.
    pub reason: Sentence,
}

impl RunReview {
    /// Returns `None` if it is cancelled, or if the puzzle does not allow `values`.
    pub fn of(puzzle: &Puzzle, values: FreeValues, cancel: Cancel<'_>) -> Option<Self> {
        let game = puzzle.game_with(&values)?;
        let (ending, rounds) = solver::play(&game);
        let (mut last_useful_round, mut blows_short) = (rounds, None);
        let (reason, replay): (_, Box<dyn Replay>) = match &game {
            Game::Play(scenario) => {
                let replay = record_play(puzzle, scenario, cancel)?;
                (replay.why_not(puzzle.goal), Box::new(replay))
            }
            Game::Battle(map) => {
                let replay = BattleReplay::new(map, Rules::default(), cancel)?;
                last_useful_round = replay.last_useful_turn();
                blows_short = replay.blows_short_of(puzzle.goal);
                (replay.why_not(puzzle.goal), Box::new(replay))
            }
        };
        let end = replay.scene(replay.timeline().end(), Default::default());
        let markers = end
            .board
            .markers
            .into_iter()
            .filter_map(|marker| match marker.kind {
                MarkerKind::Fallen => Some(marker),
                MarkerKind::Decisive => Some(Marker {
                    kind: MarkerKind::LastRunEnd,
                    ..marker
                }),
                _ => None,
            });
        let paths = replay.forecast().paths.iter().map(|&path| Path {
            kind: PathKind::LastRun,
            ..path
        });
        Some(Self {
            values,
            ending,
            rounds,
            last_useful_round,
            blows_short,
            paths: paths.collect(),
            markers: markers.collect(),
            reason,
        })
    }
}
