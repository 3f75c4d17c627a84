//! Opening a game: at the start, from the list of games, or from a pasted path.

use std::path::PathBuf;
use std::rc::Rc;

use super::dialog::{LeaveAction, UnreadTest, top_picker};
use super::jobs::EffectQueue;
use super::picker::{PickerItem, PickerTarget};
use super::progress_state::ProgressState;
use super::second_game_source::WatchedSource;
use super::{
    App, Dialog, Document, GameToLoad, Job, JobKind, Notice, Picker, Preferences, Question, Screen,
    SecondGameSource, Shared, ThrowMapState,
};
use crate::cancel::Cancel;
use crate::files::{OpenFile, Opened, Origin, PickError};
use crate::game::progress::Progress;
use crate::game::{Game, Kind, Moment};
use crate::judge::mistakes::Mistake;
use crate::replay::side_by_side::SecondGame;
use crate::replay::{Replay, ViewMode};
use crate::sim::Rules;

/// What the command line asks of the viewer.
#[derive(Default)]
pub struct StartOptions {
    pub game_number: Option<usize>,
    pub rules: Rules,
    pub round: Option<Moment>,
    pub autoplay: bool,
    pub preferences: Preferences,
    pub second_game: Option<SecondGame>,
    /// Where `second_game` came from, if it should be read again when that changes.
    pub from: Option<SecondGameSource>,
    /// Whether to invite the user to the lessons. It is set when no game was named.
    pub mentions_lessons: bool,
    pub progress: Progress,
}

impl App {
    /// Replays the first game before it returns, because there is nothing to draw without it. Later
    /// games are replayed by jobs.
    pub fn new(file: OpenFile, start: StartOptions) -> Result<Self, String> {
        let must_choose = start.game_number.is_none() && file.has_several_games();
        // While the user chooses a play, the first readable one is shown behind the list.
        let picked = if must_choose {
            file.first_readable()
        } else {
            file.pick(start.game_number)
        };
        let (opened, unread) = match picked {
            Ok(opened) => (opened, None),
            Err(PickError::NeedsRunning(reason)) => {
                let blank = Opened {
                    game: Game::blank(Kind::Play),
                    source: file.source.clone(),
                    warning: None,
                };
                let unread = UnreadTest {
                    source: file.source.clone(),
                    number: start.game_number,
                    reason,
                    is_only_game: true,
                };
                (blank, Some(unread))
            }
            Err(PickError::Unusable(reason)) => return Err(reason),
        };
        let notice = opened.warning.clone().map(Notice::Info);
        let game = GameToLoad::new(opened, start.rules, start.second_game);
        let replay = game.record(Cancel::NEVER).expect("nothing cancels it");
        let mut shared = Shared {
            document: Document::new(game, replay),
            preferences: start.preferences,
            throws: ThrowMapState::Hidden,
            progress: ProgressState::new(start.progress),
            effects: EffectQueue::default(),
        };
        let mut app = Self {
            screen: Screen::first(&mut shared, start.round, start.autoplay),
            shared,
            dialogs: Vec::new(),
            notice,
            after_saving: None,
            mentions_lessons: start.mentions_lessons,
            watched_source: start.from.map(WatchedSource::new),
        };
        if let Some(unread) = unread {
            app.show(Dialog::Question(Question::Run(unread)));
        } else if must_choose {
            app.show(Dialog::Picker(Picker::of_plays(file, start.round)));
            app.preview_highlighted_item();
        }
        Ok(app)
    }

    /// Shows the picker at once. The files in the open game's folder are added when they have been
    /// listed.
    pub(super) fn show_picker_with_files(&mut self, picker: Picker) {
        self.show(Dialog::Picker(picker));
        let folder = self.shared.document.source.origin.folder().into();
        self.shared.effects.start(Job::List(folder));
    }

    pub(super) fn highlighted_item(&mut self) -> Option<Rc<PickerItem>> {
        top_picker(&mut self.dialogs)?.chosen().cloned()
    }

    pub(super) fn preview_highlighted_item(&mut self) {
        let effects = &mut self.shared.effects;
        effects.cancel(JobKind::Preview);
        let Some(picker) = top_picker(&mut self.dialogs) else {
            return;
        };
        picker.preview = None;
        match picker.chosen().map(|item| item.target.clone()) {
            Some(PickerTarget::Origin(origin)) => effects.start(Job::Preview(origin)),
            Some(PickerTarget::Play(file, number, _)) => {
                let game = file.pick(Some(number)).map(|opened| opened.game);
                picker.preview = Some(game.map_err(String::from));
            }
            _ => {}
        }
    }

