//! Writes the captions of a play: a summary of each round, and the reason for the ending.

use super::{PlayerNames, Precision, order};
use crate::plain::{CLOSING, INVALID};
use crate::replay::Position;
use crate::replay::recording::Recording;
use crate::scene::{ResultBanner, Sentence, Team, sentence};
use crate::sim::{Ball, GameResultEnum, PlayError, PlayEvent, PlayingField};
use crate::text::count;

/// A round's summary lists at most this many events, and counts the rest.
const MAX_LISTED: usize = 2;
/// How many rounds to search back when counting how long a player waited in the deciding cell.
const LONGEST_WAIT: usize = 30;

pub fn ending(
    last_event: Option<&PlayEvent>,
    play_error: Option<&PlayError>,
    names: &PlayerNames,
) -> ResultBanner {
    let Some(end @ PlayEvent::End { result, unit, .. }) = last_event else {
        let result = match play_error {
            Some(PlayError::LineUp(_)) => INVALID,
            _ => "The play does not end.",
        };
        return ResultBanner {
            result: result.to_owned(),
            headline: String::new(),
            winner: None,
        };
    };
    ResultBanner {
        result: format!("{CLOSING}{result}"),
        headline: names.sentence(end, Precision::WhereTheyMatter).to_string(),
        winner: Some(names.team(*unit)).filter(|team| *team != Team::Ball),
    }
}

pub struct Narrator<'a> {
    pub field: &'a PlayingField,
    pub names: &'a PlayerNames,
}

impl Narrator<'_> {
    /// Summarises a round by its notable events. If it had none, the summary says where the ball
    /// is.
    pub fn round(&self, events: &[(Position, PlayEvent)]) -> Sentence {
        let mut events: Vec<&PlayEvent> = events.iter().map(|(_, event)| event).collect();
        if events.is_empty() {
            return self.field.ball().map(|ball| self.state_of(ball)).into();
        }
        events.sort_by_key(|event| !matches!(event, PlayEvent::Throw { .. }));
        let listed = events
            .iter()
            .take(MAX_LISTED)
            .map(|event| self.names.sentence(event, Precision::WhereTheyMatter));
        let omitted = events.len().saturating_sub(MAX_LISTED);
        let mut parts: Vec<Sentence> = listed.collect();
        if omitted > 0 {
            parts.push(format!("{omitted} more in the log").into());
        }
        Sentence::joined(parts, "; ").then(".")
    }

    fn state_of(&self, ball: &Ball) -> Sentence {
        if ball.is_thrown() {
            let left = cells(ball.position().distance_to(ball.throw_to()));
            return sentence![
                "The ",
                Sentence::name(Team::Ball, "ball"),
                " is in flight, ",
                left,
                " from its target."
            ];
        }
        let passer = (0..self.names.players()).find(|&id| self.names.team(id) == Team::Quarterback);
        let threat = self
            .nearest(Team::Defender, None)
            .map(|nearest| sentence!["; ", nearest("is")]);
        sentence![
            passer.map(|id| self.names.name(id)),
            " has the ball",
            threat,
            "."
        ]
    }

    /// Explains the ending: for example, how long the catcher had been in the cell and how far away
    /// the nearest opponent was.
    pub fn reason(&self, end: &PlayEvent, recording: &Recording<PlayingField>) -> Sentence {
        let (winner, name) = (end.unit(), self.names.name(end.unit()));
        let before = recording.timeline.end().saturating_sub(1);
        if let Some(reason) = order::reason(
            &recording.replay(before, before, |_, _| {}),
            self.names,
            winner,
            self.field.result(),
        ) {
            return reason;
        }
        let missed = |team: Team| {
            self.nearest(team, Some(winner))
                .map(|nearest| nearest("was").then("."))
        };
        let arrival = || match waited(end, recording) {
            0 => sentence![name.clone(), " got there in this round."],
            LONGEST_WAIT.. => sentence![name.clone(), " had long been waiting there."],
            rounds => sentence![
                name.clone(),
                format!(" had been in that cell for {}.", count(rounds, "round"))
            ],
        };
        let parts = match self.field.result() {
            GameResultEnum::Reception => [Some(arrival()), missed(Team::Defender)],
            GameResultEnum::Interception => [Some(arrival()), missed(Team::Receiver)],
            GameResultEnum::Sack => [Some(self.sack()), None],
            _ => [
                Some("No one was in its cell.".into()),
                missed(Team::Receiver).or_else(|| missed(Team::Defender)),
            ],
        };
        Sentence::joined(parts.into_iter().flatten(), " ")
    }

    fn sack(&self) -> Sentence {
        let passer = self
            .field
            .players()
            .enumerate()
            .find(|(id, _)| self.names.team(*id) == Team::Quarterback);
        let (Some((id, passer)), Some(ball)) = (passer, self.field.ball()) else {
            return Sentence::default();
        };
        let name = self.names.name(id);
        match passer.route(ball).last() {
            Some(stop) => sentence![
                name,
                " was still ",
                cells(passer.position().distance_to(*stop)),
                " from its stop."
            ],
            None => sentence![name, " would have thrown in its next turn."],
        }
    }

    /// Finds the player of `team` nearest to the ball. Returns a function that takes a verb ("is"
    /// or "was") and gives text such as `D2 is 1.5 cells away`.
    fn nearest(&self, team: Team, except: Option<usize>) -> Option<impl Fn(&str) -> Sentence> {
        let ball = self.field.ball()?.position();
        let players = self
            .field
            .players()
            .map(|player| player.position())
            .enumerate();
        let others = players.filter(|(id, _)| self.names.team(*id) == team && Some(*id) != except);
        let (id, point) =
            others.min_by(|a, b| a.1.distance_to(ball).total_cmp(&b.1.distance_to(ball)))?;
        let acts_later = except.is_some_and(|winner| id > winner);
        Some(move |verb: &str| {
            let name = self.names.name(id);
            if point.cell() != ball.cell() {
                sentence![
                    name,
                    format!(" {verb} "),
                    cells(point.distance_to(ball)),
                    " away"
                ]
            } else if acts_later {
                sentence![name, format!(" {verb} there too, but acts later")]
            } else {
                sentence![name, format!(" {verb} in the same cell")]
            }
        })
    }
}

fn cells(distance: f64) -> Sentence {
    Sentence::unbroken(match distance {
        ..0.05 => "less than 0.1 cells".to_owned(),
        _ => format!("{distance:.1} cells"),
    })
}

/// Returns how many rounds the player who ended the play had already spent in the deciding cell.
fn waited(end: &PlayEvent, recording: &Recording<PlayingField>) -> usize {
    let last = recording.timeline.end();
    let mut rounds = 0;
    recording.replay(
        recording.rounds_back(last, LONGEST_WAIT),
        last,
        |_, event| {
            if let (PlayEvent::Move { unit, stride, .. }, PlayEvent::End { cell, .. }) =
                (event, end)
                && unit == end.unit()
            {
                rounds = if stride.from.cell() == *cell {
                    rounds + 1
                } else {
                    0
                };
            }
        },
    );
    rounds
}
