//! The built-in lessons. A lesson is a tiny game with captions, or two games that differ in one
//! detail.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::Game;
use crate::input;

pub static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/assets/lessons.json"
    )))
    .expect("a test reads them")
});

#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub name: String,
    pub title: String,
    pub game: LessonGame,
    pub second: Option<SecondLessonGame>,
    pub captions: Vec<LessonCaption>,
}

/// A lesson's game as JSON: either a scenario object, or a list of the rows of a map.
#[derive(Debug, Deserialize, PartialEq)]
pub struct LessonGame(Value);

#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct SecondLessonGame {
    pub titles: [String; 2],
    pub game: LessonGame,
}

#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct LessonCaption {
    /// When the caption appears. It is `start`, `end`, or the first words of a line in the full log
    /// of moves. The first matching line after the previous caption is used.
    pub at: String,
    pub says: String,
}

impl LessonGame {
    /// Returns the game as the text of a scenario file or a map file.
    pub fn text(&self) -> String {
        match &self.0 {
            Value::Array(rows) => rows
                .iter()
                .filter_map(Value::as_str)
                .map(|row| format!("{row}\n"))
                .collect(),
            scenario => scenario.to_string(),
        }
    }

    pub fn game(&self) -> Game {
        let entry = input::load("lesson".as_ref(), self.text().as_bytes())
            .ok()
            .and_then(|mut contents| contents.games.pop());
        Game::from_setup(
            entry
                .and_then(|entry| entry.setup.ok())
                .expect("a test reads every lesson"),
        )
    }
}

impl Lesson {
    pub fn next(&self) -> Option<&'static Self> {
        ALL.iter()
            .skip_while(|lesson| lesson.name != self.name)
            .nth(1)
    }
}
