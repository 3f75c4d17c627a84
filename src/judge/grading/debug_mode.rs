//! A battle program's debug mode. Its text is what a run with `d` prints beyond the same run without, and only
//! its numbers are looked at.

use std::collections::HashSet;

use super::Requirement::{self, *};
use super::battle_features::{mark_ceasefire_length, without_colours};
use super::{Checklist, Fault, GameOrigin, GamePlayer, Mark, PlannedGame, TestedGame};
use crate::game::Game;
use crate::judge::jdk::JdkError;
use crate::judge::transcript::{is_part_of_a_grid, words_of};
use crate::sim::Side::{self, Elves, Orcs};
use crate::sim::{Cell, Map, Rules};

/// Who stands at which row and column. The numbers that matter in each map all differ.
type Placing = &'static [(Side, usize, usize)];
const ORC_MARCHES: Placing = &[(Orcs, 2, 5), (Elves, 0, 9)];
const ELF_MARCHES: Placing = &[(Elves, 5, 8), (Orcs, 9, 0)];
const DUELS: [Placing; 2] = [
    &[(Orcs, 1, 5), (Elves, 1, 6)],
    &[(Elves, 1, 5), (Orcs, 1, 6)],
];
/// The quiet turns begin late, so that their count cannot be taken for the number of the turn.
const LATE_QUIET: Placing = &[(Orcs, 0, 0), (Elves, 8, 9), (Orcs, 9, 0)];
/// Hit points before and after each blow of a duel. A sign is not read, and some programs stop at 0.
const ELF_WOUNDS: [[u64; 2]; 2] = [[15, 12], [12, 9]];
const ORC_WOUNDS: [[u64; 2]; 3] = [[10, 3], [3, 4], [3, 0]];
const NEED_MESSAGES: [Requirement; 5] = [OrcsMarch, ElvesMarch, Hold, Attack, Ceasefire];

/// A run with something typed, against the same run without.
struct DebugRun {
    /// Among the tested games.
    index: usize,
    /// The further lines after each pause, from the first.
    turns: Vec<Vec<String>>,
    reads_as_often: bool,
    changes_its_prompt: bool,
}

impl DebugRun {
    fn fault(&self, turn: usize, reason: &str) -> Mark {
        let lines = self.turns.iter().skip(turn).take(1).flatten().take(6);
        let mut details: Vec<String> = lines
            .map(|line| format!("  {}", line.chars().take(76).collect::<String>()))
            .collect();
        details.insert(
            0,
            if details.is_empty() {
                "In that turn it prints nothing more than usual."
            } else {
                "In that turn it adds:"
            }
            .into(),
        );
        Mark::Fail(Fault {
            details,
            ..Fault::seen_in(self.index, reason)
        })
    }

    /// The numbers in each turn.
    fn numbers(&self) -> Vec<Vec<u64>> {
        self.turns
            .iter()
            .map(|lines| numbers_in(&lines.join("\n")))
            .collect()
    }
}

