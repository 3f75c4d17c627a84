//! Collecting what a Java program prints, and typing answers when it reads.
//!
//! `Watcher.java` runs inside the JVM. It tells us about reads and other events by putting two-byte
//! marks in the output: the byte 255, and then a letter.

use std::time::Duration;

use super::process::{ChildProcess, Received};
use super::stack_samples::StackSamples;
use super::{JdkError, Launch, failure_to_start};
use crate::cancel::Cancel;
use crate::judge::transcript::{Stop, crash_in_text};

const MARK: u8 = 255;
/// A program that keeps printing slowly is stopped once its total time without output is this many
/// times the timeout.
const TOTAL_SILENCE_IN_TIMEOUTS: u32 = 10;
/// If a program is silent for this long and has not read `System.in`, it may be reading standard
/// input in a way that `Watcher` cannot see. We then send all the answers unasked.
const WAIT_FOR_A_READ: Duration = Duration::from_secs(1);
/// A program that prints the same text before this many reads in a row is in an endless loop. A
/// real turn has fewer pauses, even with two for each entity.
const MAX_EQUAL_PROMPTS: usize = 250;
const GIVE_UP: &str = "\u{4}";
const UNASKED_ENTERS: usize = 1000;
const MAX_ERROR_BYTES: usize = 64 << 10;
/// Text in an exception that shows that the computer ran out of something. The program is then not
/// at fault.
const MACHINE_TROUBLE: [&str; 5] = [
    "No space left on device",
    "Disk quota exceeded",
    "unable to create native thread",
    "unable to create new native thread",
    "insufficient memory for the Java Runtime",
];
/// Text in an exception that shows that a window could not be opened. The last is from Windows with no desktop.
const NO_DISPLAY: [&str; 3] = [
    "java.awt.HeadlessException",
    "java.awt.AWTError",
    "InternalError: couldn't create component peer",
];

/// What a program did with one game.
#[derive(Clone, Default)]
pub struct Run {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// For each time that the program read a line, how many bytes of `output` it had printed.
    pub reads: Vec<usize>,
    pub end: RunEnd,
    /// If it hung, the frames of the student's code that it was stuck in, the innermost first.
    pub hung_in: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum RunEnd {
    #[default]
    Finished,
    TooMuchOutput,
    Hung,
}

impl Run {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }

    /// Whether the program seems stuck in a loop that reads: it has read too many lines, or it
    /// keeps repeating one prompt.
    pub fn reads_for_ever(&self, launch: &Launch) -> bool {
        let mut prompts = self
            .reads
            .windows(2)
            .rev()
            .map(|ends| &self.output[ends[0]..ends[1]]);
        let last = prompts.next();
        self.reads.len() > launch.max_output / 100
            || prompts.take_while(|&prompt| Some(prompt) == last).count() >= MAX_EQUAL_PROMPTS
    }

    /// The output split at each read. There is one more part than there are reads.
    pub fn parts(&self) -> Vec<String> {
        let ends: Vec<usize> = [0]
            .into_iter()
            .chain(self.reads.iter().copied())
            .chain([self.output.len()])
            .collect();
        ends.windows(2)
            .map(|pair| String::from_utf8_lossy(&self.output[pair[0]..pair[1]]).into_owned())
            .collect()
    }
}

/// A running JVM with `Watcher.java` in it, which reports when the program reads a line.
pub struct WatchedJvm {
    pub process: ChildProcess,
    has_started: bool,
    /// Whether the JVM has finished a game and is ready for another. Only a JVM that runs
    /// `Harness.java` can be.
    pub is_idle: bool,
}

impl WatchedJvm {
    pub fn new(process: ChildProcess) -> Self {
        Self {
            process,
            has_started: false,
            is_idle: false,
        }
    }

