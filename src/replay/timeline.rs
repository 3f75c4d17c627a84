//! Maps between rounds and positions, and records where a game's key events are.

use crate::game::Moment;

/// A moment in a game, given as the number of moves played so far.
pub type Position = usize;

/// How much an event matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    /// Logged only in debug mode.
    Routine,
    /// Always logged.
    Notable,
    /// A key event, such as a cut, the throw or an attack.
    Key,
}

#[derive(Clone)]
pub struct Timeline {
    /// For each round, starting at round 0: the position at its end, and the highest importance
    /// among its events.
    rounds: Vec<(Position, Importance)>,
    key_positions: Vec<Position>,
    /// The rounds in which this game differs from the one beside it, in ascending order.
    pub differences: Vec<usize>,
}

impl Timeline {
    pub(super) fn new() -> Self {
        Self {
            rounds: vec![(0, Importance::Routine)],
            key_positions: Vec::new(),
            differences: Vec::new(),
        }
    }

    /// Appends a round that ends at `end`. `events` gives the position just after each notable
    /// event, and its importance.
    pub fn add_round(
        &mut self,
        end: Position,
        events: impl Iterator<Item = (Position, Importance)>,
    ) {
        let mut highest = Importance::Routine;
        for (position, importance) in events {
            highest = highest.max(importance);
            if importance >= Importance::Key {
                self.key_positions.push(position);
            }
        }
        self.rounds.push((end, highest));
    }

    /// Merges the timelines of two games. Each round gets the greater of its two lengths, and the
    /// key events of both games are kept.
    pub fn beside(&self, other: &Self) -> Self {
        let mut both = Self::new();
        let moves = |timeline: &Self, round: usize| {
            timeline.end_of_round(round) - timeline.end_of_round(round - 1)
        };
        for round in 1..=self.rounds().max(other.rounds()) {
            let importance = [self, other]
                .iter()
                .filter_map(|timeline| Some(timeline.rounds.get(round)?.1))
                .max();
            both.rounds.push((
                both.end() + moves(self, round).max(moves(other, round)),
                importance.unwrap_or(Importance::Routine),
            ));
        }
        let keys = [self, other].into_iter().flat_map(|timeline| {
            timeline
                .key_positions
                .iter()
                .map(|&key| timeline.same_moment_in(&both, key))
                .collect::<Vec<_>>()
        });
        let mut keys: Vec<Position> = keys.collect();
        keys.sort_unstable();
        Self {
            key_positions: keys,
            ..both
        }
    }

    /// Converts a position on this timeline to the same round and move on `other`. If that round is
    /// shorter in `other`, the result is the round's end.
    pub fn same_moment_in(&self, other: &Self, position: Position) -> Position {
        let round = self.rounds_played(position);
        (other.end_of_round(round) + position - self.end_of_round(round))
            .min(other.end_of_round(round + 1))
    }

    /// Returns the number of rounds in the game.
    pub fn rounds(&self) -> usize {
        self.rounds.len() - 1
    }

    pub fn end(&self) -> Position {
        self.end_of_round(self.rounds())
    }

    /// Returns the position at the end of `round`, or the end of the game if it has fewer rounds.
    pub fn end_of_round(&self, round: usize) -> Position {
        self.rounds[round.min(self.rounds())].0
    }

    /// Returns the position of `moment`. If the round or the game is too short, that is its end.
    pub fn position_of(&self, Moment { round, moves }: Moment) -> Position {
        let end = self.end_of_round(round);
        moves.map_or(end, |moves| {
            self.end_of_round(round - 1).saturating_add(moves).min(end)
        })
    }

    pub fn rounds_played(&self, position: Position) -> usize {
        self.rounds.partition_point(|&(end, _)| end <= position) - 1
    }

    /// The round that the last move before `position` belongs to.
    pub fn round_of(&self, position: Position) -> usize {
        self.rounds.partition_point(|&(end, _)| end < position)
    }

    /// Returns the number of moves played in the current round and its total, or `None` between
    /// rounds.
    pub fn mid_round(&self, position: Position) -> Option<(usize, usize)> {
        let played = self.rounds_played(position);
        let (start, end) = (self.end_of_round(played), self.end_of_round(played + 1));
        (position > start).then_some((position - start, end - start))
    }

    /// The importance of each round, from round 0.
    pub fn importances(&self) -> impl Iterator<Item = Importance> {
        self.rounds.iter().map(|&(_, importance)| importance)
    }

    pub fn next_difference(&self, position: Position) -> Option<Position> {
        self.differences
            .iter()
            .map(|&round| self.end_of_round(round))
            .find(|&found| found > position)
    }

    pub fn previous_difference(&self, position: Position) -> Option<Position> {
        self.differences
            .iter()
            .map(|&round| self.end_of_round(round))
            .rfind(|&found| found < position)
    }

    pub fn next_key_event(&self, position: Position) -> Position {
        let next = self.key_positions.partition_point(|&key| key <= position);
        self.key_positions.get(next).copied().unwrap_or(self.end())
    }

    pub fn previous_key_event(&self, position: Position) -> Position {
        let earlier = self.key_positions.partition_point(|&key| key < position);
        self.key_positions[..earlier].last().copied().unwrap_or(0)
    }
}
