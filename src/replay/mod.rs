//! Plays a game to its end in advance, so that the viewer can ask for a scene of any moment.

mod battle;
pub mod lesson;
mod model_game;
mod play;
mod printed;
pub mod puzzle;
mod recording;
mod setup_difference;
pub mod side_by_side;
mod speed;
pub mod throw_map;
mod timeline;

pub use battle::army_totals;
pub use speed::Speed;
pub use timeline::{Importance, Position, Timeline};

use std::sync::Arc;

use crate::cancel::Cancel;
use crate::game::Game;
use crate::game::lesson::Lesson;
use crate::game::puzzle::Puzzle;
use crate::scene::play_event_words::PlayerNames;
use crate::scene::{Forecast, ResultBanner, Scene, Sentence};
use crate::sim::Rules;
use side_by_side::{SecondGame, SideBySide};

/// The viewer's interface to a recorded game. A replay has no current position, so the same
/// arguments always give the same result.
pub trait Replay: Send + Sync {
    fn timeline(&self) -> &Timeline;

    /// Returns how the game ends, or why it cannot be finished.
    fn ending(&self) -> ResultBanner;

    fn forecast(&self) -> &Forecast;

    /// Returns the round that prints this line of the `--plain` output. A line past the end gives a
    /// round past the end.
    fn round_of_line(&self, line: usize) -> usize;

    fn scene(&self, position: Position, options: SceneOptions) -> Scene;

    fn log(&self, position: Position, window: LogWindow) -> LogPage;
}

/// Plays `game` to its end and records it. Returns `None` if it is cancelled.
pub fn record(game: &Game, rules: Rules, cancel: Cancel<'_>) -> Option<Box<dyn Replay>> {
    Some(match game {
        Game::Play(scenario) => Box::new(play::PlayReplay::new(
            scenario,
            PlayerNames::of(scenario),
            cancel,
        )?),
        Game::Battle(map) => Box::new(battle::BattleReplay::new(map, rules, cancel)?),
    })
}

pub fn record_whole(game: &Game, rules: Rules) -> Box<dyn Replay> {
    record(game, rules, Cancel::NEVER).expect("nothing cancels it")
}

/// Like [`record`], but also adds the second game that `view_mode` asks for.
pub fn record_with(
    game: &Game,
    rules: Rules,
    view_mode: &ViewMode,
    cancel: Cancel<'_>,
) -> Option<Box<dyn Replay>> {
    if let (Game::Play(scenario), ViewMode::Puzzle(puzzle)) = (game, view_mode) {
        return Some(Box::new(puzzle::record_play(puzzle, scenario, cancel)?));
    }
    let replay = record(game, rules, cancel)?;
    Some(match view_mode {
        ViewMode::Alone | ViewMode::Puzzle(_) => replay,
        ViewMode::Beside(other) => SideBySide::beside(replay, game, rules, Some(other)),
        ViewMode::Lesson(lesson) => {
            SideBySide::beside(replay, game, rules, lesson::second_game(lesson).as_ref())
        }
    })
}

/// What is shown along with the open game.
#[derive(Clone, Default)]
pub enum ViewMode {
    #[default]
    Alone,
    Beside(SecondGame),
    Lesson(Arc<Lesson>),
    /// The game is a set-up of this puzzle.
    Puzzle(Arc<Puzzle>),
}

/// What a scene should include.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SceneOptions {
    pub selected: Option<usize>,
    pub trails: bool,
    pub every_digit: bool,
    /// At the end of a round, whether to describe its last move in place of summarising the round.
    pub by_move: bool,
    pub plain_text: bool,
}

/// Selects a page of the log: the last `length` lines that remain after dropping the `skip` most
/// recent.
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
    /// The number of log lines before this page. It is an estimate when the log shows every move of
    /// one piece.
    pub earlier: usize,
    pub lines: Vec<LogLine>,
}

pub struct LogLine {
    /// The position just after the event.
    pub position: Position,
    pub round: usize,
    /// The id of the piece that acted.
    pub subject: Option<usize>,
    /// The fullest wording first, and then briefer ones for a narrow log.
    pub wordings: Vec<Sentence>,
}
