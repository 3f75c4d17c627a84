use super::grid::Grid;
use super::{BattleEvent, Entity, Hold, Map, Outcome, Rules, Side};

/// A battle, from its first turn to its outcome. A clone is a snapshot.
///
/// ```
/// use tefball::{Cell, Map, Outcome, Rules, Side, World};
///
/// let mut map = Map::new(10, 10)?;
/// map.set(Cell::new(0, 0), Some(Side::Orcs))?;
/// map.set(Cell::new(5, 5), Some(Side::Elves))?;
///
/// let mut world = World::new(&map, Rules::default());
/// while world.outcome().is_none() {
///     world.play_turn(&mut |event| println!("{event}"));
/// }
/// assert_eq!(world.outcome(), Some(Outcome::ElvesWin));
/// # Ok::<(), tefball::SetupError>(())
/// ```
#[derive(Clone, Debug)]
pub struct World {
    width: usize,
    height: usize,
    rules: Rules,
    /// The entities, indexed by id. An entry becomes `None` when its entity is removed.
    entities: Vec<Option<Entity>>,
    grid: Grid,
    stage: Stage,
    /// The ids of the entities that have yet to act in this stage. It is a stack, so the last id
    /// acts next.
    waiting: Vec<usize>,
    attack_this_turn: bool,
    quiet_turns: usize,
    turns_played: usize,
    outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    BetweenTurns,
    Marching,
    Attacking,
}

impl World {
    /// The battle ends in a ceasefire after this many turns in a row without an attack.
    pub const CEASEFIRE_TURNS: usize = 10;

    /// Creates a battle from `map`, ready for its first turn.
    pub fn new(map: &Map, rules: Rules) -> Self {
        let mut world = Self {
            width: map.width(),
            height: map.height(),
            rules,
            entities: vec![None; map.occupants().count()],
            grid: Grid::new(map.width(), map.height()),
            stage: Stage::BetweenTurns,
            waiting: Vec::new(),
            attack_this_turn: false,
            quiet_turns: 0,
            turns_played: 0,
            outcome: None,
        };
        for (id, (square, side)) in map.occupants().enumerate() {
            world.put(Entity {
                id,
                side,
                square,
                hit_points: side.hit_points(),
            });
        }
        world.outcome = world.find_outcome();
        world
    }

    /// Plays one entity's march, hold or attack. After the end it does nothing.
    pub fn play_move(&mut self, report: &mut impl FnMut(BattleEvent)) {
        if self.outcome.is_some() {
            return;
        }
        if self.is_between_turns() {
            self.begin(Stage::Marching);
        }
        self.play_next_entity(report);
        self.skip_idle_entities();
        if self.attacks_come_next() {
            self.begin(Stage::Attacking);
            self.skip_idle_entities();
        }
        if self.waiting.is_empty() {
            self.end_turn(report);
        }
    }

    /// Plays to the end of the turn. After the end of the battle it does nothing.
    pub fn play_turn(&mut self, report: &mut impl FnMut(BattleEvent)) {
        self.play_move(report);
        while !self.is_between_turns() {
            self.play_move(report);
        }
    }

    fn begin(&mut self, stage: Stage) {
        self.stage = stage;
        self.waiting.extend(self.grid.in_reading_order());
        self.waiting.reverse();
    }

    fn play_next_entity(&mut self, report: &mut impl FnMut(BattleEvent)) {
        let Some(entity) = self.waiting.pop().and_then(|id| self.entities[id]) else {
            return;
        };
        if self.stage == Stage::Attacking {
            return self.attack(entity, report);
        }
        let hold = self.march(entity, report);
        if self.rules == Rules::MoveOrAttack && matches!(hold, Some(Hold::Enemy(_))) {
            self.attack(entity, report);
        }
    }

    fn attacks_come_next(&self) -> bool {
        self.waiting.is_empty()
            && self.stage == Stage::Marching
            && self.rules == Rules::MoveThenAttack
    }

