//! The actions that the app takes, and the effects that it returns.

use std::path::PathBuf;
use std::time::Duration;

use tui_input::InputRequest;

use super::jobs::{Job, JobId, JobResult};
use super::keys::Command;
use crate::files::{Bytes, Replace, SaveError};
use crate::game::puzzle::{Progress, SolvedPuzzle};
use crate::replay::Position;
use crate::sim::Cell;

pub enum Action {
    Command(Command, Viewport),
    /// A key in a text field.
    Text(InputRequest),
    Paste(String),
    /// This much time has passed.
    Tick(Duration),
    /// Goes there, and selects the object with this id, if one is given.
    GoTo(Position, Option<usize>),
    Select(usize),
    /// A click on this line of a picker or a form.
    Choose(usize),
    /// The mouse on the board: at this cell, and over the piece with this id.
    Point(Gesture, Cell, Option<usize>, Viewport),
    /// A mouse button or a held key has been let go.
    Release,
    /// A turn of the wheel over the board, by columns and rows.
    Pan(isize, isize, Viewport),
    /// Zooms in or out around this cell.
    ZoomAt(i8, Cell, Viewport),
    /// What the open file now holds.
    FileChanged(Result<Bytes, String>),
    /// A transcript or a solution has been saved.
    SecondGameChanged,
    Saved(PathBuf, Result<(), SaveError>),
    /// What the progress file now holds.
    SolutionsKept(Result<Progress, String>),
    Done(JobId, JobResult),
}

impl Action {
    pub fn dismisses_a_notice(&self) -> bool {
        !matches!(
            self,
            Self::Tick(_)
                | Self::Release
                | Self::FileChanged(_)
                | Self::SecondGameChanged
                | Self::Saved(..)
                | Self::SolutionsKept(_)
                | Self::Done(..)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press,
    Drag,
    /// A press of the right button.
    Erase,
    EraseOnward,
}

/// What the window was showing when the user acted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    /// The first cell in view.
    pub origin: Cell,
    pub columns: usize,
    pub rows: usize,
    /// Pixels a cell: now, and when the whole game is fitted.
    pub scale: f64,
    pub fitted_scale: f64,
    /// Of the list that scrolls, be it the log or a dialog's: how many entries show, and how many more
    /// it can reveal.
    pub page: usize,
    pub hidden: usize,
    /// Of the plain text, which scrolls both ways, `hidden` lines are above those in view and these below.
    pub hidden_below: usize,
}

impl Viewport {
    /// How many lines down `command` scrolls.
    pub fn lines_scrolled_by(self, command: Command) -> isize {
        match command {
            Command::Scroll(lines) => lines.into(),
            Command::Page(pages) => isize::from(pages) * self.page.max(1) as isize,
            _ => 0,
        }
    }
}

pub enum Effect {
    Quit,
    /// Ends as a file that cannot be used does, with this message.
    Refuse(String),
    Suspend,
    Save {
        path: PathBuf,
        text: String,
        replace: Replace,
    },
    /// Adds them to the progress file.
    KeepSolutions(Vec<SolvedPuzzle>),
    /// Supersedes any earlier job of the same kind. With no job, it only cancels.
    Start(JobId, Option<Job>),
}
