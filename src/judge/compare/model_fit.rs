//! Running each game's adjustable model, with some mistakes switched on, and counting how many
//! frames of a trace it reproduces.

use super::expected_frames;
use super::mistake_search::{self, ModelFit, SearchCase, WHOLE};
use super::{Diagnosis, Explanation, Finding, Fit, violation};
use crate::game::{Game, Kind, field_of};
use crate::input::Scenario;
use crate::judge::mistakes::{
    BattleModel, Choice, Choices, LegalVariant, Mistake, MistakeSet, Model, PlayModel,
};
use crate::judge::transcript::{Frame, PrintedEnding, Stop, Trace};
use crate::sim::{Map, Outcome, Rules, World};

/// The limit on trying the common legal variants for one battle, counted in entities' turns.
const VARIANT_WORK: usize = 20_000_000;
/// A model cannot reproduce all of an endless output. It is enough that it reproduces this many
/// frames after the last right one.
const FRAMES_TO_MATCH_IF_ENDLESS: usize = 60;

struct PlayFit<'a> {
    scenario: &'a Scenario,
    trace: &'a Trace,
    is_valid: bool,
    frames: &'a [Frame],
}

struct BattleFit<'a> {
    map: &'a Map,
    trace: &'a Trace,
    /// The answers to try for "did the program leave out the starting grid?". Both are tried if no
    /// one moves in the first turn, since the grids then look the same.
    lacks_first_grid: Vec<bool>,
    frames: &'a [Frame],
}

fn frames_that_count(trace: &Trace, right_frames: usize) -> &[Frame] {
    let most = if trace.never_ends() {
        right_frames + FRAMES_TO_MATCH_IF_ENDLESS
    } else {
        usize::MAX
    };
    &trace.frames[..trace.frames.len().min(most)]
}

/// Counts how many of `frames` the model prints before it prints a different one. The last frame
/// that it printed is left in `frame`.
fn frames_given(
    model: &mut impl Model,
    frames: &[Frame],
    frame: &mut Frame,
    work: &mut usize,
) -> usize {
    frames
        .iter()
        .take_while(|theirs| {
            *work += 1 + theirs.marks.len();
            model.print(frame) && frame == *theirs
        })
        .count()
}

impl<'a> PlayFit<'a> {
    fn new(scenario: &'a Scenario, trace: &'a Trace, right_frames: usize) -> Self {
        let is_valid = field_of(scenario).check_is_valid_game();
        Self {
            scenario,
            trace,
            is_valid,
            frames: frames_that_count(trace, right_frames),
        }
    }
}

impl ModelFit for PlayFit<'_> {
    type Choices = Choices;
    const KIND: Kind = Kind::Play;

    fn all_choices() -> Vec<Choices> {
        Choices::all()
    }

    fn own_choices() -> Vec<Choices> {
        vec![Choices::default()]
    }

    fn differences_from_ours(choices: Choices) -> Vec<Choice> {
        choices.differences_from_ours()
    }

    fn progress(&self, mistakes: MistakeSet, choices: Choices, work: &mut usize) -> usize {
        *work += self.scenario.players.len();
        if !PlayModel::can_play(self.scenario) {
            return 0;
        }
        let mut model = PlayModel::new(self.scenario, mistakes, choices);
        let refuses = model.ending() == Some(PrintedEnding::InvalidLineUp);
        if !self.is_valid {
            // The rules do not say how an invalid line-up would be played, so we compare only
            // whether it is refused.
            let plays = self.trace.accepts_line_up || !self.frames.is_empty();
            return if refuses != plays { WHOLE } else { 0 };
        }
        let mut frame = Frame::default();
        let given = frames_given(&mut model, self.frames, &mut frame, work);
        let is_whole = given == self.frames.len()
            && match (self.trace.ending(), &self.trace.stop) {
                (Some(ending), _) => !model.print(&mut frame) && model.ending() == Some(ending),
                (None, Stop::Endless) => model.print(&mut frame),
                (None, _) => true,
            };
        if is_whole { WHOLE } else { given }
    }
}

impl BattleFit<'_> {
    fn progress_as(
        &self,
        mistakes: MistakeSet,
        legal_variant: LegalVariant,
        work: &mut usize,
    ) -> usize {
        let readings = self
            .lacks_first_grid
            .iter()
            .map(|&lacks| self.progress_from(lacks, mistakes, legal_variant, work));
        readings.max().unwrap_or(0)
    }

    fn progress_from(
        &self,
        lacks_first_grid: bool,
        mistakes: MistakeSet,
        legal_variant: LegalVariant,
        work: &mut usize,
    ) -> usize {
        let (mut model, mut frame) = (
            BattleModel::new(self.map, mistakes, legal_variant),
            Frame::default(),
        );
        if lacks_first_grid {
            model.print(&mut frame);
        }
        let given = frames_given(&mut model, self.frames, &mut frame, work);
        let rest = &self.frames[given..];
        let is_whole = match (rest, self.trace.ending()) {
            ([], None) => true,
            // The last grid may be missing, or repeated.
            ([], Some(_)) => !model.print(&mut frame) || !model.print(&mut frame),
            ([repeat], _) => {
                given > 0
                    && *repeat == self.frames[given - 1]
                    && *repeat == frame
                    && model.ending().is_some()
            }
            _ => false,
        };
        let suits = |announced: PrintedEnding| {
            model
                .ending()
                .is_some_and(|ending| mistakes.has(Mistake::WrongEnding) || announced == ending)
        };
        if is_whole && self.trace.ending().is_none_or(suits) {
            WHOLE
        } else {
            given
        }
    }
}

