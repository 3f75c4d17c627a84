//! Following a battle grid by grid. Grids do not show hit points, so we keep every combination of
//! hit points that could have led to the grids so far.

use foldhash::HashMap;

use super::turn_search::{Fight, Fighter, OutOfWork, TurnGoal};
use super::violation::{self, SIDES, Violation, around, holds};
use crate::judge::transcript::Frame;
use crate::sim::{Cell, Side};

/// The limit on the search for one battle, in units of work. Looking at one state costs more units
/// in a larger fight.
const WORK: usize = 1_500_000;
/// A fight with more entities than this is either solved quickly or not at all, so it gets the
/// smaller limit below.
const SMALL_FIGHT: usize = 24;
const WORK_ON_A_LARGE_FIGHT: usize = 50_000;
const MAX_FIGHTERS: usize = 128;
const MAX_STATES: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Legality {
    Possible,
    Impossible(Violation),
    /// No simple rule is broken, but there are too many orders of play to check them all.
    Undecided,
}

/// Entities whose hit points depend on each other.
#[derive(Clone)]
struct LinkedEntities {
    squares: Vec<Cell>,
    /// The possible combinations of hit points. Each has one value for each entry of `squares`.
    states: Vec<Vec<i8>>,
}

#[derive(Clone)]
pub struct HitPointTracker {
    grid: Frame,
    has_diagonals: bool,
    /// Whether an entity may march after it has attacked.
    pub attacks_first: bool,
    /// The possible hit points of all entities. It is `None` once there are too many combinations
    /// to keep.
    groups: Option<Vec<LinkedEntities>>,
    work_left: usize,
}

impl HitPointTracker {
    pub fn new(start: &Frame, has_diagonals: bool) -> Self {
        let alone = |(side, square): (Side, Cell)| LinkedEntities {
            squares: vec![square],
            states: vec![vec![side.hit_points() as i8]],
        };
        Self {
            grid: start.clone(),
            has_diagonals,
            attacks_first: false,
            groups: Some(entities(start).map(alone).collect()),
            work_left: WORK,
        }
    }

    /// Checks whether one legal turn can lead from the current grid to `next`, and then makes
    /// `next` the current grid.
    pub fn follow(&mut self, next: &Frame) -> Legality {
        let legality = match violation::first(&self.grid, next, self.has_diagonals) {
            Some(violation) => Legality::Impossible(violation),
            None => self.play(TurnGoal::Grid(next)),
        };
        self.grid = next.clone();
        legality
    }

    /// Checks whether every entity of `side` could fall in the next turn.
    pub fn could_lose_all(mut self, side: Side) -> Legality {
        let safe = violation::out_of_reach(&self.grid, side).next();
        match safe {
            Some(square) => Legality::Impossible(Violation::Vanishing(side, square)),
            None => self.play(TurnGoal::NoneLeftOf(side)),
        }
    }

    fn play(&mut self, goal: TurnGoal<'_>) -> Legality {
        let Some(groups) = self.groups.take() else {
            return Legality::Undecided;
        };
        let mut next = Vec::new();
        let mut legality = Legality::Possible;
        for bundle in self.bundles(groups) {
            match self.play_bundle(&bundle, goal) {
                Ok(Ok(group)) => next.extend(split(group)),
                Ok(Err(violation)) => return Legality::Impossible(violation),
                // Keep going, because another fight in this turn may still turn out to be
                // impossible.
                Err(OutOfWork) => legality = Legality::Undecided,
            }
        }
        self.groups = (legality == Legality::Possible).then_some(next);
        legality
    }

