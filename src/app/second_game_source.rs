//! Reloading the second game when the file or folder that it came from changes.

use std::path::PathBuf;
use std::sync::Arc;

use super::{App, Dialog, GameToLoad, Job, JobKind, Notice, Screen, ViewerScreen};
use crate::files::{OpenFile, Opened, Origin};
use crate::judge::grading::TestPlan;
use crate::judge::locate::{Detail, FailedSolution};
use crate::replay::side_by_side::SecondGame;
use crate::sim::Rules;

/// The file or folder that the second game came from.
#[derive(Clone)]
pub enum SecondGameSource {
    /// A program's saved output. It comes with the file of plays that the program was given, and
    /// the rule set if the user named one.
    Transcript(PathBuf, Arc<OpenFile>, Option<Rules>),
    /// The file of a second game, and the number of its play.
    Game(PathBuf, Option<usize>),
    /// A folder of Java, which is tested again whenever it is saved. Unless the detail is `None`, a failure starts a
    /// search for the faulty line.
    Solution(PathBuf, Arc<TestPlan>, Option<Detail>),
}

impl SecondGameSource {
    /// Returns the file to watch. A Java test that had to be run is not watched, because code must
    /// not run again without the user's consent.
    pub fn of_game(Opened { source, .. }: &Opened) -> Option<Self> {
        let path = source.origin.path()?;
        (!source.was_run).then(|| Self::Game(path.to_owned(), source.game_number))
    }
}

pub struct WatchedSource {
    pub from: SecondGameSource,
    /// The error from the last reload, if it failed. The screen then still shows the older version.
    pub problem: Option<String>,
    /// The lines of a tested solution's checklist of requirements.
    pub checklist: Vec<String>,
    /// A sentence on the search for the solution's faulty line. It is empty if there is no search.
    pub faulty_line: String,
    pub failures: Vec<ShownFailure>,
    /// The index in `failures` of the one that is on the screen.
    pub shown: usize,
}

impl WatchedSource {
    pub fn new(from: SecondGameSource) -> Self {
        Self {
            from,
            problem: None,
            checklist: Vec::new(),
            faulty_line: String::new(),
            failures: Vec::new(),
            shown: 0,
        }
    }
}

/// A failed requirement, as the correct game and the solution's version of it.
#[derive(Clone)]
pub struct ShownFailure {
    pub game: Opened,
    pub second_game: SecondGame,
}

/// The result of reading the transcript, or testing the solution, again.
pub enum SecondGameUpdate {
    /// The new second game, and a notice to show.
    Reloaded(SecondGame, String),
    /// The result of a test. If nothing failed, `failures` holds one passing game, so that there is
    /// something to show.
    Tested {
        checklist: Vec<String>,
        failures: Vec<ShownFailure>,
        failed: Option<Box<FailedSolution>>,
    },
}

impl App {
    pub(super) fn refresh_second_game(&mut self) {
        let Some(WatchedSource { from, .. }) = &self.watched_source else {
            return;
        };
        let source = &self.shared.document.source;
        self.shared.effects.start(match from.clone() {
            SecondGameSource::Transcript(path, file, rules) => {
                Job::ReadOutput(Origin::File(path), file, source.game_number, rules)
            }
            SecondGameSource::Game(path, number) => Job::ReloadSecond(
                Origin::File(path),
                number,
                self.shared.document.game().kind(),
                self.shared.document.title(),
            ),
            SecondGameSource::Solution(folder, plan, _) => {
                self.notice = Some(Notice::Info(format!("Testing {}...", folder.display())));
                Job::Retest(folder, plan, source.title_of(self.shared.document.saved()))
            }
        });
    }

    pub(super) fn update_second_game(&mut self, update: Result<SecondGameUpdate, String>) {
        let Some(watched_source) = &mut self.watched_source else {
            return;
        };
        watched_source.problem = update.as_ref().err().cloned();
        watched_source.faulty_line.clear();
        self.notice = None;
        match update {
            Ok(SecondGameUpdate::Reloaded(second_game, remark)) => {
                self.shared.document.set_second_game(Some(second_game));
                self.notice = Some(Notice::Info(remark));
            }
            Ok(SecondGameUpdate::Tested {
                checklist,
                failures,
                failed,
            }) => {
                if let (Some(failed), SecondGameSource::Solution(.., Some(detail))) =
                    (failed, &watched_source.from)
                {
                    watched_source.faulty_line = "Looking for the faulty line...".into();
                    self.shared
                        .effects
                        .start(Job::FindFaultyLine(failed, *detail));
                }
                watched_source.checklist = checklist;
                watched_source.failures = failures;
                watched_source.shown = 0;
                self.show_failure(0);
            }
            Err(_) => {}
        }
    }

    pub(super) fn show_the_faulty_line(&mut self, sentence: String) {
        if let Some(source) = &mut self.watched_source {
            source.faulty_line = sentence;
        }
    }

    pub fn faulty_line(&self) -> &str {
        self.watched_source
            .as_ref()
            .map_or("", |source| &source.faulty_line)
    }

    /// Shows the next or previous failure, wrapping around at the ends. It does nothing while the
    /// user is editing or has unsaved edits.
    pub(super) fn show_failure(&mut self, step: i8) {
        let Some(source) = self
            .watched_source
            .as_mut()
            .filter(|source| !source.failures.is_empty())
        else {
            return;
        };
        if matches!(self.screen, Screen::Editing(_)) || self.shared.document.has_unsaved_edits() {
            return;
        }
        source.shown = (source.shown + source.failures.len()).saturating_add_signed(step.into())
            % source.failures.len();
        let ShownFailure { game, second_game } = source.failures[source.shown].clone();
        let mut game = GameToLoad::new(game, self.shared.document.rules(), Some(second_game));
        game.is_a_test_failure = true;
        self.shared.effects.start(Job::Load(Box::new(game)));
    }

    pub(super) fn is_choosing_a_second_game(&self) -> bool {
        self.dialogs
            .iter()
            .any(|dialog| matches!(dialog, Dialog::Picker(picker) if picker.is_for_a_second_game))
    }

    /// Sets or removes the second game. The viewer jumps to the first difference once both have
    /// been replayed.
    pub(super) fn set_second_game(
        &mut self,
        second_game: Option<SecondGame>,
        from: Option<SecondGameSource>,
    ) {
        self.dialogs.clear();
        self.shared.effects.cancel(JobKind::SecondGame);
        self.watched_source = from.map(WatchedSource::new);
        self.shared.document.set_second_game(second_game);
        self.screen = Screen::Watching(ViewerScreen {
            seeks_first_difference: true,
            ..ViewerScreen::default()
        });
    }

    /// Returns the lines of the tested solution's checklist. It is empty except under `test
    /// --view`.
    pub fn checklist(&self) -> &[String] {
        self.watched_source
            .as_ref()
            .map_or(&[], |source| &source.checklist)
    }
}
