//! Work that may take long, and so is asked for and answered later.

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Effect, OtherGameUpdate};
use crate::files::{Bytes, Listing, OpenFile, Origin};
use crate::game::Game;
use crate::replay::Replay;
use crate::replay::throw_map::ThrowMap;
use crate::sim::{PlayingField, Rules};

pub enum Job {
    Record(Game, Rules),
    MapThrows(PlayingField),
    List(PathBuf),
    Preview(Origin),
    Open(Origin),
    /// Runs a Java test, to open the play with this number.
    Run(Origin, Bytes, Option<usize>),
    /// Runs the open test again, now that it has these bytes.
    Rerun(Origin, Bytes),
    /// Reads a transcript of this file's play with this number.
    ReadOutput(Origin, Arc<OpenFile>, Option<usize>),
    /// Tests the solution in this folder, while the game of this name is shown.
    Retest(PathBuf, String),
    /// Finds the file that pasted text names.
    Locate(String),
    /// Lists a typed path if it is a folder, and otherwise gives it back as a file.
    Follow(PathBuf),
}

impl Job {
    /// Such a job has processes to kill and files to remove, so the viewer waits for it before it exits.
    pub fn runs_java(&self) -> bool {
        matches!(self, Self::Run(..) | Self::Rerun(..) | Self::Retest(..))
    }
}

pub enum JobResult {
    Recorded(Box<dyn Replay>),
    ThrowsMapped(Result<ThrowMap, String>),
    Listed(Listing),
    Previewed(Result<Game, String>),
    /// With the number of the play that is wanted, if that is known.
    Opened(Result<OpenFile, String>, Option<usize>),
    Reloaded(Result<OpenFile, String>),
    Fetched(Box<Result<OtherGameUpdate, String>>),
    /// The file, if there is one, and the text.
    Located(Option<PathBuf>, String),
}

/// Only the latest job of each kind is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JobKind {
    Record,
    MapThrows,
    Preview,
    Reload,
    OtherGame,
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
        let kind = match job {
            Job::Record(..) => JobKind::Record,
            Job::MapThrows(_) => JobKind::MapThrows,
            Job::Preview(_) => JobKind::Preview,
            Job::List(_) => JobKind::List,
            Job::Rerun(..) => JobKind::Reload,
            Job::ReadOutput(..) | Job::Retest(..) => JobKind::OtherGame,
            Job::Open(_) | Job::Run(..) | Job::Locate(_) | Job::Follow(_) => JobKind::Open,
        };
        self.supersede(kind, Some(job));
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
