//! Collecting what one run of a program prints, and answering it when it reads. `Watcher.java` writes the marks.

use std::time::Duration;

use super::process::{ChildProcess, Received};
use super::{JdkError, Launch, failure_to_start};
use crate::cancel::Cancel;

const MARK: u8 = 255;
/// A program that prints a little now and then is given up after so many of its limits of silence.
const MOST_SILENCES: u32 = 10;
/// A program that is silent this long and has never read `System.in` may be reading the pipe itself.
const WAIT_FOR_A_READ: Duration = Duration::from_secs(1);
/// More pauses than one turn can have, even with two for each entity.
const MOST_EQUAL_PROMPTS: usize = 250;
const GIVE_UP: &str = "\u{4}";
const BLIND_ANSWERS: usize = 1000;
const MOST_ERROR_BYTES: usize = 64 << 10;
/// Signs in an exception that the machine, and not the program, has failed.
const MACHINE_TROUBLE: [&str; 4] = [
    "No space left on device",
    "Disk quota exceeded",
    "unable to create native thread",
    "insufficient memory for the Java Runtime",
];

/// What a program did with one game.
#[derive(Clone, Default)]
pub struct Run {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// The length of `output` each time that it read a line.
    pub reads: Vec<usize>,
    pub end: RunEnd,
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

    /// Whether it has read too often in all, or has long printed the same before each read.
    fn reads_for_ever(&self, launch: &Launch) -> bool {
        let mut prompts = self
            .reads
            .windows(2)
            .rev()
            .map(|ends| &self.output[ends[0]..ends[1]]);
        let last = prompts.next();
        self.reads.len() > launch.most_output / 100
            || prompts.take_while(|&prompt| Some(prompt) == last).count() >= MOST_EQUAL_PROMPTS
    }

    /// What it printed before its first read, between each two, and after its last.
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

/// A JVM that runs `Watcher`.
pub struct WatchedJvm {
    pub process: ChildProcess,
    has_started: bool,
    /// Whether it has finished a run and waits for another, as only the harness does.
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

    /// A program has hung once it prints nothing for `patience`.
    pub fn collect(
        &mut self,
        launch: &Launch,
        patience: Duration,
        cancel: Cancel<'_>,
    ) -> Result<Run, JdkError> {
        let mut run = Run::default();
        let (mut follows_a_mark, mut is_in_errors) = (false, false);
        let (mut silence, mut all_silence, mut last_length) = (Duration::ZERO, Duration::ZERO, 0);
        let mut given_up_at = None;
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
                            .send(&(launch.answers.join("\n") + &"\n".repeat(BLIND_ANSWERS)));
                    }
                    if self.has_started
                        && (silence > patience || all_silence > MOST_SILENCES * patience)
                    {
                        run.end = RunEnd::Hung;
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
                    (false, MARK) | (true, b'.') => {}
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
                        if is_in_errors && run.errors.len() < MOST_ERROR_BYTES {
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
                silence = Duration::ZERO;
            }
            // The harness ends such a program by itself, if it can.
            if run.output.len() > launch.most_output + MOST_ERROR_BYTES {
                break;
            }
        }
        if given_up_at.is_some() || run.output.len() > launch.most_output {
            run.end = RunEnd::TooMuchOutput;
            run.output
                .truncate(given_up_at.unwrap_or(usize::MAX).min(launch.most_output));
            run.reads.retain(|&length| length <= launch.most_output);
            run.errors.clear();
        }
        refuse_our_trouble(run)
    }
}

fn refuse_our_trouble(run: Run) -> Result<Run, JdkError> {
    let tail = &run.output[run.output.len().saturating_sub(MOST_ERROR_BYTES)..];
    let said = String::from_utf8_lossy(&run.errors) + String::from_utf8_lossy(tail);
    if said.contains("java.awt.HeadlessException")
        || (said.contains("UnsatisfiedLinkError") && said.contains("awt"))
    {
        return Err(JdkError::OpensAWindow);
    }
    match MACHINE_TROUBLE.into_iter().find(|sign| said.contains(sign)) {
        Some(sign) => Err(JdkError::Machine(sign.into())),
        None => Ok(run),
    }
}
