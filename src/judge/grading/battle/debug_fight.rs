//! Marking what debug mode says of a hold (feature 8) and of an attack (features 9 and 10).
//!
//! Two orcs meet one elf. In the turn of their first blows the elf goes from 15 hit points to 12 and then to 9,
//! and nothing else in that battle is 12. So the text between the two blows is one whole attack, however many
//! lines it takes.

use std::collections::HashSet;

use itertools::Itertools;

use super::debug_facts::{Facts, Place, facts_of, numbers_in, shifted};
use super::debug_text::{DebugProbe, DebugRun, Turns, without};
use super::probe_maps::Placing;
use crate::judge::compare::has_contact;
use crate::judge::grading::{Mark, Requirement, TestedGame};
use crate::judge::jdk::JdkError;
use crate::sim::Side::{Elves, Orcs};
use crate::sim::{Cell, Rules};

/// They meet in turn 3, with one orc above the elf and one to its left, in any order of play.
const TWO_ON_ONE: Placing = &[(Orcs, 0, 1), (Orcs, 1, 0), (Elves, 6, 6)];
/// In reading order the elf fells the orc just before the orc's second blow.
const DUEL_WITH_THE_ELF_FIRST: Placing = &[(Elves, 1, 5), (Orcs, 1, 6)];
const ELF_HIT_POINTS: [i64; 4] = [15, 12, 12, 9];
const ORC_HIT_POINTS: [i64; 2] = [10, 3];

impl DebugProbe<'_, '_> {
    pub fn mark_fight(&mut self) -> Result<(), JdkError> {
        let run = self.run_in_debug_mode(TWO_ON_ONE)?;
        let other = self.run_in_debug_mode(&shifted(TWO_ON_ONE))?;
        let elf_square = square_of_the_fighting_elf(&self.games[run.plain]);
        let marches_first = self
            .games
            .iter()
            .any(|game| game.finding.matching_rules == [Rules::MoveThenAttack]);
        let fight_of = |one: &Turns, other: &Turns| Fight::new(facts_of(one, other), elf_square);

        self.mark_by(Requirement::Attack, [&run, &other], |one, other| {
            fight_of(one, other).check_attack(&run)
        });
        self.mark_by(Requirement::Hold, [&run, &other], |one, other| {
            fight_of(one, other).check_hold(&run, marches_first)
        });
        if fight_of(&run.added, &other.added).gives_hit_points() {
            let duel = self.run_in_debug_mode(DUEL_WITH_THE_ELF_FIRST)?;
            self.mark_by(Requirement::Removal, [&duel, &duel], |turns, _| {
                check_no_blow_from_the_fallen(turns, &duel)
            });
        }
        Ok(())
    }
}

/// Where the elf stands once the fight has begun. That depends on who marches first.
fn square_of_the_fighting_elf(game: &TestedGame) -> Cell {
    let grid = game
        .trace
        .frames
        .iter()
        .find(|grid| has_contact(grid, true));
    grid.and_then(|grid| grid.cells_of(Elves.glyph()).next())
        .unwrap_or(Cell::new(4, 4))
}

/// The debug text of [`TWO_ON_ONE`].
struct Fight {
    turns: Vec<Vec<Facts>>,
    /// The places as this program prints them.
    elf: Place,
    orcs: [Place; 2],
    /// The index of the turn in which the orcs first strike.
    first_blows: usize,
}

fn mentions(lines: &[Facts], place: Place) -> usize {
    lines
        .iter()
        .flat_map(|line| &line.places)
        .filter(|other| **other == place)
        .count()
}

fn has_number(line: &Facts, number: i64) -> bool {
    line.numbers.iter().any(|other| other.abs() == number)
}

impl Fight {
    fn new(turns: Vec<Vec<Facts>>, elf_square: Cell) -> Self {
        let places_from = |(first_row, first_column): (i64, i64)| {
            let (row, column) = (
                elf_square.row as i64 + first_row,
                elf_square.column as i64 + first_column,
            );
            [(row, column), (row - 1, column), (row, column - 1)]
        };
        let all_mentions = |places: &[Place; 3]| {
            let pairs = turns.iter().cartesian_product(places);
            pairs
                .map(|(turn, &place)| mentions(turn, place))
                .sum::<usize>()
        };
        // Rows and columns may each count from 0 or from 1.
        let countings = [(1, 0), (0, 1), (1, 1), (0, 0)].map(places_from);
        let places = countings
            .into_iter()
            .max_by_key(all_mentions)
            .unwrap_or_default();
        let first_blows = turns
            .iter()
            .position(|turn| turn.iter().any(|line| has_number(line, 12)))
            .or_else(|| {
                turns
                    .iter()
                    .position(|turn| places.iter().all(|&place| mentions(turn, place) > 0))
            })
            .unwrap_or(1);
        let [elf, orcs @ ..] = places;
        Self {
            turns,
            elf,
            orcs,
            first_blows,
        }
    }

    fn turn(&self, index: usize) -> &[Facts] {
        self.turns.get(index).map_or(&[], Vec::as_slice)
    }

    fn names_an_orc(&self, lines: &[Facts]) -> bool {
        self.orcs.iter().any(|&orc| mentions(lines, orc) > 0)
    }

    fn names_both(&self, lines: &[Facts]) -> bool {
        self.names_an_orc(lines) && mentions(lines, self.elf) > 0
    }

    fn gives_hit_points(&self) -> bool {
        let has_all = |wanted: &[i64]| {
            self.turns.iter().any(|turn| {
                let numbers: Vec<i64> = turn
                    .iter()
                    .flat_map(|line| &line.numbers)
                    .map(|number| number.abs())
                    .collect();
                without(wanted, &numbers).is_empty()
            })
        };
        has_all(&ELF_HIT_POINTS) && has_all(&ORC_HIT_POINTS)
    }

