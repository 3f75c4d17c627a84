//! Wraps a replay so that a lesson's captions appear at the moves that they describe.

use super::side_by_side::{SecondGame, SecondGameSetup};
use super::{LogPage, LogWindow, Position, Replay, SceneOptions, Timeline};
use crate::game::lessons::Lesson;
use crate::scene::{Forecast, ResultBanner, Scene, Sentence, sentence};

pub struct LessonReplay {
    replay: Box<dyn Replay>,
    lesson: &'static Lesson,
    /// A copy of the replay's timeline, with a pause at each caption's position.
    timeline: Timeline,
}

pub fn second_game(lesson: &Lesson) -> Option<SecondGame> {
    let second = lesson.second.as_ref()?;
    Some(SecondGame::Game(SecondGameSetup {
        game: Some(second.game.game()),
        has_the_other_rules: false,
        titles: second.titles.clone(),
    }))
}

impl LessonReplay {
    pub fn new(replay: Box<dyn Replay>, lesson: &'static Lesson) -> Self {
        let mut timeline = replay.timeline().clone();
        let log = replay.log(
            timeline.end(),
            LogWindow {
                every_move: true,
                length: usize::MAX,
                ..LogWindow::default()
            },
        );
        let mut lines = log.lines.iter();
        let stop_of = |event: &str| match event {
            "start" => Some(0),
            "end" => Some(timeline.end()),
            _ => lines
                .find(|line| {
                    line.wordings[0]
                        .to_string()
                        .split_whitespace()
                        .collect::<Vec<_>>()
                        .join(" ")
                        .starts_with(event)
                })
                .map(|line| line.position),
        };
        let stops = lesson
            .captions
            .iter()
            .map(|caption| caption.at.as_str())
            .map_while(stop_of)
            .collect();
        timeline.stops = stops;
        Self {
            replay,
            lesson,
            timeline,
        }
    }
}

impl Replay for LessonReplay {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn ending(&self) -> ResultBanner {
        self.replay.ending()
    }

    fn forecast(&self) -> &Forecast {
        self.replay.forecast()
    }

    fn round_of_line(&self, line: usize) -> usize {
        self.replay.round_of_line(line)
    }

    fn scene(&self, position: Position, options: SceneOptions) -> Scene {
        let stop = self
            .timeline
            .stops
            .iter()
            .position(|&stop| stop == position);
        let mut scene = self.replay.scene(
            position,
            SceneOptions {
                by_move: options.by_move || stop.is_some(),
                ..options
            },
        );
        scene.lesson_caption = stop.map(|index| {
            let number = Sentence::muted(format!("{}/{} ", index + 1, self.lesson.captions.len()));
            sentence![number, Sentence::strong(&self.lesson.captions[index].says)]
        });
        scene
    }

    fn log(&self, position: Position, window: LogWindow) -> LogPage {
        self.replay.log(position, window)
    }
}
