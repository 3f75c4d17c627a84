//! The adjustable model of the battle. It plays with any set of mistakes and any legal variant.

use super::Mistake::{self, *};
use super::battle_grid::{
    BACKWARDS, BattleGrid, COLUMNS, FROM_ABOVE, FROM_THE_CORNER, ModelEntity, NeighbourOrder,
    READING,
};
use super::legal_variants::{Fallen, Order, Passes, TargetChoice};
use super::{LegalVariant, MistakeSet, Model, ModelMove, ModelPiece, Way};
use crate::judge::transcript::{Frame, Mark, PrintedEnding};
use crate::sim::{Cell, Map, Outcome, Side, World};

/// After this many turns without an attack nothing more can change, so a model with no ceasefire
/// stops printing.
const MAX_QUIET_TURNS: usize = 300;

#[derive(PartialEq)]
enum March {
    Made,
    HeldByEnemy,
    Held,
}

#[derive(Clone)]
pub struct BattleModel {
    /// Collects the moves of the current turn for the viewer. It is `None` when no one has asked
    /// for them.
    moves: Option<Vec<ModelMove>>,
    mistakes: MistakeSet,
    legal_variant: LegalVariant,
    height: usize,
    field: BattleGrid,
    quiet_turns: usize,
    has_attack: bool,
    has_march: bool,
    printed: usize,
    outcome: Option<Outcome>,
}

impl BattleModel {
    pub fn new(map: &Map, mistakes: MistakeSet, legal_variant: LegalVariant) -> Self {
        let field = BattleGrid::new(map, |side| first_hit_points(side, mistakes));
        Self {
            moves: None,
            mistakes,
            legal_variant,
            height: map.height(),
            field,
            quiet_turns: 0,
            has_attack: false,
            has_march: false,
            printed: 0,
            outcome: None,
        }
    }

    /// The hit points of the entities that are left, in order of id.
    #[cfg(test)]
    pub fn hit_points(&self) -> Vec<i32> {
        self.present().map(|entity| entity.hit_points).collect()
    }

    pub(super) fn with_its_start_judged(self) -> Self {
        Self {
            outcome: self.judge(),
            ..self
        }
    }

    pub(super) fn play_recorded_turn(&mut self) -> Vec<ModelMove> {
        self.moves = Some(Vec::new());
        self.play_turn();
        self.outcome = self.judge();
        self.moves.take().unwrap_or_default()
    }

    pub(super) fn pieces(&self) -> Vec<ModelPiece> {
        let present = self
            .field
            .entities
            .iter()
            .enumerate()
            .filter(|(_, entity)| entity.is_present);
        present
            .map(|(id, entity)| ModelPiece {
                id,
                glyph: entity.side.glyph(),
                point: entity.square.into(),
                cell: Some(entity.square),
                hit_points: Some(entity.hit_points),
            })
            .collect()
    }

    fn record(&mut self, id: usize, from: Cell, attack: Option<(usize, i32)>) {
        if let Some(moves) = &mut self.moves {
            moves.push(ModelMove {
                id,
                from: from.into(),
                to: self.field.entities[id].square.into(),
                attack,
            });
        }
    }

    fn present(&self) -> impl Iterator<Item = &ModelEntity> {
        self.field
            .entities
            .iter()
            .filter(|entity| entity.is_present)
    }

    fn is_conscious(&self, entity: &ModelEntity) -> bool {
        entity.hit_points > 0 || (entity.hit_points == 0 && self.mistakes.has(SurvivesZero))
    }

    fn play_turn(&mut self) {
        self.has_attack = false;
        self.has_march = false;
        let old_field = self.mistakes.has(MarchesAtOnce).then(|| self.field.clone());
        for id in self.in_order() {
            self.first_pass(id, old_field.as_ref());
        }
        if self.legal_variant.passes == Passes::MoveThenAttack {
            self.in_order().into_iter().for_each(|id| self.attack(id));
        }
        for id in 0..self.field.entities.len() {
            if self.field.entities[id].is_present && !self.is_conscious(&self.field.entities[id]) {
                self.field.remove(id);
            }
        }
        let counts_all = self.mistakes.has(CountsEveryTurn);
        let restarts = (self.has_attack && !self.mistakes.has(NeverResets) && !counts_all)
            || (self.has_march && self.mistakes.has(CountsMarches));
        self.quiet_turns = if restarts {
            0
        } else {
            self.quiet_turns + usize::from(!self.has_attack || counts_all)
        };
    }

    fn first_pass(&mut self, id: usize, old_field: Option<&BattleGrid>) {
        while self.field.entities[id].is_present {
            let before = self.field.entities[id].square;
            let march = self.march(id, old_field);
            self.record(id, before, None);
            if self.legal_variant.passes == Passes::BothInOneGo
                || (self.legal_variant.passes == Passes::MoveOrAttack && march != March::Made)
            {
                self.attack(id);
            }
            let is_met_again =
                self.mistakes.has(MovesAgain) && self.field.entities[id].side == Side::Orcs;
            if march != March::Made || !is_met_again {
                break;
            }
        }
    }

