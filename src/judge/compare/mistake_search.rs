//! Looking for the fewest mistakes that reproduce what a program printed, in one game or in many.

use std::cell::Cell;
use std::cmp::Reverse;

use super::{Diagnosis, Explanation, Fit};
use crate::game::Kind;
use crate::judge::mistakes::{Category, Choice, MistakeSet, MistakeVariant};

/// The value of [`ModelFit::progress`] when the model reproduces every frame and the ending.
pub const WHOLE: usize = usize::MAX;
/// The limit on the search for one game, counted roughly in moves that the models replay.
pub const WORK: usize = 12_000_000;
/// Once an explanation has been found, the search stops if it has used more than `1 /
/// EARLY_STOP_DIVISOR` of its limit.
const EARLY_STOP_DIVISOR: usize = 100;
/// How many sets of choices are tried for each game: with one mistake, with two mistakes, and when
/// looking for a partial explanation.
const CHOICES_TRIED: [usize; 3] = [200, 6, 24];

/// Measures how well the adjustable model of a game reproduces what a program printed for it.
pub trait ModelFit {
    type Choices: Copy + PartialEq;
    const KIND: Kind;

    /// Every set of legal choices, the most likely first.
    fn all_choices() -> Vec<Self::Choices>;

    /// The choices that our own simulation makes. Most programs make the same ones.
    fn own_choices() -> Vec<Self::Choices>;

    fn differences_from_ours(choices: Self::Choices) -> Vec<Choice>;

    /// Runs the model, and returns how many frames match before one differs, or [`WHOLE`]. The cost
    /// of the run is added to `work`.
    fn progress(&self, mistakes: MistakeSet, choices: Self::Choices, work: &mut usize) -> usize;
}

pub struct SearchCase<S> {
    pub model_fit: S,
    /// The index of the game's first wrong frame, or `None` if the game is right. A mistake
    /// explains the game only if it reproduces that frame.
    pub wrong_at: Option<usize>,
}

pub fn diagnose<S: ModelFit>(cases: &[SearchCase<S>]) -> Diagnosis {
    if cases.iter().all(|case| case.wrong_at.is_none()) {
        return Diagnosis::default();
    }
    let mut search = Search {
        cases: cases.iter().collect(),
        common: MistakeVariant::all(S::KIND)
            .into_iter()
            .filter(|made| made.mistake.category() != Category::Rare)
            .collect(),
        choices: Vec::new(),
        work: Cell::new(0),
    };
    // Games that go wrong early come first, because they rule out a candidate most cheaply.
    search
        .cases
        .sort_by_key(|case| case.wrong_at.unwrap_or(WHOLE));
    search.rank_choices();
    let found = search
        .whole(1)
        .or_else(|| search.whole(2))
        .map(|found| (found, Fit::Whole));
    let found = found.or_else(|| Some((search.partial()?, Fit::FirstWrongRound)));
    let gave_up = search.is_over_the_limit();
    let Some((found, fit)) = found else {
        return Diagnosis {
            gave_up,
            ..Diagnosis::default()
        };
    };

    search.work.set(0);
    let parts = cases
        .iter()
        .map(|case| search.part_of(&found[0], case))
        .collect();
    let explanations = found.into_iter().map(|(mistakes, choices)| Explanation {
        mistakes,
        choices: S::differences_from_ours(choices),
    });
    Diagnosis {
        gave_up,
        parts,
        ..Diagnosis::of(explanations.collect(), fit)
    }
}

type Candidate<S> = (Vec<MistakeVariant>, <S as ModelFit>::Choices);

struct Search<'a, S: ModelFit> {
    cases: Vec<&'a SearchCase<S>>,
    common: Vec<MistakeVariant>,
    /// The sets of choices to try, ordered by how many frames they reproduce without any mistake.
    choices: Vec<S::Choices>,
    work: Cell<usize>,
}

