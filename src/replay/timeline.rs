//! Where the rounds and the key events of a game fall among its moves.

/// A moment of a game: the number of moves played.
pub type Position = usize;

/// How much an event matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    /// Logged only in debug mode.
    Routine,
    /// Always logged.
    Notable,
    /// A key event, such as a cut or an attack.
    Key,
    /// A key event that changes the game, such as the throw or a knock-out.
    Decisive,
}

#[derive(Clone)]
pub struct Timeline {
    /// By round, from round 0: the position at its end, and the importance of its most important event.
    rounds: Vec<(Position, Importance)>,
    key_positions: Vec<Position>,
    /// Beside another game: the rounds in which the two games differ, in order.
    pub differences: Vec<usize>,
    /// In a lesson: the positions at which playing pauses, in order.
    pub stops: Vec<Position>,
}

impl Timeline {
    pub(super) fn new() -> Self {
        Self {
            rounds: vec![(0, Importance::Routine)],
            key_positions: Vec::new(),
            differences: Vec::new(),
            stops: Vec::new(),
        }
    }

    /// Each of the round's notable `events` is the position just after it, and its importance.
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

    pub fn next_stop(&self, position: Position) -> Option<Position> {
        self.stops.iter().copied().find(|&stop| stop > position)
    }

    /// One timeline for two games, with the key events of both.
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

    /// The position in `other` after as many rounds and moves, or at the end of that round if it is shorter.
    pub fn same_moment_in(&self, other: &Self, position: Position) -> Position {
        let round = self.rounds_played(position);
        (other.end_of_round(round) + position - self.end_of_round(round))
            .min(other.end_of_round(round + 1))
    }

    /// The length of the game.
    pub fn rounds(&self) -> usize {
        self.rounds.len() - 1
    }

    pub fn end(&self) -> Position {
        self.end_of_round(self.rounds())
    }

    /// A round past the end stands for the end.
    pub fn end_of_round(&self, round: usize) -> Position {
        self.rounds[round.min(self.rounds())].0
    }

    pub fn rounds_played(&self, position: Position) -> usize {
        self.rounds.partition_point(|&(end, _)| end <= position) - 1
    }

    /// The round that the last move before `position` belongs to.
    pub fn round_of(&self, position: Position) -> usize {
        self.rounds.partition_point(|&(end, _)| end < position)
    }

    /// Mid-round: how many of how many moves of that round have been played.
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
