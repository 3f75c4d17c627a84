//! What can be open over the viewer or the editor, and where its keys go.

use std::path::PathBuf;

use super::saving::Departure;
use super::{App, Form, Picker, Viewport};
use crate::files::Replace;
use crate::keys::{Command, Scope};

pub enum Dialog {
    Help { scroll: usize },
    Picker(Picker),
    Form(Form),
    Question(Question),
}

pub enum Question {
    Unsaved(Departure),
    /// With the reason for asking.
    Replace {
        path: PathBuf,
        reason: &'static str,
        replace: Replace,
    },
}

impl Dialog {
    pub fn scopes(&self) -> &'static [Scope] {
        match self {
            Self::Help { .. } => &[Scope::Help, Scope::Commands],
            Self::Picker(_) => &[Scope::Picker, Scope::Commands],
            Self::Form(_) => &[Scope::Form],
            Self::Question(Question::Unsaved(_)) => &[Scope::UnsavedQuestion],
            Self::Question(Question::Replace { .. }) => &[Scope::ReplaceQuestion],
        }
    }
}

impl Question {
    pub fn text(&self) -> String {
        match self {
            Self::Unsaved(Departure::Quit) => {
                "There are unsaved edits. Save them before quitting?".into()
            }
            Self::Unsaved(Departure::Open(_)) => {
                "There are unsaved edits. Save them before opening another file?".into()
            }
            Self::Replace { path, reason, .. } => {
                format!("{} {reason}. Replace it?", path.display())
            }
        }
    }
}

impl App {
    pub(super) fn show(&mut self, dialog: Dialog) {
        self.playback.pause();
        self.dialog = Some(dialog);
    }

    pub(super) fn dialog_command(
        &mut self,
        command: Command,
        viewport: Viewport,
    ) -> Result<(), String> {
        let lines = viewport.lines_scrolled_by(command);
        // A dialog that stays open puts itself back.
        match (self.dialog.take(), command) {
            (None, _) | (Some(Dialog::Help { .. }), Command::Help) => {}
            (_, Command::Back) => self.after_saving = None,
            (_, Command::Help) => self.show(Dialog::Help { scroll: 0 }),
            (Some(Dialog::Help { scroll }), _) => self.show(Dialog::Help {
                scroll: scroll
                    .min(viewport.hidden)
                    .saturating_add_signed(lines)
                    .min(viewport.hidden),
            }),
            (Some(Dialog::Picker(picker)), _) => {
                return self.picker_command(picker, command, lines);
            }
            (Some(Dialog::Form(form)), _) => self.form_command(form, command),
            (Some(Dialog::Question(question)), _) => return self.answer(question, command),
        }
        Ok(())
    }

    pub(super) fn choose(&mut self, line: usize) -> Result<(), String> {
        match &mut self.dialog {
            Some(Dialog::Picker(picker)) => {
                picker.highlight(line);
                return self.dialog_command(Command::Accept, Viewport::default());
            }
            Some(Dialog::Form(form)) => form.focus_on(line),
            _ => {}
        }
        Ok(())
    }
}