impl<S: ModelFit> Search<'_, S> {
    /// The limit on this search. It is higher for several games, since running them took much
    /// longer than searching does.
    fn most_work(&self) -> usize {
        WORK * self.cases.len().min(4)
    }

    fn is_over_the_limit(&self) -> bool {
        self.work.get() > self.most_work()
    }

    fn progress(
        &self,
        case: &SearchCase<S>,
        mistakes: &[MistakeVariant],
        choices: S::Choices,
    ) -> usize {
        let mut work = self.work.get();
        let progress = if self.is_over_the_limit() {
            0
        } else {
            case.model_fit
                .progress(MistakeSet::of(mistakes), choices, &mut work)
        };
        self.work.set(work);
        progress
    }

    fn rank_choices(&mut self) {
        let mut choices = S::all_choices();
        choices.sort_by_cached_key(|&choices| {
            // Ranking may use only a quarter of the limit. The rest is for trying mistakes.
            let cases = self
                .cases
                .iter()
                .take_while(|_| self.work.get() < self.most_work() / 4);
            Reverse(
                cases
                    .map(|case| self.progress(case, &[], choices).min(1 << 20))
                    .sum::<usize>(),
            )
        });
        self.choices = choices;
    }

    fn sets_of(&self, size: usize) -> Vec<Vec<MistakeVariant>> {
        if size == 1 {
            return MistakeVariant::all(S::KIND)
                .into_iter()
                .map(|made| vec![made])
                .collect();
        }
        let pairs = self
            .common
            .iter()
            .flat_map(|&first| self.common.iter().map(move |&second| [first, second]));
        pairs
            .filter(|[first, second]| first.mistake < second.mistake)
            .map(Vec::from)
            .collect()
    }

    /// Finds the sets of `size` mistakes that reproduce every game completely. Only those that need
    /// the fewest unusual choices are returned.
    fn whole(&self, size: usize) -> Option<Vec<Candidate<S>>> {
        let tried = CHOICES_TRIED[size - 1] * self.cases.len().min(8);
        let mut sets: Vec<(Vec<MistakeVariant>, Option<S::Choices>)> = self
            .sets_of(size)
            .into_iter()
            .map(|mistakes| (mistakes, None))
            .collect();
        let departures = |choices: S::Choices| S::differences_from_ours(choices).len();
        // Our own choices are tried first. The ranking can mislead, because a wrong choice may
        // happen to imitate a mistake for a few frames.
        let own = S::own_choices();
        let likeliest = self.choices.iter().take(tried);
        for &choices in own
            .iter()
            .chain(likeliest.filter(|other| !own.contains(other)))
        {
            for (mistakes, best) in &mut sets {
                let is_plainer = best.is_none_or(|best| departures(choices) < departures(best));
                if is_plainer
                    && self
                        .cases
                        .iter()
                        .all(|case| self.progress(case, mistakes, choices) == WHOLE)
                {
                    *best = Some(choices);
                }
            }
            // Only a large game makes the search this slow, and two different explanations are very
            // unlikely to reproduce a large game. So the one that we have is enough.
            if self.work.get() > self.most_work() / EARLY_STOP_DIVISOR
                && sets.iter().any(|(_, best)| best.is_some())
            {
                break;
            }
        }
        let mut found: Vec<Candidate<S>> = sets
            .into_iter()
            .filter_map(|(mistakes, best)| Some((mistakes, best?)))
            .collect();
        let fewest = found
            .iter()
            .map(|(_, choices)| S::differences_from_ours(*choices).len())
            .min()?;
        found.retain(|(_, choices)| S::differences_from_ours(*choices).len() == fewest);
        Some(found)
    }

    /// Finds a partial explanation. It adds one mistake at a time, as long as that explains the
    /// first wrong round of more games and makes no game fit worse.
    fn partial(&self) -> Option<Vec<Candidate<S>>> {
        let mut found: Option<Vec<Candidate<S>>> = None;
        loop {
            let (so_far, choices) = match &found {
                Some(found) => (found[0].0.clone(), vec![found[0].1]),
                None => (
                    Vec::new(),
                    self.choices
                        .iter()
                        .take(CHOICES_TRIED[2])
                        .copied()
                        .collect(),
                ),
            };
            let mut scored = Vec::new();
            for choices in choices {
                let before: Vec<usize> = self
                    .cases
                    .iter()
                    .map(|case| self.progress(case, &so_far, choices))
                    .collect();
                for &made in self
                    .common
                    .iter()
                    .filter(|made| so_far.iter().all(|known| known.mistake != made.mistake))
                {
                    let mistakes = [&so_far[..], &[made]].concat();
                    let score = self.gain(&before, &mistakes, choices);
                    scored.extend(score.map(|score| {
                        (
                            (score, Reverse(S::differences_from_ours(choices).len())),
                            (mistakes, choices),
                        )
                    }));
                }
            }
            let Some(best) = scored.iter().map(|(score, _)| *score).max() else {
                return found;
            };
            found = Some(
                scored
                    .into_iter()
                    .filter(|(score, _)| *score == best)
                    .map(|(_, candidate)| candidate)
                    .collect(),
            );
        }
    }

    /// Scores `mistakes` against the progress `before` it. Returns how many more games it explains
    /// and how many frames it reproduces, or `None` if it explains too few games or makes any fit
    /// worse.
    fn gain(
        &self,
        before: &[usize],
        mistakes: &[MistakeVariant],
        choices: S::Choices,
    ) -> Option<(usize, usize)> {
        let (mut explained, mut open, mut frames) = (0, 0, 0);
        for (case, &before) in self.cases.iter().zip(before) {
            let progress = self.progress(case, mistakes, choices);
            if progress < before {
                return None;
            }
            if let Some(wrong_at) = case.wrong_at.filter(|&wrong_at| before <= wrong_at) {
                open += 1;
                explained += usize::from(progress > wrong_at);
            }
            frames += progress.min(1 << 20);
        }
        // Among many games that fail, some mistake will match one or two by chance.
        (explained > 0 && explained * 4 >= open).then_some((explained, frames))
    }

    fn part_of(
        &self,
        (mistakes, choices): &Candidate<S>,
        case: &SearchCase<S>,
    ) -> (Vec<MistakeVariant>, bool) {
        let Some(wrong_at) = case.wrong_at else {
            return (Vec::new(), true);
        };
        let sets = mistakes
            .iter()
            .map(|&made| vec![made])
            .chain([mistakes.clone()]);
        let explaining: Vec<(Vec<MistakeVariant>, usize)> = sets
            .map(|set| (self.progress(case, &set, *choices), set))
            .filter_map(|(progress, set)| (progress > wrong_at).then_some((set, progress)))
            .collect();
        let whole = explaining.iter().find(|(_, progress)| *progress == WHOLE);
        whole
            .or(explaining.first())
            .map(|(mistakes, progress)| (mistakes.clone(), *progress == WHOLE))
            .unwrap_or_default()
    }
}
