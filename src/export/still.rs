//! Chooses what a picture shows of a game or a lesson.

use crate::game::Kind;
use crate::game::lesson::{Lesson, Step};
use crate::replay::lesson::{self, LessonWords};
use crate::replay::{Position, Replay, SceneOptions};
use crate::scene::Scene;

/// One moment, ready to be painted.
pub struct Still {
    pub scene: Scene,
    /// Words such as `Round 4/7, move 2 of 5`.
    pub counter: String,
}

/// The game from which stills are taken.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub replay: &'a dyn Replay,
    pub kind: Kind,
}

impl Subject<'_> {
    /// `by_move` asks for the last move to be described, even at the end of a round.
    pub fn still(self, position: Position, by_move: bool) -> Still {
        let options = SceneOptions {
            trails: true,
            by_move,
            ..SceneOptions::default()
        };
        self.still_of(self.replay.scene(position, options), position, false)
    }

    /// Returns the still of a lesson on its way to `step`. Once it is there, the still has the step's words.
    pub fn lesson_still(self, lesson: &Lesson, step: Step, position: Position) -> Still {
        let caption = &lesson.captions[step.caption];
        let has_arrived = position == self.replay.timeline().position_of(step.at);
        let text = match &caption.question {
            _ if !has_arrived => None,
            Some(question) if step.is_question => Some(question.wording.clone()),
            _ => Some(caption.says.as_str().into()),
        };
        let is_asking = has_arrived && step.is_question;
        let shows_its_panel = has_arrived && !is_asking;
        let words = LessonWords {
            caption: step.caption.saturating_sub(usize::from(!shows_its_panel)),
            text,
            is_asking,
        };
        let options = SceneOptions {
            trails: true,
            ..SceneOptions::default()
        };
        self.still_of(
            lesson::scene(lesson, self.replay, position, options, words),
            position,
            is_asking,
        )
    }

    /// Adds the counter to a scene. A picture of two games says how they end only once they have.
    pub fn still_of(self, mut scene: Scene, position: Position, hides_length: bool) -> Still {
        let timeline = self.replay.timeline();
        let mut counter = format!("{} {}", self.kind.round(), timeline.round_of(position));
        if !hides_length {
            counter += &format!("/{}", timeline.rounds());
        }
        if let Some((played, all)) = timeline.mid_round(position) {
            counter += &format!(", move {played} of {all}");
        }
        if let Some(second) = &mut scene.second_game
            && position < timeline.end()
        {
            second.outcomes = None;
        }
        Still { scene, counter }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::Cancel;
    use crate::game::lesson::bundled;
    use crate::replay::{ViewMode, record_with};
    use crate::sim::Rules;

    #[test]
    fn a_still_has_its_move_and_keeps_the_outcomes_of_two_games_for_the_end() {
        let lesson = bundled::named("order-sack").unwrap();
        let view_mode = ViewMode::Beside(lesson::second_game(&lesson).unwrap());
        let replay =
            record_with(&lesson.game, Rules::default(), &view_mode, Cancel::NEVER).unwrap();
        let subject = Subject {
            replay: &*replay,
            kind: Kind::Play,
        };
        let shared_text = |position| {
            subject
                .still(position, false)
                .scene
                .second_game
                .unwrap()
                .shared_text()
                .to_string()
        };
        assert!(
            !shared_text(0).contains("SACK")
                && shared_text(replay.timeline().end()).contains("SACK")
        );

        let Still { scene, counter } = subject.still(1, true);
        assert_eq!(counter, "Round 1/2, move 1 of 2");
        assert!(
            scene
                .story
                .to_string()
                .starts_with("players[0].performMove()")
        );
        assert_eq!(scene.order.unwrap().acted, 1);
    }
}
