//! The editor's part of the state machine.

use tefball::Cell;

use super::form::Purpose;
use super::{App, Camera, Dialog, Form, Gesture, Notice};
use crate::editor::{Edit, Entry, Hand, History, Sheet, SheetError};
use crate::game::Game;
use crate::keys::Command;
use crate::replay::{Obstacle, Scene};

impl App {
    pub(super) fn open_editor(&mut self) {
        self.playback.go_to(0, self.document.replay().timeline());
        let cursor = self.replay().scene(0, self.lens).focus;
        self.hand = Some(Hand {
            cursor,
            ..Hand::default()
        });
        self.select(None);
    }

    pub(super) fn editor_scene(&self, hand: &Hand) -> Scene {
        let replay = self.replay();
        let mut scene = self.document.game().draft().scene(hand);
        scene.status.insert(
            0,
            replay
                .obstacle()
                .map_or_else(|| replay.duration(), Obstacle::sentence),
        );
        scene.verdict = Some(replay.verdict());
        scene
    }

    pub(super) fn editor_command(&mut self, command: Command) -> Result<(), String> {
        let Some(hand) = &mut self.hand else {
            return Ok(());
        };
        self.document.end_step();
        match command {
            Command::Cursor(columns, rows) => {
                let Cell { column, row } = hand.cursor;
                hand.cursor = Cell::new(
                    column.saturating_add_signed(columns.into()),
                    row.saturating_add_signed(rows.into()),
                );
                self.camera = Camera::Following;
                self.keep_cursor_on_field();
            }
            Command::Edit(edit) => {
                self.edit(edit)?;
                self.document.end_step();
            }
            Command::Type(sheet) => {
                let entries = self.document.game().draft().entries(sheet, hand)?;
                let selection = self
                    .scene()
                    .inspector
                    .as_ref()
                    .filter(|_| sheet == Sheet::Selection);
                let title =
                    selection.map_or("The field".into(), |inspector| inspector.title.clone());
                self.show(Dialog::Form(Form::new(
                    title,
                    Purpose::Sheet(sheet),
                    entries,
                )));
            }
            Command::Undo => self.step_through_history(History::undo, "Nothing to undo.")?,
            Command::Redo => self.step_through_history(History::redo, "Nothing to redo.")?,
            Command::Back => {
                self.hand = None;
                self.select(None);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn editor_gesture(&mut self, gesture: Gesture, cell: Cell) -> Result<(), String> {
        let Some(hand) = &mut self.hand else {
            return Ok(());
        };
        // A mouse that trembles within a cell must not snap an exact point to it.
        if std::mem::replace(&mut hand.cursor, cell) == cell && gesture == Gesture::Drag {
            return Ok(());
        }
        self.edit(match gesture {
            Gesture::Press => Edit::Press,
            Gesture::Drag => Edit::Drag,
            Gesture::Erase => Edit::Erase,
        })
    }

    pub(super) fn submit_sheet(
        &mut self,
        sheet: Sheet,
        entries: &[Entry],
    ) -> Result<(), SheetError> {
        let mut game = self.document.game().clone();
        let remark = game
            .draft_mut()
            .submit(sheet, entries, &self.hand.unwrap_or_default())?;
        self.commit(game).map_err(|message| SheetError {
            label: None,
            message,
        })?;
        self.document.end_step();
        self.notice = remark.map(Notice::Info);
        Ok(())
    }

    pub(super) fn keep_cursor_on_field(&mut self) {
        let (columns, rows) = self.document.game().draft().size();
        if let Some(Hand { cursor, .. }) = &mut self.hand {
            *cursor = Cell::new(cursor.column.min(columns - 1), cursor.row.min(rows - 1));
        }
    }

    fn edit(&mut self, edit: Edit) -> Result<(), String> {
        let Some(hand) = &mut self.hand else {
            return Ok(());
        };
        let mut game = self.document.game().clone();
        game.draft_mut().apply(edit, hand)?;
        self.commit(game)
    }

    fn commit(&mut self, game: Game) -> Result<(), String> {
        if game != *self.document.game() {
            self.document.change(game)?;
            self.game_changed(0);
        }
        Ok(())
    }

    fn step_through_history(
        &mut self,
        step: fn(&mut History<Game>) -> bool,
        otherwise: &str,
    ) -> Result<(), String> {
        if self.document.step_through_history(step)? {
            self.game_changed(0);
        } else {
            self.notice = Some(Notice::Info(otherwise.into()));
        }
        Ok(())
    }
}
