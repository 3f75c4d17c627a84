//! The viewer's state machine. It does no I/O and reads no clock: it takes actions and returns effects.

mod action;
mod attempt;
mod camera;
mod dialog;
mod document;
mod editor_screen;
mod form;
mod jobs;
pub mod keys;
mod open_game;
mod picker;
mod play_puzzle;
mod playback;
mod replay_cache;
mod save_game;
mod screen;
mod second_game_source;
#[cfg(test)]
mod tests;
mod throw_map_state;
mod viewer_screen;

use std::rc::Rc;
use std::time::Duration;

use tui_input::InputRequest;

pub use action::{Action, Effect, Gesture, Viewport};
pub use camera::{Camera, CameraAnchor, Zoom};
pub use dialog::{Dialog, Question};
pub use document::Document;
pub use editor_screen::EditorScreen;
pub use form::Form;
pub use jobs::{Job, JobId, JobKind, JobResult};
pub use open_game::StartOptions;
pub use picker::{Picker, PickerRow};
pub use playback::{Playback, PlaybackState};
pub use screen::Screen;
pub use second_game_source::{SecondGameSource, SecondGameUpdate, ShownFailure};
pub use throw_map_state::ThrowMapState;
pub use viewer_screen::{Preferences, ViewerScreen};

use crate::editor::{FormError, FormField, FormKind, editable};
use crate::files::Origin;
use crate::game::lessons::Lesson;
use crate::game::puzzle::{Progress, SolvedPuzzle, bundled};
use crate::replay::{Position, Replay, Timeline, ViewMode};
use crate::scene::Scene;
use crate::sim::Rules;
use dialog::{DialogOutcome, LeaveAction};
use form::FormPurpose;
use jobs::EffectQueue;
use keys::{Command, Scope};
use second_game_source::WatchedSource;

pub struct App {
    pub document: Document,
    pub screen: Screen,
    /// The last is on top, and has the keys.
    pub dialogs: Vec<Dialog>,
    pub preferences: Preferences,
    pub throws: ThrowMapState,
    /// Shown until the next thing that the user does.
    pub notice: Option<Notice>,
    /// Whether the first screen mentions the lessons.
    pub mentions_lessons: bool,
    progress: Progress,
    /// What the progress file still lacks. Each save tries them all, and so does the exit.
    pub unsaved_solutions: Vec<SolvedPuzzle>,
    /// What to do once the save that is under way has succeeded.
    after_saving: Option<LeaveAction>,
    other_source: Option<WatchedSource>,
    effects: EffectQueue,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Info(String),
    Error(String),
}

impl App {
    #[must_use = "the app does nothing itself, so its effects must be carried out"]
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let (revision, position, choice) =
            (self.document.revision(), self.position(), self.choice());
        let was_editing = self.screen.is_editor();
        let was_recorded = self.document.replay().is_some();
        if action.dismisses_a_notice() {
            self.notice = None;
        }
        if let Err(message) = self.perform(action) {
            self.notice = Some(Notice::Error(message));
        }

