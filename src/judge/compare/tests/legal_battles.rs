//! No battle that the course allows is called a bug.

use proptest::prelude::*;
use proptest::test_runner::TestRng;

use crate::game::Game;
use crate::judge::compare::{self, Verdict};
use crate::judge::mistakes::{self, BattleModel, LegalVariant, MistakeSet, Model};
use crate::judge::transcript::{Frame, Mark, PrintedEnding};
use crate::test_support::strategies::{maps, seeded};
use crate::{Cell, Map, Outcome, Side};

struct ModelEntity {
    side: Side,
    square: Cell,
    hit_points: i32,
}

/// Plays a legal battle, choosing the order of acting and the targets at random in each turn. It
/// shares no code with the search that it tests.
struct RandomOrderBattle {
    size: (usize, usize),
    entities: Vec<ModelEntity>,
    has_diagonals: bool,
    fallen_leave_at_once: bool,
    fallen_hold: bool,
    fallen_are_hit: bool,
    quiet_turns: usize,
    has_printed: bool,
    random: TestRng,
}

impl RandomOrderBattle {
    fn new(map: &Map, mut random: TestRng) -> Self {
        let entity = |(square, side): (Cell, Side)| ModelEntity {
            side,
            square,
            hit_points: side.hit_points(),
        };
        let mut one_in = |chances| random.next_u32().is_multiple_of(chances);
        Self {
            size: (map.width(), map.height()),
            entities: map.occupants().map(entity).collect(),
            has_diagonals: !one_in(4),
            fallen_leave_at_once: one_in(3),
            fallen_hold: one_in(2),
            fallen_are_hit: one_in(2),
            quiet_turns: 0,
            has_printed: false,
            random,
        }
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn is_there(&self, entity: &ModelEntity) -> bool {
        entity.hit_points > 0 || !self.fallen_leave_at_once
    }

    fn enemies_of(&self, id: usize, counts_the_fallen: bool) -> Vec<usize> {
        let entity = &self.entities[id];
        let is_an_enemy = |other: &ModelEntity| {
            let (across, down) = (
                other.square.column.abs_diff(entity.square.column),
                other.square.row.abs_diff(entity.square.row),
            );
            let distance = if self.has_diagonals {
                across.max(down)
            } else {
                across + down
            };
            other.side != entity.side
                && distance == 1
                && self.is_there(other)
                && (other.hit_points > 0 || counts_the_fallen)
        };
        (0..self.entities.len())
            .filter(|&other| is_an_enemy(&self.entities[other]))
            .collect()
    }

    fn march(&mut self, id: usize) -> bool {
        let ModelEntity { side, square, .. } = self.entities[id];
        let is_free = |ahead: &Cell| {
            !self
                .entities
                .iter()
                .any(|other| other.square == *ahead && self.is_there(other))
        };
        let ahead = side.ahead(square, self.size.0, self.size.1).filter(is_free);
        if !self.enemies_of(id, self.fallen_hold).is_empty() {
            return false;
        }
        self.entities[id].square = ahead.unwrap_or(square);
        ahead.is_some()
    }

    fn play_turn(&mut self) {
        self.quiet_turns += 1;
        // The entities that still have to act, each with whether it has already tried to march.
        let mut to_act: Vec<(usize, bool)> =
            (0..self.entities.len()).map(|id| (id, false)).collect();
        while !to_act.is_empty() {
            let index = self.below(to_act.len());
            let (id, has_tried) = to_act.swap_remove(index);
            if self.entities[id].hit_points <= 0 {
                continue;
            }
            if !has_tried {
                let forgoes_the_attack = self.march(id) && self.below(2) == 0;
                if !forgoes_the_attack {
                    to_act.push((id, true));
                }
            } else if let targets @ [_, ..] = &self.enemies_of(id, self.fallen_are_hit)[..] {
                let target = targets[self.below(targets.len())];
                self.entities[target].hit_points -= self.entities[id].side.damage();
                self.quiet_turns = 0;
            }
        }
        self.entities.retain(|entity| entity.hit_points > 0);
    }
}

impl Model for RandomOrderBattle {
    fn print(&mut self, frame: &mut Frame) -> bool {
        if std::mem::replace(&mut self.has_printed, true) {
            if self.ending().is_some() {
                return false;
            }
            self.play_turn();
        }
        frame.redraw(
            self.size,
            self.entities
                .iter()
                .map(|entity| Mark::new(entity.square, entity.side.glyph())),
        );
        true
    }

    fn ending(&self) -> Option<PrintedEnding> {
        let remain = |side| self.entities.iter().any(|entity| entity.side == side);
        let outcome = match (remain(Side::Orcs), remain(Side::Elves)) {
            (false, false) => Outcome::Draw,
            (true, false) => Outcome::OrcsWin,
            (false, true) => Outcome::ElvesWin,
            (true, true) if self.quiet_turns >= 10 => Outcome::Ceasefire,
            (true, true) => return None,
        };
        Some(PrintedEnding::Outcome(outcome))
    }
}

fn small_maps() -> impl Strategy<Value = Map> {
    prop::collection::vec(
        (
            2..7_usize,
            2..7_usize,
            prop::sample::select(&[Side::Orcs, Side::Orcs, Side::Elves][..]),
        ),
        2..8,
    )
    .prop_map(|entities| {
        let mut map = Map::new(10, 10).unwrap();
        for (column, row, side) in entities {
            map.set(Cell::new(column, row), Some(side)).unwrap();
        }
        map
    })
}

fn verdict_on_random_order(map: &Map, random: TestRng) -> Verdict {
    let trace = mistakes::trace_of(&mut RandomOrderBattle::new(map, random), 1000);
    compare::examine(&Game::Battle(map.clone()), &trace, None).verdict
}

fn generators() -> impl Strategy<Value = TestRng> {
    Just(()).prop_perturb(|(), random| random)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_small_battle_in_any_legal_order_is_found_legal(map in small_maps(), random in generators()) {
        let verdict = verdict_on_random_order(&map, random);
        prop_assert!(matches!(verdict, Verdict::Match | Verdict::Choice), "{verdict:?}");
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn a_large_battle_under_a_common_variant_is_found_legal(map in maps(), legal_variant in prop::sample::select(LegalVariant::all())) {
        let trace = mistakes::trace_of(&mut BattleModel::new(&map, MistakeSet::of(&[]), legal_variant), 1000);
        let verdict = compare::examine(&Game::Battle(map), &trace, None).verdict;
        prop_assert!(matches!(verdict, Verdict::Match | Verdict::Choice), "{verdict:?}");
    }

    #[test]
    fn a_large_battle_in_any_legal_order_is_never_called_a_bug(map in maps(), random in generators()) {
        let verdict = verdict_on_random_order(&map, random);
        prop_assert!(matches!(verdict, Verdict::Match | Verdict::Choice | Verdict::Undecided), "{verdict:?}");
    }
}
