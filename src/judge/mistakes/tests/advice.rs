//! `coverage` describes a game that would expose each mistake, and names an example. These tests hold each
//! description to its example.

use crate::game::{Game, examples, suite};
use crate::input::{Role, Scenario};
use crate::judge::compare::exposes;
use crate::judge::grading::Coverage;
use crate::judge::mistakes::Mistake;
use crate::{
    BattleEvent, Cell, GameResultEnum, Goal, Hold, Map, Outcome, PlayEvent, Point, Rules, Side,
    Stride, World,
};

use crate::test_support::file_of;

/// What happens in a play. Each event comes with its round and the letter of whoever it concerns.
struct Play<'a> {
    scenario: &'a Scenario,
    events: Vec<(usize, char, PlayEvent)>,
    result: GameResultEnum,
    rounds: usize,
}

impl<'a> Play<'a> {
    fn of(scenario: &'a Scenario) -> Self {
        let letter = |unit: usize| {
            let player = scenario.players.iter().find(|player| player.index == unit);
            player.map_or('B', |player| player.role.name().to_uppercase().remove(0))
        };
        let (mut field, mut events) = (scenario.to_field().unwrap(), Vec::new());
        while field.check_is_valid_game() && field.result() == GameResultEnum::Ongoing {
            let round = field.rounds_played() + 1;
            let mut record = |event: PlayEvent| events.push((round, letter(event.unit()), event));
            field.play_round(&mut record).unwrap();
        }
        Self {
            scenario,
            events,
            result: field.result(),
            rounds: field.rounds_played(),
        }
    }

    /// The round and the stride of each move by an object with one of these letters.
    fn moves(&self, letters: &str) -> Vec<(usize, Stride)> {
        let moves = self
            .events
            .iter()
            .filter_map(|&(round, letter, event)| match event {
                PlayEvent::Move { stride, .. } if letters.contains(letter) => Some((round, stride)),
                _ => None,
            });
        moves.collect()
    }

    fn any_move(&self, letters: &str, holds: impl Fn(&Stride) -> bool) -> bool {
        self.moves(letters).iter().any(|(_, stride)| holds(stride))
    }

    fn throw(&self) -> Option<(usize, Point, Point)> {
        self.events
            .iter()
            .find_map(|&(round, _, event)| match event {
                PlayEvent::Throw { from, target, .. } => Some((round, from, target)),
                _ => None,
            })
    }

    fn moves_after_the_throw(&self, letters: &str, holds: impl Fn(&Stride) -> bool) -> bool {
        let thrown_in = self.throw().map_or(usize::MAX, |(round, ..)| round);
        self.moves(letters)
            .iter()
            .any(|(round, stride)| *round > thrown_in && holds(stride))
    }

    /// Whether a move by `one` ends in a cell that a move by `other` starts or ends in, in the same round.
    fn meets(&self, one: &str, other: &str, place: fn(&Stride) -> Point) -> bool {
        self.moves(one).iter().any(|(round, stride)| {
            let is_there = |(same, theirs): &(usize, Stride)| {
                same == round && place(theirs).cell() == stride.to.cell()
            };
            self.moves(other).iter().any(is_there)
        })
    }

    fn indices(&self, role: &str) -> Vec<usize> {
        let players = self
            .scenario
            .players
            .iter()
            .filter(|player| player.role.name() == role);
        players.map(|player| player.index).collect()
    }

    fn is_caught(&self) -> bool {
        [GameResultEnum::Reception, GameResultEnum::Interception].contains(&self.result)
    }

    fn ball_lands(&self) -> bool {
        self.any_move("B", Stride::arrived)
    }

