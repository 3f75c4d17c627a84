//! Work that may be slow. The app asks for a [`Job`], another thread does it, and the [`JobResult`]
//! comes back as an action.

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Effect, GameToLoad, SecondGameUpdate};
use crate::export::ScreenExport;
use crate::files::{Bytes, Listing, OpenFile, Origin, SaveError};
use crate::game::puzzle::solver::Search;
use crate::game::puzzle::{FreeValues, Puzzle};
use crate::game::{Game, Kind};
use crate::judge::grading::TestPlan;
use crate::judge::locate::{Detail, FailedSolution};
use crate::judge::mistakes::Mistake;
use crate::replay::puzzle::RunReview;
use crate::replay::throw_map::ThrowMap;
use crate::replay::{Replay, ViewMode};
use crate::sim::{PlayingField, Rules};

pub enum Job {
    /// Replays a game that is about to replace the open one.
    Load(Box<GameToLoad>),
    /// Replays an edited game, for the editor's forecast. Keys do not wait for it.
    RecordEdit(Game, Rules),
    /// Replays a game for the viewer. If there is a second game, it also finds out why the two
    /// differ.
    Record(Game, Rules, ViewMode),
    /// Reads the second game's file again. The kind and the title are those of the first game.
    ReloadSecond(Origin, Option<usize>, Kind, String),
    /// Opens the smallest game that shows a mistake.
    FindExample(Mistake),
    MapThrows(PlayingField),
    /// Tries all the set-ups of a puzzle.
    Search(Arc<Puzzle>),
    /// Plays these set-ups of a puzzle.
    Review(Arc<Puzzle>, Vec<FreeValues>),
    List(PathBuf),
    Preview(Origin),
    Open(Origin),
    /// Runs a Java test to find the plays that it sets up, and then opens the play with this
    /// number.
    Run(Origin, Bytes, Option<usize>),
    /// Parses the open file's new contents.
    Reload(Origin, Bytes),
    /// Runs the open Java test again, with its new contents.
    Rerun(Origin, Bytes),
    /// Reads a program's saved output, and finds in it the play that has this number in the open
    /// file.
    ReadOutput(Origin, Arc<OpenFile>, Option<usize>, Option<Rules>),
    /// Tests the solution in this folder again. The text is the name of the game that is on the
    /// screen.
    Retest(PathBuf, Arc<TestPlan>, String),
    FindFaultyLine(Box<FailedSolution>, Detail),
    Export(Box<ScreenExport>),
    /// Finds the file that pasted text names.
    Locate(String),
    /// Lists the path if it is a folder, and opens it if it is a file.
    OpenTypedPath(PathBuf),
}

impl Job {
    /// Whether the event loop should wait briefly for the result before it reads more keys. A user
    /// who types ahead means those keys for the game or list that is about to appear.
    pub fn is_awaited(&self) -> bool {
        matches!(self, Self::Record(..) | Self::Review(..))
            || matches!(
                self.kind(),
                JobKind::Open | JobKind::Load | JobKind::List | JobKind::Export
            )
    }

    fn kind(&self) -> JobKind {
        match self {
            Self::Record(..) | Self::RecordEdit(..) => JobKind::Record,
            Self::Load(_) => JobKind::Load,
            Self::MapThrows(_) => JobKind::MapThrows,
            Self::Preview(_) => JobKind::Preview,
            Self::List(_) => JobKind::List,
            Self::Reload(..) | Self::Rerun(..) => JobKind::Reload,
            Self::ReadOutput(..)
            | Self::Retest(..)
            | Self::FindFaultyLine(..)
            | Self::ReloadSecond(..) => JobKind::SecondGame,
            Self::FindExample(_) => JobKind::Open,
            Self::Export(_) => JobKind::Export,
            Self::Search(_) => JobKind::Search,
            Self::Review(..) => JobKind::Review,
            Self::Open(_) | Self::Run(..) | Self::Locate(_) | Self::OpenTypedPath(_) => {
                JobKind::Open
            }
        }
    }

    /// Whether the viewer waits for the job before exiting. One that runs Java must kill its
    /// processes and remove its files, and an export must write its file.
    pub fn must_finish(&self) -> bool {
        matches!(
            self,
            Self::Run(..)
                | Self::Rerun(..)
                | Self::Retest(..)
                | Self::FindFaultyLine(..)
                | Self::Export(_)
        )
    }
}

pub enum JobResult {
    Loaded(Box<GameToLoad>, Box<dyn Replay>),
    Recorded(Box<dyn Replay>),
    ThrowsMapped(Result<ThrowMap, String>),
    Searched(Search),
    Reviewed(Vec<RunReview>),
    Listed(Listing),
    Previewed(Result<Game, String>),
    /// A file that has been read, and the number of the play to show if one was chosen.
    Opened(Result<OpenFile, String>, Option<usize>),
    ExampleFound(Result<OpenFile, String>, Mistake),
    Reloaded(Result<OpenFile, String>),
    SecondGameRead(Box<Result<SecondGameUpdate, String>>),
    /// A sentence that names the line, or says why there is none.
    FaultyLineFound(String),
    /// The file that an export was to write, with a warning about it if there is one.
    Exported(PathBuf, Result<Option<String>, SaveError>),
    /// The file that some pasted text names, if any, and the text itself.
    Located(Option<PathBuf>, String),
}

/// Starting a job cancels any unfinished job of the same kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JobKind {
    Record,
    MapThrows,
    Search,
    Review,
    Preview,
    Reload,
    SecondGame,
    Export,
    List,
    Load,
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
