//! Exporting what is on the screen.

use std::path::PathBuf;

use super::form::FormPurpose;
use super::{App, Dialog, Form, Job, Notice, Question};
use crate::editor::{FormError, FormField};
use crate::export::gif::Pace;
use crate::export::{ExportFormat, ScreenExport, Subject};
use crate::files::{Replace, SaveError};
use crate::game::Kind;
use crate::scene::{Panel, Scene, Sentence};

impl App {
    /// Asks for the name of the file, whose ending chooses what is written.
    pub(super) fn ask_for_export_name(&mut self) {
        let (document, timeline) = (&self.shared.document, self.timeline());
        let mut moment = timeline.round_of(self.position()).to_string();
        if let Some((played, _)) = timeline.mid_round(self.position()) {
            moment += &format!("-{played}");
        }
        let origin = &document.source.origin;
        let suggestion = origin
            .folder()
            .join(format!("{}-{moment}.png", origin.stem()));
        let title = match document.game().kind() {
            Kind::Play => "Export as .png (now), .gif (all), .json or .java",
            Kind::Battle => "Export as .png (now) or .gif (all)",
        };
        let fields = vec![FormField::new("file name", suggestion.display())];
        self.show(Dialog::Form(Form::new(
            title.into(),
            FormPurpose::Export,
            fields,
        )));
    }

    pub(super) fn submit_export_name(&mut self, name: &FormField) -> Result<(), FormError> {
        let path = PathBuf::from(name.text.trim());
        ExportFormat::of(&path, self.shared.document.game()).map_err(|message| FormError {
            label: None,
            message,
        })?;
        self.export(path, Replace::Never);
        Ok(())
    }

    pub(super) fn export(&mut self, path: PathBuf, replace: Replace) {
        let (document, preferences) = (&self.shared.document, self.shared.preferences);
        let subject = Subject {
            replay: &*document.replay_cache().replay,
            kind: document.game().kind(),
        };
        let throws = self.shared.throws.map().cloned();
        let mut scene = Scene::clone(&self.scene());
        if throws.is_some() {
            let legend = [
                "blue: a reception",
                "orange: an interception",
                "grey: a sack",
                "green: an incompletion",
            ];
            scene.panels.push(Panel::new(
                "A THROW TO EACH CELL GIVES",
                legend.map(Sentence::from),
            ));
        }
        self.notice = Some(Notice::Info(format!("Writing {}...", path.display())));
        let export = ScreenExport {
            path,
            replace,
            title: document.source.title_of(document.game()),
            still: subject.still_of(scene, self.position(), self.hides_length()),
            throws,
            game: document.game().clone(),
            rules: document.rules(),
            view_mode: document.view_mode().clone(),
            pace: Pace {
                speed: preferences.speed,
                glides: preferences.glides,
            },
            package: document.source.package.clone(),
        };
        self.shared.effects.start(Job::Export(Box::new(export)));
    }

    pub(super) fn finish_export(
        &mut self,
        path: PathBuf,
        result: Result<Option<String>, SaveError>,
    ) -> Result<(), String> {
        let name = path.display();
        self.notice = None;
        match result {
            Ok(None) => self.notice = Some(Notice::Info(format!("Wrote {name}."))),
            Ok(Some(warning)) => {
                self.notice = Some(Notice::Info(format!("Wrote {name}, but {warning}.")))
            }
            Err(SaveError::MustAsk(reason)) => self.show(Dialog::Question(Question::Replace(
                path,
                reason,
                FormPurpose::Export,
            ))),
            Err(SaveError::Failed(error)) => return Err(format!("Cannot write {name}: {error}.")),
        }
        Ok(())
    }
}
