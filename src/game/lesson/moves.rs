//! Plays a lesson's game, and lists its moves. Captions find their moments in this list, and
//! questions their answers.

use crate::game::{Game, GameEnd, Moment, field_of};
use crate::input::Scenario;
use crate::plain::DEBUG_PREFIX;
use crate::scene::play_event_words::PlayerNames;
use crate::scene::{Sentence, battle_event_words};
use crate::sim::{BattleEvent, Cell, GameResultEnum, Map, PlayEvent, Point, Rules, World};

/// The limit keeps it quick to read a lesson, and to try every known mistake on a wrong answer.
const MAX_MOVES: usize = 5000;

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    /// The moment just after the move.
    pub at: Moment,
    /// The id of the piece that moved.
    pub id: usize,
    pub name: Sentence,
    pub from: Point,
    pub to: Cell,
    /// The square that was attacked.
    pub target: Option<Cell>,
    pub is_throw: bool,
    /// For each event of the move, the ways in which the log may word it. The fullest comes first.
    pub events: Vec<Vec<Sentence>>,
    /// What debug mode prints during the move. Only a battle has that mode.
    pub debug_lines: Vec<String>,
}

impl Move {
    pub fn moment_before(&self) -> Moment {
        Moment {
            moves: self.at.moves.map(|moves| moves - 1),
            ..self.at
        }
    }
}

pub struct PlayedGame {
    pub moves: Vec<Move>,
    /// It is `None` if the line-up is invalid.
    pub ending: Option<GameEnd>,
}

impl PlayedGame {
    pub fn of(game: &Game) -> Result<Self, String> {
        let mut played = Self {
            moves: Vec::new(),
            ending: None,
        };
        match game {
            Game::Play(scenario) => played.add_play(scenario)?,
            Game::Battle(map) => played.add_battle(map)?,
        }
        Ok(played)
    }

    pub fn rounds(&self) -> usize {
        self.moves.last().map_or(0, |last| last.at.round)
    }

    /// Returns the moment after the next move, which belongs to `round`.
    fn next_moment(&self, round: usize) -> Result<Moment, String> {
        if self.moves.len() == MAX_MOVES {
            return Err(format!(
                "the game is too long for a lesson; the limit is {MAX_MOVES} moves"
            ));
        }
        let same_round = self.moves.last().filter(|last| last.at.round == round);
        let earlier = same_round.and_then(|last| last.at.moves).unwrap_or(0);
        Ok(Moment {
            round,
            moves: Some(earlier + 1),
        })
    }

    fn add_play(&mut self, scenario: &Scenario) -> Result<(), String> {
        let (mut field, names) = (field_of(scenario), PlayerNames::of(scenario));
        if !field.check_is_valid_game() {
            return Ok(());
        }
        while field.result() == GameResultEnum::Ongoing {
            let at = self.next_moment(field.rounds_played() + 1)?;
            let mut events = Vec::new();
            field
                .play_move(&mut |event| events.push(event))
                .map_err(|error| error.to_string())?;
            let (from, to) = match events[0] {
                PlayEvent::Move { stride, .. } => (stride.from, stride.to.cell()),
                PlayEvent::Throw { from: at, .. }
                | PlayEvent::Stand { at, .. }
                | PlayEvent::Cut { at, .. } => (at, at.cell()),
                PlayEvent::End { cell, .. } => (cell.into(), cell),
            };
            self.moves.push(Move {
                at,
                id: events[0].unit(),
                name: names.name(events[0].unit()),
                from,
                to,
                target: None,
                is_throw: matches!(events[0], PlayEvent::Throw { .. }),
                events: events
                    .iter()
                    .map(|event| names.log_wordings(event))
                    .collect(),
                debug_lines: Vec::new(),
            });
        }
        self.ending = Some(GameEnd::Play(field.result()));
        Ok(())
    }

    fn add_battle(&mut self, map: &Map) -> Result<(), String> {
        let mut world = World::new(map, Rules::default());
        while world.outcome().is_none() {
            let at = self.next_moment(world.turns_played() + 1)?;
            let mut events = Vec::new();
            world.play_move(&mut |event| events.push(event));
            let mover = events[0]
                .entity()
                .expect("a move begins with someone's action");
            let wordings = |event: &BattleEvent| {
                let mut wordings = vec![battle_event_words::event(event)];
                wordings.extend(battle_event_words::log_wordings(event, &world));
                wordings
            };
            self.moves.push(Move {
                at,
                id: mover.id,
                name: battle_event_words::name(mover),
                from: mover.square.into(),
                to: match events[0] {
                    BattleEvent::March { to, .. } => to,
                    _ => mover.square,
                },
                target: match events[0] {
                    BattleEvent::Attack { target, .. } => Some(target.square),
                    _ => None,
                },
                is_throw: false,
                events: events.iter().map(wordings).collect(),
                debug_lines: events
                    .iter()
                    .map(|event| format!("{DEBUG_PREFIX}{event}"))
                    .collect(),
            });
        }
        self.ending = world.outcome().map(GameEnd::Battle);
        Ok(())
    }
}
