//! Builds the scenes of a lesson, for the viewer and for pictures.

mod feedback;
mod panels;

pub use feedback::feedback;

use super::side_by_side::{SecondGame, SecondGameSetup};
use super::{Position, Replay, SceneOptions};
use crate::game::lesson::{Lesson, PanelKind};
use crate::scene::{Scene, Sentence};
use crate::sim::Rules;

pub fn second_game(lesson: &Lesson) -> Option<SecondGame> {
    let second = lesson.second.as_ref()?;
    Some(SecondGame::Game(SecondGameSetup {
        game: Some(second.game.clone()),
        has_the_other_rules: second.rules != Rules::default(),
        titles: second.titles.clone(),
    }))
}

/// What a lesson adds to the scene of its game.
pub struct LessonWords {
    /// The index of the caption whose panel is shown.
    pub caption: usize,
    /// The text under the boards. With `None`, the game's own sentence stays.
    pub text: Option<Sentence>,
    /// Whether the user is being asked a question, which nothing on the screen may answer.
    pub is_asking: bool,
}

/// Returns the scene at `position`, with one text for both boards if the lesson has two.
pub fn scene(
    lesson: &Lesson,
    replay: &dyn Replay,
    position: Position,
    options: SceneOptions,
    words: LessonWords,
) -> Scene {
    let panel_kind = lesson.captions[words.caption].panel;
    let mut scene = replay.scene(
        position,
        SceneOptions {
            by_move: true,
            plain_text: options.plain_text || panel_kind == PanelKind::Text,
            ..options
        },
    );
    let moves_so_far = lesson
        .moves
        .partition_point(|made| replay.timeline().position_of(made.at) <= position);
    scene.panels = panels::of(panel_kind, lesson, &scene, &lesson.moves[..moves_so_far]);
    if !options.plain_text {
        scene.plain_text = None;
    }
    if words.is_asking {
        scene.order = None;
        scene.ending = None;
    }
    if let Some(text) = words.text {
        scene.story = text;
    }
    if let Some(second) = &mut scene.second_game {
        second.diagnosis = std::mem::take(&mut scene.story);
        second.outcomes = None;
        second.scene.story = Sentence::default();
        // One order of play under two boards would seem to be about both.
        scene.order = None;
        second.scene.order = None;
        if words.is_asking {
            second.scene.ending = None;
            second.titles = second.names.clone().map(Sentence::strong);
        }
    }
    scene
}
