//! The screen for watching a game. Lessons and running puzzles use it for their playback too.

use std::mem;
use std::rc::Rc;

use super::{EditorScreen, Screen, ScreenRequest, Shared, neighbour};
use crate::app::camera::{Camera, CameraAnchor};
use crate::app::form::FormPurpose;
use crate::app::keys::{Command, Scope, Seek};
use crate::app::{Dialog, Document, Form, Gesture, Playback, Viewport};
use crate::editor::FormField;
use crate::game::Kind;
use crate::replay::{LogWindow, Position, SceneOptions, Speed, Timeline, ViewMode};
use crate::scene::{MAX_GLIDING_SPEED, Scene};

/// One key press pans by a quarter of what is in view.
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
    /// Whether the log shows only the events of the selected player.
    pub log_is_narrow: bool,
    /// How many of the latest log lines have been scrolled out of view.
    pub log_scroll: usize,
    /// How many lines the user has scrolled the plain text down. It is negative for up.
    pub text_scroll: isize,
    /// Whether to jump to the first difference when the second game has been replayed.
    pub seeks_first_difference: bool,
    /// Whether the last step was a single move rather than a whole round.
    pub by_move: bool,
    /// When only one of two boards fits, whether it shows the correct game rather than the second.
    pub shows_ours: bool,
}

impl ViewerScreen {
    pub fn scopes(document: &Document) -> Vec<Scope> {
        let mut scopes = vec![
            Scope::Viewer,
            Scope::Board,
            Scope::Unlocked,
            Scope::Commands,
            Scope::OutsideEditor,
        ];
        match document.game().kind() {
            Kind::Play => scopes.extend([Scope::Play, Scope::PlayViewer]),
            Kind::Battle => scopes.push(Scope::Battle),
        }
        if document.has_second_game() {
            scopes.push(Scope::SecondGame);
        }
        if !document.timeline().differences.is_empty() {
            scopes.push(Scope::Differences);
        }
        scopes
    }

    pub fn command(
        &mut self,
        command: Command,
        viewport: Viewport,
        shared: &mut Shared,
    ) -> Option<ScreenRequest> {
        let (document, preferences) = (&shared.document, &mut shared.preferences);
        match command {
            Command::Seek(seek) => {
                self.by_move = matches!(seek, Seek::NextMove | Seek::PreviousMove);
                let result = self.playback.seek(seek, document.timeline());
                return ScreenRequest::advise(result.map_err(String::from));
            }
            Command::PlayOrPause => {
                self.by_move = false;
                self.playback.play_or_pause(document.timeline());
            }
            Command::AskForRound => {
                let title = format!(
                    "Go to {} (0 to {}), or a line such as L45",
                    document.game().kind().round().to_lowercase(),
                    document.timeline().rounds()
                );
                let fields = vec![FormField::new("number", "")];
                return ScreenRequest::show(Dialog::Form(Form::new(
                    title,
                    FormPurpose::GoTo,
                    fields,
                )));
            }
            Command::OpenEditor => {
                return ScreenRequest::switch_to(Screen::Editing(EditorScreen::new(document)));
            }
            Command::Select(step) => {
                self.select(neighbour(
                    &self.scene(shared).selectable,
                    self.selected,
                    step,
                ));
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
                return ScreenRequest::advise(Err(
                    "Select someone first, with Tab or a click.".into()
                ));
            }
            Command::ToggleNarrowLog => {
                self.log_is_narrow = !self.log_is_narrow;
                self.log_scroll = 0;
            }
            Command::ToggleTrails => preferences.trails = !preferences.trails,
            Command::ToggleEveryDigit => preferences.every_digit = !preferences.every_digit,
            Command::Flip => self.shows_ours = !self.shows_ours,
            Command::Back if self.can_deselect() => self.select(None),
            Command::Back if matches!(document.view_mode(), ViewMode::Beside(_)) => {
                return Some(ScreenRequest::CloseSecondGame);
            }
            _ => {}
        }
        None
    }

    /// Whether the user has asked for the plain text, the full log or the inspector. A lesson or a
    /// puzzle then gives up the sidebar.
    pub fn wants_own_panels(&self, preferences: Preferences) -> bool {
        preferences.plain_text || preferences.every_move || self.selected.is_some()
    }

    /// Whether Esc has a selection to clear or a pan to undo. If not, it leaves the screen.
    pub fn can_deselect(&self) -> bool {
        self.selected.is_some() || matches!(self.camera.anchor, CameraAnchor::Panned(_))
    }

    /// A click selects the token under it. The camera stays still, so that the token does not move
    /// out from under the mouse.
    pub fn point(&mut self, gesture: Gesture, piece: Option<usize>) {
        if gesture == Gesture::Press {
            let camera = self.camera;
            self.select(piece);
            self.camera = camera;
        }
    }

    /// Handles a click on the timeline or the log. `subject` is the player that a log line is about.
    pub fn go_to(&mut self, position: Position, subject: Option<usize>, timeline: &Timeline) {
        self.playback.go_to(position, timeline);
        if subject.is_some() && !self.log_is_narrow {
            self.select(subject);
        }
    }

    /// Goes to the round that the user typed, such as `12`, or to a line of the plain text, such as
    /// `L45`.
    pub fn go_to_typed(&mut self, text: &str, shared: &mut Shared) {
        if text.is_empty() {
            return;
        }
        // The form accepts only digits here, so parsing can fail only if the number is too large.
        let number = |digits: &str| format!("0{digits}").parse().unwrap_or(usize::MAX);
        let replay = &shared.document.replay_cache().replay;
        let round = match text.strip_prefix(['L', 'l']) {
            Some(line) => {
                shared.preferences.plain_text = true;
                replay.round_of_line(number(line))
            }
            None => number(text),
        };
        self.by_move = false;
        self.playback.continue_from(round, replay.timeline());
    }

    /// Stays at `round` after the game has changed, or goes to the end if the new game is shorter.
    pub fn continue_in_new_recording(&mut self, round: usize, timeline: &Timeline) {
        let round = if mem::take(&mut self.seeks_first_difference) {
            timeline.differences.first().copied().unwrap_or(0)
        } else {
            round
        };
        self.playback.continue_from(round, timeline);
        self.log_scroll = 0;
    }

    /// Brings the log, the plain text and the camera back to the current move.
    pub fn reset_scrolling(&mut self) {
        self.log_scroll = 0;
        self.text_scroll = 0;
        self.camera.release();
    }

    pub fn select(&mut self, id: Option<usize>) {
        self.camera.anchor = CameraAnchor::Following;
        self.selected = id;
        if self.log_is_narrow {
            self.log_is_narrow = id.is_some();
            self.log_scroll = 0;
        }
    }

    pub fn scene(&self, shared: &Shared) -> Rc<Scene> {
        let options = self.options(shared.preferences);
        let replay_cache = shared.document.replay_cache();
        replay_cache.scene(self.playback.position(), options)
    }

    /// While tokens slide between rounds, returns the scene that they are heading for and how far
    /// they have come, from 0 to 1.
    pub fn glide(&self, shared: &Shared) -> Option<(Rc<Scene>, f64)> {
        let (replay_cache, preferences) = (shared.document.replay_cache(), shared.preferences);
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

    pub fn options(&self, preferences: Preferences) -> SceneOptions {
        SceneOptions {
            selected: self.selected,
            trails: preferences.trails,
            by_move: self.by_move,
            plain_text: preferences.plain_text,
            every_digit: preferences.every_digit,
        }
    }
}