fn numbers_in(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

/// Whether each of `wanted` is there as often as it is wanted.
fn has_all(numbers: &[u64], wanted: &[u64]) -> bool {
    let times = |among: &[u64], number: &u64| among.iter().filter(|other| *other == number).count();
    wanted
        .iter()
        .all(|number| times(numbers, number) >= times(wanted, number))
}

pub struct DebugProbe<'p, 'r> {
    pub player: &'p mut GamePlayer<'r>,
    pub games: &'p mut Vec<TestedGame>,
    pub checklist: &'p mut Checklist,
}

impl DebugProbe<'_, '_> {
    fn play(&mut self, name: &str, placing: Placing, typed: &[&str]) -> Result<usize, JdkError> {
        let mut map = Map::new(Map::MIN_SIDE, Map::MIN_SIDE).expect("the course's size");
        for &(side, row, column) in placing {
            map.set(Cell::new(column, row), Some(side))
                .expect("it is on the map");
        }
        let name = if typed.is_empty() {
            name.to_owned()
        } else {
            format!(
                "{name}, typing {}",
                typed
                    .iter()
                    .map(|line| if line.is_empty() { "Enter" } else { line })
                    .collect::<Vec<_>>()
                    .join(" ")
            )
        };
        if let Some(index) = self.games.iter().position(|game| game.plan.name == name) {
            return Ok(index);
        }
        self.games.extend(self.player.play(
            vec![PlannedGame::made_up(
                &name,
                Game::Battle(map),
                GameOrigin::Probe,
            )],
            typed,
        )?);
        Ok(self.games.len() - 1)
    }

    fn run(&mut self, name: &str, placing: Placing, typed: &[&str]) -> Result<DebugRun, JdkError> {
        let (plain, index) = (
            self.play(name, placing, &[])?,
            self.play(name, placing, typed)?,
        );
        let [plain, typing] = [plain, index].map(|index| {
            self.games[index]
                .run
                .parts()
                .iter()
                .map(|part| without_colours(part))
                .collect::<Vec<_>>()
        });
        let usual: HashSet<&str> = plain
            .iter()
            .flat_map(|part| part.lines())
            .map(str::trim)
            .collect();
        let further = |part: &String| {
            part.lines()
                .map(str::trim)
                .filter(|line| {
                    !line.is_empty() && !usual.contains(line) && !is_part_of_a_grid(line)
                })
                .map(str::to_owned)
                .collect()
        };
        let prompt_of = |parts: &[String]| {
            parts
                .get(2)
                .and_then(|part| part.lines().last().map(words_of))
        };
        // The first two parts come before the map's name and the first pause.
        Ok(DebugRun {
            index,
            turns: typing.iter().skip(2).map(further).collect(),
            reads_as_often: plain.len() == typing.len(),
            changes_its_prompt: prompt_of(&plain) != prompt_of(&typing),
        })
    }

    pub fn mark(&mut self) -> Result<(), JdkError> {
        let counts_to_ten = self.mark_messages()?;
        let duel = self.play("a duel", DUELS[0], &[])?;
        mark_ceasefire_length(self.games, &self.games[duel], counts_to_ten, self.checklist);
        Ok(())
    }

    /// Tells whether the count of quiet turns was seen to reach ten.
    fn mark_messages(&mut self) -> Result<bool, JdkError> {
        let Some(key) = self.mark_toggle()? else {
            return Ok(false);
        };
        for (side, placing, name) in [
            (Orcs, ORC_MARCHES, "an orc marches"),
            (Elves, ELF_MARCHES, "an elf marches"),
        ] {
            let run = self.run(name, placing, &[key])?;
            // Its column is always three more than its row, whether they count from 0 or from 1.
            let gives_both = |numbers: &Vec<u64>| {
                (2..=5).any(|row| has_all(numbers, &[row, row + 1, row + 3, row + 4]))
            };
            if !run.numbers().iter().take(2).any(gives_both) {
                self.mark_message(Requirement::march_of(side), &run, run.fault(0, "Debug mode does not give the row and column both before and after a march."));
            }
        }
        self.mark_duels(key)?;

        let run = self.run("quiet turns after a fight", LATE_QUIET, &[key])?;
        let numbers = run.numbers();
        let late = numbers.get(6..).unwrap_or_default();
        let counts = |values: [u64; 5]| {
            late.windows(5).any(|turns| {
                turns
                    .iter()
                    .zip(values)
                    .all(|(numbers, value)| numbers.contains(&value))
            })
        };
        if !counts([3, 4, 5, 6, 7]) && !counts([7, 6, 5, 4, 3]) {
            self.mark_message(
                Ceasefire,
                &run,
                run.fault(
                    10,
                    "Debug mode does not give the count of turns since the last attack.",
                ),
            );
        }
        // A row that counts from 1 can be 10 too, but then it is in every turn.
        let tens: Vec<usize> = late
            .iter()
            .skip(5)
            .filter(|numbers| !numbers.is_empty())
            .map(|numbers| numbers.iter().filter(|&&number| number == 10).count())
            .collect();
        Ok(tens.windows(2).rev().take(2).any(|pair| pair[1] > pair[0]))
    }

    /// A message counts as missing only in a battle that is played rightly.
    fn mark_message(&mut self, requirement: Requirement, run: &DebugRun, mark: Mark) {
        let game = &self.games[run.index];
        let is_spoilt =
            game.finding.is_wrong() || game.trace.frames.len() < 2 || game.trace.crash().is_some();
        let cause = self.checklist.faults().map(|(failed, _)| failed).next();
        self.checklist.mark(
            requirement,
            match cause {
                Some(cause) if is_spoilt => Mark::Blocked(cause),
                _ => mark,
            },
        );
    }

    fn mark_all(&mut self, mark: &Mark) {
        for requirement in NEED_MESSAGES.into_iter().chain([DebugToggle]) {
            self.checklist.mark(requirement, mark.clone());
        }
    }

    /// Gives a key that turns debug mode on, if there is one.
    fn mark_toggle(&mut self) -> Result<Option<&'static str>, JdkError> {
        const NAME: &str = "an orc marches";
        let other = self.run(NAME, ORC_MARCHES, &["x", "done"])?;
        let cause = self
            .checklist
            .faults()
            .map(|(failed, _)| failed)
            .find(|&failed| failed == Pause || other.turns.len() < 5);
        if let Some(cause) = cause {
            self.mark_all(&Mark::Blocked(cause));
            return Ok(None);
        }
        if other.turns.is_empty()
            || !self
                .run(NAME, ORC_MARCHES, &[""])?
                .turns
                .iter()
                .all(Vec::is_empty)
        {
            self.mark_all(&Mark::Unchecked("We cannot tell its debug text, since it prints something else each time or does not read from System.in.".into()));
            return Ok(None);
        }

        let (mut working_key, mut faults) = (None, Vec::new());
        for key in ["d", "D"] {
            let run = self.run(NAME, ORC_MARCHES, &[key, "", key])?;
            let (on, later) = (
                &run.turns[..run.turns.len().min(2)],
                run.turns.get(3..).unwrap_or_default(),
            );
            let second: Vec<String> = on
                .iter()
                .skip(1)
                .flatten()
                .map(|line| words_of(line))
                .collect();
            let says_on = on
                .iter()
                .take(1)
                .flatten()
                .any(|line| !second.contains(&words_of(line)));
            let says_off = run.turns.get(2).is_some_and(|lines| !lines.is_empty());
            if self.games[run.index].trace.crash().is_some()
                && self.games[other.index].trace.crash().is_none()
            {
                faults.push(run.fault(0, &format!("Your program crashes once `{key}` is typed.")));
            } else if on.iter().all(Vec::is_empty) {
                faults.push(run.fault(
                    0,
                    &format!(
                        "Typing `{key}` at a pause changes nothing. It should turn debug mode on."
                    ),
                ));
                continue;
            } else if !run.reads_as_often {
                faults.push(run.fault(
                    0,
                    &format!("After `{key}` your program does not go on with the next turn."),
                ));
            } else if !later.iter().all(Vec::is_empty) {
                faults.push(run.fault(
                    3,
                    &format!("A second `{key}` does not turn debug mode off."),
                ));
            } else if !(run.changes_its_prompt || (says_on && says_off)) {
                faults.push(run.fault(
                    if says_on { 2 } else { 0 },
                    &format!(
                        "Your program does not say that debug mode is {}.",
                        if says_on { "off" } else { "on" }
                    ),
                ));
            }
            working_key = working_key.or(Some(key));
        }
        if !other.reads_as_often || !other.turns.iter().skip(2).all(Vec::is_empty) {
            faults.push(other.fault(2, "After `x` or `done` your program does not just go on. Only `d` and `D` should do anything else."));
        }
        if let Some(fault) = faults.into_iter().next() {
            self.checklist.mark(DebugToggle, fault);
        }
        if working_key.is_none() {
            self.mark_all(&Mark::Blocked(DebugToggle));
        }
        Ok(working_key)
    }

    fn mark_duels(&mut self, key: &str) -> Result<(), JdkError> {
        let orc_first = self.run("a duel", DUELS[0], &[key])?;
        let elf_first = self.run("a duel, the elf first", DUELS[1], &[key])?;
        let lines: Vec<DuelLine> = [&orc_first, &elf_first]
            .into_iter()
            .flat_map(|run| &run.turns)
            .flat_map(|lines| messages_in(lines))
            .collect();

        // An attack's places may stand on the line before its hit points.
        let is_split_attack = |index: usize| {
            lines[index].places == 2
                && !lines[index].has_wounds()
                && lines
                    .get(index + 1)
                    .is_some_and(|next| next.has_wounds() && next.places < 2)
        };
        let attacks: Vec<&[DuelLine]> = (0..lines.len())
            .filter(|&index| lines[index].has_wounds())
            .map(|index| {
                &lines[index - usize::from(index > 0 && is_split_attack(index - 1))..=index]
            })
            .collect();
        let lacking = if !lines.iter().any(|line| line.wounds_an_orc)
            || !lines.iter().any(|line| line.wounds_an_elf)
        {
            Some(
                "the target's hit points before and after an attack: 10, 3, -4 for the orc and 15, 12, 9 for the elf",
            )
        } else if !attacks
            .iter()
            .any(|attack| attack.iter().any(|line| line.places == 2))
        {
            Some("the places of both the attacker and its target")
        } else if !attacks.iter().any(|attack| {
            attack.iter().any(|line| line.names_an_orc)
                && attack.iter().any(|line| line.names_an_elf)
        }) {
            Some("the letters of both the attacker and its target")
        } else {
            None
        };
        // If the elf strikes first, the orc may have no second blow to tell of.
        let elf_may_escape = lines.iter().any(|line| line.wounds_an_orc)
            && !lines.iter().any(|line| line.wounds_an_elf)
            && attacks.len() == 2;
        if let (Some(lacking), false) = (
            lacking,
            elf_may_escape
                && attacks
                    .iter()
                    .all(|attack| attack.iter().any(|line| line.places == 2)),
        ) {
            self.mark_message(
                Attack,
                &orc_first,
                orc_first.fault(0, &format!("Debug mode does not give {lacking}.")),
            );
        }

        let holds = |places: usize| {
            (0..lines.len())
                .filter(|&index| {
                    lines[index].places == places
                        && !lines[index].has_wounds()
                        && !is_split_attack(index)
                })
                .count()
        };
        let has_a_march_phase = self
            .games
            .iter()
            .any(|game| game.finding.matching_rules == [Rules::MoveThenAttack]);
        let mark = if holds(2) > 0 {
            Mark::Pass
        } else if has_a_march_phase || holds(1) > 2 {
            orc_first.fault(
                0,
                "When an enemy holds an entity, debug mode does not give the places of both.",
            )
        } else {
            Mark::Unchecked("Only its attacks give both places, and we cannot tell whether they are meant for the hold too.".into())
        };
        self.mark_message(Hold, &orc_first, mark);

        let told: Vec<DuelLine> = elf_first
            .turns
            .iter()
            .flat_map(|lines| messages_in(lines))
            .collect();
        if told
            .iter()
            .skip_while(|line| !line.fells_the_orc)
            .any(|line| line.wounds_an_elf && !line.wounds_an_orc)
        {
            let turn = elf_first
                .turns
                .iter()
                .rposition(|lines| messages_in(lines).iter().any(|line| line.fells_the_orc))
                .unwrap_or(0);
            self.mark_message(
                Removal,
                &elf_first,
                elf_first.fault(
                    turn,
                    "By your debug text, an unconscious orc still attacks.",
                ),
            );
        }
        Ok(())
    }
}

