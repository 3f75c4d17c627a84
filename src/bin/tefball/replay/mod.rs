//! A finished game as the viewer sees it: any moment of it, as plain data.

mod battle;
mod play;
mod recording;
mod scene;
mod timeline;

pub use battle::{BattleReplay, battle_board, piece_of};
pub use play::{Digits, Names, PlayReplay, roster_line};
pub use scene::{
    Board, Chart, Ground, Health, Inspector, Marker, Path, PathKind, Piece, Roster, Row, Scene,
};
pub use timeline::{Position, Timeline, Weight};

use crate::keys::Scope;

/// How many rounds back a trail reaches.
const TRAIL_ROUNDS: usize = 20;

/// All that the viewer knows of a game. Each answer depends on its arguments alone.
pub trait Replay {
    fn terms(&self) -> &'static Terms;

    fn timeline(&self) -> &Timeline;

    /// Why the game cannot be played to an end, if it cannot.
    fn obstacle(&self) -> Option<&Obstacle> {
        None
    }

    /// The result, as the plain text names it.
    fn verdict(&self) -> String;

    /// A sentence on how long the game lasts.
    fn duration(&self) -> String;

    fn scene(&self, position: Position, lens: Lens) -> Scene;

    fn log(&self, position: Position, window: LogWindow) -> LogPage;
}

/// What a game calls things, and the keys that it adds.
pub struct Terms {
    pub game: &'static str,
    pub round: &'static str,
    pub keys: Scope,
    pub editor_keys: Scope,
    /// The symbols on its field, for the help screen.
    pub legend: &'static [(&'static str, &'static str)],
}

pub enum Obstacle {
    /// A legitimate test case, which opens and shows its reason.
    InvalidLineUp(String),
    /// A game that is refused, and that only the editor can bring about.
    PastLimit(String),
}

impl Obstacle {
    pub fn sentence(&self) -> String {
        let (Self::InvalidLineUp(reason) | Self::PastLimit(reason)) = self;
        let mut letters = reason.chars();
        letters
            .next()
            .map(|first| first.to_ascii_uppercase())
            .into_iter()
            .chain(letters)
            .chain(['.'])
            .collect()
    }
}

/// What to look for in a scene.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    pub selected: Option<usize>,
    pub trails: bool,
    pub every_digit: bool,
}

/// Some lines of the log: `length` of them, leaving out the `skip` latest.
#[derive(Clone, Copy)]
pub struct LogWindow {
    pub every_move: bool,
    pub skip: usize,
    pub length: usize,
}

pub struct LogPage {
    /// How many lines come before these.
    pub earlier: usize,
    pub lines: Vec<LogLine>,
}

pub struct LogLine {
    /// The position just after the event.
    pub position: Position,
    pub weight: Weight,
    pub text: String,
}
