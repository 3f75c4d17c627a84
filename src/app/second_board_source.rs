//! Keeping another program's game up to date beside the right one.

use std::path::PathBuf;
use std::sync::Arc;

use super::{App, Job, Notice};
use crate::files::{OpenFile, Opened, Origin};
use crate::judge::grading::TestPlan;
use crate::replay::side_by_side::OtherGame;
use crate::sim::Rules;

/// Where the other game comes from, if it can change.
#[derive(Clone)]
pub enum OtherGameSource {
    /// A saved output, of the plays of this file, and any rule set that it is held to.
    Transcript(PathBuf, Arc<OpenFile>, Option<Rules>),
    /// A folder of Java, which is tested again whenever it is saved.
    Solution(PathBuf, Arc<TestPlan>),
}

pub struct WatchedSource {
    pub from: OtherGameSource,
    /// Why what is shown is out of date, if it is.
    pub problem: Option<String>,
    /// A solution's checklist, a line each.
    pub checklist: Vec<String>,
    pub failures: Vec<ShownFailure>,
    /// The index of the one that is shown.
    pub shown: usize,
}

impl WatchedSource {
    pub fn new(from: OtherGameSource) -> Self {
        Self {
            from,
            problem: None,
            checklist: Vec::new(),
            failures: Vec::new(),
            shown: 0,
        }
    }
}

/// A requirement's fault, with the game that shows it.
#[derive(Clone)]
pub struct ShownFailure {
    pub game: Opened,
    pub other_game: OtherGame,
}

/// The result of reading the transcript, or testing the solution, again.
pub enum OtherGameUpdate {
    /// With a remark.
    Transcript(OtherGame, String),
    /// With no failures, the one entry is a game that passes.
    Tested {
        checklist: Vec<String>,
        failures: Vec<ShownFailure>,
    },
}

impl App {
    pub(super) fn refresh_other_game(&mut self) {
        let Some(WatchedSource { from, .. }) = &self.other_source else {
            return;
        };
        let source = &self.document.source;
        self.effects.start(match from.clone() {
            OtherGameSource::Transcript(path, file, rules) => {
                Job::ReadOutput(Origin::File(path), file, source.game_number, rules)
            }
            OtherGameSource::Solution(folder, plan) => {
                self.notice = Some(Notice::Info(format!("Testing {}...", folder.display())));
                Job::Retest(folder, plan, source.title_of(self.document.saved()))
            }
        });
    }

    pub(super) fn take_update(&mut self, update: Result<OtherGameUpdate, String>) {
        let Some(other_source) = &mut self.other_source else {
            return;
        };
        other_source.problem = update.as_ref().err().cloned();
        self.notice = None;
        match update {
            Ok(OtherGameUpdate::Transcript(other_game, remark)) => {
                self.document.set_other_game(other_game);
                self.notice = Some(Notice::Info(remark));
            }
            Ok(OtherGameUpdate::Tested {
                checklist,
                failures,
            }) => {
                other_source.checklist = checklist;
                other_source.failures = failures;
                other_source.shown = 0;
                self.show_failure(0);
            }
            Err(_) => {}
        }
    }

    /// Moves on by `step` failures, going round. Edits are never dropped for it.
    pub(super) fn show_failure(&mut self, step: i8) {
        let Some(source) = self
            .other_source
            .as_mut()
            .filter(|source| !source.failures.is_empty())
        else {
            return;
        };
        if self.screen.is_editor() || self.document.has_unsaved_edits() {
            return;
        }
        source.shown = (source.shown + source.failures.len()).saturating_add_signed(step.into())
            % source.failures.len();
        let ShownFailure { game, other_game } = source.failures[source.shown].clone();
        self.replace_document(game, Some(other_game), None);
    }

    /// The lines of a tested solution's checklist.
    pub fn checklist(&self) -> &[String] {
        self.other_source
            .as_ref()
            .map_or(&[], |source| &source.checklist)
    }
}
