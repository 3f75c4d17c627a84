//! Exports what the viewer is showing.

use std::io;
use std::path::PathBuf;

use super::gif::{Animation, Pace};
use super::{ExportFormat, Page, Painter, Still, Subject, png, source_text};
use crate::cancel::Cancel;
use crate::files::{self, Replace, SaveError};
use crate::game::Game;
use crate::replay::throw_map::ThrowMap;
use crate::replay::{self, ViewMode};
use crate::sim::Rules;

/// A copy of all that an export needs from the viewer, so that it can run on another thread.
pub struct ScreenExport {
    pub path: PathBuf,
    pub replace: Replace,
    pub title: String,
    /// The moment on the screen, for a PNG.
    pub still: Still,
    pub throws: Option<ThrowMap>,
    /// The whole game, for a GIF.
    pub game: Game,
    pub rules: Rules,
    pub view_mode: ViewMode,
    pub pace: Pace,
    /// The package of the Java test that the game came from.
    pub package: Option<String>,
}

impl ScreenExport {
    /// Writes the file, and returns a warning about it if there is one.
    pub fn write(&self) -> Result<Option<String>, SaveError> {
        let (bytes, warning) = self.encode().map_err(io::Error::other)?;
        files::save(&files::with_home(&self.path), &bytes, &self.replace)?;
        Ok(warning)
    }

    fn encode(&self) -> Result<(Vec<u8>, Option<String>), String> {
        let page = Page {
            title: &self.title,
            ..Page::default()
        };
        match ExportFormat::of(&self.path, &self.game)? {
            ExportFormat::Scenario | ExportFormat::Java => {
                let (text, warning) =
                    source_text(&self.game, &self.path, None, self.package.as_deref())?;
                Ok((text.into_bytes(), warning))
            }
            ExportFormat::Png => {
                let page = Page {
                    throws: self.throws.as_ref(),
                    ..page
                };
                let mut painter = Painter::new(page, std::slice::from_ref(&self.still));
                let bytes =
                    png::encode(&mut painter, &self.still).map_err(|error| error.to_string())?;
                Ok((bytes, painter.warning()))
            }
            ExportFormat::Gif => {
                let replay =
                    replay::record_with(&self.game, self.rules, &self.view_mode, Cancel::NEVER)
                        .expect("nothing cancels it");
                let subject = Subject {
                    replay: &*replay,
                    kind: self.game.kind(),
                };
                let animation = match &self.view_mode {
                    ViewMode::Lesson(lesson) => Animation::of_lesson(subject, lesson, self.pace),
                    _ => Animation::of_rounds(subject, 0..=replay.timeline().rounds(), self.pace),
                }?;
                let mut painter = animation.painter(page);
                let bytes = animation
                    .encode(&mut painter, || {})
                    .map_err(|error| error.to_string())?;
                Ok((bytes, painter.warning()))
            }
        }
    }
}
