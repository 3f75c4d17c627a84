//! Work that may take long, and so is asked for and answered later.

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Effect, News};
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
    /// Such a job has children to kill and files to remove, so the viewer waits for it to give up.
    pub fn runs_java(&self) -> bool {
        matches!(self, Self::Run(..) | Self::Rerun(..) | Self::Retest(..))
    }
}

pub enum Outcome {
    Recorded(Box<dyn Replay>),
    ThrowsMapped(Result<ThrowMap, String>),
    Listed(Listing),
    Previewed(Result<Game, String>),
    /// With the number of the play that is wanted, if that is known.
    Opened(Result<OpenFile, String>, Option<usize>),
    Reloaded(Result<OpenFile, String>),
    Fetched(Box<Result<News, String>>),
    /// The file, if there is one, and the text.
    Located(Option<PathBuf>, String),
}

/// Only the latest job of a lane is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lane {
    Record,
    Throws,
    Preview,
    Reload,
    Rival,
    List,
    Open,
}

impl Lane {
    pub const COUNT: usize = Self::Open as usize + 1;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ticket {
    pub lane: Lane,
    pub number: u64,
}

/// The effects of the action at hand, and which answers are still awaited.
#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    latest: [u64; Lane::COUNT],
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn start(&mut self, job: Job) {
        let lane = match job {
            Job::Record(..) => Lane::Record,
            Job::MapThrows(_) => Lane::Throws,
            Job::Preview(_) => Lane::Preview,
            Job::List(_) => Lane::List,
            Job::Rerun(..) => Lane::Reload,
            Job::ReadOutput(..) | Job::Retest(..) => Lane::Rival,
            Job::Open(_) | Job::Run(..) | Job::Locate(_) | Job::Follow(_) => Lane::Open,
        };
        self.supersede(lane, Some(job));
    }

    pub fn cancel(&mut self, lane: Lane) {
        self.supersede(lane, None);
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.latest[ticket.lane as usize] == ticket.number
    }

    pub fn take(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    fn supersede(&mut self, lane: Lane, job: Option<Job>) {
        self.latest[lane as usize] += 1;
        self.push(Effect::Start(
            Ticket {
                lane,
                number: self.latest[lane as usize],
            },
            job,
        ));
    }
}
