//! How far each game's model, under some mistakes, reproduces a trace.

use super::expected_frames::{self, field_of};
use super::mistake_search::{self, ModelFit, SearchCase, WHOLE};
use super::{Diagnosis, Explanation, Finding, Fit, violation};
use crate::game::{Game, Kind};
use crate::input::Scenario;
use crate::judge::mistakes::{
    BattleModel, Choice, Choices, LegalVariant, Mistake, MistakeSet, Model, PlayModel,
};
use crate::judge::transcript::{Frame, PrintedEnding, Stop, Trace};
use crate::sim::{Map, Outcome, Rules, World};

/// How many entities' turns may be spent on looking for a common way of playing.
const VARIANT_WORK: usize = 20_000_000;
/// Of an output that never ends, a model has to give this many frames past the last right one.
const ENOUGH_OF_FOR_EVER: usize = 60;

struct PlayFit<'a> {
    scenario: &'a Scenario,
    trace: &'a Trace,
    is_valid: bool,
    frames: &'a [Frame],
}

struct BattleFit<'a> {
    map: &'a Map,
    trace: &'a Trace,
    /// Whether the first grid is missing: both answers, if the first turn may have moved no one.
    lacks_first_grid: Vec<bool>,
    frames: &'a [Frame],
}

fn frames_that_count(trace: &Trace, right_frames: usize) -> &[Frame] {
    let most = if trace.never_ends() {
        right_frames + ENOUGH_OF_FOR_EVER
    } else {
        usize::MAX
    };
    &trace.frames[..trace.frames.len().min(most)]
}

/// How many of `frames` the model gives, leaving its last in `frame`.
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

    fn departures(choices: Choices) -> Vec<Choice> {
        choices.departures()
    }

    fn progress(&self, mistakes: MistakeSet, choices: Choices, work: &mut usize) -> usize {
        *work += self.scenario.players.len();
        let mut model = PlayModel::new(self.scenario, mistakes, choices);
        let refuses = model.ending() == Some(PrintedEnding::InvalidLineUp);
        if !self.is_valid {
            // The rules do not say how an invalid line-up would be played, only that it is not.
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

    fn departures(legal_variant: LegalVariant) -> Vec<Choice> {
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
        // Only a battle that is over before it starts shows when the end is first looked for.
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

/// The games are all of one kind.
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

/// The fewest choices that give the whole trace, or else the most frames that any choices give.
pub fn choices_alone(scenario: &Scenario, trace: &Trace) -> Result<Diagnosis, usize> {
    let model_fit = PlayFit::new(scenario, trace, usize::MAX / 2);
    let (mut work, mut furthest, mut fitting) = (0, 0, Vec::new());
    for choices in Choices::all() {
        let explanation = Explanation {
            mistakes: Vec::new(),
            choices: choices.departures(),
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

/// For each of our rule sets and legal variants that gives all these grids: how the next turn would end the battle.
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
    // A wrong way of taking the output nearly always shows at once, and then no variant need be tried.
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
