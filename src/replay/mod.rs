//! A game played through, so that any moment of it can be had as a scene.

mod battle;
mod lesson;
mod model_game;
mod play;
mod printed;
mod recording;
mod setup_difference;
pub mod side_by_side;
mod speed;
pub mod throw_map;
mod timeline;

pub use battle::army_totals;
#[cfg(test)]
pub use battle::narration::log_wordings as battle_log_wordings;
pub use speed::Speed;
pub use timeline::{Importance, Position, Timeline};

use crate::cancel::Cancel;
use crate::game::Game;
use crate::game::lessons::Lesson;
use crate::scene::{Forecast, ResultBanner, Scene, Sentence};
use crate::sim::Rules;
use lesson::LessonReplay;
use side_by_side::{SecondGame, SideBySide};

/// All that the viewer knows of a game. Each answer depends on its arguments alone.
pub trait Replay: Send + Sync {
    fn timeline(&self) -> &Timeline;

    /// How the game ends, or why it cannot.
    fn ending(&self) -> ResultBanner;

    fn forecast(&self) -> &Forecast;

    /// The round whose plain text has the line with this number. It may be past the end.
    fn round_of_line(&self, line: usize) -> usize;

    fn scene(&self, position: Position, options: SceneOptions) -> Scene;

    fn log(&self, position: Position, window: LogWindow) -> LogPage;
}

/// Plays `game` through. `None` if it was cancelled.
pub fn record(game: &Game, rules: Rules, cancel: Cancel<'_>) -> Option<Box<dyn Replay>> {
    Some(match game {
        Game::Play(scenario) => Box::new(play::PlayReplay::new(scenario, cancel)?),
        Game::Battle(map) => Box::new(battle::BattleReplay::new(map, rules, cancel)?),
    })
}

pub fn record_whole(game: &Game, rules: Rules) -> Box<dyn Replay> {
    record(game, rules, Cancel::NEVER).expect("nothing cancels it")
}

/// All that the viewer shows: the game, any other beside it, and a lesson's captions.
pub fn record_with(
    game: &Game,
    rules: Rules,
    view_mode: &ViewMode,
    cancel: Cancel<'_>,
) -> Option<Box<dyn Replay>> {
    let replay = record(game, rules, cancel)?;
    Some(match view_mode {
        ViewMode::Alone => replay,
        ViewMode::Beside(other) => SideBySide::beside(replay, game, rules, Some(other)),
        ViewMode::Lesson(lesson) => Box::new(LessonReplay::new(
            SideBySide::beside(replay, game, rules, lesson::second_game(lesson).as_ref()),
            lesson,
        )),
    })
}

/// What is shown along with the open game.
#[derive(Clone, Default)]
pub enum ViewMode {
    #[default]
    Alone,
    Beside(SecondGame),
    Lesson(&'static Lesson),
}

/// What a scene should include.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SceneOptions {
    pub selected: Option<usize>,
    pub trails: bool,
    pub every_digit: bool,
    /// Whether the last move of a round is told as a move, in place of a summary of the round.
    pub by_move: bool,
    pub plain_text: bool,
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
