//! Replays a play of Tefball and builds its scenes.

mod board;
mod inspector;
mod miss;
mod order;
mod paths;
mod plain_text;
mod roster;
mod story;

use itertools::Itertools;

use super::recording::{Recording, Simulation};
use super::{Importance, LogPage, LogWindow, Position, Replay, SceneOptions, Timeline};
use crate::cancel::Cancel;
use crate::input::Scenario;
use crate::scene::play_event_words::{PlayerNames, Precision};
use crate::scene::{Area, Forecast, ResultBanner, Scene, Sentence, Team, sentence};
use crate::sim::{Ball, GameResultEnum, Goal, PlayError, PlayEvent, PlayingField, Point};
use crate::text::{capitalised, count};

impl Simulation for PlayingField {
    type Event = PlayEvent;
    /// This is higher than the default because a play's moves are cheap, while each snapshot
    /// allocates for every player.
    const MOVES_BETWEEN_SNAPSHOTS: usize = 45_000;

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
            PlayEvent::Cut { .. } | PlayEvent::Throw { .. } | PlayEvent::End { .. } => {
                Importance::Key
            }
            _ => Importance::Routine,
        }
    }

    fn subjects(event: &PlayEvent) -> [Option<usize>; 2] {
        [Some(event.unit()), None]
    }
}

/// Whether the event is a piece's own move. Cuts and endings are only consequences of a move.
fn is_a_turn(event: &PlayEvent) -> bool {
    !matches!(event, PlayEvent::Cut { .. } | PlayEvent::End { .. })
}

pub struct PlayReplay {
    recording: Recording<PlayingField>,
    names: PlayerNames,
    in_use: Area,
    description: Option<String>,
    forecast: Forecast,
    /// Why the play cannot be played to an end, if it cannot.
    play_error: Option<PlayError>,
}

impl PlayReplay {
    pub fn new(scenario: &Scenario, names: PlayerNames, cancel: Cancel<'_>) -> Option<Self> {
        let field = scenario
            .to_field()
            .expect("the readers and the editor check every value");
        let mut paths = paths::PathSampler::new(&field);
        let recording = Recording::new(field, cancel, |field| paths.add_round(field))?;
        // All movement is in straight lines between these points, so their bounding box contains
        // the whole play.
        let points = scenario.players.iter().flat_map(|player| player.points());
        let cells: Vec<_> = points.map(|(_, point)| point.cell()).collect();
        let mut replay = Self {
            forecast: Forecast::default(),
            play_error: recording.last_state.check_ends().err(),
            recording,
            names,
            in_use: Area::around(cells, scenario.width + 1, scenario.height + 1),
            description: scenario
                .description
                .as_ref()
                .map(|text| text.split_whitespace().join(" ")),
        };
        let end = &replay.recording.last_state;
        replay.forecast = Forecast {
            paths: paths.finish(end, &replay.names),
            markers: board::decisive_marker(end).into_iter().collect(),
            summary: replay.summary(),
        };
        Some(replay)
    }

    /// When and why the play ends, or why it cannot be played.
    fn summary(&self) -> Sentence {
        let narrator = story::Narrator {
            field: &self.recording.last_state,
            names: &self.names,
        };
        match (&self.play_error, self.last_event()) {
            (Some(PlayError::LineUp(reason)), _) => (capitalised(&reason.to_string()) + ".").into(),
            (Some(reason), _) => (capitalised(&reason.to_string()) + ".").into(),
            (None, end) => sentence![
                format!("It lasts {}. ", count(self.timeline().rounds(), "round")),
                end.map(|end| narrator.reason(end, &self.recording))
            ],
        }
    }

    /// Whether the ball moves in the round under way at `position`.
    fn ball_moves_in_the_round_of(&self, position: Position) -> bool {
        let earlier_rounds = self
            .recording
            .notable_until(self.recording.rounds_back(position, 1));
        earlier_rounds
            .iter()
            .any(|(_, event)| matches!(event, PlayEvent::Throw { .. }))
    }

    /// The event that ended the play.
    fn last_event(&self) -> Option<&PlayEvent> {
        let (_, event) = self.recording.notable.last()?;
        matches!(event, PlayEvent::End { .. }).then_some(event)
    }

