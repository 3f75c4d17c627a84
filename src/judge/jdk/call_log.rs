//! The calls that a running test makes, answered by our own simulation and gathered into plays.

use std::io::{BufReader, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::process::{ChildProcess, POLL_INTERVAL};
use super::{Cancel, JdkError};
use crate::input::{Lines, PlayerSetup, Role, Scenario};
use crate::sim::{GameResultEnum, PlayError, Point};

const RUN_TIME: Duration = Duration::from_secs(20);
const MAX_PLAYS: usize = 1000;

pub struct Recorded {
    /// In the order in which they were played, each with its label. Never empty.
    pub plays: Vec<(String, Result<Scenario, String>)>,
    pub package: Option<String>,
    pub warning: Option<String>,
}

/// The calls so far.
#[derive(Default)]
pub struct CallLog {
    fields: Vec<RecordedField>,
    /// The fields that count as plays, in order.
    played: Vec<usize>,
    crash: Option<String>,
}

struct RecordedField {
    label: String,
    scenario: Result<Scenario, String>,
    has_been_played: bool,
}

impl CallLog {
    pub fn listen(&mut self, mut child: ChildProcess, cancel: Cancel<'_>) -> Result<(), JdkError> {
        let (mut answers, calls) = child.take_pipes().expect("both were asked for");
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || {
            Lines::new(BufReader::new(calls))
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let began = Instant::now();
        while !cancel.is_requested() {
            if began.elapsed() > RUN_TIME {
                return Err(JdkError::Failed(
                    "it is still running after 20 seconds".into(),
                ));
            }
            let line = match lines.recv_timeout(POLL_INTERVAL) {
                Ok(line) if line != "end" => line,
                Err(RecvTimeoutError::Timeout) => continue,
                _ => return Ok(()),
            };
            match self.take(&line) {
                Some(Ok(answer)) => writeln!(answers, "{answer}")?,
                // What the test does next may depend on an answer that we cannot give.
                Some(Err(())) => return Ok(()),
                None if self.fields.len() > MAX_PLAYS => {
                    return Err(JdkError::Failed(
                        "the limit is 1,000 plays in a file".into(),
                    ));
                }
                None => {}
            }
        }
        Err(JdkError::Stopped)
    }

    /// Gives the answer, if the call waits for one.
    fn take(&mut self, line: &str) -> Option<Result<String, ()>> {
        if let Some(crash) = line.strip_prefix("crash ") {
            self.crash = Some(crash.to_owned());
            return None;
        }
        let words: Vec<&str> = line.split(' ').collect();
        let [call, id, method, line_number, numbers @ ..] = &words[..] else {
            return None;
        };
        let numbers: Vec<f64> = numbers
            .iter()
            .map(|bits| u64::from_str_radix(bits, 16).ok().map(f64::from_bits))
            .collect::<Option<_>>()?;
        let placed = |problem: String| format!("line {line_number}: `{call}`: {problem}");
        if *call == "new" {
            let scenario = new_scenario(&numbers).map_err(placed);
            self.fields.push(RecordedField {
                label: format!("{method}(), line {line_number}"),
                scenario,
                has_been_played: false,
            });
            return None;
        }
        let id: usize = id.parse().ok()?;
        let field = self.fields.get_mut(id)?;
        if call.starts_with("add") {
            // A line-up that was found invalid on the way is no play yet.
            self.played
                .retain(|&other| other != id || field.has_been_played);
            let added = match &mut field.scenario {
                Ok(_) if field.has_been_played => Err("it comes after `playBall`".to_owned()),
                Ok(scenario) => add_player(scenario, call, &numbers),
                Err(_) => Ok(()),
            };
            if let Err(problem) = added {
                field.scenario = Err(placed(problem));
            }
            return None;
        }

        let playing_field = field
            .scenario
            .as_ref()
            .ok()
            .and_then(|scenario| scenario.to_field().ok());
        let is_valid = playing_field
            .as_ref()
            .is_some_and(|field| field.check_is_valid_game());
        let plays = *call == "playBall";
        field.has_been_played |= plays;
        if (plays || !is_valid) && !self.played.contains(&id) {
            self.played.push(id);
        }
        Some(
            match playing_field.map(|mut field| {
                if plays {
                    field.play_to_end()
                } else {
                    Ok(GameResultEnum::Ongoing)
                }
            }) {
                None | Some(Err(PlayError::RoundLimit)) => Err(()),
                Some(_) if !plays => Ok(is_valid.to_string()),
                Some(result) => Ok(result.unwrap_or(GameResultEnum::Ongoing).to_string()),
            },
        )
    }

    pub fn finish(self, package: Option<String>) -> Result<Recorded, JdkError> {
        let order: Vec<usize> = if self.played.is_empty() {
            (0..self.fields.len()).collect()
        } else {
            self.played
        };
        let crash = self
            .crash
            .map(|crash| format!("the test ended with {crash}"));
        if order.is_empty() {
            return Err(JdkError::Failed(crash.unwrap_or_else(|| {
                "it sets up no play; expected `new PlayingField(...)`".into()
            })));
        }
        let plays = order.into_iter().map(|id| {
            (
                self.fields[id].label.clone(),
                self.fields[id].scenario.clone(),
            )
        });
        Ok(Recorded {
            plays: plays.collect(),
            package,
            warning: crash,
        })
    }
}

fn whole(number: f64) -> Result<usize, String> {
    if number >= 0.0 {
        Ok(number as usize)
    } else {
        Err(format!(
            "expected a number that is not negative, found {number}"
        ))
    }
}

fn new_scenario(numbers: &[f64]) -> Result<Scenario, String> {
    let &[players, width, height] = numbers else {
        return Err("expected three numbers".into());
    };
    let mut scenario = Scenario::new(whole(width)?, whole(height)?);
    scenario.num_players = whole(players)?;
    scenario.to_field().map_err(|error| error.to_string())?;
    Ok(scenario)
}

fn add_player(scenario: &mut Scenario, call: &str, numbers: &[f64]) -> Result<(), String> {
    let (role, speed) = match (call, numbers.get(3..).unwrap_or_default()) {
        ("addQuarterback", &[a, b, c, d, speed, throw_speed]) => (
            Role::Quarterback {
                stop: Point::new(a, b),
                throw_to: Point::new(c, d),
                throw_speed,
            },
            speed,
        ),
        ("addReceiver", &[a, b, c, d, speed]) => (
            Role::Receiver {
                intermediate: Point::new(a, b),
                stop: Point::new(c, d),
            },
            speed,
        ),
        ("addDefender", &[speed]) => (Role::Defender, speed),
        _ => return Err("it is no call of the course's".into()),
    };
    scenario.players.push(PlayerSetup::new(
        whole(numbers[0])?,
        Point::new(numbers[1], numbers[2]),
        speed,
        role,
    ));
    scenario
        .to_field()
        .map(drop)
        .map_err(|error| error.to_string())
}
