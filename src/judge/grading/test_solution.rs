//! Testing one solution from start to finish: compile it, play the games, and mark the
//! requirements.

use super::battle::{self, Drawing};
use super::design_rules::{self, PLAYER_CLASSES};
use super::games::{MapInput, RunMode, RunSettings};
use super::{
    Checklist, Coverage, Fault, GameOrigin, GamePlayer, Mark, PlannedGame, Requirement, TestedGame,
    generated_plays, own_tests, play_marks, second_field, shared_fault,
};
use crate::cancel::Cancel;
use crate::game::{Example, Kind, suite};
use crate::judge::compare;
use crate::judge::java_file::JavaFile;
use crate::judge::jdk::{Jdk, JdkError, Runner};
use crate::judge::submission::{Solution, Submission};

/// The options of `tefball test` that apply to every solution.
#[derive(Clone, Default)]
pub struct TestPlan {
    pub main: Option<String>,
    pub only: Option<Only>,
    /// The games from `--suite`. Each solution plays those of its own kind.
    pub hidden_games: Vec<PlannedGame>,
}

#[derive(Clone, Copy)]
pub enum Only {
    Requirement(Requirement),
    Game(&'static Example),
}

impl Only {
    pub fn kind(self) -> Kind {
        match self {
            Self::Requirement(requirement) => requirement.kind(),
            Self::Game(example) => example.kind,
        }
    }
}

/// Something in the code that a marker should judge. It fails no one.
#[derive(PartialEq)]
pub struct Warning {
    /// A few words for the table, which start with the file and the line.
    pub brief: String,
    /// Whole sentences for the student.
    pub note: String,
}

pub struct TestResults {
    pub kind: Kind,
    pub settings: RunSettings,
    pub games: Vec<TestedGame>,
    /// The mark for each requirement. With `--only`, it has just the one that was asked for.
    pub checklist: Checklist,
    /// Which mistakes the student's own tests would expose. It is `None` if there are no tests that
    /// we can read.
    pub coverage: Option<Coverage>,
    /// The reason for each of the student's own tests that was not played.
    pub left_out: Vec<String>,
    /// Remarks for the report, such as which files were skipped and which `main` was started.
    pub notes: Vec<String>,
    pub warnings: Vec<Warning>,
    /// If we could not read the program's output, the reason. The solution then neither passes nor
    /// fails.
    pub unreadable: Option<String>,
}

impl TestResults {
    /// The package of the class that was started.
    pub fn package(&self) -> Option<&str> {
        Some(self.settings.class.rsplit_once('.')?.0)
    }

    /// The number of built-in and hidden games that the solution passes, and the number that it
    /// played.
    pub fn score(&self) -> (usize, usize) {
        let counted = || {
            self.games
                .iter()
                .filter(|game| matches!(game.plan.origin, GameOrigin::Suite | GameOrigin::Hidden))
        };
        (
            counted().filter(|game| game.passes()).count(),
            counted().count(),
        )
    }

