//! The screen for a lesson: the viewer, which stops at each caption and each question.

use std::rc::Rc;
use std::sync::Arc;

use super::{ScreenRequest, Shared, ViewerScreen};
use crate::app::keys::{Command, Scope, Seek};
use crate::app::{Document, Gesture, Viewport};
use crate::files::Origin;
use crate::game::lesson::{Answer, Caption, Lesson, Question, QuestionKind, Step, bundled};
use crate::game::progress::ProgressChange;
use crate::game::puzzle;
use crate::replay::lesson::{self, LessonWords};
use crate::replay::{Position, Timeline};
use crate::scene::{Scene, Sentence, sentence};
use crate::sim::Cell;

pub struct LessonScreen {
    pub lesson: Arc<Lesson>,
    pub viewer: ViewerScreen,
    /// The caption or question that is on the screen. It is `None` at a move that has neither.
    shown: Option<Step>,
    /// The position for which `shown` was chosen.
    shown_at: Position,
    /// The answer that the arrow keys have reached, while a question is shown.
    pub cursor: Answer,
    /// For each caption, the user's reply to its question. A question with a reply is not asked again.
    replies: Vec<Option<Reply>>,
}

#[derive(Clone)]
struct Reply {
    /// It is `None` if the question was skipped.
    guess: Option<Answer>,
    feedback: Sentence,
}

impl LessonScreen {
    pub fn new(lesson: Arc<Lesson>, viewer: ViewerScreen, timeline: &Timeline) -> Self {
        let mut screen = Self {
            replies: vec![None; lesson.captions.len()],
            shown: None,
            shown_at: viewer.playback.position(),
            cursor: Answer::Number(0),
            lesson,
            viewer,
        };
        screen.show(screen.steps_here(timeline).first().copied());
        screen
    }

    /// Returns the steps at which the lesson will still stop, each with its position.
    fn open_steps(&self, timeline: &Timeline) -> impl DoubleEndedIterator<Item = (Step, Position)> {
        let is_open = |step: &Step| !step.is_question || self.replies[step.caption].is_none();
        self.lesson
            .steps()
            .filter(is_open)
            .map(|step| (step, timeline.position_of(step.at)))
    }

    fn steps_here(&self, timeline: &Timeline) -> Vec<Step> {
        let steps = self.open_steps(timeline);
        let here = steps.filter(|&(_, position)| position == self.viewer.playback.position());
        here.map(|(step, _)| step).collect()
    }

    /// Returns the step after (1) or before (-1) the one on the screen, if it is at the same position.
    fn neighbour_here(&self, offset: isize, timeline: &Timeline) -> Option<Step> {
        let here = self.steps_here(timeline);
        let index = here.iter().position(|&step| Some(step) == self.shown)?;
        here.get(index.checked_add_signed(offset)?).copied()
    }

    fn show(&mut self, step: Option<Step>) {
        self.shown = step;
        let Some(question) = self.question() else {
            return;
        };
        self.cursor = match (question.choices.first(), &question.subject) {
            (Some(&first), _) => first,
            (None, Some(made)) if question.kind != QuestionKind::Next => {
                Answer::Cell(made.from.cell())
            }
            _ => Answer::Cell(Cell::default()),
        };
    }

    /// After the file has been reloaded, jumps to the step that corresponds to `old`.
    pub fn resume_at(&mut self, old: Step, timeline: &Timeline) {
        let caption = old.caption.min(self.lesson.captions.len() - 1);
        let is_like_it =
            |step: &Step| step.caption == caption && (old.is_question || !step.is_question);
        let step = self.lesson.steps().find(is_like_it);
        self.shown_at = step.map_or(0, |step| timeline.position_of(step.at));
        self.viewer.playback.go_to(self.shown_at, timeline);
        self.show(step);
    }

    /// Returns the step on the screen, or else the next one that the game will reach.
    pub fn current_step(&self, timeline: &Timeline) -> Step {
        let is_ahead = |step: &Step| {
            !step.is_question && timeline.position_of(step.at) >= self.viewer.playback.position()
        };
        let steps = || self.lesson.steps();
        let step = self
            .shown
            .or(steps().find(is_ahead))
            .or(steps().next_back());
        step.expect("a lesson has a caption")
    }

    /// Returns the question that is waiting for an answer.
    pub fn question(&self) -> Option<&Question> {
        let step = self.shown.filter(|step| step.is_question)?;
        self.lesson.captions[step.caption].question.as_ref()
    }

