//! Saving, and the questions that keep work from being lost.

use std::path::{Path, PathBuf};

use super::dialog::{LeaveAction, UnreadTest};
use super::form::FormPurpose;
use super::keys::Command;
use super::{App, Dialog, Effect, Form, Job, Notice, Question, Screen};
use crate::editor::{EditCursor, FormError, FormField};
use crate::files::{Origin, Replace, SaveError};
use crate::game::Game;

impl App {
    pub(super) fn depart(&mut self, departure: LeaveAction) {
        self.after_saving = None;
        let keeps_the_game =
            matches!(departure, LeaveAction::Open(_)) && self.is_choosing_a_second_game();
        if self.document.has_unsaved_edits() && !keeps_the_game {
            self.show(Dialog::Question(Question::Unsaved(departure)));
        } else {
            self.leave(departure);
        }
    }

    fn leave(&mut self, departure: LeaveAction) {
        match departure {
            LeaveAction::Quit => self.effects.push(Effect::Quit),
            LeaveAction::ShowMistake(mistake) => self.effects.start(Job::FindExample(mistake)),
            LeaveAction::Open(origin) => self.effects.start(Job::Open(origin)),
        }
    }

    pub(super) fn decide(&mut self, question: Question, command: Command) -> Result<(), String> {
        match (question, command) {
            (Question::Unsaved(departure), Command::Discard) => self.leave(departure),
            (Question::Unsaved(departure), _) => {
                self.save()?;
                self.after_saving = Some(departure);
            }
            (Question::Replace(path, _), Command::Accept) => {
                return self.write(path, Replace::Always);
            }
            (Question::Replace(..), _) => self.ask_for_name(),
            (Question::Run(UnreadTest { source, number, .. }), _) => {
                self.notice = Some(Notice::Info(format!("Running {}...", source.name())));
                self.effects
                    .start(Job::Run(source.origin, source.bytes, number));
            }
        }
        Ok(())
    }

    pub(super) fn save(&mut self) -> Result<(), String> {
        let source = &self.document.source;
        let replace = match source.origin {
            Origin::New(..) => Replace::Never,
            _ => Replace::IfUnchanged(source.bytes.clone()),
        };
        match self.document.path_to_save().map(Path::to_owned) {
            Some(path) => return self.write(path, replace),
            None => self.ask_for_name(),
        }
        Ok(())
    }

    pub(super) fn ask_for_name(&mut self) {
        let origin = &self.document.source.origin;
        let suggestion =
            origin
                .folder()
                .join(format!("{}.{}", origin.stem(), self.document.extension()));
        let mut entries = vec![FormField::new("file name", suggestion.display())];
        if let (Origin::Example(_), Game::Play(now), Game::Play(example)) =
            (origin, self.document.game(), self.document.saved())
        {
            // The example's own words describe the example, so they are not offered.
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
        self.show(Dialog::Form(Form::new(
            "Save as".into(),
            FormPurpose::SaveAs,
            entries,
        )));
    }

    pub(super) fn save_as(&mut self, entries: &[FormField]) -> Result<(), FormError> {
        let kind = self.document.game().kind();
        let mut path = PathBuf::from(entries[0].text.trim());
        if path.extension().is_none() {
            path.set_extension(kind.extension());
        }
        if !kind.can_be_saved_as(&path) {
            return Err(entries[0].expected(&format!(
                "a name such as game.{}. For a picture or a Java test, save the game and then run `tefball export`",
                kind.extension()
            )));
        }
        if let (Game::Play(mut scenario), [_, title, description]) =
            (self.document.game().clone(), entries)
        {
            scenario.name = title.optional_text();
            scenario.description = description.optional_text();
            let edit_cursor = match &self.screen {
                Screen::Editor(editor) => editor.edit_cursor,
                Screen::Viewer(_) => EditCursor::default(),
            };
            self.document.end_step();
            self.document.change(Game::Play(scenario), edit_cursor);
            self.document.end_step();
        }
        self.write(path, Replace::Never)
            .map_err(|message| FormError {
                label: None,
                message,
            })
    }

    pub(super) fn saved(
        &mut self,
        path: PathBuf,
        result: Result<(), SaveError>,
    ) -> Result<(), String> {
        match result {
            Ok(()) => {
                self.notice = Some(Notice::Info(format!("Saved {}.", path.display())));
                self.document.mark_saved(path);
                if let Some(departure) = self.after_saving.take() {
                    self.leave(departure);
                }
            }
            Err(SaveError::MustAsk(reason)) => {
                self.show(Dialog::Question(Question::Replace(path, reason)))
            }
            Err(SaveError::Failed(error)) => {
                self.after_saving = None;
                let advice = if self.document.attempt().is_some() {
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
            .document
            .game()
            .to_readable_text()
            .map_err(|reason| format!("Not saved: {reason}."))?;
        self.effects.push(Effect::Save {
            path,
            text,
            replace,
        });
        Ok(())
    }
}
