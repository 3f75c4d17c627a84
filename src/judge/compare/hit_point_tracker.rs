//! Following a battle through its grids, with every set of hit points that fits them so far.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::turn_search::{Fight, Fighter, Goal, OutOfWork};
use super::violation::{self, Breach, SIDES, around, holds};
use crate::judge::transcript::Frame;
use crate::sim::{Cell, Side};

/// How many states may be looked at in a whole battle. Each costs more in a larger fight.
const WORK: usize = 1_500_000;
/// A larger fight has either few orders to try or far too many, so it gets only a short try.
const SMALL_FIGHT: usize = 24;
const WORK_ON_A_LARGE_FIGHT: usize = 50_000;
const MAX_FIGHTERS: usize = 128;
const MAX_STATES: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Possible,
    Impossible(Breach),
    /// It breaks no rule that can be seen at a glance, and there are too many orders to try.
    Undecided,
}

/// Entities whose hit points depend on each other.
#[derive(Clone)]
struct Group {
    squares: Vec<Cell>,
    /// Each has a value for each square.
    states: Vec<Vec<i8>>,
}

#[derive(Clone)]
pub struct Witness {
    grid: Frame,
    has_diagonals: bool,
    /// `None` once they have become too many to carry.
    groups: Option<Vec<Group>>,
    work_left: usize,
}

impl Witness {
    pub fn new(start: &Frame, has_diagonals: bool) -> Self {
        let alone = |(side, square): (Side, Cell)| Group {
            squares: vec![square],
            states: vec![vec![side.hit_points() as i8]],
        };
        Self {
            grid: start.clone(),
            has_diagonals,
            groups: Some(entities(start).map(alone).collect()),
            work_left: WORK,
        }
    }

    /// Goes on to the grid after the next turn.
    pub fn follow(&mut self, next: &Frame) -> Ruling {
        let ruling = match violation::first(&self.grid, next, self.has_diagonals) {
            Some(breach) => Ruling::Impossible(breach),
            None => self.play(Goal::Grid(next)),
        };
        self.grid = next.clone();
        ruling
    }

    /// Whether the next turn could be the end of `side`.
    pub fn could_lose_all(mut self, side: Side) -> Ruling {
        let safe = violation::out_of_reach(&self.grid, side).next();
        match safe {
            Some(square) => Ruling::Impossible(Breach::Vanishing(side, square)),
            None => self.play(Goal::NoneLeftOf(side)),
        }
    }

    fn play(&mut self, goal: Goal<'_>) -> Ruling {
        let Some(groups) = self.groups.take() else {
            return Ruling::Undecided;
        };
        let mut next = Vec::new();
        let mut ruling = Ruling::Possible;
        for bundle in self.bundles(groups) {
            match self.play_bundle(&bundle, goal) {
                Ok(Ok(group)) => next.extend(split(group)),
                Ok(Err(breach)) => return Ruling::Impossible(breach),
                // Another fight of this turn may still settle it.
                Err(OutOfWork) => ruling = Ruling::Undecided,
            }
        }
        self.groups = (ruling == Ruling::Possible).then_some(next);
        ruling
    }

    /// The groups that can touch each other in this turn, which have to be played together.
    fn bundles(&self, groups: Vec<Group>) -> Vec<Vec<Group>> {
        let owners: HashMap<Cell, usize> = groups
            .iter()
            .enumerate()
            .flat_map(|(place, group)| group.squares.iter().map(move |&square| (square, place)))
            .collect();
        let mut unplaced: Vec<Option<Group>> = groups.into_iter().map(Some).collect();
        let mut bundles = Vec::new();
        for first in 0..unplaced.len() {
            let mut bundle: Vec<Group> = unplaced[first].take().into_iter().collect();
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
            bundles.extend((!bundle.is_empty()).then_some(bundle));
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
        bundle: &[Group],
        goal: Goal<'_>,
    ) -> Result<Result<Group, Breach>, OutOfWork> {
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
        let fight = Fight::new(fighters, goal, self.has_diagonals);
        let (mut ends, mut left) = (BTreeSet::new(), allowed);
        let played = starts
            .iter()
            .try_for_each(|start| fight.play(start, &mut ends, &mut left));
        self.work_left -= allowed - left;
        played?;
        Ok(match ends.is_empty() {
            true => Err(fight.breach(&starts)),
            false => Ok(Group {
                squares: fight.survivors(),
                states: ends.into_iter().collect(),
            }),
        })
    }
}

fn entities(grid: &Frame) -> impl Iterator<Item = (Side, Cell)> {
    SIDES.into_iter().flat_map(|side| {
        grid.cells_of(side.glyph())
            .map(move |square| (side, square))
    })
}

/// Whoever has the same hit points in every state depends on no one.
fn split(Group { squares, states }: Group) -> Vec<Group> {
    let (known, open): (Vec<usize>, Vec<usize>) = (0..squares.len())
        .partition(|&place| states.iter().all(|state| state[place] == states[0][place]));
    let group_of = |places: &[usize], states: &[Vec<i8>]| Group {
        squares: places.iter().map(|&place| squares[place]).collect(),
        states: states
            .iter()
            .map(|state| places.iter().map(|&place| state[place]).collect())
            .collect(),
    };
    let rest = (!open.is_empty()).then(|| group_of(&open, &states));
    known
        .into_iter()
        .map(|place| group_of(&[place], &states[..1]))
        .chain(rest)
        .collect()
}
