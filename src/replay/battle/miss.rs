//! Says why a battle did not end as a puzzle asks, and when there was no more to see.

use std::fmt::Display;

use itertools::Itertools;

use super::{Attack, BattleReplay, attacks};
use crate::game::GameEnd;
use crate::scene::{Sentence, sentence};
use crate::sim::{BattleEvent, Entity, Outcome, Side, World};
use crate::text::count;

/// A sentence names at most this many entities, and counts the rest.
const MAX_NAMED: usize = 2;
/// A longer list of turns and hit points would be too hard to read.
const MAX_ARRIVALS: usize = 5;

/// The start of one entity's fight with an enemy: the first blow that either gave the other.
struct Arrival {
    id: usize,
    turn: usize,
    /// The entity's hit points before that blow.
    hit_points: i32,
}

impl BattleReplay {
    /// Returns one sentence. It names entities by their starting squares, which is how the user knows them.
    pub fn why_not(&self, goal: GameEnd) -> Sentence {
        let end = &self.recording.last_state;
        let (winners, name) = match (end.outcome(), goal) {
            (Some(Outcome::OrcsWin), _) => (Side::Orcs, "orcs"),
            (Some(Outcome::ElvesWin), _) => (Side::Elves, "elves"),
            (_, GameEnd::Battle(Outcome::OrcsWin)) => return self.who_got_past(Side::Elves),
            _ => return self.who_got_past(Side::Orcs),
        };
        let hit_points_left: i32 = end.entities().map(|entity| entity.hit_points).sum();
        let blows = self.blows_by(winners);
        let last_fight = blows
            .last()
            .and_then(|last| self.describe_arrivals(last.attacker));
        let cause = match blows
            .iter()
            .filter(|blow| self.mattered_by_coming_first(blow))
            .count()
        {
            0 if last_fight.is_some() => None,
            0 => self.largest_gang(winners.enemy()),
            first => Some(format!(
                " Foes stood higher and so struck first, which cost you {}.",
                count(first, "blow")
            )),
        };
        sentence![
            format!("The {name} won, with {hit_points_left} HP left: "),
            last_fight.unwrap_or_else(|| listed(self.falls(winners.enemy()))),
            ".",
            cause.map(Sentence::from)
        ]
    }

    /// Says when each of the user's entities reached `foe`, and how hurt they were.
    ///
    /// That explains a loss only if several weaker entities fought `foe` alone, and they arrived in different turns or
    /// already hurt. Otherwise this returns `None`.
    fn describe_arrivals(&self, foe: Entity) -> Option<Sentence> {
        let arrivals = self.arrivals_at(foe);
        let full_health = foe.side.enemy().hit_points();
        let is_a_few_against_one = foe.side.hit_points() > full_health
            && (2..=MAX_ARRIVALS).contains(&arrivals.len())
            && !self.had_help(foe, &arrivals);
        let turns = arrivals.iter().map(|arrival| arrival.turn).collect_vec();
        let hit_points = arrivals
            .iter()
            .map(|arrival| arrival.hit_points)
            .collect_vec();
        let came_together = turns.iter().all_equal();
        let came_hurt = hit_points.iter().any(|&left| left < full_health);
        if !is_a_few_against_one || (came_together && !came_hurt) {
            return None;
        }
        let when = if came_together {
            format!(" in turn {}", turns[0])
        } else {
            format!(" in turns {}", joined_with_and(&turns))
        };
        let health = came_hurt
            .then(|| format!(". They came to it with {} HP", joined_with_and(&hit_points)));
        Some(sentence![
            format!("{} of yours reached the ", arrivals.len()),
            self.origin(foe),
            when,
            health.map(Sentence::from)
        ])
    }

    /// One arrival for each entity that fought `foe`, the earliest first.
    fn arrivals_at(&self, foe: Entity) -> Vec<Arrival> {
        let arrival_in = |blow: Attack| {
            let (id, hit_points) = if blow.target.id == foe.id {
                (blow.attacker.id, blow.attacker.hit_points)
            } else if blow.attacker.id == foe.id {
                (blow.target.id, blow.target.hit_points + foe.side.damage())
            } else {
                return None;
            };
            let turn = self.turn_of(&blow);
            Some(Arrival {
                id,
                turn,
                hit_points,
            })
        };
        attacks(&self.recording.notable)
            .filter_map(arrival_in)
            .unique_by(|arrival| arrival.id)
            .collect()
    }

    /// Whether a friend of `foe` hit any of these entities in or after the turn of its arrival.
    fn had_help(&self, foe: Entity, arrivals: &[Arrival]) -> bool {
        let mut blows = self.blows_by(foe.side).into_iter();
        blows.any(|blow| {
            let is_hit = |arrival: &Arrival| {
                blow.target.id == arrival.id && self.turn_of(&blow) >= arrival.turn
            };
            blow.attacker.id != foe.id && arrivals.iter().any(is_hit)
        })
    }

    fn blows_by(&self, side: Side) -> Vec<Attack> {
        attacks(&self.recording.notable)
            .filter(|attack| attack.attacker.side == side)
            .collect()
    }

