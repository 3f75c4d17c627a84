//! The screen for a puzzle. The user sets the game up, runs it, and sees whether it met the goal.

mod attempts;
mod set_up;
mod words;

use std::rc::Rc;
use std::sync::Arc;

use super::{ScreenRequest, Shared, ViewerScreen};
use crate::app::camera::Camera;
use crate::app::keys::{Command, Scope};
use crate::app::{Gesture, Job, Viewport};
use crate::files::Origin;
use crate::game::Kind;
use crate::game::progress::ProgressChange;
use crate::game::puzzle::solver::Search;
use crate::game::puzzle::{FreeValues, Puzzle, bundled};
use crate::scene::Scene;
use crate::sim::Cell;
use attempts::Attempts;
use set_up::SetUp;

pub struct PuzzleScreen {
    pub set_up: SetUp,
    pub attempts: Attempts,
    /// The playback of the set-up while it runs. It is `None` while the user sets the game up.
    pub run: Option<ViewerScreen>,
    pub search: Search,
    set_up_camera: Camera,
    shows_hint: bool,
    /// Whether the present run has been watched to its end, and so counts as an attempt.
    is_counted: bool,
    /// Whether the present drag of the mouse has an undo step yet. A whole drag is undone at once.
    drag_has_undo_step: bool,
    /// The user's best score ever. Working it out replays a game, so it is not done at each draw.
    best: Option<usize>,
}

impl PuzzleScreen {
    /// Opens the puzzle as the user left it.
    pub fn new(puzzle: Arc<Puzzle>, shared: &mut Shared) -> Self {
        if puzzle.counts.is_none() {
            shared.effects.start(Job::Search(puzzle.clone()));
        }
        let progress = &shared.progress.current;
        let mut work = progress
            .puzzles
            .get(&puzzle.key)
            .cloned()
            .unwrap_or_default();
        // The puzzle's file may have changed since these were saved.
        let is_allowed = |values: &FreeValues| puzzle.game_with(values).is_some();
        work.attempts.retain(is_allowed);
        let values = work
            .set_up
            .filter(is_allowed)
            .unwrap_or_else(|| puzzle.opening_values());
        let screen = Self {
            search: puzzle.counts.clone().map_or(Search::Running, Search::Done),
            best: progress.best(&puzzle),
            attempts: Attempts::new(work.attempts, &values),
            set_up: SetUp::new(puzzle, values),
            run: None,
            set_up_camera: Camera::default(),
            shows_hint: false,
            is_counted: false,
            drag_has_undo_step: false,
        };
        screen.start_missing_reviews(shared);
        shared.document.replace_game(screen.set_up.game());
        screen
    }

    fn puzzle(&self) -> &Arc<Puzzle> {
        &self.set_up.puzzle
    }

    fn start_missing_reviews(&self, shared: &mut Shared) {
        let running = self.run.as_ref().map(|_| &self.set_up.values);
        let set_ups = running.into_iter().chain(&self.attempts.set_ups);
        let missing: Vec<FreeValues> = set_ups
            .filter(|values| self.attempts.review_of(values).is_none())
            .cloned()
            .collect();
        if !missing.is_empty() {
            shared
                .effects
                .start(Job::Review(self.puzzle().clone(), missing));
        }
    }

    pub fn camera(&self) -> Camera {
        self.run
            .as_ref()
            .map_or(self.set_up_camera, |viewer| viewer.camera)
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        match &mut self.run {
            Some(viewer) => &mut viewer.camera,
            None => &mut self.set_up_camera,
        }
    }

    /// These scopes leave out every key that would change a locked value, switch the rules, or show
    /// the result before the game is run.
    pub fn scopes(&self, kind: Kind) -> Vec<Scope> {
        let stage: &[Scope] = match (&self.run, kind) {
            (None, _) if self.set_up.free_value_count() > 1 => {
                &[Scope::PuzzleSetUp, Scope::SeveralFreeValues]
            }
            (None, _) => &[Scope::PuzzleSetUp],
            (Some(_), Kind::Play) => &[Scope::Viewer, Scope::PlayViewer],
            (Some(_), Kind::Battle) => &[Scope::Viewer],
        };
        let always = [
            Scope::Puzzle,
            Scope::Board,
            Scope::Commands,
            Scope::OutsideEditor,
        ];
        [stage, &always].concat()
    }

    pub fn command(
        &mut self,
        command: Command,
        viewport: Viewport,
        shared: &mut Shared,
    ) -> Option<ScreenRequest> {
        let before = self.set_up.values.clone();
        let mut result = Ok(());
        match (&mut self.run, command) {
            (_, Command::NextPuzzle) => {
                let next = bundled::after(self.puzzle()).map(Origin::Puzzle);
                return Some(next.map_or(ScreenRequest::ShowGameList, ScreenRequest::Open));
            }
            (Some(viewer), Command::Back) if viewer.can_deselect() => viewer.select(None),
            (Some(_), Command::OpenEditor | Command::Back) => self.end_run(),
            (Some(viewer), _) => return viewer.command(command, viewport, shared),
            (None, Command::Cursor(columns, rows)) => self.set_up.nudge(columns, rows),
            (None, Command::Select(step)) => self.set_up.select_next(step),
            (None, Command::ResetPuzzle) => self.set_up.values = self.puzzle().opening_values(),
            (None, Command::Undo) => result = self.set_up.undo(),
            (None, Command::Redo) => result = self.set_up.redo(),
            (None, Command::BringBack(step)) => match self.attempts.neighbour(step, &before) {
                Some(index) => self.bring_back(index),
                None => result = Err("There are no more attempts that way.".into()),
            },
            (None, Command::Hint) => result = self.next_hint(shared),
            (None, Command::RunPuzzle) => self.start_run(shared),
            (None, _) => {}
        }
        let is_a_new_step = !matches!(command, Command::Undo | Command::Redo);
        self.keep_change(before, is_a_new_step, shared);
        ScreenRequest::advise(result)
    }