    fn in_order(&self) -> Vec<usize> {
        let entities = &self.field.entities;
        let mut ids: Vec<usize> = (0..entities.len())
            .filter(|&id| entities[id].is_present)
            .collect();
        ids.sort_by_cached_key(|&id| {
            let ModelEntity { side, square, .. } = entities[id];
            let (index, is_elf) = (self.field.offset(square) as isize, side == Side::Elves);
            let from_the_front = if is_elf { index } else { -index };
            match self.legal_variant.order {
                Order::Reading => (false, index),
                Order::Backwards => (false, -index),
                Order::Listed => (false, id as isize),
                Order::Columns => (false, (square.column * self.height + square.row) as isize),
                Order::OrcsFirst => (is_elf, index),
                Order::ElvesFirst => (!is_elf, index),
                Order::FrontOrcsFirst => (is_elf, from_the_front),
                Order::FrontElvesFirst => (!is_elf, from_the_front),
            }
        });
        ids
    }

    fn neighbours<'a>(
        &self,
        field: &'a BattleGrid,
        square: Cell,
        around: &'static NeighbourOrder,
    ) -> impl Iterator<Item = usize> + use<'a> {
        let has_diagonals = self.legal_variant.has_diagonals;
        let adjacent = around
            .iter()
            .filter(move |(across, down)| has_diagonals || across * down == 0);
        adjacent.filter_map(move |&way| field.at(square, way))
    }

    fn march(&mut self, id: usize, old_field: Option<&BattleGrid>) -> March {
        let (entity, seen) = (self.field.entities[id], old_field.unwrap_or(&self.field));
        let fallen_hold = matches!(
            self.legal_variant.fallen,
            Fallen::Hold | Fallen::HoldAndAreHit
        );
        let holds = |other: &ModelEntity| {
            (other.side != entity.side || self.mistakes.has(HeldByFriends))
                && (fallen_hold || self.is_conscious(other))
        };
        let may_be_held =
            seen.is_near(entity.square, entity.side.enemy()) || self.mistakes.has(HeldByFriends);
        let has_an_enemy = may_be_held
            && self
                .neighbours(seen, entity.square, &READING)
                .any(|other| holds(&seen.entities[other]));
        if has_an_enemy && !self.mistakes.has(MarchesPastEnemies) {
            return March::HeldByEnemy;
        }
        let is_taken = |square: &Cell| seen.at(*square, (0, 0)).is_some();
        let mut ahead = self.ahead(entity.side, entity.square);
        while let Some(taken) =
            ahead.filter(|ahead| self.mistakes.has(LeapsOver) && is_taken(ahead))
        {
            ahead = self.ahead(entity.side, taken);
        }
        if ahead.is_none() && self.mistakes.has(LeavesTheGrid) {
            self.field.remove(id);
            return March::Made;
        }
        let can_march =
            self.is_conscious(&entity) && !(entity.has_marched && self.mistakes.has(MarchesOnce));
        let Some(ahead) =
            ahead.filter(|ahead| can_march && (!is_taken(ahead) || self.mistakes.has(Overwrites)))
        else {
            return March::Held;
        };
        self.field.remove(id);
        self.field.put(id, ahead);
        self.has_march = true;
        self.field.entities[id].has_marched = true;
        if self.is_made_by(HealsOnMarch, entity.side) {
            self.field.entities[id].hit_points = entity.side.hit_points();
        }
        March::Made
    }

    fn is_made_by(&self, mistake: Mistake, side: Side) -> bool {
        matches!(
            (self.mistakes.way(mistake), side),
            (Some(Way::BothSides), _)
                | (Some(Way::Orcs), Side::Orcs)
                | (Some(Way::Elves), Side::Elves)
        )
    }

    fn ahead(&self, side: Side, square: Cell) -> Option<Cell> {
        let side = if self.is_made_by(MarchesWrongWay, side) {
            side.enemy()
        } else {
            side
        };
        let (width, height) = (self.field.width, self.height);
        let past_the_edge = |index: usize, size: usize| match (side, self.mistakes.has(WrapsAround))
        {
            (Side::Orcs, true) => (index + 1) % size,
            (Side::Elves, true) => (index + size - 1) % size,
            (Side::Orcs, false) => (index + 1).min(size - 1),
            (Side::Elves, false) => index.saturating_sub(1),
        };
        let goes_on = self.mistakes.has(WrapsAround) || self.mistakes.has(SlidesAlongEdge);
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
        let entity = self.field.entities[id];
        let can_strike = self.is_conscious(&entity) || self.mistakes.has(StrikesBack);
        let may_have_a_target = self.field.is_near(entity.square, entity.side.enemy())
            || self.mistakes.has(FriendlyFire);
        if !(entity.is_present && can_strike && may_have_a_target) {
            return;
        }
        let around = match (self.legal_variant.target, entity.side) {
            (TargetChoice::Last, _) | (TargetChoice::Ahead, Side::Orcs) => &BACKWARDS,
            (TargetChoice::First | TargetChoice::Weakest | TargetChoice::Ahead, _) => &READING,
            (TargetChoice::ClockwiseFromAbove, _) => &FROM_ABOVE,
            (TargetChoice::ClockwiseFromTheCorner, _) => &FROM_THE_CORNER,
            (TargetChoice::FirstByColumns, _) => &COLUMNS,
        };
        let may_be_attacked = |other: &ModelEntity| {
            (other.side != entity.side || self.mistakes.has(FriendlyFire))
                && (self.is_conscious(other) || self.legal_variant.fallen == Fallen::HoldAndAreHit)
        };
        let entities = &self.field.entities;
        let mut targets = [None; 8];
        let enemies = self
            .neighbours(&self.field, entity.square, around)
            .filter(|&other| may_be_attacked(&entities[other]));
        if self.mistakes.has(AttacksAll) {
            targets
                .iter_mut()
                .zip(enemies)
                .for_each(|(target, enemy)| *target = Some(enemy));
        } else {
            let goes_for_the_weakest = self.legal_variant.target == TargetChoice::Weakest;
            targets[0] = enemies
                .min_by_key(|&other| goes_for_the_weakest.then_some(entities[other].hit_points));
        }
        for target in targets.into_iter().flatten() {
            self.has_attack = true;
            self.field.entities[target].hit_points -=
                figures_of(entity.side, self.mistakes, Way::InDamage).damage();
            let struck = self.field.entities[target];
            self.record(id, entity.square, Some((target, struck.hit_points)));
            if self.is_conscious(&struck) {
                continue;
            }
            if self.mistakes.has(TakesTheSquare) {
                self.field.remove(id);
                self.field.put(id, struck.square);
            } else if self.legal_variant.fallen == Fallen::LeaveAtOnce {
                self.field.remove(target);
            }
        }
    }

    fn judge(&self) -> Option<Outcome> {
        let wrong_limit = self
            .mistakes
            .count(CeasefireEarly)
            .max(self.mistakes.count(CeasefireLate));
        let limit = wrong_limit.map_or(World::CEASEFIRE_TURNS, usize::from);
        let remain = |side: Side| self.present().any(|entity| entity.side == side);
        match (remain(Side::Orcs), remain(Side::Elves)) {
            (false, false) => Some(Outcome::Draw),
            (true, false) => Some(Outcome::OrcsWin),
            (false, true) => Some(Outcome::ElvesWin),
            (true, true) => (self.quiet_turns >= limit && !self.mistakes.has(NoCeasefire))
                .then_some(Outcome::Ceasefire),
        }
    }
}

