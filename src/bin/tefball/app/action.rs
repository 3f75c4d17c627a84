//! What goes into the app, and what it asks for in return.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use tefball::{Cell, PlayingField};

use crate::files::{Listing, OpenFile, Origin, Replace, SaveError};
use crate::keys::Command;
use crate::replay::Position;
use crate::throw_map::ThrowMap;

#[derive(Debug)]
pub enum Action {
    Command(Command, Viewport),
    Typed(char),
    /// This much time has passed.
    Tick(Duration),
    GoTo(Position),
    Select(usize),
    /// A click on this line of a picker or a form.
    Choose(usize),
    Point(Gesture, Cell, Viewport),
    Release,
    /// A turn of the wheel over the field, by columns and rows.
    Pan(isize, isize, Viewport),
    Listed(Listing),
    Opened(Result<OpenFile, String>),
    /// What the open file now holds.
    Reloaded(Result<Rc<[u8]>, String>),
    Saved(PathBuf, Result<(), SaveError>),
    /// The answer to the request with this number.
    ThrowsMapped(u64, Result<ThrowMap, String>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press,
    Drag,
    /// A press or a drag of the right button.
    Erase,
}

/// What the window was showing when the user acted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    /// The first cell in view.
    pub origin: Cell,
    pub columns: usize,
    pub rows: usize,
    /// Of the list that scrolls, be it the log or a dialog's: how many entries show, and how many more
    /// it can reveal.
    pub page: usize,
    pub hidden: usize,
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

#[derive(Debug)]
pub enum Effect {
    Quit,
    Suspend,
    List(PathBuf),
    Open(Origin),
    Save {
        path: PathBuf,
        text: String,
        replace: Replace,
    },
    /// Supersedes any earlier request.
    MapThrows(u64, PlayingField),
    CancelThrows,
}