    /// The names of the known mistakes that explain the solution's faults.
    pub fn names(&self) -> Vec<&'static str> {
        let mut names: Vec<&str> = self
            .checklist
            .faults()
            .flat_map(|(_, fault)| {
                let best = fault
                    .games
                    .first()
                    .and_then(|&index| self.games[index].finding.diagnosis.best.as_ref());
                let others = fault.mistake.and(best).map(compare::Explanation::mistakes);
                others.unwrap_or_default().into_iter().chain(fault.mistake)
            })
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Whether every requirement passed or was unchecked. A blocked one counts against it, which
    /// matters with `--only`.
    pub fn passes(&self) -> bool {
        self.checklist
            .0
            .iter()
            .all(|(_, mark)| matches!(mark, Mark::Pass | Mark::Unchecked(_)))
    }
}

pub fn test(
    jdk: &Jdk,
    submission: &Submission,
    plan: &TestPlan,
    cancel: Cancel<'_>,
) -> Result<TestResults, JdkError> {
    let solution = Solution::find(submission, plan.main.as_deref()).map_err(JdkError::Unusable)?;
    if plan.only.is_some_and(|only| only.kind() != solution.kind) {
        return Err(JdkError::Unusable(format!(
            "it is a solution of {}, and --only names something of the other game",
            solution.kind.title()
        )));
    }
    let runner = Runner::new(jdk, &solution.data_files, cancel)?;
    let settings = RunSettings {
        class: String::new(),
        mode: RunMode::Harness,
        map_input: MapInput::ALL[0],
        layout: None,
    };
    let mut player = GamePlayer { runner, settings };
    let mut notes = solution.notes.clone();
    let drawing = choose_how_to_start(&solution, &mut player)?;
    if solution.starts().count() > 1 {
        notes.push(format!(
            "Several classes have a `main`, and we started {}. Use --main to choose another.",
            player.settings.class
        ));
    }

    let (mut games, mut checklist) = play_and_confirm(&solution, plan, &drawing, &mut player)?;
    let (mut coverage, mut left_out, mut warnings) = (None, Vec::new(), Vec::new());
    if solution.kind == Kind::Play && !matches!(plan.only, Some(Only::Game(_))) {
        let design = design_rules::check(
            &solution.files_with(&[&PLAYER_CLASSES[..], &["Player", "GameResultEnum"]].concat()),
        );
        if let Some((first, others)) = design.violations.split_first() {
            checklist.mark(
                Requirement::Polymorphism,
                Mark::Fail(Fault {
                    reason: Some(first.clone()),
                    details: others.to_vec(),
                    ..Fault::default()
                }),
            );
        }
        warnings = design.warnings;
        warnings.extend(second_field::check(
            &mut player,
            &games,
            &solution.files_with(&[]),
        )?);
    }
    if solution.kind == Kind::Play
        && matches!(
            plan.only,
            None | Some(Only::Requirement(Requirement::Mixed))
        )
    {
        let own;
        (own, left_out) = own_tests::run(&solution, &submission.path, &mut player.runner, cancel)?;
        coverage = (!own.is_empty())
            .then(|| Coverage::of(&own.iter().map(|game| &game.plan.game).collect::<Vec<_>>()));
        let failing: Vec<usize> = (0..own.len())
            .filter(|&index| !own[index].passes())
            .map(|index| games.len() + index)
            .collect();
        games.extend(own);
        if !failing.is_empty()
            && checklist
                .faults()
                .all(|(failed, _)| failed == Requirement::Polymorphism)
        {
            games[failing[0]].look_for_a_mistake();
            checklist.mark(
                Requirement::Mixed,
                Mark::Fail(Fault {
                    games: failing,
                    ..Fault::default()
                }),
            );
        }
    }
    if let Some(Only::Requirement(wanted)) = plan.only {
        checklist
            .0
            .retain(|(requirement, _)| *requirement == wanted);
    }
    Ok(TestResults {
        kind: solution.kind,
        settings: player.settings,
        games,
        checklist,
        coverage,
        left_out,
        notes,
        warnings,
        unreadable: (drawing == Drawing::Unreadable)
            .then(|| "we cannot read its grid, so mark it by hand".into()),
    })
}

/// Compiles the solution. For a battle, it tries each `main` and each way of giving it the map, and keeps the
/// first with which the drawing can be learnt.
fn choose_how_to_start(
    solution: &Solution,
    player: &mut GamePlayer<'_>,
) -> Result<Drawing, JdkError> {
    let mut attempts = Vec::new();
    for (class, files) in solution.starts() {
        player.settings.class = class.clone();
        let sources: Vec<_> = files.into_iter().map(JavaFile::to_source).collect();
        let attempt = player
            .runner
            .compile(&sources)
            .and_then(|()| match solution.kind {
                Kind::Play => Ok(Drawing::Learnt),
                Kind::Battle => choose_the_map_input(player),
            });
        match attempt {
            Ok(Drawing::Learnt) => return attempt,
            Ok(_) | Err(JdkError::DoesNotCompile(_)) => attempts.push((class, attempt)),
            Err(ref error) if error.is_about_a_window() => attempts.push((class, attempt)),
            Err(error) => return Err(error),
        }
    }
    // No `main` could be read. We report on one that at least draws something, or else on the most
    // likely one.
    let draws = attempts
        .iter()
        .position(|(_, attempt)| matches!(attempt, Ok(Drawing::Unreadable)));
    let (class, attempt) = attempts.swap_remove(draws.unwrap_or(0));
    player.settings.class = class;
    attempt
}

/// Tries each way of giving the program its map until the drawing can be learnt. If none works,
/// `player` is reset to the most likely way.
fn choose_the_map_input(player: &mut GamePlayer<'_>) -> Result<Drawing, JdkError> {
    let mut drawing = Drawing::Missing;
    for map_input in MapInput::ALL {
        for mode in [RunMode::Harness, RunMode::NewProcess] {
            (player.settings.mode, player.settings.map_input) = (mode, map_input);
            match Drawing::learn(player)? {
                Drawing::Learnt => return Ok(Drawing::Learnt),
                Drawing::Unreadable => drawing = Drawing::Unreadable,
                Drawing::Missing => {}
            }
        }
    }
    (player.settings.mode, player.settings.map_input) = (RunMode::Harness, MapInput::ALL[0]);
    Ok(drawing)
}

/// Plays and marks all games. Then the first game of each fault and the longest passing game are
/// run again in a new process. If any result differs, everything is played again in a slower mode.
fn play_and_confirm(
    solution: &Solution,
    plan: &TestPlan,
    drawing: &Drawing,
    player: &mut GamePlayer<'_>,
) -> Result<(Vec<TestedGame>, Checklist), JdkError> {
    loop {
        let (games, checklist) = play_and_mark(solution, plan, drawing, player)?;
        let evidence = checklist
            .faults()
            .filter_map(|(_, fault)| Some(&games[*fault.games.first()?]));
        let longest_pass = games
            .iter()
            .filter(|game| game.passes())
            .max_by_key(|game| {
                (
                    game.plan.origin == GameOrigin::Suite,
                    game.run.reads.len(),
                    game.plan.game.population(),
                )
            });
        let mut is_confirmed = true;
        for game in evidence.chain(longest_pass) {
            is_confirmed = is_confirmed && player.confirms(game)?;
        }
        if is_confirmed {
            return Ok((games, checklist));
        }
        player.settings.mode = if player.settings.mode == RunMode::Harness {
            RunMode::NewProcess
        } else {
            RunMode::NewProcessWithFullTimeout
        };
    }
}

fn play_and_mark(
    solution: &Solution,
    plan: &TestPlan,
    drawing: &Drawing,
    player: &mut GamePlayer<'_>,
) -> Result<(Vec<TestedGame>, Checklist), JdkError> {
    if let Some(Only::Game(example)) = plan.only
        && *drawing != Drawing::Unreadable
    {
        let mut games = player.play(vec![PlannedGame::of_example(example)], &[])?;
        let game = &mut games[0];
        game.look_for_a_mistake();
        let mark = if game.passes() {
            Mark::Pass
        } else {
            Mark::Fail(Fault {
                games: vec![0],
                ..Fault::default()
            })
        };
        let checklist = Checklist(vec![(game.plan.requirement, mark)]);
        return Ok((games, checklist));
    }
    let hidden = plan
        .hidden_games
        .iter()
        .filter(|planned| planned.game.kind() == solution.kind)
        .cloned();
    let plans = suite::of(solution.kind)
        .map(PlannedGame::of_example)
        .chain(hidden)
        .collect();
    if solution.kind == Kind::Battle {
        return battle::play_and_mark(player, drawing, plans);
    }
    let mut games = player.play(plans, &[])?;
    let mut checklist = Checklist::new(Kind::Play);
    let sources = solution.files_with(&PLAYER_CLASSES);
    play_marks::mark(&mut games, &sources, &mut checklist);
    shared_fault::look_for_it(player, &games, &mut checklist)?;
    let has_generated_plays = matches!(
        plan.only,
        None | Some(Only::Requirement(Requirement::Mixed))
    );
    // If only hidden games fail, the student cannot be shown a failing game. So we still try the
    // generated plays, which may give one.
    let is_hidden = |index: &usize| games[*index].plan.origin == GameOrigin::Hidden;
    let cause = checklist
        .faults()
        .find(|(_, fault)| !fault.games.iter().all(is_hidden))
        .map(|(failed, _)| failed);
    if let Some(cause) = cause {
        checklist.mark(Requirement::Mixed, Mark::Blocked(cause));
    } else if has_generated_plays {
        generated_plays::mark(player, &mut games, &mut checklist)?;
    }
    Ok((games, checklist))
}
