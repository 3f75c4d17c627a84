//! Orcs vs. elves, under any mistakes and habits.

use super::Mistake::{self, *};
use super::battle_grid::{
    Around, BACKWARDS, COLUMNS, FROM_ABOVE, FROM_THE_CORNER, Field, READING, Soldier,
};
use super::legal_variants::{Fallen, Order, Passes, Target};
use super::{Faults, Habits, Printer};
use crate::judge::transcript::{Ending, Frame, Mark};
use crate::sim::{Cell, Map, Outcome, Side, World};

/// A battle that goes on this long without an attack will go on for ever.
const FOR_EVER: usize = 300;

#[derive(PartialEq)]
enum March {
    Made,
    HeldByEnemy,
    Held,
}

pub struct BattleModel {
    faults: Faults,
    habits: Habits,
    height: usize,
    field: Field,
    quiet_turns: usize,
    has_attack: bool,
    has_march: bool,
    printed: usize,
    outcome: Option<Outcome>,
}

impl BattleModel {
    pub fn new(map: &Map, faults: Faults, habits: Habits) -> Self {
        let field = Field::new(map, |side| first_hit_points(side, faults));
        Self {
            faults,
            habits,
            height: map.height(),
            field,
            quiet_turns: 0,
            has_attack: false,
            has_march: false,
            printed: 0,
            outcome: None,
        }
    }

    /// Of those who are left, in the order in which they stood at the start.
    #[cfg(test)]
    pub fn hit_points(&self) -> Vec<i32> {
        self.present().map(|soldier| soldier.hit_points).collect()
    }

    fn present(&self) -> impl Iterator<Item = &Soldier> {
        self.field
            .soldiers
            .iter()
            .filter(|soldier| soldier.is_present)
    }

    fn is_conscious(&self, soldier: &Soldier) -> bool {
        soldier.hit_points > 0 || (soldier.hit_points == 0 && self.faults.has(SurvivesZero))
    }

    fn play_turn(&mut self) {
        self.has_attack = false;
        self.has_march = false;
        let old_field = self.faults.has(MarchesAtOnce).then(|| self.field.clone());
        for id in self.in_order() {
            self.first_pass(id, old_field.as_ref());
        }
        if self.habits.passes == Passes::MoveThenAttack {
            self.in_order().into_iter().for_each(|id| self.attack(id));
        }
        for id in 0..self.field.soldiers.len() {
            if self.field.soldiers[id].is_present && !self.is_conscious(&self.field.soldiers[id]) {
                self.field.remove(id);
            }
        }
        let counts_all = self.faults.has(CountsEveryTurn);
        let restarts = (self.has_attack && !self.faults.has(NeverResets) && !counts_all)
            || (self.has_march && self.faults.has(CountsMarches));
        self.quiet_turns = if restarts {
            0
        } else {
            self.quiet_turns + usize::from(!self.has_attack || counts_all)
        };
    }

    fn first_pass(&mut self, id: usize, old_field: Option<&Field>) {
        while self.field.soldiers[id].is_present {
            let march = self.march(id, old_field);
            if self.habits.passes == Passes::BothInOneGo
                || (self.habits.passes == Passes::MoveOrAttack && march != March::Made)
            {
                self.attack(id);
            }
            let is_met_again =
                self.faults.has(MovesAgain) && self.field.soldiers[id].side == Side::Orcs;
            if march != March::Made || !is_met_again {
                break;
            }
        }
    }

    fn in_order(&self) -> Vec<usize> {
        let soldiers = &self.field.soldiers;
        let mut ids: Vec<usize> = (0..soldiers.len())
            .filter(|&id| soldiers[id].is_present)
            .collect();
        ids.sort_by_cached_key(|&id| {
            let Soldier { side, square, .. } = soldiers[id];
            let (place, is_elf) = (self.field.offset(square) as isize, side == Side::Elves);
            let from_the_front = if is_elf { place } else { -place };
            match self.habits.order {
                Order::Reading => (false, place),
                Order::Backwards => (false, -place),
                Order::Listed => (false, id as isize),
                Order::Columns => (false, (square.column * self.height + square.row) as isize),
                Order::OrcsFirst => (is_elf, place),
                Order::ElvesFirst => (!is_elf, place),
                Order::FrontOrcsFirst => (is_elf, from_the_front),
                Order::FrontElvesFirst => (!is_elf, from_the_front),
            }
        });
        ids
    }

