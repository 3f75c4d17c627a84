//! Opening a game, and reloading it when its file changes.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::dialog::{LeaveAction, UnreadTest};
use super::document::DiskState;
use super::jobs::EffectQueue;
use super::picker::{PickerItem, PickerTarget};
use super::second_game_source::WatchedSource;
use super::{
    App, Dialog, Document, EditorScreen, Job, JobKind, Notice, Picker, Preferences, Question,
    Screen, SecondGameSource, ThrowMapState, ViewerScreen,
};
use crate::editor::EditCursor;
use crate::files::{Bytes, Listing, OpenFile, Opened, Origin, PickError, Source};
use crate::game::puzzle::Progress;
use crate::game::{Game, Kind};
use crate::judge::mistakes::Mistake;
use crate::replay::ViewMode;
use crate::replay::side_by_side::SecondGame;
use crate::sim::Rules;

/// What the command line asks of the viewer.
#[derive(Default)]
pub struct StartOptions {
    pub game_number: Option<usize>,
    pub rules: Rules,
    pub round: Option<usize>,
    pub autoplay: bool,
    pub preferences: Preferences,
    pub second_game: Option<SecondGame>,
    pub from: Option<SecondGameSource>,
    /// Whether it was started with no game named, as on a first run.
    pub mentions_lessons: bool,
    pub progress: Progress,
}

impl App {
    pub fn new(file: OpenFile, start: StartOptions) -> Result<Self, String> {
        let must_choose = start.game_number.is_none() && file.has_several_games();
        // The first readable play is shown behind the picker.
        let picked = if must_choose {
            file.first_readable()
        } else {
            file.pick(start.game_number)
        };
        let (opened, unread) = match picked {
            Ok(opened) => (opened, None),
            Err(PickError::NeedsRunning(reason)) => {
                let blank = Opened {
                    game: Game::blank(Kind::Play),
                    source: file.source.clone(),
                    warning: None,
                };
                (
                    blank,
                    Some(UnreadTest {
                        source: file.source.clone(),
                        number: start.game_number,
                        reason,
                        is_all_there_is: true,
                    }),
                )
            }
            Err(PickError::Unusable(reason)) => return Err(reason),
        };
        let notice = opened.warning.clone().map(Notice::Info);
        let document = Document::new(opened, start.rules, start.second_game);
        let mut app = Self {
            screen: first_screen(&document, start.round, start.autoplay),
            document,
            dialogs: Vec::new(),
            preferences: start.preferences,
            throws: ThrowMapState::Hidden,
            notice,
            after_saving: None,
            mentions_lessons: start.mentions_lessons,
            progress: start.progress,
            unsaved_solutions: Vec::new(),
            other_source: start.from.map(WatchedSource::new),
            effects: EffectQueue::default(),
        };
        app.look_for_par_and_best();
        if let Some(unread) = unread {
            app.show(Dialog::Question(Question::Run(unread)));
        } else if must_choose {
            app.show(Dialog::Picker(Picker::of_plays(file, start.round)));
            app.preview_the_choice();
        }
        Ok(app)
    }

    pub(super) fn offer_games(&mut self) {
        self.show(Dialog::Picker(Picker::of_games(
            &self.progress,
            self.document.attempt().is_some(),
        )));
        self.effects
            .start(Job::List(self.document.source.origin.folder().into()));
    }

    pub(super) fn offer_files(&mut self, mut listing: Listing) -> Result<(), String> {
        let error = listing.error.take();
        if let Some(picker) = self.picker().filter(|picker| picker.filter.is_some()) {
            picker.take_listing(listing);
        }
        error.map_or(Ok(()), Err)
    }

    pub(super) fn picker(&mut self) -> Option<&mut Picker> {
        self.dialogs
            .iter_mut()
            .rev()
            .find_map(|dialog| match dialog {
                Dialog::Picker(picker) => Some(picker),
                _ => None,
            })
    }

    pub(super) fn choice(&mut self) -> Option<Rc<PickerItem>> {
        self.picker()?.chosen().cloned()
    }

