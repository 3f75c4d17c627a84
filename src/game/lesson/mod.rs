//! Lessons. A lesson is a small game with captions, some of which first ask the user a question.

pub mod bundled;
pub mod file;
mod moves;
mod question;

pub use moves::Move;
pub use question::{Answer, Question, QuestionKind};

use super::{Game, Moment};
use crate::sim::Rules;

#[derive(Debug, PartialEq)]
pub struct Lesson {
    pub name: String,
    /// The key under which the user's progress is saved: the name of a built-in lesson, or the full
    /// path of a lesson file.
    pub key: String,
    pub title: String,
    /// The game that the captions and questions are about. A battle has the default rules.
    pub game: Game,
    /// Every move of `game`.
    pub moves: Vec<Move>,
    pub second: Option<SecondLessonGame>,
    /// The captions in the order of the game. There is at least one.
    pub captions: Vec<Caption>,
}

/// A game that is shown beside the lesson's own.
#[derive(Debug, PartialEq)]
pub struct SecondLessonGame {
    pub game: Game,
    pub rules: Rules,
    /// The titles above the first board and the second.
    pub titles: [String; 2],
}

#[derive(Debug, PartialEq)]
pub struct Caption {
    pub at: Moment,
    pub says: String,
    pub panel: PanelKind,
    /// What is asked before the game reaches `at`.
    pub question: Option<Question>,
}

/// What a lesson shows beside the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PanelKind {
    /// Each player's position, speed and points. In a battle, the armies.
    Players,
    /// The list of players with their Java classes, and the method that each call runs.
    Classes,
    /// The plain text of the round.
    Text,
    /// What debug mode prints during the turn.
    Debug,
}

/// A place at which a lesson stops: either a caption, or the question that comes before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// An index into the lesson's captions.
    pub caption: usize,
    pub is_question: bool,
    pub at: Moment,
}

impl Lesson {
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step> {
        self.captions
            .iter()
            .enumerate()
            .flat_map(|(index, caption)| {
                let step = |is_question, at| Step {
                    caption: index,
                    is_question,
                    at,
                };
                let question = caption
                    .question
                    .as_ref()
                    .map(|question| step(true, question.asked_at));
                question.into_iter().chain([step(false, caption.at)])
            })
    }

    /// Counts the questions of the first `captions` captions.
    pub fn questions_among(&self, captions: usize) -> usize {
        let among = self.captions.iter().take(captions);
        among.filter(|caption| caption.question.is_some()).count()
    }

    pub fn question_count(&self) -> usize {
        self.questions_among(self.captions.len())
    }
}
