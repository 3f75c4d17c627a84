//! Says why a battle did not end as a puzzle asks.

use std::fmt::Display;

use itertools::Itertools;

use super::armies::army_name;
use super::narration::troops;
use super::{Attack, BattleReplay, attacks};
use crate::game::GameEnd;
use crate::scene::{Sentence, sentence};
use crate::sim::{Entity, Outcome, Side};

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
    /// Returns a sentence or two. They name entities by their starting squares, which is how the user knows them, and
    /// never say "yours", since a puzzle may ask the user's own side to lose.
    pub fn why_not(&self, goal: GameEnd) -> Sentence {
        match (self.recording.last_state.outcome(), goal) {
            (Some(Outcome::OrcsWin), _) => self.how_they_won(Side::Orcs),
            (Some(Outcome::ElvesWin), _) => self.how_they_won(Side::Elves),
            (_, GameEnd::Battle(Outcome::OrcsWin)) => self.who_got_past(Side::Elves),
            _ => self.who_got_past(Side::Orcs),
        }
    }

    /// How many more blows the side that `goal` asks to win needed to defeat all surviving foes. It is `None` if the goal
    /// is not a win.
    pub fn blows_short_of(&self, goal: GameEnd) -> Option<usize> {
        let winners = match goal {
            GameEnd::Battle(Outcome::OrcsWin) => Side::Orcs,
            GameEnd::Battle(Outcome::ElvesWin) => Side::Elves,
            _ => return None,
        };
        let blows = self.survivors(winners.enemy()).map(|foe| {
            let [hit_points, damage] =
                [foe.hit_points, winners.damage()].map(|number| number.unsigned_abs() as usize);
            hit_points.div_ceil(damage)
        });
        Some(blows.sum())
    }

    fn survivors(&self, side: Side) -> impl Iterator<Item = Entity> {
        let entities = self.recording.last_state.entities();
        entities.filter(move |entity| entity.side == side)
    }

    fn how_they_won(&self, winners: Side) -> Sentence {
        let losers = winners.enemy();
        let hit_points_left: i32 = self.survivors(winners).map(|one| one.hit_points).sum();
        let blows = self.blows_by(winners);
        let last_fight = blows.last().and_then(|last| {
            let arrivals = self.arrivals_at(last.attacker);
            self.arrivals_explain_the_win(&arrivals, last.attacker)
                .then(|| {
                    sentence![
                        self.origin(last.attacker),
                        " beat ",
                        troops(losers, arrivals.len()),
                        ", who came",
                        when_and_how_hurt(&arrivals, losers)
                    ]
                })
        });
        let first_strike = blows
            .iter()
            .find(|blow| self.mattered_by_coming_first(blow));
        let cause = match first_strike {
            Some(blow) => Some(format!(
                " It mattered in turn {} that the {} stood higher or further left, and so struck first.",
                self.turn_of(blow),
                army_name(winners),
            )),
            None if last_fight.is_some() => None,
            None => self.largest_gang(losers),
        };
        sentence![
            format!(
                "The {} won, with {hit_points_left} HP left: ",
                army_name(winners)
            ),
            last_fight.unwrap_or_else(|| list_of_falls(self.falls(losers), losers)),
            ".",
            cause.map(Sentence::from)
        ]
    }

    /// Whether `arrivals` explain why `foe` won. They do if `foe` had no help against several weaker entities, who came
    /// in different turns or were already hurt.
    fn arrivals_explain_the_win(&self, arrivals: &[Arrival], foe: Entity) -> bool {
        let full_health = foe.side.enemy().hit_points();
        let is_a_few_against_one = foe.side.hit_points() > full_health
            && (2..=MAX_ARRIVALS).contains(&arrivals.len())
            && !self.had_help(foe, arrivals);
        let came_together = arrivals.iter().map(|arrival| arrival.turn).all_equal();
        let came_hurt = arrivals.iter().any(|one| one.hit_points < full_health);
        is_a_few_against_one && (came_hurt || !came_together)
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
                (foes, Some(1)) => format!("{foes} foes, one after another"),
                (_, most) => format!("{} foes at once", most.unwrap_or(1)),
            };
            sentence![
                self.origin(last.target),
                format!(" fell in turn {}, hit by {foes}", self.turn_of(last))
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
        let name = army_name(side);
        match gangs.into_values().max()? {
            most if most == size => None,
            1 => Some(format!(" No two {name} ever struck one foe together.")),
            most => Some(format!(" At most {most} {name} struck one foe together.")),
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

    /// Says how the first survivor of this side got past, and how many got past in all.
    fn who_got_past(&self, side: Side) -> Sentence {
        let survivors = self.survivors(side).collect_vec();
        let first = survivors.first().map(|&first| self.how_it_got_past(first));
        let total = (survivors.len() > 1)
            .then(|| sentence![" In all, ", troops(side, survivors.len()), " got past."]);
        sentence!["A ceasefire: ", first, total]
    }

    fn how_it_got_past(&self, survivor: Entity) -> Sentence {
        let foes = survivor.side.enemy();
        let arrivals = self.arrivals_at(survivor);
        if arrivals.is_empty() {
            // The foes' losses often explain why no one was left to stop it.
            let falls = self.falls(foes);
            let losses =
                (!falls.is_empty()).then(|| sentence![" ", list_of_falls(falls, foes), "."]);
            return sentence![self.origin(survivor), " got past without a fight.", losses];
        }
        let blows = self.blows_by(survivor.side);
        let mut own_blows = blows.iter().filter(|blow| blow.attacker.id == survivor.id);
        let how = if survivor.hit_points == survivor.side.hit_points() {
            " without ever hitting it".into()
        } else if self.had_help(survivor, &arrivals) {
            format!(" to it and other {}", army_name(survivor.side))
        } else if own_blows.any(|blow| self.mattered_by_coming_first(blow)) {
            ", since it struck first".into()
        } else {
            String::new()
        };
        // Two who fight stay side by side until one falls. So all who reached the survivor fell.
        sentence![
            self.origin(survivor),
            format!(" got past with {} HP. ", survivor.hit_points),
            troops(foes, arrivals.len()),
            " met it",
            when_and_how_hurt(&arrivals, foes),
            format!(", and fell{how}. No other {} reached it.", army_name(foes))
        ]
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
}

/// Joins the clauses on those of `side` who fell. If there are too many, it keeps the first and counts the rest.
fn list_of_falls(mut falls: Vec<Sentence>, side: Side) -> Sentence {
    if falls.len() > MAX_NAMED {
        let others = falls.drain(1..).count();
        falls.push(format!("{others} more {} fell", army_name(side)).into());
    }
    Sentence::joined(falls, "; ")
}

/// Returns words such as " in turn 3, with 10 and 3 HP". The hit points are left out if no one was hurt.
fn when_and_how_hurt(arrivals: &[Arrival], side: Side) -> String {
    if arrivals.len() > MAX_ARRIVALS {
        return String::new();
    }
    let turns = arrivals.iter().map(|arrival| arrival.turn);
    let when = match turns.clone().all_equal_value() {
        Ok(turn) => format!(" in turn {turn}"),
        Err(_) => format!(" at different times (turns {})", joined_with_and(turns)),
    };
    let hit_points = arrivals.iter().map(|arrival| arrival.hit_points);
    if hit_points.clone().all(|left| left == side.hit_points()) {
        return when;
    }
    format!("{when}, with {} HP", joined_with_and(hit_points))
}

/// Writes numbers as "1, 2 and 3".
fn joined_with_and(numbers: impl Iterator<Item: Display>) -> String {
    match numbers.collect_vec().as_slice() {
        [] => String::new(),
        [only] => only.to_string(),
        [others @ .., last] => format!("{} and {last}", others.iter().join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cancel::Cancel;
    use crate::game::Game;
    use crate::sim::Rules;
    use crate::test_support::game_of;
    use crate::test_support::strategies::{maps, seeded};

    const ORCS_WIN: GameEnd = GameEnd::Battle(Outcome::OrcsWin);

    /// `rows` are those of a map, with a space between them.
    fn replay(rows: &str) -> BattleReplay {
        let Game::Battle(map) = game_of(&rows.replace(' ', "\n")) else {
            panic!("not a map: {rows}")
        };
        BattleReplay::new(&map, Rules::default(), Cancel::NEVER).unwrap()
    }

    fn reason(rows: &str) -> String {
        replay(rows).why_not(ORCS_WIN).to_string()
    }

    #[test]
    fn a_defeat_says_how_the_foes_came_and_who_struck_first() {
        assert_eq!(
            reason("O E"),
            "The elves won, with 9 HP left: O from row 0, column 0 fell in turn 2, hit by one foe."
        );
        assert_eq!(
            reason("EE O"),
            "The elves won, with 30 HP left: O from row 1, column 0 fell in turn 1, hit by 2 foes at once. \
             It mattered in turn 1 that the elves stood higher or further left, and so struck first."
        );
        assert_eq!(
            reason("O .O ...E"),
            "The elves won, with 3 HP left: E from row 2, column 3 beat 2 orcs, who came at different times (turns 1 and 3)."
        );
        assert!(reason("O.O E..E").ends_with(" No two orcs ever struck one foe together."));
    }

    #[test]
    fn a_ceasefire_says_who_got_past_and_who_tried_to_stop_it() {
        assert_eq!(
            reason("O.....O E"),
            "A ceasefire: E from row 1, column 0 got past with 9 HP. \
             1 orc met it in turn 1, and fell. No other orcs reached it."
        );
        assert_eq!(
            reason("......O . E E"),
            "A ceasefire: E from row 2, column 0 got past without a fight. In all, 2 elves got past."
        );
        assert!(reason("E.....O O").contains("and fell, since it struck first."));
        assert!(reason("O.....O EE").contains("and fell to it and other elves."));
        assert!(reason("EE....O O").contains("and fell without ever hitting it."));
    }

    #[test]
    fn the_blows_that_were_missing_are_counted_for_each_survivor() {
        let ceasefire = replay("O.....O E");
        assert_eq!(ceasefire.blows_short_of(ORCS_WIN), Some(3));
        let elves_win = GameEnd::Battle(Outcome::ElvesWin);
        assert_eq!(ceasefire.blows_short_of(elves_win), Some(2));
        assert_eq!(replay("O.....O.O E").blows_short_of(elves_win), Some(4));
        let no_win = GameEnd::Battle(Outcome::Ceasefire);
        assert_eq!(replay("O E").blows_short_of(no_win), None);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        /// `how_it_got_past` says that these entities fell, and does not check it.
        #[test]
        fn everyone_who_fought_a_survivor_has_fallen(map in maps()) {
            let replay = BattleReplay::new(&map, Rules::default(), Cancel::NEVER).unwrap();
            let living = replay.recording.last_state.entities().collect_vec();
            for arrival in living.iter().flat_map(|&one| replay.arrivals_at(one)) {
                prop_assert!(living.iter().all(|one| one.id != arrival.id));
            }
        }
    }
}