    /// Passes the set-up on to the document and the progress, if it differs from `before`. It is
    /// written to disk only with the next save, so that an arrow key never waits for the disk.
    fn keep_change(&mut self, before: FreeValues, is_a_new_step: bool, shared: &mut Shared) {
        if before == self.set_up.values {
            return;
        }
        if is_a_new_step {
            self.set_up.add_undo_step(before);
        }
        shared.progress.add(ProgressChange::SetUp(
            self.puzzle().clone(),
            self.set_up.values.clone(),
        ));
        shared.document.replace_game(self.set_up.game());
    }

    fn start_run(&mut self, shared: &mut Shared) {
        let mut viewer = ViewerScreen::default();
        viewer.playback.play();
        self.run = Some(viewer);
        self.is_counted = false;
        self.start_missing_reviews(shared);
        shared.show_throw_map(false);
    }

    fn end_run(&mut self) {
        self.run = None;
        self.set_up_camera = Camera::default();
    }

    fn bring_back(&mut self, index: usize) {
        self.end_run();
        self.attempts.current = Some(index);
        self.set_up.values = self.attempts.set_ups[index].clone();
    }

    /// A click on a free value selects it, and one on an attempt brings that back.
    pub fn click_panel(&mut self, panel: usize, line: usize, shared: &mut Shared) {
        let before = self.set_up.values.clone();
        match (panel, self.attempts.listed().nth(line)) {
            _ if self.run.is_some() => {}
            (words::FREE_PANEL, _) => self.set_up.select_line(line),
            (words::ATTEMPTS_PANEL, Some(index)) => self.bring_back(index),
            _ => {}
        }
        self.keep_change(before, true, shared);
    }

    pub fn point(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        piece: Option<usize>,
        shared: &mut Shared,
    ) -> Option<ScreenRequest> {
        let before = self.set_up.values.clone();
        let mut result = Ok(());
        match (&mut self.run, gesture) {
            (Some(viewer), _) => viewer.point(gesture, piece),
            (None, Gesture::Press) => {
                self.drag_has_undo_step = false;
                result = self.set_up.press(cell);
            }
            (None, Gesture::Drag) => self.set_up.drag(cell),
            (None, Gesture::Erase | Gesture::EraseOnward) => {}
        }
        let is_a_new_step = !self.drag_has_undo_step;
        self.drag_has_undo_step |= before != self.set_up.values;
        self.keep_change(before, is_a_new_step, shared);
        ScreenRequest::advise(result)
    }

    /// The first press shows the hint, with a warning about the second. That adds the throw map, if
    /// the user may aim the throw. The next press hides both.
    fn next_hint(&mut self, shared: &mut Shared) -> Result<(), String> {
        let has_map = self.puzzle().free_target().is_some();
        if !has_map && self.puzzle().hint.is_none() {
            return Err("This puzzle has no hint.".into());
        }
        let shows_map = self.shows_hint && has_map && !shared.throws.is_on();
        self.shows_hint = !self.shows_hint || shows_map;
        if shows_map {
            self.set_up.select_the_target();
            shared.save_progress(ProgressChange::Revealed(self.puzzle().clone()));
        }
        shared.show_throw_map(shows_map);
        Ok(())
    }

    /// Skips the turns of a battle in which nothing more happens, and counts the run as an attempt
    /// once the user has watched it end.
    pub fn follow_playback(&mut self, shared: &mut Shared) {
        let review = self.attempts.review_of(&self.set_up.values);
        let (Some(viewer), Some(review), Some(replay)) =
            (&mut self.run, review, shared.document.replay())
        else {
            return;
        };
        let timeline = replay.timeline();
        if viewer.playback.progress().is_some()
            && timeline.rounds_played(viewer.playback.position()) > review.last_useful_round
        {
            viewer.playback.go_to(timeline.end(), timeline);
        }
        if viewer.playback.position() == timeline.end() && !self.is_counted {
            self.is_counted = true;
            self.attempts.add(&self.set_up.values);
            shared.save_progress(ProgressChange::Ran(
                self.puzzle().clone(),
                self.set_up.values.clone(),
            ));
            self.update_best(shared);
        }
    }

    pub fn update_best(&mut self, shared: &Shared) {
        self.best = shared.progress.current.best(self.puzzle());
    }

    pub fn scene(&self, shared: &Shared) -> Rc<Scene> {
        let Some(viewer) = &self.run else {
            let mut scene = self.set_up.scene();
            if let Some(review) = self.attempts.current_review() {
                scene.board.paths.splice(..0, review.paths.iter().copied());
                scene
                    .board
                    .markers
                    .splice(..0, review.markers.iter().copied());
            }
            scene.story = self.set_up_caption(shared);
            scene.panels = self.set_up_panels();
            return Rc::new(scene);
        };
        let mut scene = Scene::clone(&viewer.scene(shared));
        let review = self
            .attempts
            .review_of(&self.set_up.values)
            .filter(|_| scene.ending.is_some());
        scene.story = match review {
            Some(review) => self.result_caption(review, shared),
            None => words::running_caption(scene.story),
        };
        if !viewer.wants_own_panels(shared.preferences) {
            scene.panels = self.run_panels(review);
        }
        Rc::new(scene)
    }
}