    pub(super) fn preview_the_choice(&mut self) {
        let mut known = None;
        self.effects.cancel(JobKind::Preview);
        match self.choice().map(|choice| choice.target.clone()) {
            Some(PickerTarget::Origin(origin)) => self.effects.start(Job::Preview(origin)),
            Some(PickerTarget::Play(file, number, _)) => {
                known = Some(
                    file.pick(Some(number))
                        .map(|opened| opened.game)
                        .map_err(String::from),
                )
            }
            _ => {}
        }
        if let Some(picker) = self.picker() {
            picker.preview = known;
        }
    }

    /// The picker stays open until something has opened, so that after an error the user can choose again.
    pub(super) fn open_choice(&mut self, target: PickerTarget) -> Result<(), String> {
        match target {
            PickerTarget::Origin(origin) => self.depart(LeaveAction::Open(origin)),
            PickerTarget::Beside(second_game) => {
                self.set_beside(second_game.map(|other| *other), None)
            }
            PickerTarget::Mistake(mistake) => self.depart(LeaveAction::ShowMistake(mistake)),
            PickerTarget::Folder(folder) => self.effects.start(Job::List(folder)),
            PickerTarget::Typed(path) => self.effects.start(Job::Follow(path)),
            PickerTarget::Play(file, number, round) => {
                return self.open_play(&file, Some(number), round);
            }
        }
        Ok(())
    }

    pub(super) fn open(&mut self, file: OpenFile, number: Option<usize>) -> Result<(), String> {
        self.notice = None;
        if number.is_none() && file.has_several_games() {
            self.show(Dialog::Picker(Picker::of_plays(file, None)));
            return Ok(());
        }
        self.open_play(&file, number, None)
    }

    fn open_play(
        &mut self,
        file: &OpenFile,
        number: Option<usize>,
        round: Option<usize>,
    ) -> Result<(), String> {
        match file.pick(number) {
            Ok(opened) if self.is_choosing_a_second_game() => return self.open_beside(opened),
            Ok(opened) => {
                // A mistake can be shown in any game of its kind, and anything else only beside its own.
                let second_game = match (self.document.view_mode(), &opened.source.origin) {
                    (_, Origin::Lesson(_)) => None,
                    (ViewMode::Beside(SecondGame::Mistake(mistake)), _)
                        if mistake.applies_to(&opened.game) =>
                    {
                        Some(SecondGame::Mistake(*mistake))
                    }
                    _ => None,
                };
                self.other_source = None;
                self.effects.cancel(JobKind::SecondGame);
                self.dialogs.clear();
                self.replace_document(opened, second_game, round);
            }
            Err(PickError::NeedsRunning(reason)) => {
                let unread = UnreadTest {
                    source: file.source.clone(),
                    number,
                    reason,
                    is_all_there_is: false,
                };
                self.show(Dialog::Question(Question::Run(unread)));
            }
            Err(PickError::Unusable(reason)) => return Err(reason),
        }
        Ok(())
    }

    pub(super) fn open_with_mistake(
        &mut self,
        file: &OpenFile,
        mistake: Mistake,
    ) -> Result<(), String> {
        self.other_source = None;
        self.dialogs.clear();
        self.replace_document(file.pick(None)?, Some(SecondGame::Mistake(mistake)), None);
        Ok(())
    }

    pub(super) fn replace_document(
        &mut self,
        opened: Opened,
        second_game: Option<SecondGame>,
        round: Option<usize>,
    ) {
        self.notice = opened.warning.clone().map(Notice::Info);
        self.mentions_lessons = false;
        self.document = Document::new(opened, self.document.rules(), second_game);
        self.look_for_par_and_best();
        self.screen = first_screen(&self.document, round, false);
        self.effects.cancel(JobKind::Record);
        self.effects.cancel(JobKind::Reload);
        let shows_throws = self.throws.is_on() && self.document.attempt().is_none();
        self.throws
            .switch(shows_throws, self.document.game(), &mut self.effects);
    }

    /// A paste is never taken as keys.
    pub(super) fn paste(&mut self, text: String) {
        match self.dialogs.last_mut() {
            Some(form @ Dialog::Form(_)) => form.insert(&text),
            Some(Dialog::Question(_)) => self.take_paste(&text, None),
            _ => self.effects.start(Job::Locate(text)),
        }
    }

