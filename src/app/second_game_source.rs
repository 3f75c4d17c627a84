//! Keeping another program's game up to date beside the right one.

use std::path::PathBuf;
use std::sync::Arc;

use super::{App, Dialog, Job, JobKind, Notice, Picker, Screen, ViewerScreen};
use crate::files::{OpenFile, Opened, Origin};
use crate::judge::grading::TestPlan;
use crate::replay::side_by_side::SecondGame;
use crate::sim::Rules;

/// Where the other game comes from, if it can change.
#[derive(Clone)]
pub enum SecondGameSource {
    /// A saved output, of the plays of this file, and any rule set that it is held to.
    Transcript(PathBuf, Arc<OpenFile>, Option<Rules>),
    /// The file of a second game, and the number of its play.
    Game(PathBuf, Option<usize>),
    /// A folder of Java, which is tested again whenever it is saved.
    Solution(PathBuf, Arc<TestPlan>),
}

impl SecondGameSource {
    /// A test that had to be run is not run again unasked.
    pub fn of_game(Opened { source, .. }: &Opened) -> Option<Self> {
        let path = source.origin.path()?;
        (!source.was_run).then(|| Self::Game(path.to_owned(), source.game_number))
    }
}

pub struct WatchedSource {
    pub from: SecondGameSource,
    /// Why what is shown is out of date, if it is.
    pub problem: Option<String>,
    /// A solution's checklist, a line each.
    pub checklist: Vec<String>,
    pub failures: Vec<ShownFailure>,
    /// The index of the one that is shown.
    pub shown: usize,
}

impl WatchedSource {
    pub fn new(from: SecondGameSource) -> Self {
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
    pub second_game: SecondGame,
}

/// The result of reading the transcript, or testing the solution, again.
pub enum SecondGameUpdate {
    /// With a remark.
    Reloaded(SecondGame, String),
    /// With no failures, the one entry is a game that passes.
    Tested {
        checklist: Vec<String>,
        failures: Vec<ShownFailure>,
    },
}

impl App {
    pub(super) fn refresh_second_game(&mut self) {
        let Some(WatchedSource { from, .. }) = &self.other_source else {
            return;
        };
        let source = &self.document.source;
        self.effects.start(match from.clone() {
            SecondGameSource::Transcript(path, file, rules) => {
                Job::ReadOutput(Origin::File(path), file, source.game_number, rules)
            }
            SecondGameSource::Game(path, number) => Job::ReloadSecond(
                Origin::File(path),
                number,
                self.document.game().kind(),
                self.document.title(),
            ),
            SecondGameSource::Solution(folder, plan) => {
                self.notice = Some(Notice::Info(format!("Testing {}...", folder.display())));
                Job::Retest(folder, plan, source.title_of(self.document.saved()))
            }
        });
    }

    pub(super) fn take_update(&mut self, update: Result<SecondGameUpdate, String>) {
        let Some(other_source) = &mut self.other_source else {
            return;
        };
        other_source.problem = update.as_ref().err().cloned();
        self.notice = None;
        match update {
            Ok(SecondGameUpdate::Reloaded(second_game, remark)) => {
                self.document.set_second_game(Some(second_game));
                self.notice = Some(Notice::Info(remark));
            }
            Ok(SecondGameUpdate::Tested {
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
        let ShownFailure { game, second_game } = source.failures[source.shown].clone();
        self.replace_document(game, Some(second_game), None);
    }

    pub(super) fn offer_second_games(&mut self) {
        self.show(Dialog::Picker(Picker::of_second_games(&self.document)));
        self.effects
            .start(Job::List(self.document.source.origin.folder().into()));
    }

    pub(super) fn is_choosing_a_second_game(&self) -> bool {
        self.dialogs
            .iter()
            .any(|dialog| matches!(dialog, Dialog::Picker(picker) if picker.is_for_a_second_game))
    }

    /// Shows it from the first difference.
    pub(super) fn set_beside(
        &mut self,
        second_game: Option<SecondGame>,
        from: Option<SecondGameSource>,
    ) {
        self.dialogs.clear();
        self.effects.cancel(JobKind::SecondGame);
        self.other_source = from.map(WatchedSource::new);
        self.document.set_second_game(second_game);
        self.screen = Screen::Viewer(ViewerScreen {
            seeks_the_first_difference: true,
            ..ViewerScreen::default()
        });
    }

    pub(super) fn open_beside(&mut self, opened: Opened) -> Result<(), String> {
        let from = SecondGameSource::of_game(&opened);
        let second_game =
            SecondGame::game(self.document.game().kind(), self.document.title(), opened)?;
        self.set_beside(Some(second_game), from);
        Ok(())
    }

    /// The lines of a tested solution's checklist.
    pub fn checklist(&self) -> &[String] {
        self.other_source
            .as_ref()
            .map_or(&[], |source| &source.checklist)
    }
}
