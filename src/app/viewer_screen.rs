//! The viewer's part of the state machine.

use std::rc::Rc;

use super::camera::{Camera, CameraAnchor};
use super::keys::{Command, Seek};
use super::replay_cache::ReplayCache;
use super::{Playback, Viewport};
use crate::replay::{LogWindow, SceneOptions, Speed};
use crate::scene::{MAX_GLIDING_SPEED, Scene};

/// A key pans by this part of what is in view.
const PAN_FRACTION: usize = 4;

/// How the user likes to watch, whichever game is open.
#[derive(Clone, Copy)]
pub struct Preferences {
    pub speed: Speed,
    pub glides: bool,
    pub trails: bool,
    pub every_digit: bool,
    pub every_move: bool,
    pub plain_text: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            glides: true,
            trails: true,
            every_digit: false,
            every_move: false,
            plain_text: false,
        }
    }
}

#[derive(Default)]
pub struct ViewerScreen {
    pub playback: Playback,
    pub camera: Camera,
    pub selected: Option<usize>,
    /// Whether the log has only the events of the selection.
    pub log_is_narrow: bool,
    /// How many of the latest log lines have been scrolled out of view.
    pub log_scroll: usize,
    /// How many lines the plain text has been scrolled down from its focus.
    pub text_scroll: isize,
    /// Set while a second game is being recorded.
    pub seeks_the_first_difference: bool,
    /// Whether the last step was by a single move.
    pub by_move: bool,
    /// Where only one of two boards fits, whether it is the right game's.
    pub shows_ours: bool,
}

impl ViewerScreen {
    pub fn command(
        &mut self,
        command: Command,
        viewport: Viewport,
        replay_cache: &ReplayCache,
        preferences: &mut Preferences,
    ) -> Result<(), String> {
        match command {
            Command::Seek(seek) => {
                // A lesson is about single moves.
                let is_a_lesson = !replay_cache.timeline().stops.is_empty();
                let seek = match seek {
                    Seek::NextRound if is_a_lesson => Seek::NextMove,
                    Seek::PreviousRound if is_a_lesson => Seek::PreviousMove,
                    other => other,
                };
                self.by_move = matches!(seek, Seek::NextMove | Seek::PreviousMove);
                self.playback.seek(seek, replay_cache.timeline())?;
            }
            Command::PlayOrPause => {
                self.by_move = false;
                self.playback.play_or_pause(replay_cache.timeline());
            }
            Command::TogglePlainText => preferences.plain_text = !preferences.plain_text,
            Command::Scroll(_) | Command::Page(_) if preferences.plain_text => {
                self.text_scroll += viewport
                    .lines_scrolled_by(command)
                    .clamp(-(viewport.hidden as isize), viewport.hidden_below as isize);
            }
            Command::Faster => preferences.speed = preferences.speed.faster(),
            Command::Slower => preferences.speed = preferences.speed.slower(),
            Command::Pan(columns, rows) => {
                let by = |way: i8, in_view: usize| {
                    isize::from(way) * (in_view / PAN_FRACTION).max(1) as isize
                };
                self.camera.pan(
                    by(columns, viewport.columns),
                    by(rows, viewport.rows),
                    viewport,
                );
            }
            Command::Scroll(_) | Command::Page(_) => {
                let wanted = self
                    .log_scroll
                    .saturating_add_signed(-viewport.lines_scrolled_by(command));
                self.log_scroll = wanted.min(self.log_scroll + viewport.hidden);
            }
            Command::ToggleEveryMove => {
                preferences.every_move = !preferences.every_move;
                self.log_scroll = 0;
            }
            Command::ToggleNarrowLog if self.selected.is_none() => {
                return Err("Select someone first, with Tab or a click.".into());
            }
            Command::ToggleNarrowLog => {
                self.log_is_narrow = !self.log_is_narrow;
                self.log_scroll = 0;
            }
            Command::ToggleTrails => preferences.trails = !preferences.trails,
            Command::ToggleEveryDigit => preferences.every_digit = !preferences.every_digit,
            Command::Flip => self.shows_ours = !self.shows_ours,
            Command::Back => self.select(None),
            _ => {}
        }
        Ok(())
    }

    pub fn select(&mut self, id: Option<usize>) {
        self.camera.anchor = CameraAnchor::Following;
        self.selected = id;
        if self.log_is_narrow {
            self.log_is_narrow = id.is_some();
            self.log_scroll = 0;
        }
    }

    pub fn scene(&self, replay_cache: &ReplayCache, preferences: Preferences) -> Rc<Scene> {
        replay_cache.scene(self.playback.position(), self.options(preferences))
    }

    /// While tokens glide: the scene that they are heading for, and how much of the time has passed.
    pub fn glide(
        &self,
        replay_cache: &ReplayCache,
        preferences: Preferences,
    ) -> Option<(Rc<Scene>, f64)> {
        if !self.is_gliding(preferences) {
            return None;
        }
        let time = self.playback.progress()?;
        let next = self.playback.next_position(replay_cache.timeline());
        Some((replay_cache.scene(next, self.options(preferences)), time))
    }

    pub fn is_gliding(&self, preferences: Preferences) -> bool {
        preferences.glides
            && preferences.speed.per_second() <= MAX_GLIDING_SPEED
            && self.playback.progress().is_some()
    }

    pub fn log_window(&self, preferences: Preferences, length: usize) -> LogWindow {
        let about = if self.log_is_narrow {
            self.selected
        } else {
            None
        };
        LogWindow {
            every_move: preferences.every_move,
            about,
            skip: self.log_scroll,
            length,
        }
    }

    fn options(&self, preferences: Preferences) -> SceneOptions {
        SceneOptions {
            selected: self.selected,
            trails: preferences.trails,
            by_move: self.by_move,
            plain_text: preferences.plain_text,
            every_digit: preferences.every_digit,
        }
    }
}
