//! Work that may take long, and so is asked for and answered later.

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Effect, SecondGameUpdate};
use crate::files::{Bytes, Listing, OpenFile, Origin};
use crate::game::puzzle::Puzzle;
use crate::game::puzzle::solver::Par;
use crate::game::{Game, Kind};
use crate::judge::grading::TestPlan;
use crate::judge::mistakes::Mistake;
use crate::replay::throw_map::ThrowMap;
use crate::replay::{Replay, ViewMode};
use crate::sim::{PlayingField, Rules};

pub enum Job {
    /// For the editor, which goes on without it.
    RecordEdit(Game, Rules),
    /// For the viewer. Beside another game it includes the diagnosis.
    Record(Game, Rules, ViewMode),
    /// Reads the file of the second game again, to stand beside one of this kind and title.
    ReloadSecond(Origin, Option<usize>, Kind, String),
    /// Opens the smallest game that shows a mistake.
    FindExample(Mistake),
    MapThrows(PlayingField),
    FindPar(Arc<Puzzle>),
    List(PathBuf),
    Preview(Origin),
    Open(Origin),
    /// Runs a Java test, to open the play with this number.
    Run(Origin, Bytes, Option<usize>),
    /// Reads the open file again, now that it has these bytes.
    Reload(Origin, Bytes),
    /// The same, for a Java test that was read by running it.
    Rerun(Origin, Bytes),
    /// Reads a transcript of this file's play with this number.
    ReadOutput(Origin, Arc<OpenFile>, Option<usize>, Option<Rules>),
    /// Tests the solution in this folder, while the game of this name is shown.
    Retest(PathBuf, Arc<TestPlan>, String),
    /// Finds the file that pasted text names.
    Locate(String),
    /// Lists a typed path if it is a folder, and otherwise gives it back as a file.
    Follow(PathBuf),
}

impl Job {
    /// Whether keys typed ahead are meant for its result, so that they should wait a moment for it.
    pub fn is_awaited(&self) -> bool {
        matches!(self, Self::Record(..)) || matches!(self.kind(), JobKind::Open | JobKind::List)
    }

    fn kind(&self) -> JobKind {
        match self {
            Self::Record(..) | Self::RecordEdit(..) => JobKind::Record,
            Self::MapThrows(_) => JobKind::MapThrows,
            Self::Preview(_) => JobKind::Preview,
            Self::List(_) => JobKind::List,
            Self::Reload(..) | Self::Rerun(..) => JobKind::Reload,
            Self::ReadOutput(..) | Self::Retest(..) | Self::ReloadSecond(..) => JobKind::SecondGame,
            Self::FindExample(_) => JobKind::Open,
            Self::FindPar(_) => JobKind::Par,
            Self::Open(_) | Self::Run(..) | Self::Locate(_) | Self::Follow(_) => JobKind::Open,
        }
    }
    /// Such a job has processes to kill and files to remove, so the viewer waits for it before it exits.
    pub fn runs_java(&self) -> bool {
        matches!(self, Self::Run(..) | Self::Rerun(..) | Self::Retest(..))
    }
}

pub enum JobResult {
    Recorded(Box<dyn Replay>),
    ThrowsMapped(Result<ThrowMap, String>),
    ParFound(Par),
    Listed(Listing),
    Previewed(Result<Game, String>),
    /// With the number of the play that is wanted, if that is known.
    Opened(Result<OpenFile, String>, Option<usize>),
    ExampleFound(Result<OpenFile, String>, Mistake),
    Reloaded(Result<OpenFile, String>),
    Fetched(Box<Result<SecondGameUpdate, String>>),
    /// The file, if there is one, and the text.
    Located(Option<PathBuf>, String),
}

/// Only the latest job of each kind is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JobKind {
    Record,
    MapThrows,
    Par,
    Preview,
    Reload,
    SecondGame,
    List,
    Open,
}

impl JobKind {
    pub const COUNT: usize = Self::Open as usize + 1;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JobId {
    pub kind: JobKind,
    pub number: u64,
}

/// The effects of the current action, and the ids of the jobs whose results are still wanted.
#[derive(Default)]
pub struct EffectQueue {
    effects: Vec<Effect>,
    latest: [u64; JobKind::COUNT],
}

impl EffectQueue {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn start(&mut self, job: Job) {
        self.supersede(job.kind(), Some(job));
    }

    pub fn cancel(&mut self, kind: JobKind) {
        self.supersede(kind, None);
    }

    pub fn awaits(&self, job_id: JobId) -> bool {
        self.latest[job_id.kind as usize] == job_id.number
    }

    pub fn take(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    fn supersede(&mut self, kind: JobKind, job: Option<Job>) {
        self.latest[kind as usize] += 1;
        self.push(Effect::Start(
            JobId {
                kind,
                number: self.latest[kind as usize],
            },
            job,
        ));
    }
}