impl ModelFit for BattleFit<'_> {
    type Choices = LegalVariant;
    const KIND: Kind = Kind::Battle;

    fn all_choices() -> Vec<LegalVariant> {
        LegalVariant::all()
    }

    fn own_choices() -> Vec<LegalVariant> {
        Rules::ALL.iter().map(|&rules| rules.into()).collect()
    }

    fn differences_from_ours(legal_variant: LegalVariant) -> Vec<Choice> {
        (!legal_variant.has_diagonals)
            .then_some(Choice::NoDiagonals)
            .into_iter()
            .collect()
    }

    fn progress(
        &self,
        mistakes: MistakeSet,
        legal_variant: LegalVariant,
        work: &mut usize,
    ) -> usize {
        *work += self.map.width() * self.map.height() / 16;
        let progress = self.progress_as(mistakes, legal_variant, work);
        // If the map has only one side, it matters whether the program checks for a winner before
        // or after its first turn, so both are tried.
        let is_one_sided = self.frames.first().is_some_and(|first| {
            first
                .marks
                .iter()
                .all(|mark| mark.glyph == first.marks[0].glyph)
        });
        if progress != WHOLE && is_one_sided {
            progress.max(self.progress_as(
                mistakes,
                LegalVariant {
                    plays_first: true,
                    ..legal_variant
                },
                work,
            ))
        } else {
            progress
        }
    }
}

/// Searches for the mistakes that explain these games, which must be all plays or all battles.
pub fn diagnose(games: &[(&Game, &Trace, &Finding)]) -> Diagnosis {
    let (mut plays, mut battles) = (Vec::new(), Vec::new());
    for &(game, trace, finding) in games {
        let (wrong_at, right_frames) =
            (finding.wrong_at, finding.wrong_at.unwrap_or(finding.rounds));
        match game {
            Game::Play(scenario) => plays.push(SearchCase {
                model_fit: PlayFit::new(scenario, trace, right_frames),
                wrong_at,
            }),
            Game::Battle(map) => {
                let frames = frames_that_count(trace, right_frames);
                let ours: Vec<Frame> = expected_frames::grids(World::new(map, Rules::default()))
                    .take(2)
                    .collect();
                let is_either = frames.first() == ours.first()
                    && (finding.lacks_first_frame || ours.first() == ours.get(1));
                battles.push(SearchCase {
                    model_fit: BattleFit {
                        map,
                        trace,
                        lacks_first_grid: if is_either {
                            vec![false, true]
                        } else {
                            vec![finding.lacks_first_frame]
                        },
                        frames,
                    },
                    wrong_at,
                });
            }
        }
    }
    if battles.is_empty() {
        mistake_search::diagnose(&plays)
    } else {
        mistake_search::diagnose(&battles)
    }
}

/// Tries to explain a play by legal choices, with no mistake. On failure it returns the largest
/// number of frames that any choices reproduce.
pub fn choices_alone(scenario: &Scenario, trace: &Trace) -> Result<Diagnosis, usize> {
    let model_fit = PlayFit::new(scenario, trace, usize::MAX / 2);
    let (mut work, mut furthest, mut fitting) = (0, 0, Vec::new());
    for choices in Choices::all() {
        let explanation = Explanation {
            mistakes: Vec::new(),
            choices: choices.differences_from_ours(),
        };
        if work > mistake_search::WORK
            || fitting
                .first()
                .is_some_and(|best: &Explanation| best.choices.len() < explanation.choices.len())
        {
            break;
        }
        match model_fit.progress(MistakeSet::of(&[]), choices, &mut work) {
            WHOLE if !fitting.contains(&explanation) => fitting.push(explanation),
            WHOLE => {}
            progress => furthest = furthest.max(progress),
        }
    }
    if fitting.is_empty() {
        Err(furthest)
    } else {
        Ok(Diagnosis::of(fitting, Fit::Whole))
    }
}

/// Finds the rule sets and common variants that reproduce all of `grids`. For each, it returns the
/// outcome after one more turn, or `None` if the battle would go on.
pub fn endings_of_fitting_variants(
    map: &Map,
    grids: &[&Frame],
    has_diagonals: bool,
) -> Vec<Option<Outcome>> {
    let mut endings = Vec::new();
    // Both of our rule sets count diagonals.
    let rule_sets = if has_diagonals { Rules::ALL } else { &[] };
    for &rules in rule_sets {
        let mut world = World::new(map, rules);
        if expected_frames::grids(world.clone())
            .take(grids.len())
            .eq(grids.iter().map(|&grid| grid.clone()))
        {
            grids.iter().for_each(|_| world.play_turn(&mut |_| {}));
            endings.push(world.outcome());
        }
    }
    // If one of the first two turns is impossible, no variant can fit, so we skip trying them. This
    // is the usual case for a wrong interpretation.
    let is_impossible =
        |pair: &[&Frame]| violation::first(pair[0], pair[1], has_diagonals).is_some();
    if endings.is_empty() && grids.windows(2).take(2).any(is_impossible) {
        return endings;
    }
    let mut work = 0;
    for legal_variant in LegalVariant::all()
        .into_iter()
        .filter(|legal_variant| legal_variant.has_diagonals == has_diagonals)
    {
        if work > VARIANT_WORK || endings.iter().any(Option::is_some) {
            break;
        }
        let mut model = BattleModel::new(
            map,
            MistakeSet::of(&[]),
            LegalVariant {
                plays_first: true,
                ..legal_variant
            },
        );
        let mut frame = Frame::default();
        let gives = |grid: &&Frame| {
            work += 1 + grid.marks.len();
            model.print(&mut frame) && frame == **grid
        };
        if grids.iter().all(gives) {
            model.print(&mut frame);
            endings.push(match model.ending() {
                Some(PrintedEnding::Outcome(outcome)) => Some(outcome),
                _ => None,
            });
        }
    }
    endings
}
