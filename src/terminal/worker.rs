//! Runs the app's background jobs, each on its own thread.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::input_thread::Message;
use super::second_game_jobs;
use crate::app::{Action, Job, JobId, JobKind, JobResult};
use crate::cancel::Cancel;
use crate::files::{self, OpenFile, Origin, Replace};
use crate::game::progress::{Progress, ProgressChange};
use crate::judge::run_java_test::open_by_running;
use crate::replay;
use crate::replay::puzzle::RunReview;
use crate::replay::throw_map::ThrowMapper;

/// How long the event loop blocks for the result of a job that [is awaited](Job::is_awaited). Keys typed in that time
/// are handled after the result.
const WAIT_FOR_A_RESULT: Duration = Duration::from_millis(200);
/// How long a draw waits for the result of any other job. A quick job then finishes before the draw, and the screen
/// does not flicker.
const WAIT_BEFORE_A_FRAME: Duration = Duration::from_millis(3);

/// Starts jobs and collects their results. Dropping it cancels every job.
pub struct Worker {
    /// Tells the event loop that a result is ready.
    wake: Sender<Message>,
    answer: Sender<(JobId, JobResult)>,
    answers: Receiver<(JobId, JobResult)>,
    /// For each kind of job, the number of the latest one submitted. A running job with any other number is out of
    /// date, and cancels itself.
    wanted: Arc<[AtomicU64; JobKind::COUNT]>,
    /// Jobs that are not started until just before the next draw. Several quick edits then start one job, not one each.
    deferred: Vec<(JobId, Job)>,
    /// The threads of the jobs that [must finish](Job::must_finish). `drop` waits for them.
    unfinished: Vec<JoinHandle<()>>,
}

impl Worker {
    pub fn new(wake: Sender<Message>) -> Self {
        let (answer, answers) = mpsc::channel();
        Self {
            wake,
            answer,
            answers,
            wanted: Arc::default(),
            deferred: Vec::new(),
            unfinished: Vec::new(),
        }
    }

    /// Cancels the previous job of the same kind, and starts or queues `job` if there is one. Returns the results that
    /// arrived while waiting for an awaited job.
    pub fn submit(&mut self, job_id: JobId, job: Option<Job>) -> Vec<Action> {
        self.wanted[job_id.kind as usize].store(job_id.number, Ordering::Relaxed);
        self.deferred
            .retain(|(earlier, _)| earlier.kind != job_id.kind);
        match job {
            Some(job) if job.is_awaited() => {
                return self.start(vec![(job_id, job)], WAIT_FOR_A_RESULT);
            }
            Some(job) => self.deferred.push((job_id, job)),
            None => {}
        }
        Vec::new()
    }

    pub fn start_deferred(&mut self) -> Vec<Action> {
        let jobs = std::mem::take(&mut self.deferred);
        self.start(jobs, WAIT_BEFORE_A_FRAME)
    }

    /// Returns the results that have arrived, without waiting.
    pub fn answers(&self) -> Vec<Action> {
        self.answers
            .try_iter()
            .map(|(job_id, result)| Action::Done(job_id, result))
            .collect()
    }

    /// Starts `jobs`, waits up to `timeout` for them to finish, and returns the results that arrived in that time.
    fn start(&mut self, jobs: Vec<(JobId, Job)>, timeout: Duration) -> Vec<Action> {
        let mut awaited: Vec<JobId> = jobs.iter().map(|(job_id, _)| *job_id).collect();
        for (job_id, job) in jobs {
            self.spawn(job_id, job);
        }
        let deadline = Instant::now() + timeout;
        let mut answers = Vec::new();
        while !awaited.is_empty()
            && let Ok((job_id, result)) = self
                .answers
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            awaited.retain(|other| *other != job_id);
            answers.push(Action::Done(job_id, result));
        }
        answers
    }

    fn spawn(&mut self, job_id: JobId, job: Job) {
        let wanted = Arc::clone(&self.wanted);
        let answer = self.answer.clone();
        let wake = self.wake.clone();
        let must_finish = job.must_finish();
        let thread = thread::spawn(move || {
            let is_superseded =
                || wanted[job_id.kind as usize].load(Ordering::Relaxed) != job_id.number;
            // Sending fails only if the viewer has quit, and then the result is not needed.
            if let Some(result) = perform(job, Cancel(&is_superseded))
                && answer.send((job_id, result)).is_ok()
            {
                let _ = wake.send(Message::JobDone);
            }
        });
        self.unfinished.retain(|thread| !thread.is_finished());
        if must_finish {
            self.unfinished.push(thread);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        for wanted in self.wanted.iter() {
            wanted.store(0, Ordering::Relaxed);
        }
        for thread in self.unfinished.drain(..) {
            let _ = thread.join();
        }
    }
}

