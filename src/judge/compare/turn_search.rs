//! Searching all the ways in which one turn of one fight can go, under any order of acting and any
//! choice of targets.
//!
//! Holding does not change the grid, so it is not a step of the search. Instead each fighter gets a
//! flag once there has been a moment at which it could have held.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

use foldhash::HashSet;

use super::violation::{Violation, are_adjacent, holds};
use crate::judge::transcript::Frame;
use crate::sim::{Cell, Side};

pub struct OutOfWork;

/// The state that the turn must end in: a printed grid, or one side having no one left.
#[derive(Clone, Copy)]
pub enum TurnGoal<'a> {
    Grid(&'a Frame),
    NoneLeftOf(Side),
}

impl TurnGoal<'_> {
    fn allows(self, square: Cell, side: Side) -> bool {
        match self {
            Self::Grid(grid) => holds(grid, square, side),
            Self::NoneLeftOf(loser) => side != loser,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Fighter {
    pub side: Side,
    pub start: Cell,
    pub ahead: Option<Cell>,
}

impl Fighter {
    fn squares(&self) -> impl Iterator<Item = Cell> {
        [self.start].into_iter().chain(self.ahead)
    }

    /// Its square before a march, and after.
    fn places(&self) -> [Cell; 2] {
        [self.start, self.ahead.unwrap_or(self.start)]
    }

    /// Whether either fighter could hold, block or hit the other in this turn.
    pub fn can_touch(&self, other: &Self) -> bool {
        if self.side == other.side {
            self.ahead == Some(other.start) || other.ahead == Some(self.start)
        } else {
            self.squares().any(|own| {
                other
                    .squares()
                    .any(|square| own == square || are_adjacent(own, square, true))
            })
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct FighterStatus {
    /// It is 0 for an unconscious fighter.
    hit_points: i8,
    flags: u8,
}

/// Both fields are hashed as one number, because hashing takes much of the search's time.
impl Hash for FighterStatus {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u16(u16::from_le_bytes([self.hit_points as u8, self.flags]));
    }
}

const MARCHED: u8 = 1;
const ATTACKED: u8 = 2;
/// At some moment in this turn the fighter had a reason not to march.
const MAY_HOLD: u8 = 4;
/// After `MAY_HOLD`, there was a moment when the fighter had no one to attack, so it may end its
/// turn without attacking.
const MAY_REST: u8 = 8;
/// The fighter fell, and someone else has marched onto its square.
const GONE: u8 = 16;

impl FighterStatus {
    fn has(self, flags: u8) -> bool {
        self.flags & flags != 0
    }

    /// Where the fighter stands now, as an index into [`Fighter::places`]: 0 before its march, and
    /// 1 after.
    fn place(self) -> usize {
        self.has(MARCHED).into()
    }

    fn is_conscious(self) -> bool {
        self.hit_points > 0
    }

    fn can_march(self, attacks_first: bool) -> bool {
        self.is_conscious() && !self.has(MARCHED) && (attacks_first || !self.has(ATTACKED))
    }
}

type FightState = Vec<FighterStatus>;

/// `placed` lists pairs of a fighter and an index into its `places`. Returns the fighters that are
/// standing in the listed place now.
fn fighters_present(state: &FightState, placed: &[(usize, usize)]) -> impl Iterator<Item = usize> {
    let is_there =
        |&&(id, place): &&(usize, usize)| !state[id].has(GONE) && state[id].place() == place;
    placed.iter().filter(is_there).map(|&(id, _)| id)
}

pub struct Fight<'a> {
    fighters: Vec<Fighter>,
    /// For each fighter, the enemies that could affect it in this turn. `friends` is the same for
    /// its own side.
    enemies: Vec<Vec<usize>>,
    friends: Vec<Vec<usize>>,
    /// For each fighter, who could be standing on the square ahead of it, as pairs of a fighter and
    /// an index into its `places`.
    blockers: Vec<Vec<(usize, usize)>>,
    /// For each fighter and each of its two places, the enemies that could be adjacent, as pairs
    /// like those in `blockers`.
    neighbours: Vec<[Vec<(usize, usize)>; 2]>,
    /// For each fighter and each of its two places, whether the goal allows it to end the turn
    /// there.
    may_end: Vec<[bool; 2]>,
    goal: TurnGoal<'a>,
    attacks_first: bool,
}

impl<'a> Fight<'a> {
    pub fn new(
        fighters: Vec<Fighter>,
        goal: TurnGoal<'a>,
        has_diagonals: bool,
        attacks_first: bool,
    ) -> Self {
        let related = |relation: fn(&Fighter, &Fighter) -> bool| {
            let of = |(id, one): (usize, &Fighter)| {
                (0..fighters.len())
                    .filter(|&other| other != id && relation(one, &fighters[other]))
                    .collect()
            };
            fighters.iter().enumerate().map(of).collect()
        };
        let fighter_places_where = |suits: &dyn Fn(&Fighter, Cell) -> bool| {
            let mut found = Vec::new();
            for (id, other) in fighters.iter().enumerate() {
                let places = (0..2).filter(|&place| suits(other, other.places()[place]));
                found.extend(places.map(|place| (id, place)));
            }
            found
        };
        let blockers_of =
            |one: &Fighter| fighter_places_where(&|_, square| one.ahead == Some(square));
        let neighbours_of = |one: &Fighter| {
            one.places().map(|own| {
                fighter_places_where(&|other, square| {
                    other.side != one.side && are_adjacent(own, square, has_diagonals)
                })
            })
        };
        let ends_of = |one: &Fighter| one.places().map(|square| goal.allows(square, one.side));
        Self {
            enemies: related(|one, other| one.side != other.side && one.can_touch(other)),
            friends: related(|one, other| one.side == other.side && one.can_touch(other)),
            blockers: fighters.iter().map(blockers_of).collect(),
            neighbours: fighters.iter().map(neighbours_of).collect(),
            may_end: fighters.iter().map(ends_of).collect(),
            fighters,
            goal,
            attacks_first,
        }
    }

    /// The squares of this fight that are occupied in the goal's grid. The results of `play` list
    /// hit points in this order.
    pub fn survivors(&self) -> Vec<Cell> {
        let TurnGoal::Grid(grid) = self.goal else {
            return Vec::new();
        };
        let squares: BTreeSet<(usize, usize)> = self
            .fighters
            .iter()
            .flat_map(Fighter::squares)
            .map(|square| (square.row, square.column))
            .collect();
        squares
            .into_iter()
            .map(|(row, column)| Cell::new(column, row))
            .filter(|&square| grid.glyph_at(square).is_some())
            .collect()
    }

    /// Tries every way to play the turn from each combination of hit points in `starts`. Returns
    /// the survivors' hit points for the ways that reach the goal.
    pub fn play(
        &self,
        starts: &[Vec<i8>],
        work_left: &mut usize,
    ) -> Result<BTreeSet<Vec<i8>>, OutOfWork> {
        let survivors = self.survivors();
        let (mut ends, mut seen) = (BTreeSet::new(), HashSet::default());
        for start in starts {
            let fresh = |&hit_points: &i8| FighterStatus {
                hit_points,
                flags: 0,
            };
            let mut first: FightState = start.iter().map(fresh).collect();
            let is_settled = self.settled(&first);
            self.apply_forced_steps(&mut first);
            let mut pending = vec![first];
            while let Some(state) = pending.pop() {
                ends.extend(self.end_of(&state, &survivors));
                if matches!(self.goal, TurnGoal::NoneLeftOf(_)) && !ends.is_empty() {
                    return Ok(ends);
                }
                for mut next in self.steps(&state, &is_settled) {
                    *work_left = work_left
                        .checked_sub(1 + state.len() / 4)
                        .ok_or(OutOfWork)?;
                    self.apply_forced_steps(&mut next);
                    if !seen.contains(&next) {
                        seen.insert(next.clone());
                        pending.push(next);
                    }
                }
            }
        }
        Ok(ends)
    }

    fn square(&self, state: &FightState, id: usize) -> Cell {
        self.fighters[id].places()[state[id].place()]
    }

    /// This includes enemies who have fallen, since a program need not remove them until the turn
    /// ends.
    fn adjacent_enemies(&self, state: &FightState, id: usize) -> impl Iterator<Item = usize> {
        fighters_present(state, &self.neighbours[id][state[id].place()])
    }

    fn is_engaged(&self, state: &FightState, id: usize) -> bool {
        self.adjacent_enemies(state, id)
            .any(|enemy| state[enemy].is_conscious())
    }

    fn in_the_way(&self, state: &FightState, id: usize) -> Option<usize> {
        fighters_present(state, &self.blockers[id]).next()
    }

    /// Sets the flags of fighters who could hold or rest now. It also makes the marches that no
    /// enemy can affect, since their order does not matter.
    fn apply_forced_steps(&self, state: &mut FightState) {
        loop {
            for id in 0..state.len() {
                if !state[id].can_march(self.attacks_first) || state[id].has(MAY_REST) {
                    continue;
                }
                let is_held = state[id].has(MAY_HOLD)
                    || self.fighters[id].ahead.is_none()
                    || self.in_the_way(state, id).is_some()
                    || self.adjacent_enemies(state, id).next().is_some();
                if is_held {
                    state[id].flags |= MAY_HOLD;
                }
                if state[id].has(MAY_HOLD) && !self.is_engaged(state, id) {
                    state[id].flags |= MAY_REST;
                }
            }
            let is_free =
                |id: &usize| self.enemies[*id].is_empty() && self.in_the_way(state, *id).is_none();
            match (0..state.len())
                .filter(is_free)
                .find_map(|id| self.march(state, id))
            {
                Some(next) => *state = next,
                None => return,
            }
        }
    }

    fn march(&self, state: &FightState, id: usize) -> Option<FightState> {
        self.fighters[id].ahead?;
        let could_fall_there = !self.enemies[id].is_empty();
        if !state[id].can_march(self.attacks_first)
            || !(self.may_end[id][1] || could_fall_there)
            || self.is_engaged(state, id)
        {
            return None;
        }
        let occupant = self.in_the_way(state, id);
        if occupant.is_some_and(|occupant| state[occupant].is_conscious()) {
            return None;
        }
        let mut next = state.clone();
        next[id].flags = next[id].flags & ATTACKED | MARCHED;
        if let Some(occupant) = occupant {
            next[occupant].flags = GONE;
        }
        Some(next)
    }

    fn attack(&self, state: &FightState, id: usize, target: usize) -> Option<FightState> {
        let hit_points = (state[target].hit_points - self.fighters[id].side.damage() as i8).max(0);
        if hit_points == 0 && state[target].is_conscious() && self.must_stand(state, target) {
            return None;
        }
        let mut next = state.clone();
        next[id].flags = next[id].flags & MARCHED | ATTACKED;
        next[target].hit_points = hit_points;
        if hit_points == 0 {
            next[target].flags &= MARCHED;
        }
        Some(next)
    }

    /// Whether this fighter has to survive: the goal has one of its side on its square, and no
    /// friend could still march there to replace it.
    fn must_stand(&self, state: &FightState, id: usize) -> bool {
        let square = self.square(state, id);
        let could_follow = |&friend: &usize| {
            self.fighters[friend].ahead == Some(square)
                && state[friend].can_march(self.attacks_first)
        };
        matches!(self.goal, TurnGoal::Grid(_))
            && self.may_end[id][state[id].place()]
            && !self.friends[id].iter().any(could_follow)
    }

    fn most_damage_to(&self, id: usize) -> i32 {
        self.enemies[id].len() as i32 * self.fighters[id].side.enemy().damage()
    }

    /// For each fighter, whether it and all its enemies are sure to stay where they are and to
    /// survive. The order of their attacks then does not matter, so only one order is tried.
    fn settled(&self, first: &FightState) -> Vec<bool> {
        let all = 0..first.len();
        let survives: Vec<bool> = all
            .clone()
            .map(|id| {
                self.must_stand(first, id)
                    || i32::from(first[id].hit_points) > self.most_damage_to(id)
            })
            .collect();
        let stays = |id: usize| {
            survives[id]
                && self
                    .adjacent_enemies(first, id)
                    .any(|enemy| survives[enemy])
        };
        all.map(|id| stays(id) && self.enemies[id].iter().all(|&enemy| stays(enemy)))
            .collect()
    }

    fn steps(&self, state: &FightState, is_settled: &[bool]) -> Vec<FightState> {
        let can_attack = |id: usize| {
            state[id].is_conscious()
                && !state[id].has(ATTACKED)
                && state[id].has(MARCHED | MAY_HOLD)
        };
        let attacks = |id: usize| {
            self.adjacent_enemies(state, id)
                .filter_map(move |target| self.attack(state, id, target))
        };
        if let Some(id) = (0..state.len()).find(|&id| is_settled[id] && can_attack(id)) {
            return attacks(id).collect();
        }
        let marches = (0..state.len()).filter_map(|id| self.march(state, id));
        marches
            .chain(
                (0..state.len())
                    .filter(|&id| can_attack(id))
                    .flat_map(attacks),
            )
            .collect()
    }

    /// If everyone has acted and the state matches the goal, returns the survivors' hit points.
    fn end_of(&self, state: &FightState, survivors: &[Cell]) -> Option<Vec<i8>> {
        let standing = || (0..state.len()).filter(|&id| state[id].is_conscious());
        let is_done = |id: usize| {
            state[id].has(MARCHED | ATTACKED | MAY_REST) && self.may_end[id][state[id].place()]
        };
        if !standing().all(is_done) {
            return None;
        }
        survivors
            .iter()
            .map(|&square| {
                standing()
                    .find(|&id| self.square(state, id) == square)
                    .map(|id| state[id].hit_points)
            })
            .collect()
    }

    /// Explains why the goal is impossible. Call it only after `play` has found no way to reach the
    /// goal from `starts`.
    pub fn violation(&self, starts: &[Vec<i8>]) -> Violation {
        let is_gone = |id: &usize| self.may_end[*id] == [false; 2];
        for id in (0..self.fighters.len()).filter(is_gone) {
            let Fighter {
                side,
                start: square,
                ..
            } = self.fighters[id];
            let hit_points = starts
                .iter()
                .map(|start| i32::from(start[id]))
                .min()
                .unwrap_or(0);
            match self.most_damage_to(id) {
                0 => return Violation::Vanishing(side, square),
                damage if damage < hit_points => {
                    return Violation::FallTooSoon(side, square);
                }
                _ => {}
            }
        }
        let square = (0..self.fighters.len())
            .max_by_key(|&id| self.enemies[id].len())
            .map(|id| self.fighters[id].start)
            .unwrap_or_default();
        // Try again with so many hit points that no one can fall. If the goal can be reached then,
        // the marches are legal and the fault is that no one fell.
        let marches_are_sound = self
            .play(&[vec![i8::MAX; self.fighters.len()]], &mut 50_000)
            .is_ok_and(|ends| !ends.is_empty());
        if marches_are_sound && matches!(self.goal, TurnGoal::Grid(_)) {
            Violation::NoFall(square)
        } else {
            Violation::Fight(square)
        }
    }
}
