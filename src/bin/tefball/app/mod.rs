//! The viewer's state machine. It does no I/O and reads no clock: it takes actions and returns effects.

mod action;
mod dialog;
mod document;
mod editing;
mod form;
mod opening;
mod picker;
mod playback;
mod saving;
mod throws;
mod viewing;

use std::cell::OnceCell;

use tefball::{Cell, Rules};

pub use action::{Action, Effect, Gesture, Viewport};
pub use dialog::{Dialog, Question};
pub use document::Document;
pub use form::Form;
pub use picker::Picker;
pub use playback::{Playback, Speed, State};
pub use throws::Throws;

use crate::editor::Hand;
use crate::keys::{Command, Scope};
use crate::replay::{Lens, Replay, Scene, Timeline};
use saving::Departure;

/// What the command line asks of the viewer.
#[derive(Default)]
pub struct Start {
    pub game_number: Option<usize>,
    pub rules: Rules,
    pub round: usize,
    pub speed: Speed,
    pub autoplay: bool,
    pub every_move: bool,
}

pub struct App {
    pub document: Document,
    pub playback: Playback,
    pub lens: Lens,
    pub camera: Camera,
    pub every_move: bool,
    /// How many of the latest log lines have been scrolled out of view.
    pub log_scroll: usize,
    /// Present while the editor is open.
    pub hand: Option<Hand>,
    pub dialog: Option<Dialog>,
    pub throws: Throws,
    /// Shown until the next thing that the user does.
    pub notice: Option<Notice>,
    /// Shown until the file and the game agree again.
    pub file_problem: Option<String>,
    /// Where the user was going when a save came in between.
    after_saving: Option<Departure>,
    throw_requests: u64,
    effects: Vec<Effect>,
    /// Worked out when first wanted, and dropped by every action.
    scene: OnceCell<Scene>,
}

/// Which part of a large field is in view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Camera {
    /// Around the scene's focus.
    #[default]
    Following,
    /// From this cell until the game moves, so that what was clicked stays under the mouse.
    Held(Cell),
    /// From this cell, by the user's choice.
    Panned(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Info(String),
    Error(String),
}

impl App {
    fn showing(document: Document) -> Self {
        Self {
            document,
            playback: Playback::default(),
            lens: Lens::default(),
            camera: Camera::Following,
            every_move: false,
            log_scroll: 0,
            hand: None,
            dialog: None,
            throws: Throws::Hidden,
            notice: None,
            file_problem: None,
            after_saving: None,
            throw_requests: 0,
            effects: Vec::new(),
            scene: OnceCell::new(),
        }
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let position = self.playback.position();
        if matches!(
            action,
            Action::Command(..)
                | Action::GoTo(_)
                | Action::Select(_)
                | Action::Choose(_)
                | Action::Point(..)
        ) {
            self.notice = None;
        }
        if let Err(message) = self.perform(action) {
            self.notice = Some(Notice::Error(message));
        }
        if self.playback.position() != position {
            self.log_scroll = 0;
            self.release_camera();
        }
        self.scene.take();
        std::mem::take(&mut self.effects)
    }

    /// An error is shown to the user, and the viewer goes on.
    fn perform(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Command(command, viewport) => return self.command(command, viewport),
            Action::Typed(character) => self.type_character(character),
            Action::Tick(elapsed) => self
                .playback
                .tick(elapsed, self.document.replay().timeline()),
            Action::GoTo(position) => self
                .playback
                .go_to(position, self.document.replay().timeline()),
            Action::Select(id) => self.select(Some(id)),
            Action::Choose(line) => return self.choose(line),
            Action::Point(gesture, cell, viewport) => return self.point(gesture, cell, viewport),
            Action::Release => self.document.end_step(),
            Action::Pan(columns, rows, viewport) => self.pan(columns, rows, viewport),
            Action::Listed(listing) => return self.offer_files(listing),
            Action::Opened(file) => return self.open(file?),
            Action::Reloaded(bytes) => self.reload(bytes),
            Action::Saved(path, result) => return self.saved(path, result),
            Action::ThrowsMapped(request, map) => self.receive_throws(request, map),
        }
        Ok(())
    }

    fn command(&mut self, command: Command, viewport: Viewport) -> Result<(), String> {
        match command {
            Command::Quit => self.depart(Departure::Quit),
            Command::Suspend => self.effects.push(Effect::Suspend),
            _ if self.dialog.is_some() => return self.dialog_command(command, viewport),
            Command::Help => self.show(Dialog::Help { scroll: 0 }),
            Command::Select(step) => self.select_next(step),
            Command::ToggleThrowMap => self.toggle_throws(),
            Command::OtherRules => return self.switch_rules(),
            Command::Save => return self.save(),
            Command::SaveAs => return self.ask_for_name(),
            _ if self.hand.is_some() => return self.editor_command(command),
            _ => self.viewer_command(command, viewport),
        }
        Ok(())
    }

    pub fn replay(&self) -> &dyn Replay {
        self.document.replay()
    }

    pub fn timeline(&self) -> &Timeline {
        self.replay().timeline()
    }

    pub fn scene(&self) -> &Scene {
        self.scene.get_or_init(|| match &self.hand {
            Some(hand) => self.editor_scene(hand),
            None => self.replay().scene(self.playback.position(), self.lens),
        })
    }

    /// The scopes of the viewer or the editor, whichever is open under any dialog.
    pub fn screen_scopes(&self) -> Vec<Scope> {
        let terms = self.replay().terms();
        match self.hand {
            Some(_) => vec![Scope::Editor, terms.editor_keys, Scope::Commands],
            None => vec![
                Scope::Viewer,
                terms.keys,
                Scope::Commands,
                Scope::OutsideEditor,
            ],
        }
    }

    /// The scopes whose keys work now.
    pub fn scopes(&self) -> Vec<Scope> {
        let Some(dialog) = &self.dialog else {
            return self.screen_scopes();
        };
        dialog
            .scopes()
            .iter()
            .copied()
            .chain(self.hand.is_none().then_some(Scope::OutsideEditor))
            .collect()
    }
}
