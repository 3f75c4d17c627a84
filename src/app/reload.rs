//! Reloading the open game when another program changes its file.

use std::sync::Arc;

use super::document::DiskState;
use super::{App, Dialog, GameToLoad, Job, Notice, Screen, SecondGameSource};
use crate::editor::EditCursor;
use crate::files::{OpenFile, Source};

impl App {
    /// Values that are half typed into one of the editor's forms count as edits too.
    fn reload_would_lose_edits(&self) -> bool {
        let is_form = |dialog: &Dialog| matches!(dialog, Dialog::Form(_));
        let is_typing_values =
            matches!(self.screen, Screen::Editing(_)) && self.dialogs.iter().any(is_form);
        is_typing_values || self.shared.document.has_unsaved_edits()
    }

    /// Starts to reload the file if it has changed on disk and there are no edits to lose.
    pub(super) fn reload_if_changed_and_unedited(&mut self) {
        let DiskState::Changed(bytes) = self.shared.document.disk.clone() else {
            return;
        };
        if self.reload_would_lose_edits() {
            return;
        }
        let document = &mut self.shared.document;
        let Source {
            origin, was_run, ..
        } = document.source.clone();
        match bytes {
            Ok(bytes) => {
                document.disk = DiskState::Same;
                self.shared.effects.start(if was_run {
                    Job::Rerun(origin, bytes)
                } else {
                    Job::Reload(origin, bytes)
                });
            }
            Err(reason) => document.disk = DiskState::Unusable(reason),
        }
    }

    pub(super) fn finish_reload(&mut self, file: Result<OpenFile, String>) {
        if let Ok(file) = &file {
            // The user may have made an edit while the file was being read.
            if self.reload_would_lose_edits() {
                self.shared.document.disk = DiskState::Changed(Ok(file.source.bytes.clone()));
                return;
            }
            // A saved output is matched against this file's plays, so it must be read again too.
            if let Some(watched) = &mut self.watched_source
                && let SecondGameSource::Transcript(_, plays, _) = &mut watched.from
            {
                *plays = Arc::new(file.clone());
                self.refresh_second_game();
            }
        }
        let document = &mut self.shared.document;
        let number = document.source.game_number.or(Some(1));
        let opened = match file.and_then(|file| Ok(file.pick(number)?)) {
            Ok(opened) => opened,
            Err(reason) => {
                document.disk = DiskState::Unusable(reason);
                return;
            }
        };
        // A lesson's captions and second game may have changed too, so it is loaded afresh.
        if opened.source.lesson.is_some() {
            let mut game = GameToLoad::new(opened, document.rules(), None);
            game.lesson_step = self
                .screen
                .lesson()
                .map(|lesson| lesson.current_step(document.timeline()));
            return self.shared.effects.start(Job::Load(Box::new(game)));
        }
        let reloaded = || format!("Reloaded {}.", opened.source.name());
        let notice = opened.warning.clone().unwrap_or_else(reloaded);
        self.notice = Some(Notice::Info(notice));
        document.take_new_version(opened);
        // The selected player may no longer exist.
        if let Screen::Editing(editor) = &mut self.screen {
            editor.edit_cursor = EditCursor {
                cell: editor.edit_cursor.cell,
                ..EditCursor::default()
            };
        }
    }
}