    /// The lines before the first orc's attack, and the lines of the second orc's.
    fn split_at_the_blows(&self) -> (&[Facts], &[Facts]) {
        let lines = self.turn(self.first_blows);
        let Some(first) = lines.iter().position(|line| has_number(line, 12)) else {
            return (&[], &[]);
        };
        let second = lines
            .iter()
            .skip(first)
            .position(|line| has_number(line, 9));
        let attack = match second {
            Some(0) | None => &lines[first..=first],
            Some(distance) => &lines[first + 1..=first + distance],
        };
        (&lines[..(first + 1).saturating_sub(attack.len())], attack)
    }

    fn check_attack(&self, run: &DebugRun) -> Mark {
        let (_, attack) = self.split_at_the_blows();
        let words = || attack.iter().flat_map(|line| &line.words);
        // The name of a side will do for its letter, in any language that spells it much as English does.
        let names = |letter: &str, starts: [&str; 3]| {
            words().any(|word| word == letter || starts.iter().any(|start| word.starts_with(start)))
        };
        let lacking = if !self.gives_hit_points() {
            "the target's hit points before and after each attack. Here the elf goes from 15 to 12 and from 12 to 9, and an orc from 10 to 3"
        } else if !self.names_both(attack) {
            "the places of both the attacker and its target"
        } else if names("o", ["orc", "ork", "orq"]) && names("e", ["elf", "elv", "elb"]) {
            return Mark::Pass;
        } else if words().any(|word| !word.is_ascii()) {
            return Mark::unchecked(
                "We cannot tell whether its debug text names the attacker and the target.",
            );
        } else {
            "the letters of both the attacker and its target"
        };
        run.fault(
            self.first_blows,
            &format!("Debug mode does not give {lacking}."),
        )
    }

    /// An attack gives both places too, so we look for a place that the attacks do not account for.
    ///
    /// `marches_first` is whether everyone marches or holds before anyone attacks.
    fn check_hold(&self, run: &DebugRun, marches_first: bool) -> Mark {
        let (turn, next_turn) = (self.turn(self.first_blows), self.turn(self.first_blows + 1));
        let (before, attack) = self.split_at_the_blows();
        // Messages that are printed before anyone has met, such as a list of entities, are no holds.
        let routine: HashSet<&str> = self
            .turn(0)
            .iter()
            .map(|line| line.shape.as_str())
            .collect();
        let is_new = |line: &&Facts| !routine.contains(line.shape.as_str());
        let fewest_of_an_orc = |lines: &[&Facts]| {
            let of = |orc: Place| {
                lines
                    .iter()
                    .filter(|line| line.places.contains(&orc))
                    .count()
            };
            of(self.orcs[0]).min(of(self.orcs[1]))
        };

        // The orcs first march and strike, and then hold and strike, so each hold adds a mention of the elf.
        let holds_add_the_elf = mentions(next_turn, self.elf) >= mentions(turn, self.elf) + 2;
        let has_a_line_of_its_own = before.iter().filter(is_new).any(|line| {
            self.names_both(std::slice::from_ref(line))
                && attack.iter().all(|other| other.shape != line.shape)
        });
        // Where an orc holds and strikes in one go, the text between two blows has both messages.
        let lines_with =
            |is_it: &dyn Fn(&[Facts]) -> bool| attack.chunks(1).filter(|line| is_it(line)).count();
        let opens_with_both = attack
            .chunks(1)
            .find(|line| self.names_an_orc(line))
            .is_some_and(|line| self.names_both(line));
        let is_told_with_the_attack = lines_with(&|line| mentions(line, self.elf) > 0) >= 2
            || (opens_with_both && lines_with(&|line| self.names_an_orc(line)) >= 2);
        let each_orc_names_the_elf_twice =
            mentions(turn, self.elf) >= fewest_of_an_orc(&turn.iter().collect_vec()) + 3;
        if holds_add_the_elf
            || has_a_line_of_its_own
            || (!marches_first && (is_told_with_the_attack || each_orc_names_the_elf_twice))
        {
            return Mark::Pass;
        }

        let has_a_hold_message = [turn, next_turn]
            .iter()
            .any(|lines| fewest_of_an_orc(&lines.iter().filter(is_new).collect_vec()) >= 2);
        if marches_first || has_a_hold_message {
            let shown = self.first_blows + usize::from(marches_first);
            run.fault(
                shown,
                "When an enemy holds an entity, debug mode does not give the places of both.",
            )
        } else {
            Mark::unchecked(
                "One message gives both places, and we cannot tell whether it is meant for the hold as well as the attack.",
            )
        }
    }
}

/// The grids cannot show an orc's blow after it has fallen, but the elf's hit points can: they go from 12 to 9.
fn check_no_blow_from_the_fallen(turns: &Turns, duel: &DebugRun) -> Mark {
    for (turn, lines) in turns.iter().enumerate() {
        let mut seen: Vec<i64> = Vec::new();
        for number in numbers_in(lines) {
            // The orc goes from 3 hit points to -4, or to 0 in a program that stops there.
            let has_fallen = || seen.contains(&-4) || seen.windows(2).any(|pair| pair == [3, 0]);
            if number == 9 && has_fallen() {
                return duel.fault(
                    turn,
                    "By your debug text, an unconscious orc still attacks.",
                );
            } else if number == 9 {
                return Mark::Pass;
            }
            seen.push(number);
        }
    }
    Mark::Pass
}
