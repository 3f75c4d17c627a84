//! The viewer's state machine.
//!
//! [`App::update`] takes an [`Action`], changes the state, and returns the [`Effect`]s that the
//! caller must carry out. It does no I/O and reads no clock, so tests can drive it without a
//! terminal. Slow work, such as replaying a whole game, is returned as a [`Job`].
//!
//! A key goes to the top [`Dialog`] if one is open, and otherwise to the open [`Screen`].

mod action;
mod camera;
mod dialog;
mod document;
mod export_game;
mod form;
mod jobs;
pub mod keys;
mod open_game;
mod picker;
mod playback;
mod progress_state;
mod reload;
mod replay_cache;
mod save_game;
mod screens;
mod second_game_source;
#[cfg(test)]
mod tests;
mod throw_map_state;

use std::rc::Rc;
use std::time::Duration;

use tui_input::InputRequest;

pub use action::{Action, Effect, Gesture, Viewport};
pub use camera::{Camera, CameraAnchor, Zoom};
pub use dialog::{Dialog, Question};
pub use document::{Document, GameToLoad};
pub use form::Form;
pub use jobs::{Job, JobId, JobKind, JobResult};
pub use open_game::StartOptions;
pub use picker::{Picker, PickerRow};
pub use playback::{Playback, PlaybackState};
pub use screens::{Preferences, Screen, Shared, ViewerScreen};
pub use second_game_source::{SecondGameSource, SecondGameUpdate, ShownFailure};
pub use throw_map_state::ThrowMapState;

use crate::editor::{FormError, FormField};
use crate::replay::{Position, Timeline};
use crate::scene::Scene;
use dialog::{DialogOutcome, LeaveAction, top_picker};
use form::FormPurpose;
use keys::{Command, Scope};
use screens::ScreenRequest;
use second_game_source::WatchedSource;

pub struct App {
    pub screen: Screen,
    pub shared: Shared,
    /// The open dialogs. The last one is drawn on top and receives the keys.
    pub dialogs: Vec<Dialog>,
    /// A message that is shown until the user's next key or click.
    pub notice: Option<Notice>,
    /// Whether the first screen invites the user to try the lessons.
    pub mentions_lessons: bool,
    /// The file or folder that the second game came from, which is watched for changes.
    pub watched_source: Option<WatchedSource>,
    /// What to do once the save that is under way has succeeded.
    after_saving: Option<LeaveAction>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Info(String),
    Error(String),
}

impl App {
    #[must_use = "the app does nothing itself, so its effects must be carried out"]
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let position = self.position();
        let had_playback = self.screen.viewer().is_some();
        let highlighted = self.highlighted_item();
        if action.is_from_user() {
            self.notice = None;
        }
        if let Err(message) = self.perform(action) {
            self.notice = Some(Notice::Error(message));
        }

