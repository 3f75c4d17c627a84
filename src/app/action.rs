//! The actions that the app takes, and the effects that it returns.

use std::path::PathBuf;
use std::time::Duration;

use tui_input::InputRequest;

use super::jobs::{Job, JobId, JobResult};
use super::keys::Command;
use crate::files::{Bytes, Replace, SaveError};
use crate::game::lesson::Answer;
use crate::game::progress::{Progress, ProgressChange};
use crate::replay::Position;
use crate::sim::Cell;

pub enum Action {
    Command(Command, Viewport),
    /// A key in a text field.
    Text(InputRequest),
    Paste(String),
    /// This much time has passed since the last tick.
    Tick(Duration),
    /// Jumps to a position in the game. If an id is given, that player is selected too.
    GoTo(Position, Option<usize>),
    Select(usize),
    /// A click on this line of a picker or a form.
    Choose(usize),
    /// A click on one of the answers that a lesson offers.
    Answer(Answer),
    /// A click on this panel of the scene, at this one of its lines.
    ClickPanel(usize, usize),
    /// A press or drag of the mouse on a board cell. The id is that of the token under the mouse,
    /// if there is one.
    Point(Gesture, Cell, Option<usize>, Viewport),
    /// A mouse button or a held key has been let go.
    Release,
    /// Scrolls the board by this many columns and rows.
    Pan(isize, isize, Viewport),
    /// Zooms in or out around this cell.
    ZoomAt(i8, Cell, Viewport),
    /// The open file has changed on disk. It now holds these bytes, or cannot be read.
    FileChanged(Result<Bytes, String>),
    /// The file or folder that the second game came from has changed on disk.
    SecondGameChanged,
    Saved(PathBuf, Result<(), SaveError>),
    /// The answer to [`Effect::SaveProgress`], with everything that the progress file now holds.
    ProgressSaved(Result<Progress, String>),
    Done(JobId, JobResult),
}

impl Action {
    pub fn is_from_user(&self) -> bool {
        !matches!(
            self,
            Self::Tick(_)
                | Self::Release
                | Self::FileChanged(_)
                | Self::SecondGameChanged
                | Self::Saved(..)
                | Self::ProgressSaved(_)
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
    /// The top left cell that is in view.
    pub origin: Cell,
    pub columns: usize,
    pub rows: usize,
    /// The width of a cell, in the board's pixels. `fitted_scale` is the width at which the whole
    /// game would fit.
    pub scale: f64,
    pub fitted_scale: f64,
    /// How many lines of the scrolling list are visible. That list is the open dialog, the plain
    /// text or the log. `hidden` counts the lines that scrolling could still reveal.
    pub page: usize,
    pub hidden: usize,
    /// How many lines of the plain text are below the visible ones. For the plain text, `hidden`
    /// counts only the lines above.
    pub hidden_below: usize,
}

impl Viewport {
    /// Returns how many lines down `command` scrolls. It is negative for up.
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
    /// Exits with this error message, and with the exit code for a file that cannot be used.
    Refuse(String),
    Suspend,
    Save {
        path: PathBuf,
        text: String,
        replace: Replace,
    },
    /// Applies these changes to the progress file.
    SaveProgress(Vec<ProgressChange>),
    /// Starts the job, and cancels any earlier job of the same kind. With `None` it only cancels.
    Start(JobId, Option<Job>),
}
