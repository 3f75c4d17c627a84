//! Typing values into a dialog.

use super::{App, Dialog};
use crate::editor::{Entry, Sheet, SheetError};
use crate::keys::Command;

pub struct Form {
    pub title: String,
    /// Never empty.
    pub entries: Vec<Entry>,
    pub focus: usize,
    /// Whether the focused value is as it came, so that typing replaces it.
    pub is_fresh: bool,
    pub error: Option<String>,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    GoTo,
    SaveAs,
    Sheet(Sheet),
}

impl Form {
    pub(super) fn new(title: String, purpose: Purpose, entries: Vec<Entry>) -> Self {
        Self {
            title,
            entries,
            focus: 0,
            is_fresh: true,
            error: None,
            purpose,
        }
    }

    pub(super) fn focus_on(&mut self, line: usize) {
        (self.focus, self.is_fresh) = (line % self.entries.len(), true);
    }

    fn text_to_change(&mut self) -> &mut String {
        (self.is_fresh, self.error) = (false, None);
        &mut self.entries[self.focus].text
    }
}

impl App {
    pub(super) fn type_character(&mut self, character: char) {
        let Some(Dialog::Form(form)) = &mut self.dialog else {
            return;
        };
        match (form.purpose, character) {
            // No letter belongs in a number, so this one can keep its meaning.
            (Purpose::GoTo, 'q') => self.depart(super::Departure::Quit),
            (Purpose::GoTo, _) if !character.is_ascii_digit() => {}
            _ if form.is_fresh => *form.text_to_change() = character.into(),
            _ => form.text_to_change().push(character),
        }
    }

    pub(super) fn form_command(&mut self, mut form: Form, command: Command) {
        match command {
            Command::Scroll(by) => {
                form.focus_on(form.focus + if by > 0 { 1 } else { form.entries.len() - 1 })
            }
            Command::Seek(_) => form.is_fresh = false,
            Command::RubOut => _ = form.text_to_change().pop(),
            Command::Clear => form.text_to_change().clear(),
            Command::Accept => {
                let Err(error) = self.submit(&form) else {
                    return;
                };
                form.focus_on(
                    form.entries
                        .iter()
                        .position(|entry| Some(entry.label) == error.label)
                        .unwrap_or(form.focus),
                );
                form.error = Some(error.message);
            }
            _ => {}
        }
        self.show(Dialog::Form(form));
    }

    fn submit(&mut self, form: &Form) -> Result<(), SheetError> {
        let first = &form.entries[0];
        match form.purpose {
            Purpose::GoTo if first.text.is_empty() => Ok(()),
            Purpose::GoTo => {
                // The text is all digits, so it can fail to parse only by being past the end.
                let timeline = self.document.replay().timeline();
                self.playback.go_to(
                    timeline.end_of_round(first.text.parse().unwrap_or(usize::MAX)),
                    timeline,
                );
                Ok(())
            }
            Purpose::SaveAs => self.save_as(first),
            Purpose::Sheet(sheet) => self.submit_sheet(sheet, &form.entries),
        }
    }
}
