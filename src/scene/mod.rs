//! One moment of a game as plain data, with no screen positions. The viewer and the GIF both draw it.

pub mod battle_event_words;
mod board;
mod glide;
mod overlap;
pub mod palette;
mod panels;
pub mod play_event_words;
mod sentence;
mod team;

pub use board::{
    Area, AttackArrow, Board, Ground, Health, Marker, MarkerKind, Path, PathKind, Piece,
};
pub use glide::{MAX_GLIDING_SPEED, between};
pub use overlap::{Overlaps, TokenBounds, Visibility};
pub use panels::{
    Army, Chart, Forecast, Inspector, OrderOfPlay, Panel, PlainText, Roster, RosterLine,
};
pub(crate) use sentence::sentence;
pub use sentence::{Sentence, TextStyle};
pub use team::Team;

/// Everything that is shown about one moment of a game.
#[derive(Clone)]
pub struct Scene {
    pub board: Board,
    /// The ids of the pieces that the Tab key selects, in order.
    pub selectable: Vec<usize>,
    /// The caption, which says what has just happened, or why the game ended.
    pub story: Sentence,
    pub ending: Option<ResultBanner>,
    pub roster: Roster,
    /// Details of the selected piece. With no selection, it describes the piece that acted last or
    /// has the ball.
    pub inspector: Option<Inspector>,
    pub order: Option<OrderOfPlay>,
    pub plain_text: Option<PlainText>,
    /// What a lesson or a puzzle shows beside the board, in place of the roster and the log.
    pub panels: Vec<Panel>,
    pub second_game: Option<SecondGameScene>,
}

/// The coloured bar that announces how a game ended.
#[derive(Clone)]
pub struct ResultBanner {
    /// The result, worded as in the `--plain` output.
    pub result: String,
    /// A few words on the event that decided the result.
    pub headline: String,
    pub winner: Option<Team>,
}

/// The scene of a second game that is shown beside the first for comparison.
#[derive(Clone)]
pub struct SecondGameScene {
    pub scene: Box<Scene>,
    /// The names of the first game and the second.
    pub names: [String; 2],
    /// The title above each board, which is its name and, once it has ended, its result.
    pub titles: [Sentence; 2],
    /// An explanation of how the two games differ.
    pub diagnosis: Sentence,
    /// How each of the two games ends. A picture withholds it until the end.
    pub outcomes: Option<Sentence>,
}

impl SecondGameScene {
    /// Returns all the text that is about both games.
    pub fn shared_text(&self) -> Sentence {
        self.diagnosis.clone().then(self.outcomes.clone())
    }
}

impl Scene {
    /// Returns this scene, followed by the second game's scene if there is one.
    pub fn each(&self) -> impl Iterator<Item = &Self> {
        [self]
            .into_iter()
            .chain(self.second_game.as_ref().map(|other| &*other.scene))
    }
}
