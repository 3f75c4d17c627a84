//! Opening a game, and reloading it when its file changes.

use std::rc::Rc;

use super::{App, Camera, Dialog, Document, Notice, Picker, Start};
use crate::files::OpenFile;
use crate::keys::Seek;

impl App {
    pub fn new(file: OpenFile, start: &Start) -> Result<Self, String> {
        let must_choose = start.game_number.is_none() && file.has_several_games();
        let open = |number: Option<usize>| {
            let opened = file.pick(number)?;
            Ok::<_, String>((opened.warning.clone(), Document::new(opened, start.rules)?))
        };
        // Behind the choice stands the first play that can be shown.
        let first_readable =
            || (1..=file.contents.games.len()).find_map(|number| open(Some(number)).ok());
        let (warning, document) = if must_choose {
            first_readable().map_or_else(|| open(Some(1)), Ok)?
        } else {
            open(start.game_number)?
        };

        let mut app = Self::showing(document);
        app.notice = warning.map(Notice::Info);
        app.every_move = start.every_move;
        app.playback.speed = start.speed;
        let timeline = app.document.replay().timeline();
        app.playback.continue_from(start.round, timeline);
        if must_choose {
            app.show(Dialog::Picker(Picker::of_plays(file, start.round)));
        } else if start.autoplay && app.playback.position() < timeline.end() {
            app.playback.play_or_pause(timeline);
        }
        Ok(app)
    }

    pub(super) fn open(&mut self, file: OpenFile) -> Result<(), String> {
        if file.has_several_games() {
            self.show(Dialog::Picker(Picker::of_plays(file, 0)));
            return Ok(());
        }
        self.open_game(&file, None, 0)
    }

    pub(super) fn open_game(
        &mut self,
        file: &OpenFile,
        number: Option<usize>,
        round: usize,
    ) -> Result<(), String> {
        let opened = file.pick(number)?;
        let warning = opened.warning.clone();
        self.document = Document::new(opened, self.document.rules())?;
        self.playback
            .seek(Seek::Start, self.document.replay().timeline());
        (self.dialog, self.hand, self.file_problem) = (None, None, None);
        (self.lens.selected, self.camera, self.notice) =
            (None, Camera::Following, warning.map(Notice::Info));
        self.game_changed(round);
        Ok(())
    }

    /// Whether reloading from `bytes` would change anything that the user sees.
    pub fn is_news(&self, bytes: &Result<Rc<[u8]>, String>) -> bool {
        self.file_problem.is_some() || bytes.as_ref() != Ok(&self.document.source.bytes)
    }

    /// Values half typed into a form are edits too, so a reload waits for them.
    pub fn can_reload(&self) -> bool {
        self.hand.is_none() || !matches!(self.dialog, Some(Dialog::Form(_)))
    }

    pub(super) fn reload(&mut self, bytes: Result<Rc<[u8]>, String>) {
        self.file_problem = match bytes {
            Ok(bytes) if bytes == self.document.source.bytes => None,
            _ if self.document.has_unsaved_edits() => Some(format!(
                "{} has changed on disk. It was not reloaded, so your unsaved edits are kept.",
                self.document.source.name()
            )),
            bytes => bytes
                .and_then(|bytes| self.take_reloaded(bytes))
                .err()
                .map(|error| format!("Showing the last good game. {error}")),
        };
    }

    fn take_reloaded(&mut self, bytes: Rc<[u8]>) -> Result<(), String> {
        let file = OpenFile::parse(bytes, self.document.source.origin.clone())?;
        let opened = file.pick(self.document.source.game_number.or(Some(1)))?;
        let notice = opened
            .warning
            .clone()
            .unwrap_or_else(|| format!("Reloaded {}.", opened.source.name()));
        let round = self.timeline().rounds_played(self.playback.position());
        self.document = Document::new(opened, self.document.rules())?;
        self.notice = Some(Notice::Info(notice));
        self.game_changed(round);
        Ok(())
    }
}