    fn neighbours<'a>(
        &self,
        field: &'a Field,
        square: Cell,
        around: &'static Around,
    ) -> impl Iterator<Item = usize> + use<'a> {
        let has_diagonals = self.habits.has_diagonals;
        let adjacent = around
            .iter()
            .filter(move |(across, down)| has_diagonals || across * down == 0);
        adjacent.filter_map(move |&way| field.at(square, way))
    }

    fn march(&mut self, id: usize, old_field: Option<&Field>) -> March {
        let (soldier, seen) = (self.field.soldiers[id], old_field.unwrap_or(&self.field));
        let fallen_hold = matches!(self.habits.fallen, Fallen::Hold | Fallen::HoldAndAreHit);
        let holds = |other: &Soldier| {
            (other.side != soldier.side || self.faults.has(HeldByFriends))
                && (fallen_hold || self.is_conscious(other))
        };
        let may_be_held =
            seen.is_near(soldier.square, soldier.side.enemy()) || self.faults.has(HeldByFriends);
        let has_an_enemy = may_be_held
            && self
                .neighbours(seen, soldier.square, &READING)
                .any(|other| holds(&seen.soldiers[other]));
        if has_an_enemy && !self.faults.has(MarchesPastEnemies) {
            return March::HeldByEnemy;
        }
        let is_taken = |square: &Cell| seen.at(*square, (0, 0)).is_some();
        let mut ahead = self.ahead(soldier.side, soldier.square);
        while let Some(taken) = ahead.filter(|ahead| self.faults.has(LeapsOver) && is_taken(ahead))
        {
            ahead = self.ahead(soldier.side, taken);
        }
        if ahead.is_none() && self.faults.has(LeavesTheGrid) {
            self.field.remove(id);
            return March::Made;
        }
        let can_march =
            self.is_conscious(&soldier) && !(soldier.has_marched && self.faults.has(MarchesOnce));
        let Some(ahead) =
            ahead.filter(|ahead| can_march && (!is_taken(ahead) || self.faults.has(Overwrites)))
        else {
            return March::Held;
        };
        self.field.remove(id);
        self.field.put(id, ahead);
        self.has_march = true;
        self.field.soldiers[id].has_marched = true;
        if self.is_made_by(HealsOnMarch, soldier.side) {
            self.field.soldiers[id].hit_points = soldier.side.hit_points();
        }
        March::Made
    }

    fn is_made_by(&self, mistake: Mistake, side: Side) -> bool {
        matches!(
            (self.faults.variant(mistake), side),
            (1, _) | (2, Side::Orcs) | (3, Side::Elves)
        )
    }

    fn ahead(&self, side: Side, square: Cell) -> Option<Cell> {
        let side = if self.is_made_by(MarchesWrongWay, side) {
            side.enemy()
        } else {
            side
        };
        let (width, height) = (self.field.width, self.height);
        let past_the_edge = |place: usize, size: usize| match (side, self.faults.has(WrapsAround)) {
            (Side::Orcs, true) => (place + 1) % size,
            (Side::Elves, true) => (place + size - 1) % size,
            (Side::Orcs, false) => (place + 1).min(size - 1),
            (Side::Elves, false) => place.saturating_sub(1),
        };
        let goes_on = self.faults.has(WrapsAround) || self.faults.has(SlidesAlongEdge);
        side.ahead(square, width, height).or_else(|| {
            goes_on.then(|| {
                Cell::new(
                    past_the_edge(square.column, width),
                    past_the_edge(square.row, height),
                )
            })
        })
    }

    fn attack(&mut self, id: usize) {
        let soldier = self.field.soldiers[id];
        let can_strike = self.is_conscious(&soldier) || self.faults.has(StrikesBack);
        let may_have_a_target = self.field.is_near(soldier.square, soldier.side.enemy())
            || self.faults.has(FriendlyFire);
        if !(soldier.is_present && can_strike && may_have_a_target) {
            return;
        }
        let around = match (self.habits.target, soldier.side) {
            (Target::Last, _) | (Target::Ahead, Side::Orcs) => &BACKWARDS,
            (Target::First | Target::Weakest | Target::Ahead, _) => &READING,
            (Target::ClockwiseFromAbove, _) => &FROM_ABOVE,
            (Target::ClockwiseFromTheCorner, _) => &FROM_THE_CORNER,
            (Target::FirstByColumns, _) => &COLUMNS,
        };
        let is_fair_game = |other: &Soldier| {
            (other.side != soldier.side || self.faults.has(FriendlyFire))
                && (self.is_conscious(other) || self.habits.fallen == Fallen::HoldAndAreHit)
        };
        let soldiers = &self.field.soldiers;
        let mut targets = [None; 8];
        let enemies = self
            .neighbours(&self.field, soldier.square, around)
            .filter(|&other| is_fair_game(&soldiers[other]));
        if self.faults.has(AttacksAll) {
            targets
                .iter_mut()
                .zip(enemies)
                .for_each(|(target, enemy)| *target = Some(enemy));
        } else {
            let goes_for_the_weakest = self.habits.target == Target::Weakest;
            targets[0] = enemies
                .min_by_key(|&other| goes_for_the_weakest.then_some(soldiers[other].hit_points));
        }
        for target in targets.into_iter().flatten() {
            self.has_attack = true;
            self.field.soldiers[target].hit_points -=
                figures_of(soldier.side, self.faults, 1).damage();
            let struck = self.field.soldiers[target];
            match self.is_conscious(&struck) {
                false if self.faults.has(TakesTheSquare) => {
                    self.field.remove(id);
                    self.field.put(id, struck.square);
                }
                false if self.habits.fallen == Fallen::LeaveAtOnce => self.field.remove(target),
                _ => {}
            }
        }
    }

    fn judge(&self) -> Option<Outcome> {
        let wrong_limit = self
            .faults
            .variant(CeasefireEarly)
            .max(self.faults.variant(CeasefireLate));
        let limit = if wrong_limit > 0 {
            wrong_limit.into()
        } else {
            World::CEASEFIRE_TURNS
        };
        let remain = |side: Side| self.present().any(|soldier| soldier.side == side);
        match (remain(Side::Orcs), remain(Side::Elves)) {
            (false, false) => Some(Outcome::Draw),
            (true, false) => Some(Outcome::OrcsWin),
            (false, true) => Some(Outcome::ElvesWin),
            (true, true) => (self.quiet_turns >= limit && !self.faults.has(NoCeasefire))
                .then_some(Outcome::Ceasefire),
        }
    }
}

