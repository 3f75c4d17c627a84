//! The dialogs that can be open over a screen, and what a key does in each.

use std::path::PathBuf;

use tui_input::InputRequest;

use super::form::{self, FormPurpose};
use super::keys::{Command, Scope, Seek};
use super::picker::PickerTarget;
use super::{Form, Picker, Viewport};
use crate::editor::FormField;
use crate::files::{Origin, Source};
use crate::judge::mistakes::Mistake;

pub enum Dialog {
    Help { scroll: usize },
    Picker(Picker),
    Form(Form),
    Question(Question),
}

#[derive(Clone)]
pub enum Question {
    Unsaved(LeaveAction),
    /// Asks whether to overwrite this file. The text says why the app is asking, and the purpose
    /// whether it is to save or to export.
    Replace(PathBuf, String, FormPurpose),
    Run(UnreadTest),
}

/// A Java test whose play cannot be read from its source, so the user is asked whether to run it.
#[derive(Clone)]
pub struct UnreadTest {
    pub source: Source,
    pub number: Option<usize>,
    pub reason: String,
    /// Whether the viewer was started with this file. If the user declines, there is nothing to
    /// show and the viewer exits.
    pub is_only_game: bool,
}

/// What the user asked for that would close the open game.
#[derive(Clone)]
pub enum LeaveAction {
    Quit,
    Open(Origin),
    ShowMistake(Mistake),
}

/// What the app must do after a key in a dialog.
pub enum DialogOutcome {
    Nothing,
    Close,
    Help,
    Chosen(PickerTarget),
    Submitted(FormPurpose, Vec<FormField>),
    Decided(Question, Command),
}

impl Dialog {
    pub fn scopes(&self) -> &'static [Scope] {
        match self {
            Self::Help { .. } => &[Scope::Help, Scope::Commands],
            Self::Picker(Picker { filter: None, .. }) => {
                &[Scope::Picker, Scope::List, Scope::Commands]
            }
            Self::Picker(_) => &[Scope::Picker, Scope::NoLetters],
            Self::Form(_) => &[Scope::Form, Scope::NoLetters],
            Self::Question(Question::Run(_)) => &[Scope::RunQuestion, Scope::NoLetters],
            Self::Question(Question::Unsaved(_)) => &[Scope::UnsavedQuestion],
            Self::Question(Question::Replace(..)) => &[Scope::ReplaceQuestion, Scope::NoLetters],
        }
    }

    pub fn takes_text(&self) -> bool {
        matches!(
            self,
            Self::Form(_)
                | Self::Picker(Picker {
                    filter: Some(_),
                    ..
                })
        )
    }

    pub fn command(&mut self, command: Command, viewport: Viewport) -> DialogOutcome {
        let lines = viewport.lines_scrolled_by(command);
        match (self, command) {
            (_, Command::Back) | (Self::Help { .. }, Command::Help) => return DialogOutcome::Close,
            (_, Command::Help) => return DialogOutcome::Help,
            (Self::Help { scroll }, _) => {
                *scroll = (*scroll)
                    .min(viewport.hidden)
                    .saturating_add_signed(lines)
                    .min(viewport.hidden);
            }
            (Self::Picker(picker), Command::Accept) => {
                return picker.chosen().map_or(DialogOutcome::Nothing, |choice| {
                    DialogOutcome::Chosen(choice.target.clone())
                });
            }
            (Self::Picker(picker), Command::Seek(Seek::Start)) => picker.highlight(0, 1),
            (Self::Picker(picker), Command::Seek(_)) => picker.highlight(usize::MAX, -1),
            (Self::Picker(picker), _) => {
                picker.highlight(picker.highlighted.saturating_add_signed(lines), lines)
            }
            (Self::Form(form), Command::Accept) => {
                return DialogOutcome::Submitted(form.purpose, form.entries());
            }
            (Self::Form(form), _) => form.move_focus(lines),
            (Self::Question(_), Command::Scroll(_)) => {}
            (Self::Question(question), _) => {
                return DialogOutcome::Decided(question.clone(), command);
            }
        }
        DialogOutcome::Nothing
    }

    pub fn click(&mut self, line: usize) -> DialogOutcome {
        match self {
            Self::Picker(picker) => {
                picker.highlight(line, 1);
                if picker.highlighted == line {
                    return self.command(Command::Accept, Viewport::default());
                }
            }
            Self::Form(form) if line < form.fields.len() => form.focus_on(line),
            _ => {}
        }
        DialogOutcome::Nothing
    }

    pub fn type_key(&mut self, request: InputRequest) {
        match self {
            Self::Form(form) => form.handle(request),
            Self::Picker(picker) => picker.change_filter(|filter| _ = filter.handle(request)),
            Self::Help { .. } | Self::Question(_) => {}
        }
    }

    pub fn insert(&mut self, text: &str) {
        match self {
            Self::Form(form) => form.insert(text),
            Self::Picker(picker) => picker.change_filter(|filter| form::insert(filter, text)),
            Self::Help { .. } | Self::Question(_) => {}
        }
    }
}

/// Returns the topmost picker, even if the help screen or a question is open over it.
pub fn top_picker(dialogs: &mut [Dialog]) -> Option<&mut Picker> {
    dialogs.iter_mut().rev().find_map(|dialog| match dialog {
        Dialog::Picker(picker) => Some(picker),
        _ => None,
    })
}

impl Question {
    pub fn text(&self) -> String {
        match self {
            Self::Unsaved(LeaveAction::Quit) => {
                "There are unsaved edits. Save them before quitting?".into()
            }
            Self::Unsaved(_) => {
                "There are unsaved edits. Save them before opening another game?".into()
            }
            Self::Run(unread) => format!(
                "{}. Run it now? Like any program that you run, it can read and change your files.",
                unread.reason
            ),
            Self::Replace(path, reason, _) => format!("{} {reason}. Replace it?", path.display()),
        }
    }
}