/// A message is a line, unless a few lines that each tell too little make up an attack together.
fn messages_in(lines: &[String]) -> Vec<DuelLine> {
    const LONGEST: usize = 6;
    let mut messages = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        let partial = lines[start..]
            .iter()
            .take(LONGEST)
            .take_while(|line| DuelLine::of(line).places < 2)
            .count();
        let joined = |length: usize| DuelLine::of(&lines[start..start + length].join(" "));
        let length = (2..=partial)
            .find(|&length| joined(length).places == 2 && joined(length).has_wounds())
            .unwrap_or(1);
        messages.push(joined(length));
        start += length;
    }
    messages
}

/// What a message says of a duel in row 1, between columns 5 and 6.
struct DuelLine {
    places: usize,
    wounds_an_orc: bool,
    fells_the_orc: bool,
    wounds_an_elf: bool,
    names_an_orc: bool,
    names_an_elf: bool,
}

impl DuelLine {
    fn of(line: &str) -> Self {
        let numbers = numbers_in(line);
        let both = [[1, 5, 1, 6], [2, 6, 2, 7]]
            .into_iter()
            .filter(|places| has_all(&numbers, places))
            .collect::<Vec<_>>();
        let has_one = [[1, 5], [1, 6], [2, 6], [2, 7]]
            .iter()
            .any(|place| has_all(&numbers, place));
        // A number that is part of a place is no hit point.
        let has_any = |wounds: &[[u64; 2]]| {
            wounds.iter().any(|wound| {
                if both.is_empty() {
                    has_all(&numbers, wound)
                } else {
                    both.iter()
                        .any(|places| has_all(&numbers, &[&places[..], wound].concat()))
                }
            })
        };
        let words = words_of(line);
        let names = |names: &[&str]| words.split(' ').any(|word| names.contains(&word));
        Self {
            places: if both.is_empty() { has_one.into() } else { 2 },
            wounds_an_orc: has_any(&ORC_WOUNDS),
            fells_the_orc: has_any(&ORC_WOUNDS[1..])
                && !has_any(&ORC_WOUNDS[..1])
                && !has_any(&ELF_WOUNDS),
            wounds_an_elf: has_any(&ELF_WOUNDS),
            names_an_orc: names(&["o", "orc", "orcs"]),
            names_an_elf: names(&["e", "elf", "elves"]),
        }
    }

    fn has_wounds(&self) -> bool {
        self.wounds_an_orc || self.wounds_an_elf
    }
}
