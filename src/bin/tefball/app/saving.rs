//! Saving, and the questions that keep work from being lost.

use std::path::{Path, PathBuf};

use tefball::input::Format;

use super::form::Purpose;
use super::{App, Dialog, Effect, Form, Notice, Question};
use crate::editor::{Entry, SheetError};
use crate::files::{Origin, Replace, SaveError};
use crate::keys::Command;
use crate::replay::Obstacle;

/// A way of leaving the open game.
pub enum Departure {
    Quit,
    Open(Origin),
}

impl Departure {
    fn effect(self) -> Effect {
        match self {
            Self::Quit => Effect::Quit,
            Self::Open(origin) => Effect::Open(origin),
        }
    }
}

impl App {
    pub(super) fn depart(&mut self, departure: Departure) {
        self.after_saving = None;
        if self.document.has_unsaved_edits() {
            self.show(Dialog::Question(Question::Unsaved(departure)));
        } else {
            self.effects.push(departure.effect());
        }
    }

    pub(super) fn answer(&mut self, question: Question, command: Command) -> Result<(), String> {
        match (question, command) {
            (Question::Unsaved(departure), Command::Discard) => {
                self.effects.push(departure.effect())
            }
            (Question::Unsaved(departure), Command::Save) => {
                self.save()?;
                self.after_saving = Some(departure);
            }
            (Question::Replace { path, replace, .. }, Command::Accept) => self.write(path, replace),
            (Question::Replace { .. }, Command::SaveAs) => self.ask_for_name()?,
            (question, _) => self.show(Dialog::Question(question)),
        }
        Ok(())
    }

    pub(super) fn save(&mut self) -> Result<(), String> {
        let source = &self.document.source;
        let Some(path) = source.path_to_save().map(Path::to_owned) else {
            return self.ask_for_name();
        };
        self.check_would_open()?;
        let replace = Replace::IfUnchanged(source.bytes.clone());
        if source.has_comments {
            self.show(Dialog::Question(Question::Replace {
                path,
                reason: "has comments, which saving would drop",
                replace,
            }));
        } else {
            self.write(path, replace);
        }
        Ok(())
    }

    pub(super) fn ask_for_name(&mut self) -> Result<(), String> {
        self.check_would_open()?;
        let origin = &self.document.source.origin;
        let name = format!("{}.{}", origin.stem(), self.document.extension());
        let suggestion = origin
            .path()
            .map_or(PathBuf::from(&name), |path| path.with_file_name(&name));
        self.show(Dialog::Form(Form::new(
            "Save as".into(),
            Purpose::SaveAs,
            vec![Entry::new("file name", suggestion.display())],
        )));
        Ok(())
    }

    pub(super) fn save_as(&mut self, entry: &Entry) -> Result<(), SheetError> {
        let usual = self.document.game().extension();
        let mut path = PathBuf::from(entry.text.trim());
        if path.extension().is_none() {
            path.set_extension(usual);
        }
        // An extension that fixes another format would keep the file from opening again.
        let would_open = Format::named_by(&path).is_none_or(|format| {
            Some(format) == Format::named_by(&Path::new("game").with_extension(usual))
        });
        if path.file_name().is_none() || !would_open {
            return Err(entry.expected(&format!("a name such as game.{usual}")));
        }
        self.write(path, Replace::Never);
        Ok(())
    }

    pub(super) fn saved(
        &mut self,
        path: PathBuf,
        result: Result<(), SaveError>,
    ) -> Result<(), String> {
        let reason = match result {
            Ok(()) => {
                self.notice = Some(Notice::Info(format!("Saved {}.", path.display())));
                self.document.mark_saved(path);
                self.file_problem = None;
                self.effects
                    .extend(self.after_saving.take().map(Departure::effect));
                return Ok(());
            }
            Err(SaveError::Failed(error)) => {
                self.after_saving = None;
                return Err(format!(
                    "Cannot save {}: {error}. Your edits are still here; S in the editor saves elsewhere.",
                    path.display()
                ));
            }
            Err(SaveError::Exists) => "already exists",
            Err(SaveError::Changed) => "has changed on disk since it was opened",
        };
        self.show(Dialog::Question(Question::Replace {
            path,
            reason,
            replace: Replace::Always,
        }));
        Ok(())
    }

    fn check_would_open(&self) -> Result<(), String> {
        match self.replay().obstacle() {
            Some(Obstacle::PastLimit(reason)) => Err(format!(
                "Not saved, since it would not open again: {reason}."
            )),
            _ => Ok(()),
        }
    }

    fn write(&mut self, path: PathBuf, replace: Replace) {
        self.effects.push(Effect::Save {
            path,
            text: self.document.game().to_text(),
            replace,
        });
    }
}