    fn fits(&self, advice: &str) -> bool {
        let players = &self.scenario.players;
        let is_moving = |stride: &Stride| stride.from != stride.to;
        let is_straight = |stride: &Stride| {
            stride.from.column == stride.to.column || stride.from.row == stride.to.row
        };
        let fractions = |stride: &Stride| [stride.to.column.fract(), stride.to.row.fract()];
        let last_move = |letters: &str| self.moves(letters).pop().map(|(_, stride)| stride);
        let cuts = self
            .events
            .iter()
            .any(|(.., event)| matches!(event, PlayEvent::Cut { .. }));
        let (defenders, passers) = (self.indices("defender"), self.indices("quarterback"));
        match advice {
            "any play" => self.rounds > 0,
            "any play with a throw" => self.throw().is_some(),
            "any play with a catch" => self.is_caught(),
            "any play in which someone moves" => self.any_move("QRD", is_moving),
            "an interception" => self.result == GameResultEnum::Interception,
            "an incompletion" => self.result == GameResultEnum::Incompletion,
            "players added out of index order, where the order matters" => {
                !players.is_sorted_by_key(|player| player.index)
            }
            "a defender whose index is below the quarterback's or a receiver's" => {
                defenders.iter().any(|index| *index < passers[0])
            }
            "a defender whose index is above the quarterback's" => {
                defenders.iter().any(|index| *index > passers[0])
            }
            "a catch in the round in which the ball arrives" => {
                self.is_caught() && self.ball_lands()
            }
            "a sack just before the quarterback would move or throw" => {
                self.result == GameResultEnum::Sack && defenders[0] < passers[0]
            }
            "a ball or quarterback that comes to a player, who then leaves" => {
                self.meets("B", "RD", |stride| stride.from) && !self.is_caught()
            }
            "a player who starts on its first destination" => self
                .moves("QR")
                .iter()
                .any(|(round, stride)| *round == 1 && stride.distance == 0.0),
            "a route with a bend" => players.iter().any(|player| match player.role {
                Role::Receiver { intermediate, stop } => {
                    let detour =
                        player.start.distance_to(intermediate) + intermediate.distance_to(stop);
                    detour > player.start.distance_to(stop) + 0.5 && player.start != stop
                }
                _ => false,
            }),
            "a receiver that reaches its cut" => cuts,
            "a receiver that runs two steps past its cut" => {
                let is_past_the_cut = |&&(_, letter, event): &&(usize, char, PlayEvent)| {
                    letter == 'R'
                        && matches!(event, PlayEvent::Move { goal: Goal::Stop, stride, .. } if is_moving(&stride))
                };
                self.events.iter().filter(is_past_the_cut).count() >= 2
            }
            "a step that ends less than half a cell short" => self.any_move("QRDB", |stride| {
                !stride.arrived() && stride.to.cell() == stride.destination.cell()
            }),
            "a last step much shorter than the speed"
            | "a distance that is no multiple of the speed" => self.any_move("QRDB", |stride| {
                is_moving(stride) && stride.distance <= stride.speed / 2.0
            }),
            "a player who waits at its destination" => {
                self.any_move("RD", |stride| stride.distance == 0.0)
                    || self.events.iter().any(|(_, letter, event)| {
                        *letter == 'R' && matches!(event, PlayEvent::Stand { .. })
                    })
            }
            "a speed whose eighth digit decides a cell" => players
                .iter()
                .any(|player| (player.speed as f32).fract() == 0.5 && player.speed.fract() != 0.5),
            "a slanting run" | "a slanting run, or a speed that is no whole number" => {
                self.any_move("QRD", |stride| !is_straight(stride))
            }
            "a run straight along a row or column" => {
                self.any_move("QRD", |stride| is_straight(stride) && !stride.arrived())
            }
            "a defender who is off the line of a long throw" => {
                self.moves("B").len() > 3
                    && self.moves_after_the_throw("D", |stride| !is_straight(stride))
            }
            "a defender still running after the throw" => {
                self.moves_after_the_throw("D", is_moving)
            }
            "a quarterback with a long run" => self.any_move("Q", |stride| stride.distance >= 4.0),
            "a quarterback who runs before the throw" => {
                self.any_move("Q", is_moving) && self.throw().is_some()
            }
            "a receiver who runs through the quarterback's cell" => {
                self.meets("R", "Q", |stride| stride.to)
            }
            "a quarterback who runs through a slow defender's cell" => {
                self.meets("Q", "D", |stride| stride.to)
                    && self.any_move("D", |stride| stride.speed < 0.5)
            }
            "two players who run into one cell" => self.meets("R", "QD", |stride| stride.to),
            "a player who meets the ball on its way" => {
                self.is_caught() && last_move("B").is_some_and(|stride| !stride.arrived())
            }
            "a defender in the quarterback's cell after the throw" => {
                self.throw().is_some_and(|(_, from, _)| {
                    self.moves_after_the_throw("D", |stride| stride.to.cell() == from.cell())
                })
            }
            "a sack or catch in the same cell, but not on the same spot" => {
                self.is_caught()
                    && last_move("B")
                        .zip(last_move("RD"))
                        .is_some_and(|(ball, catcher)| ball.to != catcher.to)
            }
            "a player who reaches the ball in the round it lands" => {
                self.is_caught()
                    && self.ball_lands()
                    && last_move("RD").is_some_and(|stride| stride.from.cell() != stride.to.cell())
            }
            "a receiver and a defender who reach the ball in one round" => {
                let Some((.., target)) = self.throw() else {
                    return false;
                };
                let can_reach = |letter: &str| {
                    last_move(letter)
                        .is_some_and(|stride| stride.to.distance_to(target) <= stride.speed)
                };
                self.is_caught() && can_reach("R") && can_reach("D")
            }
            "a position past the middle between two cells" => self.any_move("QRDB", |stride| {
                fractions(stride).iter().any(|part| *part > 0.5)
            }),
            "a position just past a cell's middle" => self.any_move("QRDB", |stride| {
                fractions(stride)
                    .iter()
                    .any(|part| (0.01..0.4).contains(part))
            }),
            "a line-up with two quarterbacks" => passers.len() == 2,
            "a line-up that is a player short" => players.len() + 1 == self.scenario.num_players,
            "a line-up with no receiver" => self.rounds > 0 && self.indices("receiver").is_empty(),
            "a full line-up, and one more player at an index in use" => {
                players.len() == self.scenario.num_players + 1
            }
            "points whose column and row differ" => self
                .throw()
                .is_some_and(|(.., target)| target.column != target.row),
            "a field that is not square" => self.scenario.width != self.scenario.height,
            "a throw speed that differs from the running speed" => last_move("B")
                .zip(last_move("Q"))
                .is_some_and(|(ball, passer)| ball.speed != passer.speed),
            "a last player who has somewhere to go" => {
                players.len() > 1 && last_move("RD").is_some_and(|stride| is_moving(&stride))
            }
            "a player in the last column" => self.any_move("QRD", |stride| {
                stride.from.cell().column == self.scenario.width
            }),
            _ => panic!("no test says what is meant by {advice:?}"),
        }
    }
}

