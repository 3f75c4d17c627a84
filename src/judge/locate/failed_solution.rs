//! What the search needs to know of a solution that has failed.

use std::path::PathBuf;

use crate::game::Kind;
use crate::judge::grading::{
    Checklist, GameOrigin, GamePlayer, PlannedGame, RunSettings, TestPlan, TestResults, TestedGame,
};
use crate::judge::jdk::{Launch, SourceFile};
use crate::judge::submission::{Solution, Submission};

/// It leaves out the solution's output, which can be large.
pub struct FailedSolution {
    pub(super) submission: Submission,
    pub(super) plan: TestPlan,
    pub(super) kind: Kind,
    pub(super) settings: RunSettings,
    pub(super) checklist: Checklist,
    /// They have the same indices as in the test's results, to which the checklist's faults point.
    pub(super) games: Vec<KnownGame>,
}

pub(super) struct KnownGame {
    pub plan: PlannedGame,
    /// How a probe was started. It holds what was typed.
    probe: Option<Launch>,
    pub passed: bool,
    pub first_wrong_round: Option<usize>,
}

impl FailedSolution {
    /// It is `None` if no game shows a fault. It is also `None` with `--only`, since a proof needs every game.
    pub fn of(submission: &Submission, plan: &TestPlan, results: &TestResults) -> Option<Self> {
        let is_shown_by_a_game = results
            .checklist
            .faults()
            .any(|(_, fault)| !fault.games.is_empty());
        (is_shown_by_a_game && results.unreadable.is_none() && plan.only.is_none()).then(|| Self {
            submission: submission.clone(),
            plan: plan.clone(),
            kind: results.kind,
            settings: results.settings.clone(),
            checklist: results.checklist.clone(),
            games: results.games.iter().map(KnownGame::of).collect(),
        })
    }

    pub(super) fn solution(&self) -> Result<Solution, String> {
        Solution::find(&self.submission, self.plan.main.as_deref())
    }

    /// The files that the started class needs, and their paths.
    pub(super) fn sources_in(&self, solution: &Solution) -> (Vec<PathBuf>, Vec<SourceFile>) {
        let start = solution
            .starts()
            .find(|(class, _)| *class == self.settings.class);
        let files = start.into_iter().flat_map(|(_, files)| files);
        files
            .map(|file| (file.path.clone(), file.to_source()))
            .unzip()
    }
}

impl KnownGame {
    fn of(game: &TestedGame) -> Self {
        Self {
            plan: game.plan.clone(),
            probe: (game.plan.origin == GameOrigin::Probe).then(|| game.launch.clone()),
            passed: game.passes(),
            first_wrong_round: game.finding.round,
        }
    }

    pub fn is_a_probe(&self) -> bool {
        self.probe.is_some()
    }

    /// A play from the student's own test is set up as any other play is.
    pub fn launch(&self, player: &GamePlayer<'_>) -> Launch {
        self.probe
            .clone()
            .unwrap_or_else(|| player.launch_of(&self.plan, &[]))
    }
}
