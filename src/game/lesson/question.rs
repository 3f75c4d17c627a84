//! The questions of a lesson. Their wording, choices and right answer all come from playing the game.

use itertools::Itertools;

use super::moves::{Move, PlayedGame};
use crate::game::{Game, GameEnd, Kind, Moment, field_of};
use crate::input::Scenario;
use crate::scene::play_event_words::PlayerNames;
use crate::scene::{Sentence, Team, battle_event_words, sentence};
use crate::sim::{Cell, Outcome};

/// A list of numbers has this many, or a multiple of it, so that its length does not reveal the answer.
const NUMBERS_IN_A_LIST: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuestionKind {
    /// Where the mover ends up.
    Cell,
    /// Who moves.
    Next,
    /// Whom the mover attacks.
    Target,
    /// Which letter the plain text has in the mover's cell after the round.
    Letter,
    /// How the game ends.
    Result,
    /// In which round the caption's moment comes.
    Round,
    /// How many columns the plain text's field has.
    Columns,
    /// How many times the field is printed.
    Fields,
}

impl QuestionKind {
    /// Each kind, with its name in a lesson file.
    pub const NAMED: [(&str, Self); 8] = [
        ("cell", Self::Cell),
        ("next", Self::Next),
        ("target", Self::Target),
        ("letter", Self::Letter),
        ("result", Self::Result),
        ("round", Self::Round),
        ("columns", Self::Columns),
        ("fields", Self::Fields),
    ];

    /// Whether the answer can be read from the round counter or the timeline.
    pub fn is_about_length(self) -> bool {
        matches!(self, Self::Round | Self::Fields)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Cell(Cell),
    /// The id of a player or of the ball.
    Piece(usize),
    /// It is `None` for "the line-up is invalid".
    Ending(Option<GameEnd>),
    Number(usize),
    Letter(char),
}

#[derive(Debug, PartialEq)]
pub struct Question {
    pub kind: QuestionKind,
    pub asked_at: Moment,
    pub wording: Sentence,
    /// The move that it is about. It is `None` if the game has no moves.
    pub subject: Option<Move>,
    pub answer: Answer,
    /// The list to answer from. It is empty if the answer is a cell of the board.
    pub choices: Vec<Answer>,
}

/// The parts of a question that depend on its kind: its wording, its answer and its choices.
type Parts = (Sentence, Answer, Vec<Answer>);

impl Question {
    /// Builds the question of the caption at the moment `at`, which the lesson file calls `at_words`.
    /// It is asked just before that move. The error says why this question cannot be asked there.
    pub(super) fn new(
        kind: QuestionKind,
        game: &Game,
        played: &PlayedGame,
        at: Moment,
        at_words: &str,
    ) -> Result<Self, &'static str> {
        let subject = match at {
            Moment::START => played.moves.first(),
            Moment::END => played.moves.last(),
            _ => played.moves.iter().find(|made| made.at == at),
        };
        let made = || subject.ok_or("this question is about a move, and the game has none");
        let play = || {
            game.scenario()
                .ok_or("this question is only for a play of Tefball")
        };
        let (wording, answer, choices) = match kind {
            QuestionKind::Cell => cell(game.kind(), made()?),
            QuestionKind::Next => next(game, made()?),
            QuestionKind::Target => target(made()?)?,
            QuestionKind::Letter => letter(play()?, made()?, played)?,
            QuestionKind::Result => result(game.kind(), played),
            QuestionKind::Round => {
                let round = game.kind().round().to_lowercase();
                let wording = match at {
                    Moment::START => {
                        return Err("the start is in no round; ask this at a move, or at `end`");
                    }
                    Moment::END => format!("In which {round} does the game end?"),
                    _ => format!("In which {round} does this happen: {at_words}?"),
                };
                number(&wording, made()?.at.round)
            }
            QuestionKind::Columns => {
                play()?;
                number(
                    "How many columns does the printed field have?",
                    game.size().0,
                )
            }
            QuestionKind::Fields => {
                play()?;
                number(
                    "How many times is the field printed in the whole play?",
                    made().map(|_| played.rounds())?,
                )
            }
        };
        Ok(Self {
            kind,
            asked_at: subject.map_or(Moment::START, Move::moment_before),
            wording,
            subject: subject.cloned(),
            answer,
            choices,
        })
    }
}

