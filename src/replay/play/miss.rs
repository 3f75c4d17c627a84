//! Says why a play did not end as a puzzle asks.

use super::{PlayReplay, Precision, order};
use crate::game::GameEnd;
use crate::scene::{Sentence, Team, sentence};
use crate::sim::{Cell, GameResultEnum, PlayEvent};

/// If a player came within this many cells of the ball before it was intercepted, we describe that miss. Otherwise we
/// say where the defender came from.
const NARROW_MISS: f64 = 2.0;

/// A player's position at the end of one of its turns, and the ball's at that moment.
struct Approach {
    id: usize,
    round: usize,
    player: Cell,
    ball: Cell,
    distance: f64,
}

impl PlayReplay {
    /// Names the ending, and then one cause: the order of play, the nearest miss, or where the defender who intercepted
    /// came from.
    pub fn why_not(&self, goal: GameEnd) -> Sentence {
        let Some(end) = self.last_event() else {
            return self.summary();
        };
        let rounds = self.recording.timeline.rounds();
        let ending = self
            .names
            .sentence(end, Precision::WhereTheyMatter)
            .then(format!(" in round {rounds}"));
        let last = self.recording.timeline.end() - 1;
        let before = self.recording.replay(last, last, |_, _| {});
        let result = self.recording.last_state.result();
        if let Some(reason) = order::reason(&before, &self.names, end.unit(), result) {
            return sentence![ending, "; ", reason];
        }
        let cell = |cell: Cell| Precision::WhereTheyMatter.point(cell.into());
        let nearest = self.nearest_miss(goal);
        let missed_narrowly_before = nearest
            .as_ref()
            .is_some_and(|miss| miss.distance <= NARROW_MISS && miss.round < rounds);
        if result == GameResultEnum::Interception
            && !missed_narrowly_before
            && let Some(from) = self.cell_at_the_throw(end.unit())
        {
            return sentence![
                ending,
                ". It had chased Q to ",
                cell(from),
                " when Q threw, and then it ran toward ◎."
            ];
        }
        let whose = match goal {
            GameEnd::Play(GameResultEnum::Sack) => "Q's",
            _ => "the ball's",
        };
        match nearest {
            Some(Approach {
                id,
                round,
                player,
                ball,
                ..
            }) => sentence![
                ending,
                ". ",
                self.names.name(id),
                format!(
                    " must end its move in {whose} cell. It came nearest in round {round}, at "
                ),
                cell(player),
                " with the ball at ",
                cell(ball),
                "."
            ],
            None if result == GameResultEnum::Sack => {
                ending.then(". Q throws only in the round after it is exactly on its stop.")
            }
            None => ending.then("."),
        }
    }

    /// Where a player stood when the ball was thrown.
    fn cell_at_the_throw(&self, id: usize) -> Option<Cell> {
        let mut events = self.recording.notable.iter();
        let &(throw, _) = events.find(|(_, event)| matches!(event, PlayEvent::Throw { .. }))?;
        let field = self.recording.replay(throw, throw, |_, _| {});
        let player = field.players().nth(id)?;
        Some(player.position().cell())
    }

    /// Finds the turn in which someone who could have brought about `goal` ended nearest to the ball.
    fn nearest_miss(&self, goal: GameEnd) -> Option<Approach> {
        let (team, needs_a_throw) = match goal {
            GameEnd::Play(GameResultEnum::Reception) => (Team::Receiver, true),
            GameEnd::Play(GameResultEnum::Interception) => (Team::Defender, true),
            GameEnd::Play(GameResultEnum::Sack) => (Team::Defender, false),
            _ => return None,
        };
        let mut ball = self.recording.first_state().ball()?.position();
        let mut is_thrown = false;
        let mut nearest: Option<Approach> = None;
        self.recording
            .replay(0, self.recording.timeline.end(), |position, event| {
                is_thrown |= matches!(event, PlayEvent::Throw { .. });
                let PlayEvent::Move { unit, stride, .. } = event else {
                    return;
                };
                if matches!(self.names.team(unit), Team::Ball | Team::Quarterback) {
                    ball = stride.to;
                }
                let distance = stride.to.distance_to(ball);
                let could_have = self.names.team(unit) == team && is_thrown == needs_a_throw;
                if could_have
                    && nearest
                        .as_ref()
                        .is_none_or(|nearest| distance < nearest.distance)
                {
                    let round = self.recording.timeline.round_of(position);
                    nearest = Some(Approach {
                        id: unit,
                        round,
                        player: stride.to.cell(),
                        ball: ball.cell(),
                        distance,
                    });
                }
            });
        nearest
    }
}
