//! Changing the set-up of a game. Nothing here plays one.

mod battle;
mod form;
mod history;
mod play;
mod play_forms;
mod play_scene;

pub use form::{Entry, Sheet, SheetError};
pub use history::History;

use crate::game::Game;
use crate::scene::{Scene, Team};
use crate::sim::Cell;

/// A game's set-up, as something to edit.
pub trait Draft {
    fn scene(&self, hand: &Hand) -> Scene;

    /// Moves the cursor to the selected object.
    fn point_at_selection(&self, hand: &mut Hand);

    /// An error is advice, and leaves the draft as it was.
    fn apply(&mut self, edit: Edit, hand: &mut Hand) -> Result<(), String>;

    /// The values of `sheet`, for typing over.
    fn entries(&self, sheet: Sheet, hand: &Hand) -> Result<Vec<Entry>, String>;

    /// Takes all of the values or none. It may have a remark on what that did.
    fn submit(
        &mut self,
        sheet: Sheet,
        entries: &[Entry],
        hand: &mut Hand,
    ) -> Result<Option<String>, SheetError>;
}

pub fn draft(game: &Game) -> &dyn Draft {
    match game {
        Game::Play(scenario) => scenario,
        Game::Battle(map) => map,
    }
}

pub fn draft_mut(game: &mut Game) -> &mut dyn Draft {
    match game {
        Game::Play(scenario) => scenario,
        Game::Battle(map) => map,
    }
}

/// Where the user is, and what they hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    pub cursor: Cell,
    pub selected: Option<usize>,
    /// While dragging: which of the selected player's points follows the mouse.
    pub grip: Option<usize>,
    /// Who was last painted.
    pub brush: Option<Team>,
}

/// Each applies at the cursor, or to the selection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Add(Team),
    /// Selects what is there, or paints it.
    Touch,
    /// Takes hold of what is there, or paints it.
    Press,
    /// Like `Press`, but a selected quarterback throws there.
    Aim,
    Drag,
    Remove,
    /// Removes what is there, whatever is selected.
    Erase,
    /// Sets one of the selection's points, counted from 0.
    SetPoint(usize),
    /// Moves the selection by columns and rows.
    Nudge(i8, i8),
    /// Changes the selection's speed by tenths.
    Hasten(i8),
    /// Moves the selection earlier or later in the order of play.
    Reorder(i8),
}
