//! Doing the app's jobs, each on a thread of its own.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::input_thread::Message;
use super::other_game_jobs;
use crate::app::{Action, Job, Lane, Outcome, Ticket};
use crate::files::{self, OpenFile, Replace};
use crate::replay;
use crate::replay::throw_map::Windup;

/// Keys typed ahead are meant for what is being opened, so the loop waits this long for it.
const WAIT_FOR_A_FILE: Duration = Duration::from_millis(200);
/// A frame waits this long for the other jobs, so that a quick one causes no flicker.
const WAIT_BEFORE_A_FRAME: Duration = Duration::from_millis(3);

pub struct Worker {
    wake: Sender<Message>,
    answer: Sender<(Ticket, Outcome)>,
    answers: Receiver<(Ticket, Outcome)>,
    /// By lane: the number of the job that is still wanted. Any other gives up.
    wanted: Arc<[AtomicU64; Lane::COUNT]>,
    /// These start only before a draw, so that a run of edits costs one job and not one each.
    put_off: Vec<(Ticket, Job)>,
    running_java: Vec<JoinHandle<()>>,
}

impl Worker {
    pub fn new(wake: Sender<Message>) -> Self {
        let (answer, answers) = mpsc::channel();
        Self {
            wake,
            answer,
            answers,
            wanted: Arc::default(),
            put_off: Vec::new(),
            running_java: Vec::new(),
        }
    }

    /// Gives the answers that came quickly.
    pub fn submit(&mut self, ticket: Ticket, job: Option<Job>) -> Vec<Action> {
        self.wanted[ticket.lane as usize].store(ticket.number, Ordering::Relaxed);
        self.put_off
            .retain(|(earlier, _)| earlier.lane != ticket.lane);
        match (job, ticket.lane) {
            (Some(job), Lane::Open | Lane::List) => {
                return self.start(vec![(ticket, job)], WAIT_FOR_A_FILE);
            }
            (Some(job), _) => self.put_off.push((ticket, job)),
            (None, _) => {}
        }
        Vec::new()
    }

    pub fn start_what_was_put_off(&mut self) -> Vec<Action> {
        let jobs = std::mem::take(&mut self.put_off);
        self.start(jobs, WAIT_BEFORE_A_FRAME)
    }

    pub fn answers(&self) -> Vec<Action> {
        self.answers
            .try_iter()
            .map(|(ticket, outcome)| Action::Done(ticket, outcome))
            .collect()
    }

    fn start(&mut self, jobs: Vec<(Ticket, Job)>, patience: Duration) -> Vec<Action> {
        let mut awaited: Vec<Ticket> = jobs.iter().map(|(ticket, _)| *ticket).collect();
        for (ticket, job) in jobs {
            self.spawn(ticket, job);
        }
        let deadline = Instant::now() + patience;
        let mut answers = Vec::new();
        while !awaited.is_empty()
            && let Ok((ticket, outcome)) = self
                .answers
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            awaited.retain(|other| *other != ticket);
            answers.push(Action::Done(ticket, outcome));
        }
        answers
    }

    fn spawn(&mut self, ticket: Ticket, job: Job) {
        let (wanted, answer, wake) = (
            Arc::clone(&self.wanted),
            self.answer.clone(),
            self.wake.clone(),
        );
        let runs_java = job.runs_java();
        let thread = thread::spawn(move || {
            let is_wanted =
                || wanted[ticket.lane as usize].load(Ordering::Relaxed) == ticket.number;
            // If the viewer has quit, no one wants the answer.
            if let Some(outcome) = perform(job, &is_wanted)
                && answer.send((ticket, outcome)).is_ok()
            {
                let _ = wake.send(Message::JobDone);
            }
        });
        self.running_java.retain(|thread| !thread.is_finished());
        self.running_java.extend(runs_java.then_some(thread));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        for wanted in self.wanted.iter() {
            wanted.store(0, Ordering::Relaxed);
        }
        for thread in self.running_java.drain(..) {
            let _ = thread.join();
        }
    }
}

/// `None` if it gave up, since the outcome was no longer wanted.
pub fn perform(job: Job, is_wanted: &(dyn Fn() -> bool + Sync)) -> Option<Outcome> {
    Some(match job {
        Job::Record(game, rules) => {
            let replay = replay::record(&game, rules, &|_| is_wanted());
            replay
                .timeline()
                .is_whole
                .then_some(Outcome::Recorded(replay))?
        }
        Job::MapThrows(field) => Outcome::ThrowsMapped(match Windup::new(field) {
            Ok(windup) => Ok(windup.throw_everywhere(is_wanted)?),
            Err(error) => Err(error.to_string()),
        }),
        Job::List(folder) => Outcome::Listed(files::list(&folder)),
        Job::Preview(origin) => {
            Outcome::Previewed(files::open(origin).and_then(|file| Ok(file.first_readable()?.game)))
        }
        Job::Open(origin) => Outcome::Opened(files::open(origin), None),
        Job::Run(origin, bytes, number) => Outcome::Opened(
            OpenFile::by_running(bytes, origin, is_wanted).map_err(in_a_line),
            number,
        ),
        Job::Rerun(origin, bytes) => {
            Outcome::Reloaded(OpenFile::by_running(bytes, origin, is_wanted).map_err(in_a_line))
        }
        Job::ReadOutput(output, file, number) => Outcome::Fetched(Box::new(
            other_game_jobs::read_output(&output, &file, number),
        )),
        Job::Retest(folder, shown) => Outcome::Fetched(Box::new(
            other_game_jobs::retest(&folder, &shown, is_wanted).map_err(in_a_line),
        )),
        Job::Locate(text) => Outcome::Located(files::dropped_file(&text), text),
        Job::Follow(typed) => match files::with_home(&typed) {
            folder if folder.is_dir() => Outcome::Listed(files::list(&folder)),
            file if file.is_file() => Outcome::Located(Some(file), String::new()),
            other => Outcome::Opened(
                Err(format!("{}: there is no such file", other.display())),
                None,
            ),
        },
    })
}

/// A banner has no lines, and room for little more than javac's first error.
fn in_a_line(message: String) -> String {
    message
        .lines()
        .take(3)
        .map(str::trim)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn save(path: &Path, text: &str, replace: &Replace) -> Action {
    let path = files::with_home(path);
    let result = files::save(&path, text.as_bytes(), replace);
    Action::Saved(path, result)
}