    /// Returns words such as "question 1 of 2", while one is being asked.
    pub fn question_number(&self) -> Option<String> {
        let number = self
            .lesson
            .questions_among(self.shown.filter(|step| step.is_question)?.caption + 1);
        Some(format!(
            "question {number} of {}",
            self.lesson.question_count()
        ))
    }

    /// Whether the length of the game must be hidden, because it could answer a question.
    pub fn hides_length(&self, timeline: &Timeline) -> bool {
        let is_about_length = |(step, position): (Step, Position)| {
            let question = self.lesson.captions[step.caption].question.as_ref();
            step.is_question
                && position >= self.viewer.playback.position()
                && question.is_some_and(|question| question.kind.is_about_length())
        };
        self.question().is_some() || self.open_steps(timeline).any(is_about_length)
    }

    pub fn scopes(&self, document: &Document) -> Vec<Scope> {
        match self.question() {
            Some(_) => vec![
                Scope::LessonQuestion,
                Scope::Board,
                Scope::Commands,
                Scope::OutsideEditor,
            ],
            None => ViewerScreen::scopes(document),
        }
    }

    pub fn command(
        &mut self,
        command: Command,
        viewport: Viewport,
        shared: &mut Shared,
    ) -> Option<ScreenRequest> {
        let timeline = shared.document.timeline();
        let [previous, next] = [-1, 1].map(|offset| self.neighbour_here(offset, timeline));
        let is_over = self.viewer.playback.position() == timeline.end();
        // Captions belong to single moves, so stepping by whole rounds would skip them.
        let command = match command {
            Command::Seek(Seek::NextRound) => Command::Seek(Seek::NextMove),
            Command::Seek(Seek::PreviousRound) => Command::Seek(Seek::PreviousMove),
            other => other,
        };
        match command {
            Command::Cursor(columns, rows) => self.move_cursor(columns, rows),
            Command::Accept => self.reply(Some(self.cursor), timeline),
            Command::SkipQuestion => self.reply(None, timeline),
            Command::PlayOrPause | Command::Seek(Seek::NextMove) if next.is_some() => {
                self.show(next)
            }
            Command::Seek(Seek::PreviousMove) if previous.is_some() => self.show(previous),
            Command::PlayOrPause if is_over => return Some(self.what_follows()),
            Command::Seek(Seek::Start) => {
                *self = Self::new(self.lesson.clone(), ViewerScreen::default(), timeline)
            }
            Command::Back if !self.viewer.can_deselect() => {
                return Some(ScreenRequest::ShowGameList);
            }
            _ => return self.viewer.command(command, viewport, shared),
        }
        None
    }

    fn move_cursor(&mut self, columns: i8, rows: i8) {
        let Some(Question { choices, .. }) = self.question() else {
            return;
        };
        let moved = |from: usize, by: i8, count: usize| {
            from.saturating_add_signed(by.into()).min(count - 1)
        };
        self.cursor = match self.cursor {
            Answer::Cell(cell) => {
                let size = self.lesson.game.size();
                Answer::Cell(Cell::new(
                    moved(cell.column, columns, size.0),
                    moved(cell.row, rows, size.1),
                ))
            }
            chosen => {
                let index = choices.iter().position(|&choice| choice == chosen);
                choices[moved(index.unwrap_or(0), columns + rows, choices.len())]
            }
        };
    }

    /// Records the user's answer, or that there is none, and plays on to the question's caption.
    pub fn reply(&mut self, guess: Option<Answer>, timeline: &Timeline) {
        let Some(Step { caption, .. }) = self.shown.filter(|step| step.is_question) else {
            return;
        };
        let next = self.neighbour_here(1, timeline);
        let feedback = lesson::feedback(&self.lesson, caption, guess);
        self.replies[caption] = Some(Reply { guess, feedback });
        self.show(next);
        if next.is_none() {
            self.viewer.playback.play();
        }
    }

    /// A click answers a question about a cell. Between questions it selects, as in the viewer.
    pub fn point(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        piece: Option<usize>,
        timeline: &Timeline,
    ) {
        let (columns, rows) = self.lesson.game.size();
        match self.question() {
            None => self.viewer.point(gesture, piece),
            Some(question) => {
                let is_on_the_field = cell.column < columns && cell.row < rows;
                if gesture == Gesture::Press && question.choices.is_empty() && is_on_the_field {
                    self.reply(Some(Answer::Cell(cell)), timeline);
                }
            }
        }
    }

