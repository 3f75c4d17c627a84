//! Going to any moment of a deterministic game, from occasional snapshots.

use super::{Importance, LogLine, LogPage, LogWindow, Position, Timeline};
use crate::cancel::Cancel;
use crate::scene::Sentence;

pub trait Simulation: Clone {
    type Event: Copy;
    /// A seek replays at most about this many moves. Fewer would cost memory, and more would cost time.
    const MOVES_BETWEEN_SNAPSHOTS: usize = 15_000;

    fn can_advance(&self) -> bool;

    /// Plays one move.
    fn advance(&mut self, report: &mut impl FnMut(Self::Event));

    /// Plays a whole round, and gives its number of moves. Each event comes with the number of its move.
    fn advance_round(&mut self, report: &mut impl FnMut(usize, Self::Event)) -> usize;

    fn importance(event: &Self::Event) -> Importance;

    /// The ids of who acted, and of who was acted on.
    fn subjects(event: &Self::Event) -> [Option<usize>; 2];
}

pub struct Recording<S: Simulation> {
    pub timeline: Timeline,
    /// Every event that is more than routine, with the position just after it.
    pub notable: Vec<(Position, S::Event)>,
    pub last_state: S,
    /// Each taken at the end of a round, the first at round 0.
    snapshots: Vec<(Position, S)>,
    /// By round: how many events there have been by its end.
    events_by_round: Vec<usize>,
}

impl<S: Simulation> Recording<S> {
    /// `observe` sees the state after each round. `None` if it was cancelled.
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

    /// The state at `to`. The events after `from` are shown to `visit` on the way.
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

    /// The end of the round that lies `rounds` before the one under way at `position`.
    pub fn rounds_back(&self, position: Position, rounds: usize) -> Position {
        self.timeline
            .end_of_round(self.timeline.round_of(position).saturating_sub(rounds))
    }

    pub fn notable_until(&self, position: Position) -> &[(Position, S::Event)] {
        &self.notable[..self
            .notable
            .partition_point(|(after, _)| *after <= position)]
    }

    /// The notable events of the round under way, so far.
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

    /// At least `wanted` events that concern `id`, if there are so many, and the rounds before them.
    fn latest_of(
        &self,
        id: usize,
        position: Position,
        wanted: usize,
    ) -> (Vec<(Position, S::Event)>, usize) {
        // Whoever is still on the board has an event in every round.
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