    /// Says when and how each entity of this side fell.
    fn falls(&self, side: Side) -> Vec<Sentence> {
        let blows = self.blows_by(side.enemy());
        let last_blows = blows.iter().filter(|blow| !blow.target.is_conscious());
        let fall = |last: &Attack| {
            let on_it = blows.iter().filter(|blow| blow.target.id == last.target.id);
            let most_at_once = on_it
                .clone()
                .counts_by(|blow| self.turn_of(blow))
                .into_values()
                .max();
            let foes = match (
                on_it.unique_by(|blow| blow.attacker.id).count(),
                most_at_once,
            ) {
                (1, _) => "one foe".into(),
                (foes, Some(1)) => format!("{foes} foes, one by one"),
                (_, most) => format!("{} foes at once", most.unwrap_or(1)),
            };
            sentence![
                self.origin(last.target),
                format!(" fell in turn {} to {foes}", self.turn_of(last))
            ]
        };
        last_blows.map(fall).collect()
    }

    /// Says how far this side fell short of all striking one foe together. It is `None` if they did so.
    fn largest_gang(&self, side: Side) -> Option<String> {
        let gangs = self
            .blows_by(side)
            .into_iter()
            .counts_by(|blow| (self.turn_of(&blow), blow.target.id));
        let army = self.recording.first_state().entities();
        let size = army.filter(|entity| entity.side == side).count();
        match gangs.into_values().max()? {
            most if most == size => None,
            1 => Some(" No two of yours ever struck one foe together.".into()),
            most => Some(format!(" At most {most} of yours struck one foe together.")),
        }
    }

    fn turn_of(&self, attack: &Attack) -> usize {
        self.recording.timeline.round_of(attack.position)
    }

    /// Whether the other order of striking would have saved a blow or gained one. That is so if the attacker fell later in
    /// the turn, or if its target fell before it could strike.
    fn mattered_by_coming_first(&self, blow: &Attack) -> bool {
        let mut in_that_turn = attacks(&self.recording.notable)
            .filter(|other| self.turn_of(other) == self.turn_of(blow));
        if blow.target.is_conscious() {
            in_that_turn
                .any(|other| other.target.id == blow.attacker.id && !other.target.is_conscious())
        } else {
            in_that_turn.all(|other| other.attacker.id != blow.target.id)
        }
    }

    fn who_got_past(&self, side: Side) -> Sentence {
        let survivors = self
            .recording
            .last_state
            .entities()
            .filter(|entity| entity.side == side);
        let fates = survivors.map(|entity| {
            let on_it =
                attacks(&self.recording.notable).filter(|attack| attack.target.id == entity.id);
            let has_struck =
                attacks(&self.recording.notable).any(|attack| attack.attacker.id == entity.id);
            let fate = match on_it.last() {
                Some(last) => sentence![
                    format!(
                        " marched on with {} HP, as no foe was beside it after ",
                        entity.hit_points
                    ),
                    self.origin(last.attacker),
                    format!(
                        " hit it in turn {}",
                        self.recording.timeline.round_of(last.position)
                    )
                ],
                None if has_struck => {
                    " was never hit, since your blows went to others, and marched on".into()
                }
                None => " never came beside a foe".into(),
            };
            sentence![self.origin(entity), fate]
        });
        // A fate is a long clause, so only the first is told.
        let mut fates = fates.collect_vec().into_iter();
        let first = fates.next();
        let others = (fates.len() > 0).then(|| format!(" {} more got past.", fates.len()).into());
        // The user's own losses come first, since they are usually why a foe got past.
        let falls = self.falls(side.enemy());
        let losses = (!falls.is_empty()).then(|| sentence![listed(falls), ". "]);
        sentence!["A ceasefire: ", losses, first, ".", others]
    }

    fn origin(&self, entity: Entity) -> Sentence {
        let start = self
            .recording
            .first_state()
            .entities()
            .nth(entity.id)
            .unwrap_or(entity);
        Sentence::name(
            entity.side.into(),
            format!(
                "{} from row {}, column {}",
                entity.side.glyph(),
                start.square.row,
                start.square.column
            ),
        )
    }

    /// Returns the first turn, from that of the last attack on, after which the armies have passed
    /// each other or no one can march.
    pub fn last_useful_turn(&self) -> usize {
        let last_attack = attacks(&self.recording.notable).last();
        let timeline = &self.recording.timeline;
        let position = timeline
            .end_of_round(last_attack.map_or(0, |attack| timeline.round_of(attack.position)));
        let mut world = self.recording.replay(position, position, |_, _| {});
        while world.outcome().is_none() && !have_passed(&world) {
            let mut has_a_march = false;
            world.play_turn(&mut |event| has_a_march |= matches!(event, BattleEvent::March { .. }));
            if !has_a_march {
                break;
            }
        }
        world.turns_played()
    }
}

/// Whether every orc is further toward the bottom right than every elf.
fn have_passed(world: &World) -> bool {
    let advances = |side: Side| {
        world
            .entities()
            .filter(move |entity| entity.side == side)
            .map(|entity| entity.square.row + entity.square.column)
    };
    advances(Side::Orcs).min() > advances(Side::Elves).max()
}

fn listed(mut parts: Vec<Sentence>) -> Sentence {
    if parts.len() > MAX_NAMED {
        let others = parts.drain(1..).count();
        parts.push(format!("{others} more fell").into());
    }
    Sentence::joined(parts, "; ")
}

/// Writes two or more numbers as "1, 2 and 3".
fn joined_with_and(numbers: &[impl Display]) -> String {
    let (others, last) = numbers.split_at(numbers.len() - 1);
    format!("{} and {}", others.iter().join(", "), last[0])
}