        // Many different actions can make each of the following steps necessary, so they are
        // checked once, here.
        self.reload_if_changed_and_unedited();
        if self.shared.document.take_change() {
            self.start_recording();
            self.shared.show_throw_map(self.shared.throws.is_on());
            // A game that is still loading would replace this one, and the edit would be lost.
            if self.shared.document.has_unsaved_edits() {
                self.shared.effects.cancel(JobKind::Load);
            }
        } else if !had_playback && self.screen.viewer().is_some() {
            self.start_recording();
        }
        if self.position() != position
            && let Some(viewer) = self.screen.viewer_mut()
        {
            viewer.reset_scrolling();
        }
        self.screen.after_action(&mut self.shared);
        if self.highlighted_item().as_ref().map(Rc::as_ptr) != highlighted.as_ref().map(Rc::as_ptr)
        {
            self.preview_highlighted_item();
        }
        self.shared.effects.take()
    }

    /// Returns an error message to show to the user. No error here stops the viewer.
    fn perform(&mut self, action: Action) -> Result<(), String> {
        let (screen, shared) = (&mut self.screen, &mut self.shared);
        match action {
            Action::Command(command, viewport) => return self.command(command, viewport),
            Action::Text(request) => match self.dialogs.last_mut() {
                // A round number has no `q` in it, so there the key can still quit.
                Some(Dialog::Form(form))
                    if form.purpose == FormPurpose::GoTo
                        && request == InputRequest::InsertChar('q') =>
                {
                    self.leave_or_ask_to_save(LeaveAction::Quit)
                }
                Some(dialog) => dialog.type_key(request),
                None => {}
            },
            Action::Paste(text) => self.paste(text),
            Action::Choose(line) => {
                if let Some(dialog) = self.dialogs.last_mut() {
                    let outcome = dialog.click(line);
                    return self.handle_dialog_outcome(outcome);
                }
            }
            Action::Tick(elapsed) => {
                if let Some(viewer) = screen.viewer_mut() {
                    let timeline = shared.document.timeline();
                    viewer
                        .playback
                        .tick(elapsed, shared.preferences.speed, timeline);
                }
            }
            Action::GoTo(position, subject) => {
                if let Some(viewer) = screen.viewer_mut() {
                    viewer.go_to(position, subject, shared.document.timeline());
                }
            }
            Action::Release => {
                if let Screen::Editing(editor) = screen {
                    editor.end_step(&mut shared.document);
                }
            }
            Action::Answer(answer) => {
                if let Screen::Lesson(lesson) = screen {
                    lesson.reply(Some(answer), shared.document.timeline());
                }
            }
            Action::ClickPanel(panel, line) => {
                if let Screen::Puzzle(puzzle) = screen {
                    puzzle.click_panel(panel, line, shared);
                }
            }
            Action::Select(id) => screen.select(id, shared),
            Action::Point(gesture, cell, piece, viewport) => {
                screen.camera_mut().hold(viewport);
                let request = screen.point(gesture, cell, piece, shared);
                self.handle_screen_request(request);
            }
            Action::Pan(columns, rows, viewport) => {
                screen.camera_mut().pan(columns, rows, viewport)
            }
            Action::ZoomAt(step, cell, viewport) => {
                screen.camera_mut().zoom_at(step, cell, viewport)
            }
            Action::FileChanged(bytes) => shared.document.note_disk_contents(bytes),
            Action::SecondGameChanged => self.refresh_second_game(),
            Action::Saved(path, result) => return self.finish_save(path, result),
            Action::ProgressSaved(saved) => {
                let explain = |reason| format!("Your progress was not saved. {reason}");
                shared.progress.mark_saved(saved.map_err(explain)?);
                if let Screen::Puzzle(puzzle) = screen {
                    puzzle.update_best(shared);
                }
            }
            Action::Done(job_id, result) if shared.effects.awaits(job_id) => {
                return self.handle_job_result(result);
            }
            Action::Done(..) => {}
        }
        Ok(())
    }

    fn command(&mut self, command: Command, viewport: Viewport) -> Result<(), String> {
        match (command, self.dialogs.last_mut()) {
            (Command::Quit, _) => self.leave_or_ask_to_save(LeaveAction::Quit),
            (Command::Suspend, _) => self.shared.effects.push(Effect::Suspend),
            (_, Some(dialog)) => {
                let outcome = dialog.command(command, viewport);
                return self.handle_dialog_outcome(outcome);
            }
            (Command::Help, None) => self.show(Dialog::Help { scroll: 0 }),
            (Command::Open, None) => self.handle_screen_request(Some(ScreenRequest::ShowGameList)),
            (Command::Compare, None) => {
                self.show_picker_with_files(Picker::of_second_games(&self.shared.document))
            }
            (Command::Save, None) => return self.save(),
            (Command::SaveAs, None) => self.show(save_game::name_form(&self.shared.document)),
            (Command::Export, None) => self.ask_for_export_name(),
            (Command::NextFailure(step), None) => self.show_failure(step),
            (_, None) => {
                let request = self.screen.command(command, viewport, &mut self.shared);
                self.handle_screen_request(request);
            }
        }
        Ok(())
    }

    fn handle_screen_request(&mut self, request: Option<ScreenRequest>) {
        match request {
            None => {}
            Some(ScreenRequest::Notify(notice)) => self.notice = Some(notice),
            Some(ScreenRequest::SwitchTo(screen)) => self.screen = *screen,
            Some(ScreenRequest::ShowDialog(dialog)) => self.show(*dialog),
            Some(ScreenRequest::Open(origin)) => {
                self.leave_or_ask_to_save(LeaveAction::Open(origin))
            }
            Some(ScreenRequest::CloseSecondGame) => {
                self.watched_source = None;
                self.shared.effects.cancel(JobKind::SecondGame);
                self.shared.document.set_second_game(None);
            }
            Some(ScreenRequest::ShowGameList) => {
                let open = &self.shared.document.source.origin;
                self.show_picker_with_files(Picker::of_games(&self.shared.progress.current, open));
            }
        }
    }

    fn handle_dialog_outcome(&mut self, outcome: DialogOutcome) -> Result<(), String> {
        match outcome {
            DialogOutcome::Nothing => {}
            DialogOutcome::Close => {
                // The user declined to run the file and no other game is open, so exit.
                if let Some(Dialog::Question(Question::Run(unread))) = self.dialogs.pop()
                    && unread.is_only_game
                {
                    self.shared.effects.push(Effect::Refuse(unread.reason));
                }
                self.after_saving = None;
            }
            DialogOutcome::Help => self.show(Dialog::Help { scroll: 0 }),
            DialogOutcome::Chosen(target) => return self.open_choice(target),
            DialogOutcome::Submitted(purpose, entries) => {
                match (self.submit(purpose, &entries), self.dialogs.last_mut()) {
                    (Err(error), Some(Dialog::Form(form))) => form.reject(error),
                    _ => _ = self.dialogs.pop(),
                }
            }
            DialogOutcome::Decided(question, command) => {
                self.dialogs.pop();
                return self.handle_answer(question, command);
            }
        }
        Ok(())
    }

    fn handle_job_result(&mut self, result: JobResult) -> Result<(), String> {
        match result {
            JobResult::Loaded(game, replay) => self.finish_loading(*game, replay),
            JobResult::Recorded(replay) => {
                let round = self.timeline().rounds_played(self.position());
                self.shared.document.take_recording(replay);
                if let Some(viewer) = self.screen.viewer_mut() {
                    viewer.continue_in_new_recording(round, self.shared.document.timeline());
                }
            }
            JobResult::ThrowsMapped(map) => {
                self.shared.throws =
                    map.map_or_else(ThrowMapState::Unavailable, ThrowMapState::Shown)
            }
            JobResult::Searched(search) => {
                if let Screen::Puzzle(puzzle) = &mut self.screen {
                    puzzle.search = search;
                }
            }
            JobResult::Reviewed(reviews) => {
                if let Screen::Puzzle(puzzle) = &mut self.screen {
                    puzzle.attempts.add_reviews(reviews);
                }
            }
            JobResult::Listed(mut listing) => {
                let error = listing.error.take();
                if let Some(picker) = top_picker(&mut self.dialogs)
                    && picker.filter.is_some()
                {
                    picker.take_listing(listing);
                }
                return error.map_or(Ok(()), Err);
            }
            JobResult::Previewed(game) => {
                if let Some(picker) = top_picker(&mut self.dialogs) {
                    picker.preview = Some(game);
                }
            }
            JobResult::Opened(file, number) => return self.open_file(file?, number),
            JobResult::ExampleFound(file, mistake) => {
                return self.open_with_mistake(&file?, mistake);
            }
            JobResult::Reloaded(file) => self.finish_reload(file),
            JobResult::SecondGameRead(update) => self.update_second_game(*update),
            JobResult::FaultyLineFound(sentence) => self.show_the_faulty_line(sentence),
            JobResult::Exported(path, result) => return self.finish_export(path, result),
            JobResult::Located(path, text) => self.finish_paste(&text, path),
        }
        Ok(())
    }

    /// Starts the job that replays the open game.
    fn start_recording(&mut self) {
        let document = &self.shared.document;
        let (game, rules) = (document.game().clone(), document.rules());
        let job = match self.screen.viewer() {
            Some(_) => Job::Record(game, rules, document.view_mode().clone()),
            None => Job::RecordEdit(game, rules),
        };
        self.shared.effects.start(job);
    }

    /// Opens a dialog, and pauses the game behind it.
    fn show(&mut self, dialog: Dialog) {
        if let Some(viewer) = self.screen.viewer_mut() {
            viewer.playback.pause();
        }
        self.dialogs.push(dialog);
    }

    fn submit(&mut self, purpose: FormPurpose, entries: &[FormField]) -> Result<(), FormError> {
        match (purpose, &mut self.screen) {
            (FormPurpose::SaveAs, _) => return self.save_as(entries),
            (FormPurpose::Export, _) => return self.submit_export_name(&entries[0]),
            (FormPurpose::GoTo, screen) => {
                if let Some(viewer) = screen.viewer_mut() {
                    viewer.go_to_typed(entries[0].text.trim(), &mut self.shared);
                }
            }
            (FormPurpose::Edit(form_kind), Screen::Editing(editor)) => {
                let remark = editor.submit(form_kind, entries, &mut self.shared.document)?;
                self.notice = remark.map(Notice::Info);
            }
            (FormPurpose::Edit(_), _) => {}
        }
        Ok(())
    }

    pub fn scene(&self) -> Rc<Scene> {
        self.screen.scene(&self.shared)
    }

    pub fn timeline(&self) -> &Timeline {
        self.shared.document.timeline()
    }

    /// Returns how many moves have been played on the screen. In the editor that is none.
    pub fn position(&self) -> Position {
        self.screen
            .viewer()
            .map_or(0, |viewer| viewer.playback.position())
    }

    /// Whether tokens are sliding from one round's cells to the next, so that frames must be drawn
    /// between rounds.
    pub fn is_gliding(&self) -> bool {
        self.screen
            .viewer()
            .is_some_and(|viewer| viewer.is_gliding(self.shared.preferences))
    }

    /// Whether the number of rounds and the timeline are hidden, because they would give an answer away.
    pub fn hides_length(&self) -> bool {
        self.screen
            .lesson()
            .is_some_and(|lesson| lesson.hides_length(self.timeline()))
    }

    /// Returns `None` unless the game is playing.
    pub fn time_to_next_round(&self) -> Option<Duration> {
        let playback = &self.screen.viewer()?.playback;
        playback.time_to_next_round(self.shared.preferences.speed)
    }

    /// Returns a problem with a watched file. Unlike a notice, it is shown until it is fixed.
    pub fn problem(&self) -> Option<String> {
        let in_second_game = || self.watched_source.as_ref()?.problem.clone();
        self.shared.document.problem().or_else(in_second_game)
    }

    /// Returns the groups of keys of the screen, even while a dialog covers it.
    pub fn screen_scopes(&self) -> Vec<Scope> {
        let mut scopes = self.screen.scopes(&self.shared.document);
        if !self.checklist().is_empty() && matches!(self.screen, Screen::Watching(_)) {
            scopes.push(Scope::Checklist);
        }
        scopes
    }

    /// Returns the groups of keys that work now.
    pub fn scopes(&self) -> Vec<Scope> {
        let Some(dialog) = self.dialogs.last() else {
            return self.screen_scopes();
        };
        let can_suspend = !matches!(self.screen, Screen::Editing(_));
        let suspend = can_suspend.then_some(Scope::OutsideEditor);
        dialog.scopes().iter().copied().chain(suspend).collect()
    }
}
