//! The position in a game, and the clock that moves it.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::keys::Seek;
use crate::replay::{Position, Timeline};

/// Rounds a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Speed {
    const STEPS: [f64; 13] = [
        0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 125.0, 250.0, 500.0, 1000.0,
    ];
    const SLOWEST: f64 = Self::STEPS[0];
    const FASTEST: f64 = Self::STEPS[Self::STEPS.len() - 1];

    pub fn per_second(self) -> f64 {
        self.0
    }

    pub fn faster(self) -> Self {
        Self(
            Self::STEPS
                .into_iter()
                .find(|&step| step > self.0)
                .unwrap_or(Self::FASTEST),
        )
    }

    pub fn slower(self) -> Self {
        Self(
            Self::STEPS
                .into_iter()
                .rfind(|&step| step < self.0)
                .unwrap_or(Self::SLOWEST),
        )
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(2.0)
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let speed = text
            .parse()
            .ok()
            .filter(|speed| (Self::SLOWEST..=Self::FASTEST).contains(speed));
        speed.map(Self).ok_or_else(|| {
            format!(
                "expected rounds a second, from {} to {}",
                Self::SLOWEST,
                Self::FASTEST
            )
        })
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/s", (self.0 * 100.0).round() / 100.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Paused,
    Playing,
    Finished,
}

#[derive(Debug, Default)]
pub struct Playback {
    pub speed: Speed,
    position: Position,
    /// While playing: how much of the wait for the next round has passed, from 0 to 1.
    progress: Option<f64>,
}

impl Playback {
    pub fn position(&self) -> Position {
        self.position
    }

    pub fn state(&self, timeline: &Timeline) -> State {
        match self.progress {
            _ if self.position == timeline.end() => State::Finished,
            Some(_) => State::Playing,
            None => State::Paused,
        }
    }

    pub fn pause(&mut self) {
        self.progress = None;
    }

    pub fn go_to(&mut self, position: Position, timeline: &Timeline) {
        self.pause();
        self.position = position.min(timeline.end());
    }

    pub fn seek(&mut self, seek: Seek, timeline: &Timeline) {
        let position = match seek {
            Seek::NextRound => timeline.end_of_round(timeline.rounds_played(self.position) + 1),
            Seek::PreviousRound => {
                timeline.end_of_round(timeline.round_of(self.position).saturating_sub(1))
            }
            Seek::NextMove => self.position + 1,
            Seek::PreviousMove => self.position.saturating_sub(1),
            Seek::NextKeyEvent => timeline.next_key_event(self.position),
            Seek::PreviousKeyEvent => timeline.previous_key_event(self.position),
            Seek::Start => 0,
            Seek::End => timeline.end(),
        };
        self.go_to(position, timeline);
    }

    pub fn play_or_pause(&mut self, timeline: &Timeline) {
        match self.state(timeline) {
            State::Playing => self.pause(),
            State::Paused => self.progress = Some(0.0),
            State::Finished => {
                (self.position, self.progress) = (0, (timeline.end() > 0).then_some(0.0))
            }
        }
    }

    /// Goes to the end of `round`, and plays on from there if it was playing.
    pub fn continue_from(&mut self, round: usize, timeline: &Timeline) {
        self.position = timeline.end_of_round(round);
        self.progress = self.progress.filter(|_| self.position < timeline.end());
    }

    /// Plays as many rounds as are due, however many that skips.
    pub fn tick(&mut self, elapsed: Duration, timeline: &Timeline) {
        let Some(progress) = self.progress else {
            return;
        };
        let due = progress + elapsed.as_secs_f64() * self.speed.0;
        self.progress = Some(due.fract());
        if due >= 1.0 {
            self.continue_from(
                timeline
                    .rounds_played(self.position)
                    .saturating_add(due as usize),
                timeline,
            );
        }
    }

    pub fn time_to_next_round(&self) -> Option<Duration> {
        self.progress
            .map(|progress| Duration::from_secs_f64((1.0 - progress) / self.speed.0))
    }
}
