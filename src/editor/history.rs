//! Undo and redo, in bounded memory.

use std::collections::VecDeque;
use std::mem;

use super::EditCursor;
use crate::game::Game;

/// When the undo history uses more memory than this, its oldest steps are dropped.
const MAX_BYTES: usize = 32 << 20;

/// A saved state of the editor. The cursor is saved with the game, so that after an undo the
/// selection refers to a player who exists.
struct UndoStep {
    game: Game,
    edit_cursor: EditCursor,
}

pub struct History {
    past: VecDeque<UndoStep>,
    present: Game,
    future: Vec<UndoStep>,
    /// Whether the next change joins the latest undo step, instead of starting a new one.
    step_is_open: bool,
}

impl History {
    pub fn new(present: Game) -> Self {
        Self {
            past: VecDeque::new(),
            present,
            future: Vec::new(),
            step_is_open: false,
        }
    }

    pub fn present(&self) -> &Game {
        &self.present
    }

    /// Makes `game` the current game. All changes until the next [`end_step`](Self::end_step) form
    /// one undo step, so that a whole drag is undone at once.
    pub fn change(&mut self, game: Game, cursor_before: EditCursor) {
        let before = mem::replace(&mut self.present, game);
        self.future.clear();
        if !self.step_is_open {
            self.past.push_back(UndoStep {
                game: before,
                edit_cursor: cursor_before,
            });
            self.drop_oldest_steps();
        }
        self.step_is_open = true;
    }

    /// Replaces the current game without adding an undo step, and without clearing the undo or redo
    /// history.
    pub fn replace_present(&mut self, game: Game) {
        self.present = game;
        self.end_step();
    }

    pub fn end_step(&mut self) {
        self.step_is_open = false;
    }

    /// Undoes one step. Returns false if there was nothing to undo.
    pub fn undo(&mut self, edit_cursor: &mut EditCursor) -> bool {
        let Some(step) = self.past.pop_back() else {
            return false;
        };
        let undone = self.exchange(step, edit_cursor);
        self.future.push(undone);
        true
    }

    /// Redoes one step. Returns false if there was nothing to redo.
    pub fn redo(&mut self, edit_cursor: &mut EditCursor) -> bool {
        let Some(step) = self.future.pop() else {
            return false;
        };
        let before = self.exchange(step, edit_cursor);
        self.past.push_back(before);
        true
    }

    /// Restores `step`, and returns the state that it replaced.
    fn exchange(&mut self, step: UndoStep, edit_cursor: &mut EditCursor) -> UndoStep {
        self.end_step();
        UndoStep {
            game: mem::replace(&mut self.present, step.game),
            edit_cursor: mem::replace(edit_cursor, step.edit_cursor),
        }
    }

    fn drop_oldest_steps(&mut self) {
        let cost = |step: &UndoStep| step.game.bytes() + size_of::<EditCursor>();
        let mut bytes: usize = self.past.iter().map(cost).sum();
        while bytes > MAX_BYTES
            && let Some(oldest) = self.past.pop_front()
        {
            bytes -= cost(&oldest);
        }
    }
}
