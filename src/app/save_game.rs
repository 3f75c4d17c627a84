//! Saving, and the questions that keep work from being lost.

use std::path::{Path, PathBuf};

use super::dialog::{LeaveAction, UnreadTest};
use super::form::FormPurpose;
use super::keys::Command;
use super::{App, Dialog, Document, Effect, Form, Job, Notice, Question, Screen};
use crate::editor::{EditCursor, FormError, FormField};
use crate::files::{Origin, Replace, SaveError};
use crate::game::Game;

impl App {
    /// Does something that closes the open game, but first asks about any unsaved edits.
    pub(super) fn leave_or_ask_to_save(&mut self, action: LeaveAction) {
        self.after_saving = None;
        let keeps_the_game =
            matches!(action, LeaveAction::Open(_)) && self.is_choosing_a_second_game();
        if self.shared.document.has_unsaved_edits() && !keeps_the_game {
            self.show(Dialog::Question(Question::Unsaved(action)));
        } else {
            self.leave(action);
        }
    }

    fn leave(&mut self, action: LeaveAction) {
        match action {
            LeaveAction::Quit => self.shared.effects.push(Effect::Quit),
            LeaveAction::ShowMistake(mistake) => {
                self.shared.effects.start(Job::FindExample(mistake))
            }
            LeaveAction::Open(origin) => self.shared.effects.start(Job::Open(origin)),
        }
    }

    pub(super) fn handle_answer(
        &mut self,
        question: Question,
        command: Command,
    ) -> Result<(), String> {
        match (question, command) {
            (Question::Unsaved(action), Command::Discard) => self.leave(action),
            (Question::Unsaved(action), _) => {
                self.save()?;
                self.after_saving = Some(action);
            }
            (Question::Replace(path, _, FormPurpose::Export), Command::Accept) => {
                self.export(path, Replace::Always)
            }
            (Question::Replace(.., FormPurpose::Export), _) => self.ask_for_export_name(),
            (Question::Replace(path, ..), Command::Accept) => {
                return self.write(path, Replace::Always);
            }
            (Question::Replace(..), _) => self.show(name_form(&self.shared.document)),
            (Question::Run(UnreadTest { source, number, .. }), _) => {
                self.notice = Some(Notice::Info(format!("Running {}...", source.name())));
                self.shared
                    .effects
                    .start(Job::Run(source.origin, source.bytes, number));
            }
        }
        Ok(())
    }

    pub(super) fn save(&mut self) -> Result<(), String> {
        let source = &self.shared.document.source;
        let replace = match source.origin {
            Origin::New(..) => Replace::Never,
            _ => Replace::IfUnchanged(source.bytes.clone()),
        };
        match self.shared.document.path_to_save().map(Path::to_owned) {
            Some(path) => return self.write(path, replace),
            None => self.show(name_form(&self.shared.document)),
        }
        Ok(())
    }

    pub(super) fn save_as(&mut self, entries: &[FormField]) -> Result<(), FormError> {
        let kind = self.shared.document.game().kind();
        let mut path = PathBuf::from(entries[0].text.trim());
        if path.extension().is_none() {
            path.set_extension(kind.extension());
        }
        if !kind.can_be_saved_as(&path) {
            return Err(entries[0].expected(&format!(
                "a name such as game.{}. For a picture or a Java test, press X in the viewer",
                kind.extension()
            )));
        }
        if let (Game::Play(mut scenario), [_, title, description]) =
            (self.shared.document.game().clone(), entries)
        {
            scenario.name = title.optional_text();
            scenario.description = description.optional_text();
            let edit_cursor = match &self.screen {
                Screen::Editing(editor) => editor.edit_cursor,
                _ => EditCursor::default(),
            };
            self.shared.document.end_step();
            self.shared
                .document
                .change(Game::Play(scenario), edit_cursor);
            self.shared.document.end_step();
        }
        self.write(path, Replace::Never)
            .map_err(|message| FormError {
                label: None,
                message,
            })
    }

    pub(super) fn finish_save(
        &mut self,
        path: PathBuf,
        result: Result<(), SaveError>,
    ) -> Result<(), String> {
        match result {
            Ok(()) => {
                self.notice = Some(Notice::Info(format!("Saved {}.", path.display())));
                self.shared.document.mark_saved(path);
                if let Some(action) = self.after_saving.take() {
                    self.leave(action);
                }
            }
            Err(SaveError::MustAsk(reason)) => self.show(Dialog::Question(Question::Replace(
                path,
                reason,
                FormPurpose::SaveAs,
            ))),
            Err(SaveError::Failed(error)) => {
                self.after_saving = None;
                let advice = if self.shared.document.puzzle().is_some() {
                    "Ctrl-S asks for another name."
                } else {
                    "Your edits are still here; S in the editor saves elsewhere."
                };
                return Err(format!("Cannot save {}: {error}. {advice}", path.display()));
            }
        }
        Ok(())
    }

    fn write(&mut self, path: PathBuf, replace: Replace) -> Result<(), String> {
        let text = self
            .shared
            .document
            .game()
            .to_readable_text()
            .map_err(|reason| format!("Not saved: {reason}."))?;
        self.shared.effects.push(Effect::Save {
            path,
            text,
            replace,
        });
        Ok(())
    }
}

/// Returns the form that asks where to save the game.
pub fn name_form(document: &Document) -> Dialog {
    let origin = &document.source.origin;
    let suggestion = origin
        .folder()
        .join(format!("{}.{}", origin.stem(), document.extension()));
    let mut entries = vec![FormField::new("file name", suggestion.display())];
    if let (Origin::Example(_), Game::Play(now), Game::Play(example)) =
        (origin, document.game(), document.saved())
    {
        // A changed example is a different play, so the example's name and description are not
        // suggested for it.
        let own = |now: &Option<String>, example: &Option<String>| {
            if now == example {
                String::new()
            } else {
                now.clone().unwrap_or_default()
            }
        };
        entries.push(FormField::new("play's name", own(&now.name, &example.name)));
        entries.push(FormField::new(
            "description",
            own(&now.description, &example.description),
        ));
    }
    Dialog::Form(Form::new("Save as".into(), FormPurpose::SaveAs, entries))
}
