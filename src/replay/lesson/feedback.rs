//! Tells the user whether a guess was right, and which known mistake would explain a wrong one.

use itertools::Itertools;

use crate::game::lesson::{Answer, Lesson, Move, Question, QuestionKind};
use crate::game::{Game, GameEnd, Moment};
use crate::judge::mistakes::{self, Category, Mistake, SteppedModel};
use crate::judge::transcript::PrintedEnding;
use crate::scene::{Sentence, Team, TextStyle, sentence};
use crate::sim::Rules;

/// A game with a mistake may never end, so it is given only this many rounds more than the right one.
const MAX_EXTRA_ROUNDS: usize = 20;

/// Returns the sentence that goes before the caption with this index, which must have a question.
/// `guess` is `None` if the user skipped it.
pub fn feedback(lesson: &Lesson, caption: usize, guess: Option<Answer>) -> Sentence {
    let Some(question) = &lesson.captions[caption].question else {
        return Sentence::default();
    };
    let answer = question.answer.words(&lesson.game);
    let Some(guess) = guess else {
        return sentence!["The answer is ", answer, "."];
    };
    if guess == question.answer {
        return sentence![Sentence::strong("✓ Right: "), answer, "."];
    }
    let asked = Asked {
        lesson,
        question,
        at: lesson.captions[caption].at,
    };
    let rule = asked.mistake_behind(guess).map(|mistake| {
        format!(
            " Programs with this mistake agree with you: {} {}",
            mistake.what(),
            mistake.rule()
        )
        .into()
    });
    sentence![
        Sentence::toned(TextStyle::Alarm, "✗ You said "),
        guess.words(&lesson.game),
        ", but it is ",
        answer,
        ".",
        rule
    ]
}

struct Asked<'a> {
    lesson: &'a Lesson,
    question: &'a Question,
    /// The moment of the question's caption.
    at: Moment,
}

impl Asked<'_> {
    /// Many mistakes may give one answer, such as "an incompletion". So this prefers those that the
    /// lesson teaches, and then the common ones. It names none if that still leaves a wide choice.
    fn mistake_behind(&self, guess: Answer) -> Option<Mistake> {
        const MAX_EQUALS: usize = 3;
        let fitting = Mistake::of(self.lesson.game.kind()).filter(|&mistake| {
            self.fits_what_was_seen(mistake) && self.answer_with(mistake) == Some(guess)
        });
        let is_taught = |mistake: &Mistake| mistake.lesson() == Some(&self.lesson.key);
        let best = fitting
            .min_set_by_key(|mistake| (!is_taught(mistake), mistake.category() == Category::Rare));
        best.first()
            .copied()
            .filter(|first| is_taught(first) || best.len() <= MAX_EQUALS)
    }

    /// Whether the mistake leaves every mover in the right cell in the rounds before the question. If
    /// not, the user has seen that the game does not go that way, and so cannot have believed it.
    fn fits_what_was_seen(&self, mistake: Mistake) -> bool {
        let game = &self.lesson.game;
        if !mistake.applies_to(game) {
            return false;
        }
        let mut model = SteppedModel::new(game, mistake, Rules::default());
        let rounds = self
            .lesson
            .moves
            .chunk_by(|one, other| one.at.round == other.at.round);
        let mut seen = rounds.take(self.question.asked_at.round.saturating_sub(1));
        seen.all(|moves| {
            let is_going_on = play_on(&mut model).is_some();
            let pieces = model.pieces();
            let is_right = |made: &Move| {
                pieces
                    .iter()
                    .all(|piece| piece.id != made.id || piece.cell == Some(made.to))
            };
            is_going_on && moves.iter().all(is_right)
        })
    }

    /// Returns what someone with this mistake in mind would answer, if the model can tell.
    fn answer_with(&self, mistake: Mistake) -> Option<Answer> {
        let game = &self.lesson.game;
        let most_rounds =
            self.lesson.moves.last().map_or(0, |last| last.at.round) + MAX_EXTRA_ROUNDS;
        let mut model = mistakes::model_of(game, mistake, Rules::default())?;
        let mut printed = || mistakes::trace_of(model.as_mut(), most_rounds);
        let made = self.question.subject.as_ref();
        match self.question.kind {
            QuestionKind::Cell => cell_with(game, mistake, made?),
            QuestionKind::Result => Some(Answer::Ending(match printed().ending()? {
                PrintedEnding::Result(result) => Some(GameEnd::Play(result)),
                PrintedEnding::Outcome(outcome) => Some(GameEnd::Battle(outcome)),
                PrintedEnding::InvalidLineUp => None,
            })),
            QuestionKind::Round if self.at == Moment::END => {
                first_round_with(game, mistake, most_rounds, |model| model.ending().is_some())
            }
            QuestionKind::Round if made?.is_throw => {
                first_round_with(game, mistake, most_rounds, |model| {
                    model
                        .pieces()
                        .iter()
                        .any(|piece| piece.glyph == Team::Ball.glyph())
                })
            }
            QuestionKind::Letter => printed()
                .frames
                .get(made?.at.round)?
                .glyph_at(made?.to)
                .map(Answer::Letter),
            QuestionKind::Columns => Some(Answer::Number(printed().frames.first()?.size().0)),
            QuestionKind::Fields => Some(Answer::Number(printed().frames.len())),
            // The course leaves a battle's order and targets open, so no mistake is about those.
            QuestionKind::Next | QuestionKind::Target | QuestionKind::Round => None,
        }
    }
}

/// Returns the mover's cell after its move. It is `None` if the mistake would have taken the mover
/// somewhere else before this round, since the user has seen that it is not there.
fn cell_with(game: &Game, mistake: Mistake, made: &Move) -> Option<Answer> {
    let mut model = SteppedModel::new(game, mistake, Rules::default());
    let mover = |model: &SteppedModel| model.pieces().into_iter().find(|piece| piece.id == made.id);
    for _ in 1..made.at.round {
        play_on(&mut model)?;
    }
    if mover(&model)?.point != made.from {
        return None;
    }
    play_on(&mut model)?;
    mover(&model)?.cell.map(Answer::Cell)
}

fn first_round_with(
    game: &Game,
    mistake: Mistake,
    most_rounds: usize,
    is_found: impl Fn(&SteppedModel) -> bool,
) -> Option<Answer> {
    let mut model = SteppedModel::new(game, mistake, Rules::default());
    for round in 1..=most_rounds {
        play_on(&mut model)?;
        if is_found(&model) {
            return Some(Answer::Number(round));
        }
    }
    None
}

/// Plays one more round. Returns `None` if the game has ended.
fn play_on(model: &mut SteppedModel) -> Option<()> {
    model.ending().is_none().then(|| _ = model.play_round())
}