fn cell(kind: Kind, made: &Move) -> Parts {
    let cell = match kind {
        Kind::Play => "cell",
        Kind::Battle => "square",
    };
    let wording = sentence![
        made.name.clone(),
        format!(" moves next. Which {cell} is it in after this move?")
    ];
    (wording, Answer::Cell(made.to), Vec::new())
}

fn next(game: &Game, made: &Move) -> Parts {
    let Game::Play(scenario) = game else {
        return (
            "Who acts next?".into(),
            Answer::Cell(made.from.cell()),
            Vec::new(),
        );
    };
    let ball = scenario.players.len();
    // The ball is not a `Player`, so it has no such method.
    let (wording, last) = if made.id == ball {
        ("Who or what moves next?", ball)
    } else {
        ("Whose performMove() runs next?", ball - 1)
    };
    (
        wording.into(),
        Answer::Piece(made.id),
        (0..=last).map(Answer::Piece).collect(),
    )
}

fn target(made: &Move) -> Result<Parts, &'static str> {
    let target = made
        .target
        .ok_or("this question is about an attack, and this move is not one")?;
    let wording = sentence![made.name.clone(), " attacks next. Whom does it hit?"];
    Ok((wording, Answer::Cell(target), Vec::new()))
}

fn letter(scenario: &Scenario, made: &Move, played: &PlayedGame) -> Result<Parts, &'static str> {
    if made.at.round == played.rounds() {
        return Err("the play ends in this round, so no field is printed after it");
    }
    let mut field = field_of(scenario);
    while field.rounds_played() < made.at.round && field.play_round(&mut |_| {}).is_ok() {}
    let in_the_cell = field.units().filter(|unit| unit.position.cell() == made.to);
    let on_top = in_the_cell.last().expect("the mover is there").glyph;
    let letters = field
        .players()
        .map(|player| player.glyph())
        .chain([Team::Ball.glyph()]);
    let wording = sentence![
        made.name.clone(),
        " moves next. After this round, which letter is printed in cell ",
        Sentence::unbroken(format!("({}, {})?", made.to.column, made.to.row))
    ];
    Ok((
        wording,
        Answer::Letter(on_top),
        letters.unique().map(Answer::Letter).collect(),
    ))
}

fn result(kind: Kind, played: &PlayedGame) -> Parts {
    let mut endings = GameEnd::possible(kind).into_iter().map(Some).collect_vec();
    endings.push(match kind {
        Kind::Play => None,
        Kind::Battle => Some(GameEnd::Battle(Outcome::Draw)),
    });
    (
        "How does this end?".into(),
        Answer::Ending(played.ending),
        endings.into_iter().map(Answer::Ending).collect(),
    )
}

fn number(wording: &str, answer: usize) -> Parts {
    let last = (answer + 1).next_multiple_of(NUMBERS_IN_A_LIST);
    (
        wording.into(),
        Answer::Number(answer),
        (1..=last).map(Answer::Number).collect(),
    )
}

impl Answer {
    /// Words the answer for the list of choices, and for the sentence that says whether it is right.
    pub fn words(self, game: &Game) -> Sentence {
        match (self, game) {
            (Self::Cell(cell), Game::Battle(_)) => battle_event_words::coordinates(cell).into(),
            (Self::Cell(Cell { column, row }), _) => {
                Sentence::unbroken(format!("({column}, {row})"))
            }
            (Self::Piece(id), Game::Play(scenario)) => {
                let names = PlayerNames::of(scenario);
                let class = names
                    .team(id)
                    .role()
                    .map(|role| format!(" ({})", role.names().java_class).into());
                sentence![names.name(id), class]
            }
            (Self::Piece(number) | Self::Number(number), _) => number.to_string().into(),
            (Self::Ending(ending), _) => ending.map_or("a refusal to play", GameEnd::words).into(),
            (Self::Letter(letter), _) => Sentence::name(Team::printed_as(letter), letter),
        }
    }
}
