//! The viewer's state machine. It does no I/O and reads no clock: it takes actions and returns effects.

mod action;
mod camera;
mod dialog;
mod document;
mod editor_screen;
mod form;
mod jobs;
pub mod keys;
mod open_game;
mod other_game_source;
mod picker;
mod playback;
mod replay_cache;
mod save_game;
mod screen;
mod throw_map_state;
mod viewer_screen;

use std::rc::Rc;
use std::time::Duration;

use tui_input::InputRequest;

pub use action::{Action, Effect, Gesture, Viewport};
pub use camera::{Aim, Camera, Zoom};
pub use dialog::{Dialog, Question};
pub use document::Document;
pub use editor_screen::Editing;
pub use form::Form;
pub use jobs::{Job, Lane, Outcome, Ticket};
pub use open_game::Start;
pub use other_game_source::{Feed, News};
pub use picker::{Picker, Row};
pub use playback::{Playback, State};
pub use screen::Screen;
pub use throw_map_state::Throws;
pub use viewer_screen::{Preferences, Watching};

use crate::editor::{Entry, Sheet, SheetError, draft};
use crate::replay::{Position, Timeline};
use crate::scene::Scene;
use crate::sim::Rules;
use dialog::{Answer, Departure};
use form::Purpose;
use jobs::Outbox;
use keys::{Command, Scope};
use other_game_source::Rivalry;

pub struct App {
    pub document: Document,
    pub screen: Screen,
    /// The last is on top, and has the keys.
    pub dialogs: Vec<Dialog>,
    pub liking: Preferences,
    pub throws: Throws,
    /// Shown until the next thing that the user does.
    pub notice: Option<Notice>,
    /// Where the user was going when a save came in between.
    after_saving: Option<Departure>,
    rivalry: Option<Rivalry>,
    outbox: Outbox,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Info(String),
    Error(String),
}

impl App {
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        self.document.finish_recording();
        let (revision, position, choice) =
            (self.document.revision(), self.position(), self.choice());
        if action.dismisses_a_notice() {
            self.notice = None;
        }
        if let Err(message) = self.perform(action) {
            self.notice = Some(Notice::Error(message));
        }