    fn story(
        &self,
        field: &PlayingField,
        position: Position,
        last_turn: Option<&PlayEvent>,
    ) -> Sentence {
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
        if self.play_error.is_some() && position == 0 {
            return self.summary();
        }
        match last_turn {
            Some(turn) => self.names.call_and_reason(turn),
            None if position == 0 => self
                .description
                .as_deref()
                .unwrap_or("The starting line-up.")
                .into(),
            None => narrator.round(self.recording.notable_this_round(position)),
        }
    }
}

impl Replay for PlayReplay {
    fn timeline(&self) -> &Timeline {
        &self.recording.timeline
    }

    fn ending(&self) -> ResultBanner {
        story::ending(self.last_event(), self.play_error.as_ref(), &self.names)
    }

    fn forecast(&self) -> &Forecast {
        &self.forecast
    }

    fn round_of_line(&self, line: usize) -> usize {
        plain_text::round_of_line(&self.recording.last_state, line)
    }

    fn scene(&self, position: Position, options: SceneOptions) -> Scene {
        // Replaying two rounds finds every piece's latest move, including pieces that have not yet
        // moved in this round.
        let rounds = if options.trails {
            board::trail_rounds(&self.names)
        } else {
            2
        };
        let mut trails = Vec::new();
        let mut last_move = Vec::new();
        let mut latest_turns = vec![None; self.names.players() + 1];
        let from = self.recording.rounds_back(position, rounds);
        let field = self.recording.replay(from, position, |after, event| {
            if after == position {
                last_move.push(event);
            }
            if is_a_turn(&event) {
                latest_turns[event.unit()] = Some((after, event));
            }
            if options.trails {
                trails.extend(board::trail(&event, &self.names));
            }
        });

        let is_the_end = position == self.timeline().end();
        let shows_a_move = options.by_move || is_the_end || !field.is_between_rounds();
        let last_turn = if shows_a_move {
            last_move.first()
        } else {
            None
        };
        let story = self.story(&field, position, last_turn);
        let mut board = board::of(&field, &self.names, options, last_move.last());
        if !is_the_end {
            board.acted = last_turn.map(PlayEvent::unit);
        }
        board.named = story.named_pieces();
        board.named.extend(board.decider);
        board.in_use = self.in_use.clone();
        board.paths.extend(trails);
        let digits = if options.every_digit {
            Precision::All
        } else {
            Precision::WhereTheyMatter
        };
        let holder = board
            .pieces
            .iter()
            .find(|piece| piece.team == Team::Ball || piece.has_ball)
            .map(|piece| piece.id);
        let inspected = options
            .selected
            .or(board.decider)
            .or(board.acted)
            .or(holder);
        let inspect = |id: usize| {
            let turn = latest_turns
                .get(id)?
                .map(|(after, event)| (self.timeline().round_of(after), event));
            inspector::of(&field, &self.names, id, turn, digits)
        };
        let ball_has_a_turn =
            self.ball_moves_in_the_round_of(position + usize::from(last_turn.is_none()));
        let printed_at = self
            .timeline()
            .end_of_round(self.timeline().rounds_played(position));
        let plain_text = options.plain_text.then(|| {
            plain_text::of(
                &self.recording.replay(printed_at, printed_at, |_, _| {}),
                self.play_error.as_ref(),
                board.focus,
            )
        });
        Scene {
            plain_text: plain_text.flatten(),
            order: self
                .play_error
                .is_none()
                .then(|| order::of(&field, &self.names, last_turn, ball_has_a_turn)),
            selectable: (0..positions(&field).len()).collect(),
            story,
            ending: is_the_end.then(|| self.ending()),
            roster: roster::of(&field, &self.names, &board),
            inspector: inspected.and_then(inspect),
            panels: Vec::new(),
            second_game: None,
            board,
        }
    }

    fn log(&self, position: Position, window: LogWindow) -> LogPage {
        self.recording
            .log(position, window, |event| self.names.log_wordings(event))
    }
}

/// Returns every piece's position, indexed by id. The ball comes last, even while it is held.
fn positions(field: &PlayingField) -> Vec<Point> {
    field
        .players()
        .map(|player| player.position())
        .chain(field.ball().map(Ball::position))
        .collect()
}