/// Only the number of blows that fell an entity can be seen, whichever of the two figures is wrong.
fn first_hit_points(side: Side, faults: Faults) -> i32 {
    let blows = faults.variant(match side {
        Side::Orcs => WrongOrcStrength,
        Side::Elves => WrongElfStrength,
    });
    match blows {
        0 => figures_of(side, faults, 2).hit_points(),
        _ => i32::from(blows) * side.enemy().damage(),
    }
}

/// Whose figure a side is given. `way` is 1 for the damage and 2 for the hit points.
fn figures_of(side: Side, faults: Faults, way: u8) -> Side {
    if faults.is_made_by(SwapsStrengths, way) {
        side.enemy()
    } else {
        side
    }
}

impl Printer for BattleModel {
    fn print(&mut self, frame: &mut Frame) -> bool {
        if self.outcome.is_some() || self.quiet_turns >= FOR_EVER {
            return false;
        }
        if self.printed > 0 {
            self.play_turn();
        }
        if self.printed > 0 || !self.habits.plays_first {
            self.outcome = self.judge();
        }
        self.printed += 1;
        frame.redraw(
            (self.field.width, self.height),
            self.present()
                .map(|soldier| Mark::new(soldier.square, soldier.side.glyph())),
        );
        true
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending::Outcome(match self.outcome? {
            outcome if !self.faults.has(WrongEnding) => outcome,
            Outcome::OrcsWin => Outcome::ElvesWin,
            Outcome::ElvesWin | Outcome::Draw => Outcome::OrcsWin,
            _ => Outcome::Draw,
        }))
    }
}