    /// Removes waiting entities that have nothing to do, until the next one has a move. This
    /// ensures that every call of `play_move` reports an event.
    fn skip_idle_entities(&mut self) {
        while let Some(&id) = self.waiting.last() {
            let has_a_move = self.entities[id].as_ref().is_some_and(|entity| {
                self.stage == Stage::Marching
                    || (entity.is_conscious() && self.target_of(entity).is_some())
            });
            if has_a_move {
                break;
            }
            self.waiting.pop();
        }
    }

    /// Moves the entity one square ahead if it can march. If it cannot, returns the reason.
    fn march(&mut self, entity: Entity, report: &mut impl FnMut(BattleEvent)) -> Option<Hold> {
        let ahead = entity.side.ahead(entity.square, self.width, self.height);
        let reason = match (self.target_of(&entity), ahead) {
            (Some(enemy), _) => Hold::Enemy(enemy),
            (None, None) => Hold::Edge,
            (None, Some(ahead)) if self.grid.is_occupied(ahead) => Hold::Occupied(ahead),
            (None, Some(to)) => {
                self.grid.clear(entity.square);
                self.put(Entity {
                    square: to,
                    ..entity
                });
                report(BattleEvent::March { entity, to });
                return None;
            }
        };
        report(BattleEvent::Hold { entity, reason });
        Some(reason)
    }

    fn attack(&mut self, entity: Entity, report: &mut impl FnMut(BattleEvent)) {
        let Some(target) = self.target_of(&entity) else {
            return;
        };
        let wounded = Entity {
            hit_points: target.hit_points - entity.side.damage(),
            ..target
        };
        self.put(wounded);
        self.attack_this_turn = true;
        report(BattleEvent::Attack {
            entity,
            target,
            hit_points: wounded.hit_points,
        });
        if self.rules == Rules::MoveOrAttack && !wounded.is_conscious() {
            self.remove(wounded, report);
        }
    }

    fn end_turn(&mut self, report: &mut impl FnMut(BattleEvent)) {
        let mut unconscious: Vec<Entity> = self
            .entities()
            .filter(|entity| !entity.is_conscious())
            .collect();
        unconscious.sort_by_key(|entity| (entity.square.row, entity.square.column));
        for entity in unconscious {
            self.remove(entity, report);
        }
        self.quiet_turns = if self.attack_this_turn {
            0
        } else {
            self.quiet_turns + 1
        };
        self.attack_this_turn = false;
        self.turns_played += 1;
        self.stage = Stage::BetweenTurns;
        self.outcome = self.find_outcome();
        report(BattleEvent::TurnEnd {
            quiet_turns: self.quiet_turns,
        });
    }

    /// Returns the outcome if the battle is over.
    fn find_outcome(&self) -> Option<Outcome> {
        let remain = |side: Side| self.entities().any(|entity| entity.side == side);
        match (remain(Side::Orcs), remain(Side::Elves)) {
            (false, false) => Some(Outcome::Draw),
            (true, false) => Some(Outcome::OrcsWin),
            (false, true) => Some(Outcome::ElvesWin),
            (true, true) => {
                (self.quiet_turns >= Self::CEASEFIRE_TURNS).then_some(Outcome::Ceasefire)
            }
        }
    }

    fn target_of(&self, entity: &Entity) -> Option<Entity> {
        self.entities[self.grid.first_adjacent_enemy(entity)?]
    }

    fn put(&mut self, entity: Entity) {
        self.grid.put(&entity);
        self.entities[entity.id] = Some(entity);
    }

    fn remove(&mut self, entity: Entity, report: &mut impl FnMut(BattleEvent)) {
        self.grid.clear(entity.square);
        self.entities[entity.id] = None;
        report(BattleEvent::Removal { entity });
    }
}

/// Methods that read the state of the battle.
impl World {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The rule set in use.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the entities that have not been removed, in order of id.
    pub fn entities(&self) -> impl Iterator<Item = Entity> {
        self.entities.iter().flatten().copied()
    }

    /// The number of turns completed.
    pub fn turns_played(&self) -> usize {
        self.turns_played
    }

    /// The number of completed turns since the last one with an attack.
    pub fn quiet_turns(&self) -> usize {
        self.quiet_turns
    }

    /// Returns true between turns, and false while only some of a turn's moves have been played.
    pub fn is_between_turns(&self) -> bool {
        self.stage == Stage::BetweenTurns
    }

    /// How the battle ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