    /// Collects the output of one game. The program is reported as hung if it prints nothing for
    /// `timeout`.
    pub fn collect(
        &mut self,
        launch: &Launch,
        timeout: Duration,
        cancel: Cancel<'_>,
    ) -> Result<Run, JdkError> {
        let mut run = Run::default();
        let (mut follows_a_mark, mut is_in_errors) = (false, false);
        let (mut silence, mut all_silence, mut last_length) = (Duration::ZERO, Duration::ZERO, 0);
        let mut given_up_at = None;
        let (mut stack, mut samples) = (None::<Vec<u8>>, StackSamples::default());
        let mut has_only_windows_left = false;
        self.is_idle = false;
        'run: while !self.is_idle {
            let bytes = match self.process.receive(cancel)? {
                Received::Bytes(bytes) => bytes,
                Received::Closed => {
                    if !self.has_started
                        || self
                            .process
                            .exit_status()
                            .is_some_and(|status| status.code().is_none())
                    {
                        return Err(failure_to_start(&run.output));
                    }
                    break;
                }
                Received::Nothing(time) => {
                    silence += time;
                    all_silence += time;
                    if silence == WAIT_FOR_A_READ
                        && run.reads.is_empty()
                        && !launch.answers.is_empty()
                        && all_silence < 2 * WAIT_FOR_A_READ
                    {
                        self.process
                            .send(&(launch.answers.join("\n") + &"\n".repeat(UNASKED_ENTERS)));
                    }
                    if self.has_started
                        && (silence > timeout || all_silence > TOTAL_SILENCE_IN_TIMEOUTS * timeout)
                    {
                        if samples.shows_a_dialog() {
                            return Err(JdkError::WaitsForAWindow(
                                samples
                                    .common_frames()
                                    .into_iter()
                                    .next()
                                    .unwrap_or_default(),
                            ));
                        }
                        if !has_only_windows_left {
                            (run.end, run.hung_in) = (RunEnd::Hung, samples.common_frames());
                        }
                        break;
                    }
                    if silence > Duration::from_secs(60) {
                        return Err(failure_to_start(&run.output));
                    }
                    continue;
                }
            };
            for byte in bytes {
                match (follows_a_mark, byte) {
                    (false, MARK) => {}
                    (true, b'K') => (stack, has_only_windows_left) = (Some(Vec::new()), false),
                    (true, b'k') => samples.add(&stack.take().unwrap_or_default()),
                    (true, b'W') => has_only_windows_left = true,
                    _ if stack.is_some() => stack.get_or_insert_default().push(byte),
                    (true, b'S') => {
                        self.has_started = true;
                        run.output.clear();
                        silence = Duration::ZERO;
                    }
                    (true, b'X') => self.is_idle = true,
                    (true, b'E' | b'e') => is_in_errors = byte == b'E',
                    (true, b'R') if given_up_at.is_some() => break 'run,
                    (true, b'R') => {
                        let answer = launch
                            .answers
                            .get(run.reads.len())
                            .map_or("", String::as_str);
                        run.reads.push(run.output.len());
                        given_up_at = run.reads_for_ever(launch).then_some(run.output.len());
                        let answer = if given_up_at.is_some() {
                            GIVE_UP
                        } else {
                            answer
                        };
                        self.process.send(&format!("{answer}\n"));
                    }
                    _ => {
                        if is_in_errors && run.errors.len() < MAX_ERROR_BYTES {
                            run.errors.push(byte);
                        }
                        if !is_in_errors || launch.shows_errors {
                            run.output.push(byte);
                        }
                    }
                }
                follows_a_mark = byte == MARK && !follows_a_mark;
            }
            if run.output.len() != last_length {
                last_length = run.output.len();
                samples.clear();
                silence = Duration::ZERO;
            }
            // `Harness.java` stops a program at `max_output` by itself, which saves starting a new
            // JVM. So we wait a little longer before we kill it.
            if run.output.len() > launch.max_output + MAX_ERROR_BYTES {
                break;
            }
        }
        if given_up_at.is_some() || run.output.len() > launch.max_output {
            run.end = RunEnd::TooMuchOutput;
            run.output
                .truncate(given_up_at.unwrap_or(usize::MAX).min(launch.max_output));
            run.reads.retain(|&length| length <= launch.max_output);
            run.errors.clear();
        }
        check_for_machine_trouble(run)
    }
}

fn check_for_machine_trouble(run: Run) -> Result<Run, JdkError> {
    let tail = &run.output[run.output.len().saturating_sub(MAX_ERROR_BYTES)..];
    let said = String::from_utf8_lossy(&run.errors) + String::from_utf8_lossy(tail);
    let lacks_a_display = NO_DISPLAY.iter().any(|sign| said.contains(sign))
        || (said.contains("UnsatisfiedLinkError") && said.contains("awt"));
    if lacks_a_display {
        let place = match crash_in_text(&said) {
            Some(Stop::Crash {
                first_frame: Some(frame),
                ..
            }) => frame,
            _ => "a place that Java does not name".into(),
        };
        return Err(JdkError::NeedsADisplay(place));
    }
    match MACHINE_TROUBLE.into_iter().find(|sign| said.contains(sign)) {
        Some(sign) => Err(JdkError::Machine(sign.into())),
        None => Ok(run),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_that_windows_cannot_open_is_not_the_program_s_fault() {
        let errors = "Exception in thread \"main\" java.lang.InternalError: couldn't create component peer\n\tat Game.main(Game.java:7)\n";
        let run = Run {
            errors: errors.into(),
            ..Run::default()
        };
        let Err(JdkError::NeedsADisplay(place)) = check_for_machine_trouble(run) else {
            panic!("it was taken for a crash");
        };
        assert!(place.contains("Game.java:7"), "{place}");
    }
}
