//! The position in a game, and the clock that moves it.

use std::time::Duration;

use super::keys::Seek;
use crate::replay::{Position, Speed, Timeline};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaybackState {
    Paused,
    Playing,
    Finished,
}

#[derive(Debug, Default)]
pub struct Playback {
    position: Position,
    progress: Option<f64>,
    /// The position at which playing pauses by itself, such as that of a lesson's next caption.
    pub stop: Option<Position>,
}

impl Playback {
    pub fn position(&self) -> Position {
        self.position
    }

    /// While the game plays, returns how much of the wait for the next round has passed, from 0 to
    /// 1. Returns `None` while it is paused.
    pub fn progress(&self) -> Option<f64> {
        self.progress
    }

    pub fn state(&self, timeline: &Timeline) -> PlaybackState {
        match self.progress {
            _ if self.position == timeline.end() => PlaybackState::Finished,
            Some(_) => PlaybackState::Playing,
            None => PlaybackState::Paused,
        }
    }

    pub fn play(&mut self) {
        self.progress = Some(0.0);
    }

    pub fn pause(&mut self) {
        self.progress = None;
    }

    pub fn go_to(&mut self, position: Position, timeline: &Timeline) {
        self.pause();
        self.position = position.min(timeline.end());
    }

    pub fn end_of_next_round(&self, timeline: &Timeline) -> Position {
        timeline.end_of_round(timeline.rounds_played(self.position) + 1)
    }

    /// Jumps and pauses. If there is nowhere to jump to, returns a message for the user.
    pub fn seek(&mut self, seek: Seek, timeline: &Timeline) -> Result<(), &'static str> {
        let position = match seek {
            Seek::NextRound => self.end_of_next_round(timeline),
            Seek::PreviousRound => {
                timeline.end_of_round(timeline.round_of(self.position).saturating_sub(1))
            }
            Seek::NextMove => self.position + 1,
            Seek::PreviousMove => self.position.saturating_sub(1),
            Seek::NextKeyEvent => timeline.next_key_event(self.position),
            Seek::PreviousKeyEvent => timeline.previous_key_event(self.position),
            Seek::NextDifference => timeline
                .next_difference(self.position)
                .ok_or("No later difference.")?,
            Seek::PreviousDifference => timeline
                .previous_difference(self.position)
                .ok_or("No earlier difference.")?,
            Seek::Start => 0,
            Seek::End => timeline.end(),
        };
        self.go_to(position, timeline);
        Ok(())
    }

    pub fn play_or_pause(&mut self, timeline: &Timeline) {
        match self.state(timeline) {
            PlaybackState::Playing => self.pause(),
            PlaybackState::Paused => self.play(),
            PlaybackState::Finished => {
                self.play();
                self.continue_from(0, timeline);
            }
        }
    }

    /// Goes to the end of `round`, and plays on from there if it was playing.
    pub fn continue_from(&mut self, round: usize, timeline: &Timeline) {
        self.position = timeline.end_of_round(round);
        if self.position == timeline.end() {
            self.pause();
        }
    }

    /// Advances the game by the time that has passed. At high speeds one tick may skip many rounds.
    pub fn tick(&mut self, elapsed: Duration, speed: Speed, timeline: &Timeline) {
        let Some(progress) = self.progress else {
            return;
        };
        let due = progress + elapsed.as_secs_f64() * speed.per_second();
        self.progress = Some(due.fract());
        if due < 1.0 {
            return;
        }
        self.continue_from(
            timeline
                .rounds_played(self.position)
                .saturating_add(due as usize),
            timeline,
        );
        if let Some(stop) = self.stop
            && stop <= self.position
        {
            self.go_to(stop, timeline);
        }
    }

    /// Returns where playing will next stop: at the end of the next round, or at `stop` if that
    /// comes first.
    pub fn next_position(&self, timeline: &Timeline) -> Position {
        self.stop
            .unwrap_or(Position::MAX)
            .min(self.end_of_next_round(timeline))
    }

    pub fn time_to_next_round(&self, speed: Speed) -> Option<Duration> {
        self.progress
            .map(|progress| Duration::from_secs_f64((1.0 - progress) / speed.per_second()))
    }
}
