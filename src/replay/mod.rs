//! A game played through, so that any moment of it can be had as a scene.

mod battle;
mod play;
mod recording;
pub mod side_by_side;
mod speed;
pub mod throw_map;
mod timeline;

pub use battle::army_totals;
#[cfg(test)]
pub use battle::narration::log_wordings as battle_log_wordings;
pub use speed::Speed;
pub use timeline::{Importance, Position, Timeline};

use crate::game::{Game, Kind};
use crate::scene::{ResultBanner, Scene, Sentence};
use crate::sim::Rules;

/// This many moves take a few milliseconds.
const MOVES_IN_AN_OPENING: usize = 100_000;

/// All that the viewer knows of a game. Each answer depends on its arguments alone.
pub trait Replay: Send + Sync {
    fn timeline(&self) -> &Timeline;

    /// How the game ends, or why it cannot.
    fn ending(&self) -> ResultBanner;

    /// A sentence on how long the game lasts, or on why it cannot be played.
    fn summary(&self) -> Sentence;

    fn scene(&self, position: Position, options: SceneOptions) -> Scene;

    fn log(&self, position: Position, window: LogWindow) -> LogPage;
}

/// Plays `game` through. After each round `go_on` is told the number of moves so far, and may stop it.
pub fn record(game: &Game, rules: Rules, go_on: &dyn Fn(Position) -> bool) -> Box<dyn Replay> {
    match game {
        Game::Play(scenario) => Box::new(play::PlayReplay::new(scenario, go_on)),
        Game::Battle(map) => Box::new(battle::BattleReplay::new(map, rules, go_on)),
    }
}

pub fn record_whole(game: &Game, rules: Rules) -> Box<dyn Replay> {
    record(game, rules, &|_| true)
}

/// Enough to draw round 0. That is all of a battle, since its board is fitted to wherever the armies go.
pub fn record_opening(game: &Game, rules: Rules) -> Box<dyn Replay> {
    record(game, rules, &|moves| {
        moves < MOVES_IN_AN_OPENING || game.kind() == Kind::Battle
    })
}

/// What a scene should include.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SceneOptions {
    pub selected: Option<usize>,
    pub trails: bool,
    pub every_digit: bool,
}

/// Some lines of the log: `length` of them, leaving out the `skip` latest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LogWindow {
    pub every_move: bool,
    /// Only the events that concern the object with this id.
    pub about: Option<usize>,
    pub skip: usize,
    pub length: usize,
}

#[derive(Default)]
pub struct LogPage {
    /// How many lines come before these. Of every move of one object, it is an estimate.
    pub earlier: usize,
    pub lines: Vec<LogLine>,
}

pub struct LogLine {
    /// The position just after the event.
    pub position: Position,
    pub round: usize,
    /// The id of whom it is about.
    pub subject: Option<usize>,
    /// The fullest wording first, and then briefer ones for a narrow log.
    pub wordings: Vec<Sentence>,
}
