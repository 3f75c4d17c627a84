//! One moment of a game as plain data, with no screen positions. The viewer and the GIF both draw it.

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
pub use panels::{Army, Chart, Forecast, Inspector, OrderOfPlay, PlainText, Roster, RosterLine};
pub(crate) use sentence::sentence;
pub use sentence::{Sentence, TextStyle};
pub use team::Team;

#[derive(Clone)]
pub struct Scene {
    pub board: Board,
    /// The ids that Tab goes through, in order.
    pub selectable: Vec<usize>,
    /// What has just happened, or at the end why the game ended so.
    pub story: Sentence,
    pub ending: Option<ResultBanner>,
    pub roster: Roster,
    /// That of the selection, or with none, of whoever matters most just now.
    pub inspector: Option<Inspector>,
    pub order: Option<OrderOfPlay>,
    pub plain_text: Option<PlainText>,
    /// What a lesson says of this very moment.
    pub lesson_caption: Option<Sentence>,
    pub second_game: Option<SecondGameScene>,
}

#[derive(Clone)]
pub struct ResultBanner {
    /// As the plain text names it.
    pub result: String,
    /// What decided it, in a few words.
    pub headline: String,
    pub winner: Option<Team>,
}

/// The game that stands beside this one.
#[derive(Clone)]
pub struct SecondGameScene {
    pub scene: Box<Scene>,
    /// What to write over the first board, and over this one.
    pub titles: [Sentence; 2],
    /// How the two differ.
    pub diagnosis: Sentence,
}

impl Scene {
    /// This one, and any that stands beside it.
    pub fn each(&self) -> impl Iterator<Item = &Self> {
        [self]
            .into_iter()
            .chain(self.second_game.as_ref().map(|other| &*other.scene))
    }
}
