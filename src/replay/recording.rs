//! Records a deterministic game as occasional snapshots. Any moment is then rebuilt by replaying
//! from the snapshot before it.

use super::{Importance, LogLine, LogPage, LogWindow, Position, Timeline};
use crate::cancel::Cancel;
use crate::scene::Sentence;

/// A game that can be played one move at a time and recorded.
pub trait Simulation: Clone {
    type Event: Copy;
    /// A seek replays at most about this many moves. Fewer would cost memory, and more would cost time.
    const MOVES_BETWEEN_SNAPSHOTS: usize = 15_000;

    fn can_advance(&self) -> bool;

    /// Plays one move.
    fn advance(&mut self, report: &mut impl FnMut(Self::Event));

    /// Plays a whole round and returns its number of moves. `report` receives each event with the
    /// number of its move within the round.
    fn advance_round(&mut self, report: &mut impl FnMut(usize, Self::Event)) -> usize;

    fn importance(event: &Self::Event) -> Importance;

    /// Returns the id of the piece that acted, and the id of its target if it had one.
    fn subjects(event: &Self::Event) -> [Option<usize>; 2];
}

pub struct Recording<S: Simulation> {
    pub timeline: Timeline,
    /// Every event above [`Importance::Routine`], with the position just after it.
    pub notable: Vec<(Position, S::Event)>,
    pub last_state: S,
    /// Copies of the game's state with their positions. The first is the start, and the others are
    /// ends of rounds.
    snapshots: Vec<(Position, S)>,
    /// For each round, the total number of events up to its end.
    events_by_round: Vec<usize>,
}

impl<S: Simulation> Recording<S> {
    /// Plays the game to its end, calling `observe` after each round. Returns `None` if it is
    /// cancelled.
    pub fn new(mut state: S, cancel: Cancel<'_>, mut observe: impl FnMut(&S)) -> Option<Self> {
        let mut timeline = Timeline::new();
        let mut notable = Vec::new();
        let mut snapshots = vec![(0, state.clone())];
        let mut events_by_round = vec![0];
        let (mut position, mut events, mut last_snapshot) = (0, 0, 0);
        while state.can_advance() {
            let notable_before = notable.len();
            let moves = state.advance_round(&mut |moves, event| {
                events += 1;
                if S::importance(&event) > Importance::Routine {
                    notable.push((position + moves, event));
                }
            });
            position += moves;
            let importances = notable[notable_before..]
                .iter()
                .map(|(after, event)| (*after, S::importance(event)));
            timeline.add_round(position, importances);
            events_by_round.push(events);
            observe(&state);
            if position - last_snapshot >= S::MOVES_BETWEEN_SNAPSHOTS {
                snapshots.push((position, state.clone()));
                last_snapshot = position;
            }
            if cancel.is_requested() {
                return None;
            }
        }
        Some(Self {
            timeline,
            notable,
            last_state: state,
            snapshots,
            events_by_round,
        })
    }

    pub fn first_state(&self) -> &S {
        &self.snapshots[0].1
    }

    /// Returns the game's state at `to`, and calls `visit` for each event after `from` on the way
    /// there.
    pub fn replay(
        &self,
        from: Position,
        to: Position,
        mut visit: impl FnMut(Position, S::Event),
    ) -> S {
        let latest = self.snapshots.partition_point(|(taken, _)| *taken <= from) - 1;
        let (start, snapshot) = &self.snapshots[latest];
        let mut state = snapshot.clone();
        for _ in *start..from {
            state.advance(&mut |_| {});
        }
        for position in from + 1..=to {
            state.advance(&mut |event| visit(position, event));
        }
        state
    }

    /// Returns the position at the end of an earlier round. With `rounds` 1, that is where the
    /// current round began.
    pub fn rounds_back(&self, position: Position, rounds: usize) -> Position {
        self.timeline
            .end_of_round(self.timeline.round_of(position).saturating_sub(rounds))
    }

    pub fn notable_until(&self, position: Position) -> &[(Position, S::Event)] {
        &self.notable[..self
            .notable
            .partition_point(|(after, _)| *after <= position)]
    }

    /// Returns the notable events from the start of the current round up to `position`.
    pub fn notable_this_round(&self, position: Position) -> &[(Position, S::Event)] {
        let earlier = self.notable_until(self.rounds_back(position, 1)).len();
        &self.notable_until(position)[earlier..]
    }

    pub fn log(
        &self,
        position: Position,
        window: LogWindow,
        describe: impl Fn(&S::Event) -> Vec<Sentence>,
    ) -> LogPage {
        let page_of = |events: &[(Position, S::Event)], before: usize, skip: usize| {
            let end = events.len().saturating_sub(skip);
            let start = end.saturating_sub(window.length);
            let line = |(position, event): &(Position, S::Event)| LogLine {
                position: *position,
                round: self.timeline.round_of(*position),
                subject: S::subjects(event)[0],
                wordings: describe(event),
            };
            LogPage {
                earlier: before + start,
                lines: events[start..end].iter().map(line).collect(),
            }
        };
        match (window.every_move, window.about) {
            (false, None) => page_of(self.notable_until(position), 0, window.skip),
            (false, Some(id)) => {
                let mut events = self.notable_until(position).to_vec();
                events.retain(|(_, event)| S::subjects(event).contains(&Some(id)));
                page_of(&events, 0, window.skip)
            }
            (true, None) => {
                let end = self.events_until(position).saturating_sub(window.skip);
                let start = end.saturating_sub(window.length);
                page_of(&self.events_numbered(start, end), start, 0)
            }
            (true, Some(id)) => {
                let (events, rounds_before) =
                    self.latest_of(id, position, window.skip + window.length);
                page_of(&events, rounds_before, window.skip)
            }
        }
    }

    /// Returns the events whose indices in the whole game are in `start..end`.
    fn events_numbered(&self, start: usize, end: usize) -> Vec<(Position, S::Event)> {
        let first_round = self
            .events_by_round
            .partition_point(|&events| events <= start)
            - 1;
        let last_round = self.events_by_round.partition_point(|&events| events < end);
        let mut number = self.events_by_round[first_round];
        let mut events = Vec::new();
        let from = self.timeline.end_of_round(first_round);
        self.replay(
            from,
            self.timeline.end_of_round(last_round),
            |position, event| {
                if (start..end).contains(&number) {
                    events.push((position, event));
                }
                number += 1;
            },
        );
        events
    }

    /// Returns the latest events that involve piece `id`, at least `wanted` of them if that many
    /// exist. Also returns the number of earlier rounds that were not searched.
    fn latest_of(
        &self,
        id: usize,
        position: Position,
        wanted: usize,
    ) -> (Vec<(Position, S::Event)>, usize) {
        // A piece on the board has an event in every round, so the first try usually finds enough.
        let mut rounds = wanted + 1;
        loop {
            let from = self.rounds_back(position, rounds);
            let mut events = Vec::new();
            self.replay(from, position, |after, event| {
                if S::subjects(&event).contains(&Some(id)) {
                    events.push((after, event));
                }
            });
            if events.len() >= wanted || from == 0 {
                return (events, self.timeline.rounds_played(from));
            }
            rounds *= 4;
        }
    }

    fn events_until(&self, position: Position) -> usize {
        let round = self.timeline.rounds_played(position);
        let mut events = self.events_by_round[round];
        if self.timeline.mid_round(position).is_some() {
            self.replay(self.timeline.end_of_round(round), position, |_, _| {
                events += 1
            });
        }
        events
    }
}
