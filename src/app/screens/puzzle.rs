//! The screen for a puzzle. The user sets the game up, runs it, and sees whether it met the goal.

use std::rc::Rc;
use std::sync::Arc;

use super::attempt::Attempt;
use super::{ScreenRequest, Shared, ViewerScreen};
use crate::app::camera::Camera;
use crate::app::keys::{Command, Scope};
use crate::app::{Document, Gesture, Job, Notice, Viewport};
use crate::files::Origin;
use crate::game::Kind;
use crate::game::progress::ProgressChange;
use crate::game::puzzle::solver::Par;
use crate::game::puzzle::{Puzzle, bundled};
use crate::scene::{Scene, Sentence, sentence};
use crate::sim::Cell;
use crate::text::count;

pub struct PuzzleScreen {
    pub attempt: Attempt,
    /// The playback of the attempt while it runs. It is `None` while the user sets the game up.
    pub run: Option<ViewerScreen>,
    pub par: Par,
    set_up_camera: Camera,
    shows_hint: bool,
    /// How many rounds the last run took to meet the goal. It is `None` until a run has met it.
    score: Option<usize>,
    /// The user's best score ever. Working it out replays a game, so it is not done at each draw.
    best: Option<usize>,
}

impl PuzzleScreen {
    pub fn new(puzzle: Arc<Puzzle>, shared: &mut Shared) -> Self {
        if puzzle.par.is_none() {
            shared.effects.start(Job::FindPar(puzzle.clone()));
        }
        Self {
            par: puzzle.par.map_or(Par::BeingWorkedOut, Par::Rounds),
            best: shared.progress.current.best(&puzzle),
            attempt: Attempt::new(puzzle),
            run: None,
            set_up_camera: Camera::default(),
            shows_hint: false,
            score: None,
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
            (None, _) if self.attempt.free_value_count() > 1 => {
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
        match (&mut self.run, command) {
            (_, Command::NextPuzzle) => {
                return Some(match bundled::after(&self.attempt.puzzle) {
                    Some(next) => ScreenRequest::Open(Origin::Puzzle(next)),
                    None => ScreenRequest::ShowGameList,
                });
            }
            (Some(viewer), Command::Back) if viewer.can_deselect() => viewer.select(None),
            (Some(_), Command::OpenEditor | Command::Back) => {
                self.run = None;
                self.set_up_camera = Camera::default();
            }
            (Some(viewer), _) => return viewer.command(command, viewport, shared),
            (None, Command::Cursor(columns, rows)) => self.attempt.nudge(columns, rows),
            (None, Command::Select(step)) => self.attempt.select_next(step),
            (None, Command::ResetPuzzle) => {
                self.attempt.values = self.attempt.puzzle.opening_values();
            }
            (None, Command::Hint) => return self.next_hint(shared),
            (None, Command::RunPuzzle) => {
                let mut viewer = ViewerScreen::default();
                viewer.playback.play();
                self.run = Some(viewer);
                self.score = None;
                shared.show_throw_map(false);
            }
            (None, _) => {}
        }
        shared.document.replace_game(self.attempt.game());
        None
    }

    pub fn select(&mut self, id: usize) {
        match &mut self.run {
            Some(viewer) => viewer.select(Some(id)),
            None => self.attempt.select_player(id),
        }
    }

    pub fn point(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        piece: Option<usize>,
        shared: &mut Shared,
    ) -> Option<ScreenRequest> {
        let mut result = Ok(());
        match (&mut self.run, gesture) {
            (Some(viewer), _) => viewer.point(gesture, piece),
            (None, Gesture::Press) => result = self.attempt.press(cell),
            (None, Gesture::Drag) => self.attempt.drag(cell),
            (None, Gesture::Erase | Gesture::EraseOnward) => {}
        }
        shared.document.replace_game(self.attempt.game());
        ScreenRequest::advise(result)
    }

    /// The first press shows the written hint. The second adds the throw map, if the user may aim
    /// the throw. The next press hides both.
    fn next_hint(&mut self, shared: &mut Shared) -> Option<ScreenRequest> {
        let has_text = self.attempt.puzzle.hint.is_some();
        let has_map = self.attempt.puzzle.free_target().is_some();
        let is_first_press = has_text && !self.shows_hint;
        let shows_map = !is_first_press && has_map && !shared.throws.is_on();
        self.shows_hint = is_first_press || shows_map;
        if shows_map {
            self.attempt.select_the_target();
        }
        shared.show_throw_map(shows_map);
        (!has_text && !has_map)
            .then(|| ScreenRequest::Notify(Notice::Info("This puzzle has no hint.".into())))
    }

    fn has_finished(&self, document: &Document) -> bool {
        let is_at_end =
            |viewer: &ViewerScreen| viewer.playback.position() == document.timeline().end();
        document.replay().is_some() && self.run.as_ref().is_some_and(is_at_end)
    }

    /// A puzzle counts as solved only once the user has watched its game reach the goal.
    pub fn score_if_finished(&mut self, shared: &mut Shared) {
        if self.score.is_some() || !self.has_finished(&shared.document) {
            return;
        }
        let Attempt { puzzle, values, .. } = &self.attempt;
        self.score = puzzle.score(values);
        if self.score.is_some() {
            shared.save_progress(ProgressChange::Solved(puzzle.clone(), values.clone()));
            self.update_best(shared);
        }
    }

    pub fn update_best(&mut self, shared: &Shared) {
        self.best = shared.progress.current.best(&self.attempt.puzzle);
    }

    pub fn scene(&self, shared: &Shared) -> Rc<Scene> {
        if let Some(viewer) = &self.run {
            return viewer.scene(shared);
        }
        let mut scene = self.attempt.scene(shared.document.game());
        if let Some(hint) = &self.attempt.puzzle.hint
            && self.shows_hint
        {
            scene.story = sentence![Sentence::strong("Hint: "), hint.as_str()];
        }
        Rc::new(scene)
    }

    /// Returns the line under the board. It states the task, or how the last run went.
    pub fn status(&self, document: &Document) -> Sentence {
        let puzzle = &self.attempt.puzzle;
        let rounds = |number| count(number, &puzzle.start.kind().round().to_lowercase());
        let par = match self.par {
            Par::Rounds(par) => format!("Par is {}.", rounds(par)),
            Par::BeingWorkedOut => "Working out par…".into(),
            Par::Impossible => "No set-up reaches the goal.".into(),
            Par::PastTheLimitOfWork => "There are too many set-ups to find par.".into(),
        };
        let goal = format!("Goal: {}.", puzzle.goal.words());
        let (lead, rest) = match (self.score, self.par) {
            _ if self.run.is_none() => {
                let best = self.best.map(|best| format!(" Your best is {best}."));
                let best = best.unwrap_or_default();
                (goal, format!("{} {par}{best}", puzzle.task))
            }
            _ if !self.has_finished(document) => (goal, format!("{par} G skips to the result.")),
            (None, _) => ("✗ Not solved.".into(), format!("{goal} Press e to adjust.")),
            (Some(score), Par::Rounds(par)) if score <= par => (
                format!("✓ Solved at par, in {}.", rounds(score)),
                format!("{goal} Press n for the next puzzle."),
            ),
            (Some(score), _) => (
                format!("✓ Solved in {}.", rounds(score)),
                format!("{goal} {par} Press e to adjust, or n for the next puzzle."),
            ),
        };
        sentence![Sentence::strong(lead), " ", rest]
    }
}