/// The starting hit points of a side. Wrong hit points and wrong damage look the same in the grids,
/// since both change how many blows fell an entity, so one number models both.
fn first_hit_points(side: Side, mistakes: MistakeSet) -> i32 {
    let blows = mistakes.count(match side {
        Side::Orcs => WrongOrcStrength,
        Side::Elves => WrongElfStrength,
    });
    match blows {
        None => figures_of(side, mistakes, Way::InHitPoints).hit_points(),
        Some(blows) => i32::from(blows) * side.enemy().damage(),
    }
}

/// Returns the side whose damage or hit points `side` gets. That is the enemy's if the program has
/// swapped them.
fn figures_of(side: Side, mistakes: MistakeSet, figure: Way) -> Side {
    if mistakes
        .way(SwapsStrengths)
        .is_some_and(|way| way == figure || way == Way::InBoth)
    {
        side.enemy()
    } else {
        side
    }
}

impl Model for BattleModel {
    fn print(&mut self, frame: &mut Frame) -> bool {
        if self.outcome.is_some() || self.quiet_turns >= MAX_QUIET_TURNS {
            return false;
        }
        if self.printed > 0 {
            self.play_turn();
        }
        if self.printed > 0 || !self.legal_variant.plays_first {
            self.outcome = self.judge();
        }
        self.printed += 1;
        frame.redraw(
            (self.field.width, self.height),
            self.present()
                .map(|entity| Mark::new(entity.square, entity.side.glyph())),
        );
        true
    }

    fn ending(&self) -> Option<PrintedEnding> {
        Some(PrintedEnding::Outcome(match self.outcome? {
            outcome if !self.mistakes.has(WrongEnding) => outcome,
            Outcome::OrcsWin => Outcome::ElvesWin,
            Outcome::ElvesWin | Outcome::Draw => Outcome::OrcsWin,
            _ => Outcome::Draw,
        }))
    }
}
