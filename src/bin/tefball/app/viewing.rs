//! Moving through a game and looking around in it.

use tefball::Cell;

use super::form::Purpose;
use super::{App, Camera, Dialog, Effect, Form, Gesture, Viewport};
use crate::editor::Entry;
use crate::keys::Command;

/// A key pans by this part of what is in view.
const PAN_FRACTION: usize = 4;

impl App {
    pub(super) fn viewer_command(&mut self, command: Command, viewport: Viewport) {
        let timeline = self.document.replay().timeline();
        match command {
            Command::Seek(seek) => self.playback.seek(seek, timeline),
            Command::PlayOrPause => self.playback.play_or_pause(timeline),
            Command::Faster => self.playback.speed = self.playback.speed.faster(),
            Command::Slower => self.playback.speed = self.playback.speed.slower(),
            Command::AskForRound => {
                let title = format!(
                    "Go to {} (0 to {})",
                    self.replay().terms().round.to_lowercase(),
                    timeline.rounds()
                );
                self.show(Dialog::Form(Form::new(
                    title,
                    Purpose::GoTo,
                    vec![Entry::new("number", "")],
                )));
            }
            Command::Pan(columns, rows) => {
                let by = |direction: i8, in_view: usize| {
                    isize::from(direction) * (in_view / PAN_FRACTION).max(1) as isize
                };
                self.pan(
                    by(columns, viewport.columns),
                    by(rows, viewport.rows),
                    viewport,
                );
            }
            Command::Scroll(_) | Command::Page(_) => {
                self.scroll_log(viewport.lines_scrolled_by(command), viewport)
            }
            Command::ToggleEveryMove => (self.every_move, self.log_scroll) = (!self.every_move, 0),
            Command::ToggleTrails => self.lens.trails ^= true,
            Command::ToggleEveryDigit => self.lens.every_digit ^= true,
            Command::Open => {
                let folder = self
                    .document
                    .source
                    .origin
                    .path()
                    .and_then(|path| path.parent());
                self.effects
                    .push(Effect::List(folder.map(Into::into).unwrap_or_default()));
            }
            Command::OpenEditor => self.open_editor(),
            Command::Back => self.select(None),
            _ => {}
        }
    }

    pub fn selected(&self) -> Option<usize> {
        self.hand.map_or(self.lens.selected, |hand| hand.selected)
    }

    pub(super) fn select(&mut self, id: Option<usize>) {
        self.camera = Camera::Following;
        match &mut self.hand {
            Some(hand) => {
                hand.selected = id;
                self.document.game().draft().point_at_selection(hand);
            }
            None => self.lens.selected = id,
        }
    }

    pub(super) fn select_next(&mut self, step: i8) {
        let (ids, selected) = (&self.scene().selectable, self.selected());
        let last = ids.len().saturating_sub(1);
        let place = match (ids.iter().position(|&id| Some(id) == selected), step > 0) {
            (Some(place), true) => place + 1,
            (Some(place), false) => place + last,
            // From a selection that has fallen, Tab goes on to its neighbour.
            (None, true) => ids.partition_point(|&id| Some(id) < selected),
            (None, false) => ids.partition_point(|&id| Some(id) < selected) + last,
        };
        self.select(ids.get(place % (last + 1)).copied());
    }

    pub(super) fn point(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        viewport: Viewport,
    ) -> Result<(), String> {
        if !matches!(self.camera, Camera::Panned(_)) {
            self.camera = Camera::Held(viewport.origin);
        }
        if self.hand.is_some() {
            return self.editor_gesture(gesture, cell);
        }
        if gesture == Gesture::Press {
            self.lens.selected = self.scene().board.next_piece_at(cell, self.lens.selected);
        }
        Ok(())
    }

    pub(super) fn pan(&mut self, columns: isize, rows: isize, viewport: Viewport) {
        let board = &self.scene().board;
        let along = |start: usize, by: isize, in_view: usize, all: usize| {
            start
                .saturating_add_signed(by)
                .min(all.saturating_sub(in_view))
        };
        let origin = Cell::new(
            along(
                viewport.origin.column,
                columns,
                viewport.columns,
                board.columns,
            ),
            along(viewport.origin.row, rows, viewport.rows, board.rows),
        );
        if origin != viewport.origin {
            self.camera = Camera::Panned(origin);
        }
    }

    pub(super) fn release_camera(&mut self) {
        if let Camera::Held(_) = self.camera {
            self.camera = Camera::Following;
        }
    }

    /// Keeps the round, as far as the other battle lasts.
    pub(super) fn switch_rules(&mut self) -> Result<(), String> {
        let round = self.timeline().rounds_played(self.playback.position());
        self.document.switch_rules()?;
        self.game_changed(round);
        Ok(())
    }

    /// Brings everything that depends on the game into line with it.
    pub(super) fn game_changed(&mut self, round: usize) {
        self.playback
            .continue_from(round, self.document.replay().timeline());
        self.log_scroll = 0;
        self.keep_cursor_on_field();
        self.refresh_throws();
    }

    fn scroll_log(&mut self, lines: isize, viewport: Viewport) {
        self.log_scroll = self
            .log_scroll
            .saturating_add_signed(-lines)
            .min(self.log_scroll + viewport.hidden);
    }
}