    pub(super) fn take_paste(&mut self, text: &str, file: Option<PathBuf>) {
        match (file, self.dialogs.last_mut()) {
            (Some(path), _) => self.depart(LeaveAction::Open(Origin::File(path))),
            (None, Some(dialog)) if dialog.takes_text() => dialog.insert(text),
            (None, _) => {
                let advice = "The paste was ignored. Paste or drop the path of a file to open it.";
                self.notice = Some(Notice::Info(advice.into()));
            }
        }
    }

    /// Whether being told that the file holds `bytes` would change anything that the user sees.
    pub fn would_change(&self, bytes: &Result<Bytes, String>) -> bool {
        self.document.disk != DiskState::Same || bytes.as_ref() != Ok(&self.document.source.bytes)
    }

    pub(super) fn note_file(&mut self, bytes: Result<Bytes, String>) {
        let is_same = bytes.as_ref() == Ok(&self.document.source.bytes);
        self.document.disk = if is_same {
            DiskState::Same
        } else {
            DiskState::Changed(bytes)
        };
    }

    /// Values half typed into a form are edits too.
    fn would_lose_edits(&self) -> bool {
        let has_a_form = self
            .dialogs
            .iter()
            .any(|dialog| matches!(dialog, Dialog::Form(_)));
        (self.screen.is_editor() && has_a_form) || self.document.has_unsaved_edits()
    }

    pub(super) fn reload_if_harmless(&mut self) {
        let DiskState::Changed(bytes) = &self.document.disk else {
            return;
        };
        if self.would_lose_edits() {
            return;
        }
        let Source {
            origin, was_run, ..
        } = self.document.source.clone();
        match bytes.clone() {
            Ok(bytes) => {
                self.document.disk = DiskState::Same;
                self.effects.start(if was_run {
                    Job::Rerun(origin, bytes)
                } else {
                    Job::Reload(origin, bytes)
                });
            }
            Err(reason) => self.document.disk = DiskState::Unusable(reason),
        }
    }

    pub(super) fn take_reloaded(&mut self, file: Result<OpenFile, String>) {
        // An edit may have come while the file was being read.
        if let Ok(file) = &file
            && self.would_lose_edits()
        {
            self.document.disk = DiskState::Changed(Ok(file.source.bytes.clone()));
            return;
        }
        if let (
            Ok(file),
            Some(WatchedSource {
                from: SecondGameSource::Transcript(_, plays, _),
                ..
            }),
        ) = (&file, &mut self.other_source)
        {
            *plays = Arc::new(file.clone());
            self.refresh_second_game();
        }
        let number = self.document.source.game_number.or(Some(1));
        let opened = match file.and_then(|file| Ok(file.pick(number)?)) {
            Ok(opened) => opened,
            Err(reason) => {
                self.document.disk = DiskState::Unusable(reason);
                return;
            }
        };
        let notice = opened
            .warning
            .clone()
            .unwrap_or_else(|| format!("Reloaded {}.", opened.source.name()));
        self.notice = Some(Notice::Info(notice));
        self.document.adopt(opened);
        if let Screen::Editor(EditorScreen { edit_cursor, .. }) = &mut self.screen {
            *edit_cursor = EditCursor {
                cell: edit_cursor.cell,
                ..EditCursor::default()
            };
        }
    }
}

fn first_screen(document: &Document, round: Option<usize>, autoplay: bool) -> Screen {
    if matches!(document.source.origin, Origin::New(..) | Origin::Puzzle(_)) {
        return Screen::Editor(EditorScreen::new(document));
    }
    let timeline = document.replay_cache().timeline();
    let mut viewer = ViewerScreen::default();
    let round = if document.lesson().is_some() {
        round
    } else {
        round.or(timeline.differences.first().copied())
    };
    viewer.playback.continue_from(round.unwrap_or(0), timeline);
    if autoplay && viewer.playback.position() < timeline.end() {
        viewer.playback.play_or_pause(timeline);
    }
    Screen::Viewer(viewer)
}