    /// Gathers the groups whose entities can affect each other in this turn. Each bundle has to be
    /// searched as one fight.
    fn bundles(&self, groups: Vec<LinkedEntities>) -> Vec<Vec<LinkedEntities>> {
        let owners: HashMap<Cell, usize> = groups
            .iter()
            .enumerate()
            .flat_map(|(index, group)| group.squares.iter().map(move |&square| (square, index)))
            .collect();
        let mut unplaced: Vec<Option<LinkedEntities>> = groups.into_iter().map(Some).collect();
        let mut bundles = Vec::new();
        for first in 0..unplaced.len() {
            let mut bundle: Vec<LinkedEntities> = unplaced[first].take().into_iter().collect();
            let mut pending: Vec<Cell> = bundle
                .iter()
                .flat_map(|group| group.squares.clone())
                .collect();
            while let Some(square) = pending.pop() {
                let fighter = self.fighter(square);
                for other in
                    around(square, violation::REACH).filter(|other| owners.contains_key(other))
                {
                    if fighter.can_touch(&self.fighter(other))
                        && let Some(group) = unplaced[owners[&other]].take()
                    {
                        pending.extend(&group.squares);
                        bundle.push(group);
                    }
                }
            }
            if !bundle.is_empty() {
                bundles.push(bundle);
            }
        }
        bundles
    }

    fn fighter(&self, start: Cell) -> Fighter {
        let side = if holds(&self.grid, start, Side::Orcs) {
            Side::Orcs
        } else {
            Side::Elves
        };
        Fighter {
            side,
            start,
            ahead: side.ahead(start, self.grid.columns, self.grid.rows),
        }
    }

    fn play_bundle(
        &mut self,
        bundle: &[LinkedEntities],
        goal: TurnGoal<'_>,
    ) -> Result<Result<LinkedEntities, Violation>, OutOfWork> {
        let fighters: Vec<Fighter> = bundle
            .iter()
            .flat_map(|group| &group.squares)
            .map(|&square| self.fighter(square))
            .collect();
        let combinations = bundle.iter().try_fold(1_usize, |product, group| {
            product.checked_mul(group.states.len())
        });
        if fighters.len() > MAX_FIGHTERS
            || combinations.is_none_or(|combinations| combinations > MAX_STATES)
        {
            return Err(OutOfWork);
        }
        let starts = bundle
            .iter()
            .fold(vec![Vec::new()], |starts: Vec<Vec<i8>>, group| {
                starts
                    .iter()
                    .flat_map(|start| {
                        group
                            .states
                            .iter()
                            .map(move |state| [&start[..], state].concat())
                    })
                    .collect()
            });
        let most = if fighters.len() > SMALL_FIGHT {
            WORK_ON_A_LARGE_FIGHT
        } else {
            WORK
        };
        let allowed = self.work_left.min(most);
        let fight = Fight::new(fighters, goal, self.has_diagonals, self.attacks_first);
        let mut left = allowed;
        let played = fight.play(&starts, &mut left);
        self.work_left -= allowed - left;
        let ends = played?;
        Ok(if ends.is_empty() {
            Err(fight.violation(&starts))
        } else {
            Ok(LinkedEntities {
                squares: fight.survivors(),
                states: ends.into_iter().collect(),
            })
        })
    }
}

fn entities(grid: &Frame) -> impl Iterator<Item = (Side, Cell)> {
    SIDES.into_iter().flat_map(|side| {
        grid.cells_of(side.glyph())
            .map(move |square| (side, square))
    })
}

/// Splits off each entity whose hit points are the same in every combination. Tracking it alone
/// keeps the number of combinations small.
fn split(LinkedEntities { squares, states }: LinkedEntities) -> Vec<LinkedEntities> {
    let (known, open): (Vec<usize>, Vec<usize>) = (0..squares.len())
        .partition(|&index| states.iter().all(|state| state[index] == states[0][index]));
    let group_of = |indices: &[usize], states: &[Vec<i8>]| LinkedEntities {
        squares: indices.iter().map(|&index| squares[index]).collect(),
        states: states
            .iter()
            .map(|state| indices.iter().map(|&index| state[index]).collect())
            .collect(),
    };
    let rest = (!open.is_empty()).then(|| group_of(&open, &states));
    known
        .into_iter()
        .map(|index| group_of(&[index], &states[..1]))
        .chain(rest)
        .collect()
}