        // These follow from any action, so they are done once, here.
        self.reload_if_harmless();
        if self.document.revision() != revision {
            self.follow_the_game();
        } else if was_editing && !self.screen.is_editor() {
            self.record();
        }
        let has_moved = self.position() != position;
        if has_moved || !was_recorded {
            self.score_the_puzzle();
        }
        match &mut self.screen {
            Screen::Editor(editor) => editor.keep_cursor_on_field(&self.document),
            Screen::Viewer(viewer) if has_moved => {
                viewer.log_scroll = 0;
                viewer.text_scroll = 0;
                viewer.camera.release();
            }
            Screen::Viewer(_) => {}
        }
        if self.choice().as_ref().map(Rc::as_ptr) != choice.as_ref().map(Rc::as_ptr) {
            self.preview_the_choice();
        }
        self.effects.take()
    }

    /// An error is shown to the user, and the viewer goes on.
    fn perform(&mut self, action: Action) -> Result<(), String> {
        let timeline = self.document.replay_cache().timeline();
        let is_setting_up = self.is_setting_up_a_puzzle();
        match (action, &mut self.screen) {
            (Action::Point(gesture, cell, _, viewport), screen) if is_setting_up => {
                screen.camera_mut().hold(viewport);
                let mut done = Ok(());
                self.document.adjust(|attempt| match gesture {
                    Gesture::Press => done = attempt.press(cell),
                    Gesture::Drag => attempt.drag(cell),
                    Gesture::Erase | Gesture::EraseOnward => {}
                });
                self.notice = done.err().map(Notice::Info);
            }
            (Action::Select(id), _) if is_setting_up => {
                self.document.adjust(|attempt| attempt.select_player(id))
            }
            (Action::SolutionsKept(saved), _) => return self.take_progress(saved),
            (Action::Command(command, viewport), _) => return self.command(command, viewport),
            (Action::Text(request), _) => self.type_key(request),
            (Action::Paste(text), _) => self.paste(text),
            (Action::Choose(line), _) => {
                let answer = self.dialogs.last_mut().map(|dialog| dialog.click(line));
                return self.take_answer(answer.unwrap_or(DialogOutcome::Nothing));
            }
            (Action::Tick(elapsed), Screen::Viewer(viewer)) => {
                viewer
                    .playback
                    .tick(elapsed, self.preferences.speed, timeline)
            }
            (Action::GoTo(position, subject), Screen::Viewer(viewer)) => {
                viewer.playback.go_to(position, timeline);
                if subject.is_some() && !viewer.log_is_narrow {
                    viewer.select(subject);
                }
            }
            (Action::Release, Screen::Editor(editor)) => editor.end_step(&mut self.document),
            (Action::Tick(_) | Action::GoTo(..) | Action::Release, _) => {}
            (Action::Select(id), screen) => screen.select(Some(id), &mut self.document),
            (Action::Point(gesture, cell, piece, viewport), screen) => {
                screen.camera_mut().hold(viewport);
                return screen.point(
                    gesture,
                    cell,
                    piece,
                    self.throws.is_on(),
                    &mut self.document,
                );
            }
            (Action::Pan(columns, rows, viewport), screen) => {
                screen.camera_mut().pan(columns, rows, viewport)
            }
            (Action::ZoomAt(step, cell, viewport), screen) => {
                screen.camera_mut().zoom_at(step, cell, viewport)
            }
            (Action::FileChanged(bytes), _) => self.note_file(bytes),
            (Action::SecondGameChanged, _) => self.refresh_second_game(),
            (Action::Saved(path, result), _) => return self.saved(path, result),
            (Action::Done(job_id, result), _) if self.effects.awaits(job_id) => {
                return self.take_outcome(result);
            }
            (Action::Done(..), _) => {}
        }
        Ok(())
    }

    fn command(&mut self, command: Command, viewport: Viewport) -> Result<(), String> {
        let lesson_is_over =
            self.document.lesson().is_some() && self.position() == self.timeline().end();
        let is_setting_up = self.is_setting_up_a_puzzle();
        match (command, self.dialogs.last_mut()) {
            (Command::Quit, _) => self.depart(LeaveAction::Quit),
            (Command::Suspend, _) => self.effects.push(Effect::Suspend),
            (_, Some(dialog)) => {
                let answer = dialog.command(command, viewport);
                return self.take_answer(answer);
            }
            (Command::Help, None) => self.show(Dialog::Help { scroll: 0 }),
            (Command::Open, None) => self.offer_games(),
            (Command::Save, None) => return self.save(),
            (Command::SaveAs, None) => self.ask_for_name(),
            (Command::AskForRound, None) => self.ask_for_round(),
            (Command::Type(form_kind), None) => return self.ask_for_values(form_kind),
            (Command::NextFailure(step), None) => self.show_failure(step),
            (Command::NextPuzzle, None) => self.open_the_next_puzzle(),
            (Command::Cursor(columns, rows), None) if is_setting_up => {
                self.document.adjust(|attempt| attempt.nudge(columns, rows))
            }
            (Command::Select(step), None) if is_setting_up => {
                self.document.adjust(|attempt| attempt.select_next(step))
            }
            (Command::ResetPuzzle, None) if is_setting_up => self
                .document
                .adjust(|attempt| attempt.values = attempt.puzzle.opening_values()),
            (Command::Hint, None) if is_setting_up => self.give_a_hint(),
            (Command::RunPuzzle, None) if is_setting_up => self.run_the_puzzle(),
            (Command::Compare, None) => self.offer_second_games(),
            (Command::PlayOrPause, None) if lesson_is_over => {
                let next = self.document.lesson().and_then(Lesson::next);
                let first_puzzle = || Origin::Puzzle(bundled::ALL[0].clone());
                self.depart(LeaveAction::Open(
                    next.map_or_else(first_puzzle, Origin::Lesson),
                ));
            }
            (Command::OtherRules, None) => self.switch_rules(),
            (Command::ToggleThrowMap, None) => self.throws.switch(
                !self.throws.is_on(),
                self.document.game(),
                &mut self.effects,
            ),
            (_, None) => {
                let done = self.screen.command(
                    command,
                    viewport,
                    &mut self.document,
                    &mut self.preferences,
                );
                self.notice = done.err().map(Notice::Info);
            }
        }
        Ok(())
    }

    fn take_answer(&mut self, answer: DialogOutcome) -> Result<(), String> {
        match answer {
            DialogOutcome::Nothing => {}
            DialogOutcome::Close => {
                // The user declined to run the file and no other game is open, so exit.
                if let Some(Dialog::Question(Question::Run(unread))) = self.dialogs.pop()
                    && unread.is_all_there_is
                {
                    self.effects.push(Effect::Refuse(unread.reason));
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
                return self.decide(question, command);
            }
        }
        Ok(())
    }

    fn take_outcome(&mut self, result: JobResult) -> Result<(), String> {
        match result {
            JobResult::Recorded(replay) => self.take_recording(replay),
            JobResult::ThrowsMapped(map) => {
                self.throws = map.map_or_else(ThrowMapState::Unavailable, ThrowMapState::Shown)
            }
            JobResult::ParFound(par) => self.document.adjust(|attempt| attempt.par = par),
            JobResult::Listed(listing) => return self.offer_files(listing),
            JobResult::Previewed(game) => self
                .picker()
                .into_iter()
                .for_each(|picker| picker.preview = Some(game.clone())),
            JobResult::Opened(file, number) => return self.open(file?, number),
            JobResult::ExampleFound(file, mistake) => {
                return self.open_with_mistake(&file?, mistake);
            }
            JobResult::Reloaded(file) => self.take_reloaded(file),
            JobResult::Fetched(update) => self.take_update(*update),
            JobResult::Located(path, text) => self.take_paste(&text, path),
        }
        Ok(())
    }

    fn record(&mut self) {
        let (game, rules) = (self.document.game().clone(), self.document.rules());
        self.effects.start(match self.screen {
            Screen::Editor(_) => Job::RecordEdit(game, rules),
            Screen::Viewer(_) => Job::Record(game, rules, self.document.view_mode().clone()),
        });
    }

    /// The viewer keeps its round, as far as the new game lasts.
    fn take_recording(&mut self, replay: Box<dyn Replay>) {
        let round = self.timeline().rounds_played(self.position());
        self.document.take_recording(replay);
        if let Screen::Viewer(viewer) = &mut self.screen {
            let first_difference = self
                .document
                .replay_cache()
                .timeline()
                .differences
                .first()
                .copied();
            let round = if std::mem::take(&mut viewer.seeks_the_first_difference) {
                first_difference.unwrap_or(0)
            } else {
                round
            };
            viewer
                .playback
                .continue_from(round, self.document.replay_cache().timeline());
            viewer.log_scroll = 0;
        }
    }

    /// Starts the jobs that a changed game needs.
    fn follow_the_game(&mut self) {
        self.record();
        self.throws
            .switch(self.throws.is_on(), self.document.game(), &mut self.effects);
    }

    fn switch_rules(&mut self) {
        self.document.switch_rules();
        let rules = self.document.rules();
        let meaning = match rules {
            Rules::MoveOrAttack => "each in turn either marches or attacks",
            _ => "all march, and then all attack",
        };
        self.notice = Some(Notice::Info(format!("{}: {meaning}.", rules.name())));
    }

    fn show(&mut self, dialog: Dialog) {
        self.screen.pause();
        self.dialogs.push(dialog);
    }

    fn type_key(&mut self, request: InputRequest) {
        match (self.dialogs.last_mut(), request) {
            // No letter belongs in a number, so this one can keep its meaning.
            (
                Some(Dialog::Form(Form {
                    purpose: FormPurpose::GoTo,
                    ..
                })),
                InputRequest::InsertChar('q'),
            ) => self.depart(LeaveAction::Quit),
            (Some(dialog), _) => dialog.type_key(request),
            (None, _) => {}
        }
    }

    fn ask_for_round(&mut self) {
        let round = self.document.game().kind().round().to_lowercase();
        let title = format!(
            "Go to {round} (0 to {}), or a line such as L45",
            self.timeline().rounds()
        );
        self.show(Dialog::Form(Form::new(
            title,
            FormPurpose::GoTo,
            vec![FormField::new("number", "")],
        )));
    }

    fn ask_for_values(&mut self, form_kind: FormKind) -> Result<(), String> {
        let Screen::Editor(editor) = &self.screen else {
            return Ok(());
        };
        let entries = editable(self.document.game()).entries(form_kind, &editor.edit_cursor)?;
        let title = match (form_kind, &self.scene().inspector) {
            (FormKind::Selection, Some(inspector)) => inspector.title.to_string(),
            _ => "The field".to_owned(),
        };
        self.show(Dialog::Form(Form::new(
            title,
            FormPurpose::FormKind(form_kind),
            entries,
        )));
        Ok(())
    }

    fn submit(&mut self, purpose: FormPurpose, entries: &[FormField]) -> Result<(), FormError> {
        match (purpose, &mut self.screen) {
            (FormPurpose::SaveAs, _) => return self.save_as(entries),
            (FormPurpose::GoTo, Screen::Viewer(viewer)) if !entries[0].text.trim().is_empty() => {
                // The rest is all digits, so it can fail to parse only by being past the end.
                let number = |digits: &str| format!("0{digits}").parse().unwrap_or(usize::MAX);
                let text = entries[0].text.trim();
                let round = match text.strip_prefix(['L', 'l']) {
                    Some(line) => {
                        self.preferences.plain_text = true;
                        self.document
                            .replay_cache()
                            .replay
                            .round_of_line(number(line))
                    }
                    None => number(text),
                };
                viewer.by_move = false;
                viewer
                    .playback
                    .continue_from(round, self.document.replay_cache().timeline());
            }
            (FormPurpose::FormKind(form_kind), Screen::Editor(editor)) => {
                self.notice = editor
                    .submit(form_kind, entries, &mut self.document)?
                    .map(Notice::Info);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn scene(&self) -> Rc<Scene> {
        self.screen.scene(&self.document, self.preferences)
    }

    pub fn timeline(&self) -> &Timeline {
        self.document.replay_cache().timeline()
    }

    /// The editor shows the start.
    pub fn position(&self) -> Position {
        self.screen
            .viewer()
            .map_or(0, |viewer| viewer.playback.position())
    }

    pub fn is_gliding(&self) -> bool {
        self.screen
            .viewer()
            .is_some_and(|viewer| viewer.is_gliding(self.preferences))
    }

    /// `None` unless the game is playing.
    pub fn time_to_next_round(&self) -> Option<Duration> {
        self.screen
            .viewer()?
            .playback
            .time_to_next_round(self.preferences.speed)
    }

    /// A lasting problem with a watched file, if there is one.
    pub fn problem(&self) -> Option<String> {
        self.document
            .problem()
            .or_else(|| self.other_source.as_ref()?.problem.clone())
    }

    pub fn second_game_source(&self) -> Option<&SecondGameSource> {
        self.other_source
            .as_ref()
            .map(|other_source| &other_source.from)
    }

    /// The scopes of the viewer or the editor, whichever is open under any dialog.
    pub fn screen_scopes(&self) -> Vec<Scope> {
        if let Some(scopes) = self.puzzle_scopes() {
            return scopes;
        }
        let mut scopes = Scope::of_screen(self.document.game().kind(), self.screen.is_editor());
        if !matches!(self.document.view_mode(), ViewMode::Alone) && !self.screen.is_editor() {
            scopes.push(Scope::SecondGame);
        }
        if !self.checklist().is_empty() && !self.screen.is_editor() {
            scopes.push(Scope::Checklist);
        }
        scopes
    }

    /// The scopes whose keys work now.
    pub fn scopes(&self) -> Vec<Scope> {
        let Some(dialog) = self.dialogs.last() else {
            return self.screen_scopes();
        };
        let can_suspend = (!self.screen.is_editor()).then_some(Scope::OutsideEditor);
        dialog.scopes().iter().copied().chain(can_suspend).collect()
    }
}