        // Whatever the action was, all that follows from it is brought into line here.
        self.reload_if_harmless();
        if self.document.revision() != revision {
            self.follow_the_game();
        }
        let has_moved = self.position() != position;
        match &mut self.screen {
            Screen::Editing(editing) => editing.keep_cursor_on_field(&self.document),
            Screen::Watching(watching) if has_moved => {
                watching.log_scroll = 0;
                watching.camera.release();
            }
            Screen::Watching(_) => {}
        }
        if self.choice().as_ref().map(Rc::as_ptr) != choice.as_ref().map(Rc::as_ptr) {
            self.preview_the_choice();
        }
        self.outbox.take()
    }

    /// An error is shown to the user, and the viewer goes on.
    fn perform(&mut self, action: Action) -> Result<(), String> {
        let timeline = self.document.reel().timeline();
        match (action, &mut self.screen) {
            (Action::Command(command, viewport), _) => return self.command(command, viewport),
            (Action::Text(request), _) => self.type_key(request),
            (Action::Paste(text), _) => self.paste(text),
            (Action::Choose(line), _) => {
                let answer = self.dialogs.last_mut().map(|dialog| dialog.click(line));
                return self.take_answer(answer.unwrap_or(Answer::Nothing));
            }
            (Action::Tick(elapsed), Screen::Watching(watching)) => {
                watching.playback.tick(elapsed, self.liking.speed, timeline)
            }
            (Action::GoTo(position, subject), Screen::Watching(watching)) => {
                watching.playback.go_to(position, timeline);
                if subject.is_some() && !watching.log_is_narrow {
                    watching.select(subject);
                }
            }
            (Action::Release, Screen::Editing(editing)) => editing.end_step(&mut self.document),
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
            (Action::FeedChanged, _) => self.refresh_rival(),
            (Action::Saved(path, result), _) => return self.saved(path, result),
            (Action::Done(ticket, outcome), _) if self.outbox.awaits(ticket) => {
                return self.take_outcome(outcome);
            }
            (Action::Done(..), _) => {}
        }
        Ok(())
    }

    fn command(&mut self, command: Command, viewport: Viewport) -> Result<(), String> {
        match (command, self.dialogs.last_mut()) {
            (Command::Quit, _) => self.depart(Departure::Quit),
            (Command::Suspend, _) => self.outbox.push(Effect::Suspend),
            (_, Some(dialog)) => {
                let answer = dialog.command(command, viewport);
                return self.take_answer(answer);
            }
            (Command::Help, None) => self.show(Dialog::Help { scroll: 0 }),
            (Command::Open, None) => self.offer_games(),
            (Command::Save, None) => return self.save(),
            (Command::SaveAs, None) => self.ask_for_name(),
            (Command::AskForRound, None) => self.ask_for_round(),
            (Command::Type(sheet), None) => return self.ask_for_values(sheet),
            (Command::OtherRules, None) => self.switch_rules(),
            (Command::ToggleThrowMap, None) => {
                self.throws
                    .switch(!self.throws.is_on(), self.document.game(), &mut self.outbox)
            }
            (_, None) => {
                let done =
                    self.screen
                        .command(command, viewport, &mut self.document, &mut self.liking);
                self.notice = done.err().map(Notice::Info);
            }
        }
        Ok(())
    }

    fn take_answer(&mut self, answer: Answer) -> Result<(), String> {
        match answer {
            Answer::Nothing => {}
            Answer::Close => {
                // With nothing behind it, a no leaves nothing to show.
                if let Some(Dialog::Question(Question::Run(unread))) = self.dialogs.pop()
                    && unread.is_all_there_is
                {
                    self.outbox.push(Effect::Refuse(unread.reason));
                }
                self.after_saving = None;
            }
            Answer::Help => self.show(Dialog::Help { scroll: 0 }),
            Answer::Chosen(target) => return self.open_choice(target),
            Answer::Submitted(purpose, entries) => {
                match (self.submit(purpose, &entries), self.dialogs.last_mut()) {
                    (Err(error), Some(Dialog::Form(form))) => form.reject(error),
                    _ => _ = self.dialogs.pop(),
                }
            }
            Answer::Decided(question, command) => {
                self.dialogs.pop();
                return self.decide(question, command);
            }
        }
        Ok(())
    }

    fn take_outcome(&mut self, outcome: Outcome) -> Result<(), String> {
        match outcome {
            Outcome::Recorded(replay) if self.document.replay().is_none() => {
                self.document.take_recording(replay)
            }
            Outcome::Recorded(_) => {}
            Outcome::ThrowsMapped(map) => {
                self.throws = map.map_or_else(Throws::Unavailable, Throws::Shown)
            }
            Outcome::Listed(listing) => return self.offer_files(listing),
            Outcome::Previewed(game) => self
                .picker()
                .into_iter()
                .for_each(|picker| picker.preview = Some(game.clone())),
            Outcome::Opened(file, number) => return self.open(file?, number),
            Outcome::Reloaded(file) => self.take_reloaded(file),
            Outcome::Fetched(news) => self.take_news(*news),
            Outcome::Located(path, text) => self.take_paste(&text, path),
        }
        Ok(())
    }

    /// The viewer keeps its round, as far as the new game lasts. The editor waits for no replay.
    fn follow_the_game(&mut self) {
        match &mut self.screen {
            Screen::Editing(_) => self.outbox.start(Job::Record(
                self.document.game().clone(),
                self.document.rules(),
            )),
            Screen::Watching(watching) => {
                let round = self
                    .document
                    .reel()
                    .timeline()
                    .rounds_played(watching.playback.position());
                self.outbox.cancel(Lane::Record);
                self.document.record_now();
                watching
                    .playback
                    .continue_from(round, self.document.reel().timeline());
                watching.log_scroll = 0;
            }
        }
        self.throws
            .switch(self.throws.is_on(), self.document.game(), &mut self.outbox);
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
                    purpose: Purpose::GoTo,
                    ..
                })),
                InputRequest::InsertChar('q'),
            ) => self.depart(Departure::Quit),
            (Some(dialog), _) => dialog.type_key(request),
            (None, _) => {}
        }
    }

    fn ask_for_round(&mut self) {
        let round = self.document.game().kind().round().to_lowercase();
        let title = format!("Go to {round} (0 to {})", self.timeline().rounds());
        self.show(Dialog::Form(Form::new(
            title,
            Purpose::GoTo,
            vec![Entry::new("number", "")],
        )));
    }

    fn ask_for_values(&mut self, sheet: Sheet) -> Result<(), String> {
        let Screen::Editing(editing) = &self.screen else {
            return Ok(());
        };
        let entries = draft(self.document.game()).entries(sheet, &editing.hand)?;
        let title = match (sheet, &self.scene().inspector) {
            (Sheet::Selection, Some(inspector)) => inspector.title.to_string(),
            _ => "The field".to_owned(),
        };
        self.show(Dialog::Form(Form::new(
            title,
            Purpose::Sheet(sheet),
            entries,
        )));
        Ok(())
    }

    fn submit(&mut self, purpose: Purpose, entries: &[Entry]) -> Result<(), SheetError> {
        match (purpose, &mut self.screen) {
            (Purpose::SaveAs, _) => return self.save_as(entries),
            (Purpose::GoTo, Screen::Watching(watching)) if !entries[0].text.trim().is_empty() => {
                // The text is all digits, so it can fail to parse only by being past the end.
                let round = entries[0].whole_number().unwrap_or(usize::MAX);
                watching
                    .playback
                    .continue_from(round, self.document.reel().timeline());
            }
            (Purpose::Sheet(sheet), Screen::Editing(editing)) => {
                self.notice = editing
                    .submit(sheet, entries, &mut self.document)?
                    .map(Notice::Info);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn scene(&self) -> Rc<Scene> {
        self.screen.scene(&self.document, self.liking)
    }

    pub fn timeline(&self) -> &Timeline {
        self.document.reel().timeline()
    }

    /// The editor shows the start.
    pub fn position(&self) -> Position {
        self.screen
            .watching()
            .map_or(0, |watching| watching.playback.position())
    }

    pub fn is_gliding(&self) -> bool {
        self.screen
            .watching()
            .is_some_and(|watching| watching.is_gliding(self.liking))
    }

    /// `None` unless the game is playing.
    pub fn time_to_next_round(&self) -> Option<Duration> {
        self.screen
            .watching()?
            .playback
            .time_to_next_round(self.liking.speed)
    }

    /// What is amiss with a file, for as long as it is.
    pub fn problem(&self) -> Option<String> {
        self.document
            .problem()
            .or_else(|| self.rivalry.as_ref()?.problem.clone())
    }

    pub fn feed(&self) -> Option<&Feed> {
        self.rivalry.as_ref().map(|rivalry| &rivalry.feed)
    }

    /// The scopes of the viewer or the editor, whichever is open under any dialog.
    pub fn screen_scopes(&self) -> Vec<Scope> {
        let mut scopes = Scope::of_screen(self.document.game().kind(), self.screen.is_editor());
        scopes.extend(
            (self.document.rival().is_some() && !self.screen.is_editor()).then_some(Scope::Rival),
        );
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