    /// After a built-in lesson comes the next, and after the last comes the first puzzle.
    fn what_follows(&self) -> ScreenRequest {
        match bundled::index_of(&self.lesson).map(|index| bundled::ALL.get(index + 1)) {
            Some(Some(next)) => ScreenRequest::Open(Origin::Lesson(next.clone())),
            Some(None) => ScreenRequest::Open(Origin::Puzzle(puzzle::bundled::ALL[0].clone())),
            None => ScreenRequest::ShowGameList,
        }
    }

    /// Chooses what to show if the game has moved, and records the lesson as done at its last caption.
    pub fn follow_playback(&mut self, shared: &mut Shared) {
        let timeline = shared.document.timeline();
        let position = self.viewer.playback.position();
        if position != self.shown_at {
            let here = self.steps_here(timeline);
            let step = if position > self.shown_at {
                here.first()
            } else {
                here.last()
            };
            self.shown_at = position;
            self.show(step.copied());
        }
        let stop = self
            .open_steps(timeline)
            .map(|(_, stop)| stop)
            .find(|&stop| stop > position);
        self.viewer.playback.stop = stop;
        if self.question().is_some() {
            self.viewer.playback.pause();
        }
        if self.shown == self.lesson.steps().next_back()
            && !shared.progress.current.is_done(&self.lesson)
        {
            shared.save_progress(ProgressChange::LessonDone(self.lesson.clone()));
        }
    }

    fn closing_words(&self) -> Sentence {
        let is_right = |(caption, reply): &(&Caption, &Option<Reply>)| {
            caption
                .question
                .as_ref()
                .zip(reply.as_ref())
                .is_some_and(|(question, reply)| reply.guess == Some(question.answer))
        };
        let right = self
            .lesson
            .captions
            .iter()
            .zip(&self.replies)
            .filter(is_right)
            .count();
        Sentence::muted(match self.lesson.question_count() {
            0 => "\nLesson done.".into(),
            all => format!("\nLesson done, with {right} of {all} right."),
        })
    }

    pub fn scene(&self, shared: &Shared) -> Rc<Scene> {
        let (replay, preferences) = (&*shared.document.replay_cache().replay, shared.preferences);
        let position = self.viewer.playback.position();
        let index = self.current_step(replay.timeline()).caption;
        let caption = &self.lesson.captions[index];
        // From a question until its caption, the question and the user's guess stay on the screen.
        let question = caption.question.as_ref().filter(|question| {
            let [asked, answered] =
                [question.asked_at, caption.at].map(|at| replay.timeline().position_of(at));
            (asked..=answered).contains(&position)
        });
        let reply = question.and(self.replies[index].as_ref());
        let text = match (self.shown, question) {
            (Some(step), _) if !step.is_question => {
                let number =
                    Sentence::muted(format!("{}/{} ", index + 1, self.lesson.captions.len()));
                let feedback = reply.map(|reply| reply.feedback.clone().then("\n"));
                let closing =
                    (index + 1 == self.lesson.captions.len()).then(|| self.closing_words());
                Some(sentence![
                    feedback,
                    number,
                    Sentence::strong(&caption.says),
                    closing
                ])
            }
            (_, Some(question))
                if self.shown.is_some() || self.viewer.playback.progress().is_some() =>
            {
                Some(question.wording.clone())
            }
            _ => None,
        };
        let is_asking = self.question().is_some();
        // A caption's own panel could answer its question, so the one before it stays until then.
        let has_arrived = self.shown.is_some() && !is_asking;
        let words = LessonWords {
            caption: if has_arrived {
                index
            } else {
                index.saturating_sub(1)
            },
            text,
            is_asking,
        };
        let mut scene = lesson::scene(
            &self.lesson,
            replay,
            position,
            self.viewer.options(preferences),
            words,
        );
        let guess = if is_asking {
            Some(self.cursor)
        } else {
            reply.and_then(|reply| reply.guess)
        };
        if let Some(Answer::Cell(cell)) = guess {
            scene.board.guess = Some(cell);
            scene.board.focus = cell;
            // Differences are drawn with the same brackets.
            scene.board.differences.clear();
            if let Some(second) = &mut scene.second_game {
                second.scene.board.differences.clear();
            }
        }
        if self.viewer.wants_own_panels(preferences) {
            scene.panels.clear();
        }
        Rc::new(scene)
    }
}
