//! Keeping another program's game up to date beside the right one.

use std::path::PathBuf;
use std::sync::Arc;

use super::{App, Job, Notice};
use crate::files::{OpenFile, Opened, Origin};
use crate::replay::side_by_side::OtherGame;

/// Where the other game comes from, if it can change.
#[derive(Clone)]
pub enum OtherGameSource {
    /// A saved output, of the plays of this file.
    Transcript(PathBuf, Arc<OpenFile>),
    /// A folder of Java, which is tested again whenever it is saved.
    Solution(PathBuf),
}

pub struct WatchedSource {
    pub from: OtherGameSource,
    /// Why what is shown is out of date, if it is.
    pub problem: Option<String>,
}

/// The result of reading the transcript, or testing the solution, again.
pub struct OtherGameUpdate {
    /// Unless it is for the game that is open.
    pub game: Option<Opened>,
    pub other_game: OtherGame,
    pub remark: String,
}

impl App {
    pub(super) fn refresh_other_game(&mut self) {
        let Some(WatchedSource { from, .. }) = &self.other_source else {
            return;
        };
        let source = &self.document.source;
        self.effects.start(match from.clone() {
            OtherGameSource::Transcript(path, file) => {
                Job::ReadOutput(Origin::File(path), file, source.game_number)
            }
            OtherGameSource::Solution(folder) => {
                self.notice = Some(Notice::Info(format!("Testing {}...", folder.display())));
                Job::Retest(folder, source.title_of(self.document.saved()))
            }
        });
    }

    pub(super) fn take_update(&mut self, update: Result<OtherGameUpdate, String>) {
        let Some(other_source) = &mut self.other_source else {
            return;
        };
        other_source.problem = update.as_ref().err().cloned();
        self.notice = None;
        let Ok(OtherGameUpdate {
            game,
            other_game,
            remark,
        }) = update
        else {
            return;
        };
        match game {
            Some(_) if self.screen.is_editor() || self.document.has_unsaved_edits() => {}
            Some(opened) => self.replace_document(opened, Some(other_game), None),
            None => self.document.set_other_game(other_game),
        }
        self.notice = Some(Notice::Info(remark));
    }
}
