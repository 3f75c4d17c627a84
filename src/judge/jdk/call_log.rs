//! Listening to a Java test as it runs. Its calls on `PlayingField` are collected into plays, and
//! our simulation supplies their return values.

use std::time::Duration;

use super::process::{ChildProcess, Received};
use super::{JdkError, failure_to_start};
use crate::cancel::Cancel;
use crate::input::{PlayerSetup, Role, Scenario};
use crate::sim::{GameResultEnum, PlayError, Point};

const RUN_TIME: Duration = Duration::from_secs(20);
/// Each call counts as this much waiting, so that a test that makes calls for ever also times out.
const TIME_OF_A_CALL: Duration = Duration::from_micros(100);
const MAX_PLAYS: usize = 1000;

pub struct Recorded {
    /// The plays in the order in which they were played, each with a label for the user. There is
    /// always at least one.
    pub plays: Vec<(String, Result<Scenario, String>)>,
    pub package: Option<String>,
    pub warning: Option<String>,
}

/// The fields that the test has created so far, and what it has done with them.
#[derive(Default)]
pub struct CallLog {
    fields: Vec<RecordedField>,
    /// The indices in `fields` of those that have been played or found invalid, in that order.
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
        let (mut unread, mut waited) = (Vec::new(), Duration::ZERO);
        let mut other_lines = Vec::new();
        loop {
            match child.receive(cancel)? {
                Received::Bytes(bytes) => {
                    unread.extend(bytes);
                    waited += TIME_OF_A_CALL;
                }
                Received::Nothing(time) => waited += time,
                Received::Closed if self.fields.is_empty() => {
                    return Err(failure_to_start(&other_lines));
                }
                Received::Closed => return Ok(()),
            }
            if waited > RUN_TIME {
                return Err(JdkError::Unusable(
                    "it is still running after 20 seconds".into(),
                ));
            }
            while let Some(end) = unread.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = unread.drain(..=end).collect();
                if self.fields.is_empty() && other_lines.len() < 1000 {
                    other_lines.extend(&line);
                }
                let line = String::from_utf8_lossy(&line);
                if line.trim_end() == "end" {
                    return Ok(());
                }
                match self.take(line.trim_end()) {
                    Some(Ok(answer)) => child.send(&format!("{answer}\n")),
                    // We could not play this field, so we have no return value for the test. We
                    // stop, since what it does next may depend on that value.
                    Some(Err(())) => return Ok(()),
                    None if self.fields.len() > MAX_PLAYS => {
                        return Err(JdkError::Unusable(
                            "the limit is 1,000 plays in a file".into(),
                        ));
                    }
                    None => {}
                }
            }
        }
    }

    /// Handles one line from `Recorder.java`. Returns the reply if the call has a return value, or
    /// an error if we cannot work that value out.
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
            // A test may check a line-up before it has added all the players. That check should not
            // count as an invalid play.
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
            return Err(JdkError::Unusable(crash.unwrap_or_else(|| {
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
    let unknown = "it is no call of the course's";
    let role = Role::find(|role| role.java_method == call).ok_or(unknown)?;
    let mut numbers = numbers.iter().copied();
    let mut next = || numbers.next().ok_or(unknown);
    let mut player = PlayerSetup::new(whole(next()?)?, Point::default(), 0.0, role);
    for (_, point) in player.points_mut() {
        *point = Point::new(next()?, next()?);
    }
    for (_, speed) in player.speeds_mut() {
        *speed = next()?;
    }
    scenario.players.push(player);
    scenario
        .to_field()
        .map(drop)
        .map_err(|error| error.to_string())
}