    /// The picker stays open until a game has loaded, so that after an error the user can choose
    /// again.
    pub(super) fn open_choice(&mut self, target: PickerTarget) -> Result<(), String> {
        match target {
            PickerTarget::Origin(origin) => self.leave_or_ask_to_save(LeaveAction::Open(origin)),
            PickerTarget::Beside(second_game) => {
                self.set_second_game(second_game.map(|game| *game), None)
            }
            PickerTarget::Mistake(mistake) => {
                self.leave_or_ask_to_save(LeaveAction::ShowMistake(mistake))
            }
            PickerTarget::Folder(folder) => self.shared.effects.start(Job::List(folder)),
            PickerTarget::Typed(path) => self.shared.effects.start(Job::OpenTypedPath(path)),
            PickerTarget::Play(file, number, round) => {
                return self.open_play(&file, Some(number), round);
            }
        }
        Ok(())
    }

    pub(super) fn open_file(
        &mut self,
        file: OpenFile,
        number: Option<usize>,
    ) -> Result<(), String> {
        self.notice = None;
        if number.is_none() && file.has_several_games() {
            self.show(Dialog::Picker(Picker::of_plays(file, None)));
            return Ok(());
        }
        self.open_play(&file, number, None)
    }

    fn open_play(
        &mut self,
        file: &OpenFile,
        number: Option<usize>,
        round: Option<Moment>,
    ) -> Result<(), String> {
        let document = &self.shared.document;
        match file.pick(number) {
            Ok(opened) if self.is_choosing_a_second_game() => {
                let from = SecondGameSource::of_game(&opened);
                let second_game =
                    SecondGame::game(document.game().kind(), document.title(), opened)?;
                self.set_second_game(Some(second_game), from);
            }
            Ok(opened) => {
                // A known mistake can be replayed in any game of its kind, so it stays on the
                // screen. Any other second game belongs to the game that is being closed.
                let second_game = match (document.view_mode(), &opened.source.lesson) {
                    (_, Some(_)) => None,
                    (ViewMode::Beside(SecondGame::Mistake(mistake)), _)
                        if mistake.applies_to(&opened.game) =>
                    {
                        Some(SecondGame::Mistake(*mistake))
                    }
                    _ => None,
                };
                let mut game = GameToLoad::new(opened, document.rules(), second_game);
                game.round = round;
                self.shared.effects.start(Job::Load(Box::new(game)));
            }
            Err(PickError::NeedsRunning(reason)) => {
                let unread = UnreadTest {
                    source: file.source.clone(),
                    number,
                    reason,
                    is_only_game: false,
                };
                self.show(Dialog::Question(Question::Run(unread)));
            }
            Err(PickError::Unusable(reason)) => return Err(reason),
        }
        Ok(())
    }

    pub(super) fn open_with_mistake(
        &mut self,
        file: &OpenFile,
        mistake: Mistake,
    ) -> Result<(), String> {
        let (rules, mistake) = (self.shared.document.rules(), SecondGame::Mistake(mistake));
        let game = GameToLoad::new(file.pick(None)?, rules, Some(mistake));
        self.shared.effects.start(Job::Load(Box::new(game)));
        Ok(())
    }

    /// Replaces the open game with one that has been replayed.
    pub(super) fn finish_loading(&mut self, game: GameToLoad, replay: Box<dyn Replay>) {
        let shared = &mut self.shared;
        if !game.is_a_test_failure {
            self.dialogs.clear();
            self.watched_source = None;
            shared.effects.cancel(JobKind::SecondGame);
        }
        for kind in [
            JobKind::Record,
            JobKind::Reload,
            JobKind::Search,
            JobKind::Review,
        ] {
            shared.effects.cancel(kind);
        }
        let reloaded = game
            .lesson_step
            .map(|_| format!("Reloaded {}.", game.opened.source.name()));
        self.notice = game.opened.warning.clone().or(reloaded).map(Notice::Info);
        self.mentions_lessons = false;
        let (round, lesson_step) = (game.round, game.lesson_step);
        shared.flush_progress();
        shared.document = Document::new(game, replay);
        self.screen = Screen::first(shared, round, false);
        if let (Screen::Lesson(lesson), Some(step)) = (&mut self.screen, lesson_step) {
            lesson.resume_at(step, shared.document.timeline());
        }
        // In a puzzle the throw map would give the answer away.
        shared.show_throw_map(shared.throws.is_on() && shared.document.puzzle().is_none());
    }

    /// Pasted text goes into a form, or is tried as the path of a file. It is never run as keys.
    pub(super) fn paste(&mut self, text: String) {
        match self.dialogs.last_mut() {
            Some(form @ Dialog::Form(_)) => form.insert(&text),
            Some(Dialog::Question(_)) => self.finish_paste(&text, None),
            _ => self.shared.effects.start(Job::Locate(text)),
        }
    }

    /// `file` is the file that the pasted text names, if there is one.
    pub(super) fn finish_paste(&mut self, text: &str, file: Option<PathBuf>) {
        match (file, self.dialogs.last_mut()) {
            (Some(path), _) => self.leave_or_ask_to_save(LeaveAction::Open(Origin::File(path))),
            (None, Some(dialog)) if dialog.takes_text() => dialog.insert(text),
            (None, _) => {
                let advice = "The paste was ignored. Paste or drop the path of a file to open it.";
                self.notice = Some(Notice::Info(advice.into()));
            }
        }
    }
}