/// Runs a job on the current thread. Returns `None` if the job was cancelled.
pub fn perform(job: Job, cancel: Cancel<'_>) -> Option<JobResult> {
    Some(match job {
        Job::Load(game) => {
            let replay = game.record(cancel)?;
            JobResult::Loaded(game, replay)
        }
        Job::RecordEdit(game, rules) => JobResult::Recorded(replay::record(&game, rules, cancel)?),
        Job::Record(game, rules, view_mode) => {
            JobResult::Recorded(replay::record_with(&game, rules, &view_mode, cancel)?)
        }
        Job::ReloadSecond(origin, number, kind, title) => JobResult::SecondGameRead(Box::new(
            second_game_jobs::reload_game(origin, number, kind, title),
        )),
        Job::FindExample(mistake) => JobResult::ExampleFound(
            files::open(Origin::Example(crate::game::examples::named(
                mistake.example(),
            )?)),
            mistake,
        ),
        Job::Reload(origin, bytes) => JobResult::Reloaded(OpenFile::parse(bytes, origin)),
        Job::MapThrows(field) => JobResult::ThrowsMapped(match ThrowMapper::new(field) {
            Ok(mapper) => Ok(mapper.throw_everywhere(cancel)?),
            Err(error) => Err(error.to_string()),
        }),
        Job::Search(puzzle) => JobResult::Searched(puzzle.search(cancel)?),
        Job::Review(puzzle, set_ups) => {
            let reviews = set_ups
                .into_iter()
                .map(|values| RunReview::of(&puzzle, values, cancel));
            JobResult::Reviewed(reviews.collect::<Option<_>>()?)
        }
        Job::List(folder) => JobResult::Listed(files::list(&folder)),
        Job::Preview(origin) => JobResult::Previewed(
            files::open(origin).and_then(|file| Ok(file.first_readable()?.game)),
        ),
        Job::Open(origin) => JobResult::Opened(files::open(origin), None),
        Job::Run(origin, bytes, number) => JobResult::Opened(
            open_by_running(bytes, origin, cancel).map_err(as_one_line),
            number,
        ),
        Job::Rerun(origin, bytes) => {
            JobResult::Reloaded(open_by_running(bytes, origin, cancel).map_err(as_one_line))
        }
        Job::ReadOutput(output, file, number, rules) => JobResult::SecondGameRead(Box::new(
            second_game_jobs::read_output(&output, &file, number, rules),
        )),
        Job::Retest(folder, plan, shown) => JobResult::SecondGameRead(Box::new(
            second_game_jobs::retest(&folder, &plan, &shown, cancel).map_err(as_one_line),
        )),
        Job::FindFaultyLine(failed, detail) => JobResult::FaultyLineFound(
            second_game_jobs::find_faulty_line(&failed, detail, cancel).unwrap_or_else(as_one_line),
        ),
        Job::Export(export) => JobResult::Exported(export.path.clone(), export.write()),
        Job::Locate(text) => JobResult::Located(files::dropped_file(&text), text),
        Job::OpenTypedPath(typed) => match files::with_home(&typed) {
            folder if folder.is_dir() => JobResult::Listed(files::list(&folder)),
            file if file.is_file() => JobResult::Located(Some(file), String::new()),
            other => JobResult::Opened(
                Err(format!("{}: there is no such file", other.display())),
                None,
            ),
        },
    })
}

/// Joins the first three lines of `message` into one. The viewer's banner shows a single line, with room for about one
/// compiler error.
fn as_one_line(message: String) -> String {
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

pub fn save_progress(changes: &[ProgressChange]) -> Result<Progress, String> {
    files::progress::record(&files::progress::usual_path()?, changes)
}