fn battle_fits(map: &Map, advice: &str) -> bool {
    let (mut world, mut events) = (World::new(map, Rules::default()), Vec::new());
    let start: Vec<_> = world
        .entities()
        .map(|entity| (entity.side, entity.square))
        .collect();
    while world.outcome().is_none() {
        world.play_turn(&mut |event| events.push(event));
    }
    let ahead = |side: Side, square: Cell| side.ahead(square, map.width(), map.height());
    let is_free = |square: &Cell| start.iter().all(|(_, other)| other != square);
    let has_room = |&(side, square): &(Side, Cell)| ahead(side, square).filter(is_free);
    let has_two_free_squares = |entity: &(Side, Cell)| {
        has_room(entity)
            .and_then(|next| has_room(&(entity.0, next)))
            .is_some()
    };
    let neighbours = |side: Side, square: Cell| {
        let beside = start.iter().filter(move |(other_side, other)| {
            *other_side == side
                && other.row == square.row
                && other.column.abs_diff(square.column) == 1
        });
        beside.count()
    };
    let first = |is_it: &dyn Fn(&BattleEvent) -> bool| events.iter().position(is_it);
    let first_attack = first(&|event| matches!(event, BattleEvent::Attack { .. }));
    let blows = |side: Side| -> Vec<i32> {
        let hit_points_left = events.iter().filter_map(|event| match *event {
            BattleEvent::Attack {
                target, hit_points, ..
            } if target.side == side => Some(hit_points),
            _ => None,
        });
        hit_points_left.collect()
    };
    let falls = |side: Side| blows(side).iter().any(|left| *left <= 0);
    let holds_for = |is_it: &dyn Fn(Hold, Cell) -> bool| {
        first(&|event| matches!(*event, BattleEvent::Hold { entity, reason, .. } if is_it(reason, entity.square))).is_some()
    };
    let is_held_behind = |is_it: &dyn Fn(Hold) -> bool| {
        holds_for(
            &|reason, _| matches!(reason, Hold::Occupied(front) if holds_for(&|reason, square| square == front && is_it(reason))),
        )
    };
    let is_a_ceasefire = world.outcome() == Some(Outcome::Ceasefire);
    let marches = events
        .iter()
        .filter(|event| matches!(event, BattleEvent::March { .. }))
        .count();
    match advice {
        "any battle" => true,
        "any march" => marches > 0,
        "a duel" => start.len() == 2 && first_attack.is_some(),
        "an orc with two free squares ahead" | "an entity with two free squares ahead" => {
            start.iter().any(|entity| entity.0 == Side::Orcs && has_two_free_squares(entity))
        }
        "enemies side by side, with free squares ahead" => start.iter().any(|entity| neighbours(entity.0.enemy(), entity.1) > 0 && has_room(entity).is_some()),
        "friends side by side, with free squares ahead" => start.iter().any(|entity| neighbours(entity.0, entity.1) > 0 && has_room(entity).is_some()),
        "friends side by side for several turns" => first_attack.is_none() && start.iter().any(|&(side, square)| neighbours(side, square) > 0),
        "an elf between two orcs" => start.iter().any(|&(side, square)| side == Side::Elves && neighbours(Side::Orcs, square) == 2),
        "an entity behind a friend who cannot move" => is_held_behind(&|reason| reason == Hold::Edge),
        "an entity behind a friend who is fighting" => is_held_behind(&|reason| matches!(reason, Hold::Enemy(_))),
        "an orc and an elf two steps apart on a diagonal" => start.iter().any(|&(side, square)| {
            side == Side::Orcs && start.contains(&(Side::Elves, Cell::new(square.column + 2, square.row + 2)))
        }),
        "an elf that takes exactly five hits" => blows(Side::Elves).contains(&0),
        "an elf that falls, or only just does not" => blows(Side::Elves).iter().any(|left| *left <= 3),
        "an orc that falls" => falls(Side::Orcs),
        "an orc and an elf that could knock each other out in one turn" => events.iter().any(|event| {
            matches!(*event, BattleEvent::Attack { entity, target, hit_points, .. } if hit_points <= 0 && entity.hit_points <= target.side.damage())
        }),
        "a wounded winner who marches on to another fight" => {
            let march = first(&|event| matches!(event, BattleEvent::March { entity, .. } if entity.hit_points < entity.side.hit_points()));
            march.is_some_and(|index| {
                let id = events[index].entity().map(|entity| entity.id);
                events[index..].iter().any(|event| matches!(event, BattleEvent::Attack { target, .. } if Some(target.id) == id))
            })
        }
        "a fight, then a ceasefire" => first_attack.is_some() && is_a_ceasefire,
        "quiet turns, then a fight, then a ceasefire" => is_a_ceasefire && first_attack > first(&|event| matches!(event, BattleEvent::TurnEnd { .. })),
        "armies that never meet" => is_a_ceasefire && first_attack.is_none(),
        "armies that march for some turns and never meet" => is_a_ceasefire && first_attack.is_none() && marches > 2,
        "an entity that reaches an edge" => marches > 0 && holds_for(&|reason, _| reason == Hold::Edge),
        "an entity that reaches an edge outside a corner" => marches > 0 && holds_for(&|reason, square| reason == Hold::Edge && (square.row % 9 != 0 || square.column % 9 != 0)),
        _ => panic!("no test says what is meant by {advice:?}"),
    }
}

fn fits(game: &Game, advice: &str) -> bool {
    match game {
        Game::Play(scenario) => Play::of(scenario).fits(advice),
        Game::Battle(map) => battle_fits(map, advice),
    }
}

#[test]
fn each_example_exposes_its_mistake_and_is_as_its_advice_says() {
    for &mistake in Mistake::ALL {
        let example = examples::named(mistake.example()).unwrap();
        let game = file_of(example.text).pick(None).unwrap().game;
        assert!(exposes(&game, mistake), "{mistake:?}");
        assert!(fits(&game, mistake.exposed_by()), "{mistake:?}");
    }
}

#[test]
fn coverage_asks_only_for_games_that_test_would_play() {
    let (play, battle) = (r#"{"width": 1, "height": 1, "players": []}"#, "  ");
    let games = [play, battle].map(|text| file_of(text).pick(None).unwrap().game);
    let coverage = Coverage::of(&[&games[0], &games[1]]);
    assert!(coverage.missed.len() > 80);
    for mistake in coverage.missed {
        let is_played = suite::ALL
            .iter()
            .any(|example| example.name == mistake.example());
        assert!(is_played, "{mistake:?}");
    }
}
