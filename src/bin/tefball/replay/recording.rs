//! Going to any moment of a deterministic game, from occasional snapshots.

use super::{LogLine, LogPage, LogWindow, Position, Timeline, Weight};

/// A seek replays at most about this many moves. Fewer would cost memory, and more would cost time.
const MOVES_BETWEEN_SNAPSHOTS: usize = 15_000;

pub trait Simulation: Clone {
    type Event: Copy;

    fn can_advance(&self) -> bool;

    /// Plays one move.
    fn advance(&mut self, report: &mut impl FnMut(Self::Event));

    fn is_between_rounds(&self) -> bool;

    fn weight(event: &Self::Event) -> Weight;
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
    pub fn new(mut state: S) -> Self {
        let (mut timeline, mut notable) = (Timeline::new(), Vec::new());
        let (mut snapshots, mut events_by_round) = (vec![(0, state.clone())], vec![0]);
        let (mut position, mut events, mut last_snapshot) = (0, 0, 0);
        while state.can_advance() {
            let mut weightiest = Weight::Routine;
            loop {
                position += 1;
                state.advance(&mut |event| {
                    events += 1;
                    let weight = S::weight(&event);
                    weightiest = weightiest.max(weight);
                    if weight >= Weight::Notable {
                        notable.push((position, event));
                    }
                    if weight >= Weight::Key {
                        timeline.add_key_event(position);
                    }
                });
                if state.is_between_rounds() {
                    break;
                }
            }
            timeline.add_round(position, weightiest);
            events_by_round.push(events);
            if position - last_snapshot >= MOVES_BETWEEN_SNAPSHOTS {
                snapshots.push((position, state.clone()));
                last_snapshot = position;
            }
        }
        Self {
            timeline,
            notable,
            last_state: state,
            snapshots,
            events_by_round,
        }
    }

    /// The state at `to`. The events after `from` are shown to `visit` on the way.
    pub fn replay(
        &self,
        from: Position,
        to: Position,
        mut visit: impl FnMut(Position, S::Event),
    ) -> S {
        let (start, snapshot) =
            &self.snapshots[self.snapshots.partition_point(|(taken, _)| *taken <= from) - 1];
        let mut state = snapshot.clone();
        for _ in *start..from {
            state.advance(&mut |_| {});
        }
        for position in from + 1..=to {
            state.advance(&mut |event| visit(position, event));
        }
        state
    }

    pub fn state_at(&self, position: Position) -> S {
        self.replay(position, position, |_, _| {})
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

    pub fn log(
        &self,
        position: Position,
        window: LogWindow,
        describe: impl Fn(&S::Event) -> String,
    ) -> LogPage {
        let line = |position: Position, event: &S::Event| LogLine {
            position,
            weight: S::weight(event),
            text: describe(event),
        };
        let notable = self.notable_until(position);
        let total = if window.every_move {
            self.events_until(position)
        } else {
            notable.len()
        };
        let end = total.saturating_sub(window.skip);
        let wanted = end.saturating_sub(window.length)..end;
        let mut page = LogPage {
            earlier: wanted.start,
            lines: Vec::new(),
        };
        if !window.every_move {
            page.lines.extend(
                notable[wanted]
                    .iter()
                    .map(|(position, event)| line(*position, event)),
            );
            return page;
        }
        let first_round = self
            .events_by_round
            .partition_point(|&events| events <= wanted.start)
            - 1;
        let last_round = self
            .events_by_round
            .partition_point(|&events| events < wanted.end);
        let mut number = self.events_by_round[first_round];
        self.replay(
            self.timeline.end_of_round(first_round),
            self.timeline.end_of_round(last_round),
            |position, event| {
                if wanted.contains(&number) {
                    page.lines.push(line(position, &event));
                }
                number += 1;
            },
        );
        page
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

/// The first event of the move that comes next.
pub fn next_event<S: Simulation>(mut state: S) -> Option<S::Event> {
    let mut first = None;
    if state.can_advance() {
        state.advance(&mut |event| _ = first.get_or_insert(event));
    }
    first
}
