//! A puzzle's part of the state machine: setting up, running, hints and progress.

use super::dialog::LeaveAction;
use super::keys::Scope;
use super::{App, Effect, Job, JobKind, Notice, Screen, ViewerScreen};
use crate::files::Origin;
use crate::game::Kind;
use crate::game::puzzle::solver::Par;
use crate::game::puzzle::{Progress, SolvedPuzzle, bundled};
use crate::scene::{Sentence, sentence};
use crate::text::count;

impl App {
    pub(super) fn is_setting_up_a_puzzle(&self) -> bool {
        self.document.attempt().is_some() && self.screen.is_editor()
    }

    /// Whether a puzzle's game has been watched to its end.
    fn has_run_a_puzzle(&self) -> bool {
        self.document.attempt().is_some()
            && !self.screen.is_editor()
            && self.document.replay().is_some()
            && self.position() == self.timeline().end()
    }

    /// None of them has a key that changes a locked value or the rules, or shows the result ahead.
    pub(super) fn puzzle_scopes(&self) -> Option<Vec<Scope>> {
        let attempt = self.document.attempt()?;
        let mut scopes = vec![
            Scope::Puzzle,
            Scope::Board,
            Scope::Commands,
            Scope::OutsideEditor,
        ];
        if self.screen.is_editor() {
            scopes.push(Scope::PuzzleSetUp);
            if attempt.free_value_count() > 1 {
                scopes.push(Scope::SeveralFreeValues);
            }
        } else {
            scopes.push(Scope::Viewer);
            if self.document.game().kind() == Kind::Play {
                scopes.push(Scope::PlayViewer);
            }
        }
        Some(scopes)
    }

    pub(super) fn look_for_par_and_best(&mut self) {
        self.update_best_score();
        match self.document.attempt() {
            Some(attempt) if attempt.par == Par::BeingWorkedOut => {
                self.effects.start(Job::FindPar(attempt.puzzle.clone()))
            }
            _ => self.effects.cancel(JobKind::Par),
        }
    }

    /// Finding it replays a game, so it is not left to each draw.
    fn update_best_score(&mut self) {
        self.document
            .adjust(|attempt| attempt.best = self.progress.best(&attempt.puzzle));
    }

    pub(super) fn run_the_puzzle(&mut self) {
        let mut viewer = ViewerScreen::default();
        viewer.playback.play();
        self.throws
            .switch(false, self.document.game(), &mut self.effects);
        self.document.adjust(|attempt| attempt.score = None);
        self.screen = Screen::Viewer(viewer);
    }

    /// First the sentence, then the throw map if the target is free, and then neither.
    pub(super) fn give_a_hint(&mut self) {
        let Some(attempt) = self.document.attempt() else {
            return;
        };
        let has_a_sentence = attempt.puzzle.hint.is_some();
        let has_a_map = attempt.puzzle.free_target().is_some();
        let is_first = has_a_sentence && !attempt.shows_the_hint;
        let shows_the_map = !is_first && has_a_map && !self.throws.is_on();
        self.document.adjust(|attempt| {
            attempt.shows_the_hint = is_first || shows_the_map;
            if shows_the_map {
                attempt.select_the_target();
            }
        });
        self.throws
            .switch(shows_the_map, self.document.game(), &mut self.effects);
        if !has_a_sentence && !has_a_map {
            self.notice = Some(Notice::Info("This puzzle has no hint.".into()));
        }
    }

    /// After the last puzzle, or one from a file, it offers the list.
    pub(super) fn open_the_next_puzzle(&mut self) {
        match self
            .document
            .attempt()
            .and_then(|attempt| bundled::after(&attempt.puzzle))
        {
            Some(next) => self.depart(LeaveAction::Open(Origin::Puzzle(next))),
            None => self.offer_games(),
        }
    }

    /// A puzzle is solved when its game is seen to reach the goal.
    pub(super) fn score_the_puzzle(&mut self) {
        let Some(attempt) = self.document.attempt() else {
            return;
        };
        if !self.has_run_a_puzzle() || attempt.score.is_some() {
            return;
        }
        let (puzzle, values) = (attempt.puzzle.clone(), attempt.values.clone());
        let Some(score) = puzzle.score(&values) else {
            return;
        };
        self.document.adjust(|attempt| attempt.score = Some(score));
        self.progress.record(&puzzle, &values);
        self.update_best_score();
        self.unsaved_solutions.push(SolvedPuzzle { puzzle, values });
        self.effects
            .push(Effect::KeepSolutions(self.unsaved_solutions.clone()));
    }

    pub(super) fn take_progress(&mut self, saved: Result<Progress, String>) -> Result<(), String> {
        let saved =
            saved.map_err(|reason| format!("Solved, but your progress was not saved. {reason}"))?;
        self.progress.take_saved(saved);
        self.unsaved_solutions.clear();
        self.update_best_score();
        Ok(())
    }

    /// The line that is always on a puzzle's screen: the task, or after a run how that went.
    pub fn puzzle_status(&self) -> Option<Sentence> {
        let attempt = self.document.attempt()?;
        let puzzle = &attempt.puzzle;
        let rounds = |number| count(number, &puzzle.start.kind().round().to_lowercase());
        let par = match attempt.par {
            Par::Rounds(par) => format!("Par is {}.", rounds(par)),
            Par::BeingWorkedOut => "Working out par…".into(),
            Par::Impossible => "No set-up reaches the goal.".into(),
            Par::PastTheLimitOfWork => "There are too many set-ups to find par.".into(),
        };
        let goal = format!("Goal: {}.", puzzle.goal.words());
        let (lead, rest) = match (attempt.score, attempt.par) {
            _ if !self.screen.is_editor() && !self.has_run_a_puzzle() => {
                (goal, format!("{par} G skips to the result."))
            }
            _ if self.screen.is_editor() => {
                let best = attempt.best.map(|best| format!(" Your best is {best}."));
                (
                    goal,
                    format!("{} {par}{}", puzzle.task, best.unwrap_or_default()),
                )
            }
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
        Some(sentence![Sentence::strong(lead), " ", rest])
    }
}
