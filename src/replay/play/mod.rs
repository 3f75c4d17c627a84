//! A play of Tefball, as scenes.

mod board;
mod inspector;
mod roster;
mod story;

use super::recording::{Recording, Simulation, next_to_move};
use super::{Importance, LogPage, LogWindow, Position, Replay, SceneOptions, Timeline};
use crate::cancel::Cancel;
use crate::input::Scenario;
use crate::scene::play_event_words::{PlayerNames, Precision};
use crate::scene::{Area, ResultBanner, Scene, Sentence, sentence};
use crate::sim::{Ball, GameResultEnum, Goal, PlayError, PlayEvent, PlayingField, Point};
use crate::text::{capitalised, count};

impl Simulation for PlayingField {
    type Event = PlayEvent;

    fn can_advance(&self) -> bool {
        let has_begun = self.rounds_played() > 0 || !self.is_between_rounds();
        self.result() == GameResultEnum::Ongoing
            && self.rounds_played() < Self::MAX_ROUNDS
            && (has_begun || self.check_is_valid_game())
    }

    #[inline]
    fn advance(&mut self, report: &mut impl FnMut(PlayEvent)) {
        self.play_move(report)
            .expect("only a play that can advance is advanced");
    }

    fn advance_round(&mut self, report: &mut impl FnMut(usize, PlayEvent)) -> usize {
        let mut moves = 0;
        let played = self.play_round(&mut |event| {
            moves += usize::from(is_a_turn(&event));
            report(moves, event);
        });
        played.expect("only a play that can advance is advanced");
        moves
    }

    #[inline]
    fn importance(event: &PlayEvent) -> Importance {
        match event {
            PlayEvent::Move {
                goal: Goal::Stop | Goal::ThrowTo,
                stride,
                ..
            } if stride.arrived() && stride.from != stride.to => Importance::Notable,
            PlayEvent::Throw { .. } | PlayEvent::End { .. } => Importance::Decisive,
            PlayEvent::Cut { .. } => Importance::Key,
            _ => Importance::Routine,
        }
    }

    fn subjects(event: &PlayEvent) -> [Option<usize>; 2] {
        [Some(event.unit()), None]
    }
}

/// Whether the event is what an object did with its turn, and not what followed from that.
fn is_a_turn(event: &PlayEvent) -> bool {
    !matches!(event, PlayEvent::Cut { .. } | PlayEvent::End { .. })
}

pub struct PlayReplay {
    recording: Recording<PlayingField>,
    names: PlayerNames,
    in_use: Area,
    description: Option<String>,
    /// Why the play cannot be played to an end, if it cannot.
    obstacle: Option<PlayError>,
}

impl PlayReplay {
    pub fn new(scenario: &Scenario, cancel: Cancel<'_>) -> Option<Self> {
        let field = scenario
            .to_field()
            .expect("the readers and the editor check every value");
        let recording = Recording::new(field, cancel, |_| {})?;
        // Everyone moves in straight lines between these points.
        let points = scenario.players.iter().flat_map(|player| player.points());
        let cells: Vec<_> = points.map(|(_, point)| point.cell()).collect();
        Some(Self {
            obstacle: recording.last_state.check_ends().err(),
            recording,
            names: PlayerNames::of(scenario),
            in_use: Area::around(cells, scenario.width + 1, scenario.height + 1),
            description: scenario.description.clone(),
        })
    }

    /// The event that ended the play.
    fn last_event(&self) -> Option<&PlayEvent> {
        let (_, event) = self.recording.notable.last()?;
        matches!(event, PlayEvent::End { .. }).then_some(event)
    }

    fn story(&self, field: &PlayingField, position: Position, last_move: &[PlayEvent]) -> Sentence {
        let narrator = story::Narrator {
            field,
            names: &self.names,
        };
        if position == self.timeline().end() {
            return match self.last_event() {
                Some(end) => narrator.reason(end, &self.recording),
                None => self.summary(),
            };
        }
        if self.obstacle.is_some() && position == 0 {
            return self.summary();
        }
        let Some(last) = last_move.last() else {
            return self
                .description
                .as_deref()
                .unwrap_or("The starting line-up.")
                .into();
        };
        if field.is_between_rounds() {
            return narrator.round(self.recording.notable_this_round(position));
        }
        let next = next_to_move(field.clone())
            .map(|event| sentence![" Next: ", self.names.name(event.unit())]);
        sentence![
            self.names.sentence(last, Precision::WhereTheyMatter),
            ".",
            next
        ]
    }
}

impl Replay for PlayReplay {
    fn timeline(&self) -> &Timeline {
        &self.recording.timeline
    }

    fn ending(&self) -> ResultBanner {
        story::ending(self.last_event(), self.obstacle.as_ref(), &self.names)
    }

    fn summary(&self) -> Sentence {
        match &self.obstacle {
            None => {
                let narrator = story::Narrator {
                    field: &self.recording.last_state,
                    names: &self.names,
                };
                let miss = narrator.near_miss().map(|miss| sentence!["; ", miss]);
                sentence![
                    format!("It lasts {}", count(self.timeline().rounds(), "round")),
                    miss,
                    "."
                ]
            }
            Some(PlayError::LineUp(reason)) => (capitalised(&reason.to_string()) + ".").into(),
            Some(reason) => (capitalised(&reason.to_string()) + ".").into(),
        }
    }

    fn scene(&self, position: Position, options: SceneOptions) -> Scene {
        // Two rounds back reaches every object's last move, even for those still to move in this round.
        let rounds = if options.trails {
            board::trail_rounds(&self.names)
        } else {
            2
        };
        let mut trails = Vec::new();
        let mut last_move = Vec::new();
        let mut selected_move = None;
        let from = self.recording.rounds_back(position, rounds);
        let field = self.recording.replay(from, position, |after, event| {
            if after == position {
                last_move.push(event);
            }
            if Some(event.unit()) == options.selected && is_a_turn(&event) {
                selected_move = Some((self.timeline().round_of(after), event));
            }
            if options.trails {
                trails.extend(board::trail(&event, &self.names));
            }
        });

        let mut board = board::of(&field, &self.names, options, last_move.last());
        board.in_use = self.in_use.clone();
        board.paths.extend(trails);
        let digits = if options.every_digit {
            Precision::All
        } else {
            Precision::WhereTheyMatter
        };
        let inspect = |id: usize| inspector::of(&field, &self.names, id, selected_move, digits);
        Scene {
            selectable: (0..positions(&field).len()).collect(),
            story: self.story(&field, position, &last_move),
            ending: (position == self.timeline().end()).then(|| self.ending()),
            roster: roster::of(&field, &self.names, &board),
            inspector: options.selected.and_then(inspect),
            other_game: None,
            board,
        }
    }

    fn log(&self, position: Position, window: LogWindow) -> LogPage {
        self.recording
            .log(position, window, |event| self.names.log_wordings(event))
    }
}

/// Everyone's position by id, the ball's too even while it is held.
fn positions(field: &PlayingField) -> Vec<Point> {
    field
        .players()
        .map(|player| player.position())
        .chain(field.ball().map(Ball::position))
        .collect()
}
