//! Marking the four endings. An ending's message is what only the last turn prints.
//!
//! It must be there, and differ from the other three. We do not parse English, because "No elves are left" is
//! right when the orcs win.

use std::collections::{BTreeSet, HashSet};

use itertools::Itertools;

use crate::judge::grading::{Checklist, Fault, Mark, Requirement, TestedGame, Unchecked};
use crate::judge::transcript::{PrintedEnding, TextLine, words_of};
use crate::sim::Outcome;

/// Ten quiet turns, in which no one can move.
pub const QUIET_GAME: &str = "corners";
/// The games that have each ending. If two endings print the same message and nothing else
/// decides, the later one in this list fails.
pub const ENDINGS: [(Outcome, &[&str]); 4] = [
    (Outcome::OrcsWin, &["three-orcs-win", "only-orcs"]),
    (Outcome::ElvesWin, &["duel-side-by-side", "only-elves"]),
    (Outcome::Ceasefire, &[QUIET_GAME]),
    (Outcome::Draw, &["empty-world"]),
];
/// A program that draws this many grids after the end has not noticed it.
const MAX_GRIDS_AFTER_THE_END: usize = 5;
const LONGEST_QUOTE: usize = 200;

pub fn game_named<'a>(games: &'a [TestedGame], name: &str) -> (usize, &'a TestedGame) {
    let mut games = games.iter().enumerate();
    games
        .find(|(_, game)| game.plan.name == name)
        .expect("the suite has it")
}

/// What the program printed at the end of one game.
struct Message {
    outcome: Outcome,
    /// The index of the game.
    game: usize,
    lines: Vec<String>,
    /// The words of each line, without numbers or signs.
    words: BTreeSet<String>,
    /// Whether it has one of the few exact phrases that we know, and the right one.
    is_known_to_be_right: bool,
}

pub fn mark(games: &[TestedGame], checklist: &mut Checklist) {
    let routine = routine_words(games);
    let cause = checklist.first_failure();
    let mut messages = Vec::new();
    for (outcome, names) in ENDINGS {
        let requirement = Requirement::ending_in(outcome);
        let ends_so = |(_, game): &(usize, &TestedGame)| {
            // Without a long game that is right, we cannot tell a message from a prompt.
            game.passes()
                && game.finding.ending == Some(PrintedEnding::Outcome(outcome))
                && (!routine.is_empty() || cause.is_none())
        };
        let played: Vec<_> = names
            .iter()
            .map(|name| game_named(games, name))
            .filter(ends_so)
            .collect();
        if let (true, Some(cause)) = (played.is_empty(), cause) {
            checklist.mark(requirement, Mark::Blocked(cause));
        }
        for (index, game) in played {
            if game.trace.frames.len() > game.finding.rounds + MAX_GRIDS_AFTER_THE_END {
                let reason = format!(
                    "The battle goes on with {}. It should end there.",
                    situation(outcome)
                );
                checklist.mark(requirement, Mark::Fail(Fault::seen_in(index, reason)));
            } else {
                messages.push(Message::of(outcome, index, game, &routine));
            }
        }
    }
    remove_lines_common_to_all(&mut messages);
    for message in &messages {
        let requirement = Requirement::ending_in(message.outcome);
        checklist.mark(requirement, message.mark(&messages));
    }
}

/// How many grids a game prints after this line.
fn grids_after(line: &TextLine, game: &TestedGame) -> usize {
    let frames = &game.trace.frames;
    frames.len() - frames.partition_point(|frame| frame.line <= line.line.number)
}

/// The words of the lines that are printed in the middle of a battle, such as prompts and reports of blows.
fn routine_words(games: &[TestedGame]) -> HashSet<String> {
    let early_lines = games.iter().flat_map(|game| {
        let lines = game.trace.text_lines.iter();
        // The last two turns are left out, and so is a game in which the end may have been missed.
        lines.filter(|line| {
            !game.finding.is_wrong()
                && grids_after(line, game) > 2
                && game.trace.frames.len() <= game.finding.rounds + MAX_GRIDS_AFTER_THE_END
        })
    });
    early_lines.map(|line| words_of(&line.line.text)).collect()
}

/// A line such as "Thanks for playing", which every ending has, says nothing of how the battle ended.
fn remove_lines_common_to_all(messages: &mut [Message]) {
    if messages
        .iter()
        .map(|message| message.outcome)
        .dedup()
        .count()
        < 3
    {
        return;
    }
    let is_in_all = |line: &&String| messages.iter().all(|message| message.lines.contains(line));
    let common: Vec<String> = messages[0]
        .lines
        .iter()
        .filter(is_in_all)
        .cloned()
        .collect();
    for message in messages {
        message.lines.retain(|line| !common.contains(line));
        message.words = message.lines.iter().map(|line| words_of(line)).collect();
    }
}

impl Message {
    fn of(outcome: Outcome, index: usize, game: &TestedGame, routine: &HashSet<String>) -> Self {
        let last_lines = game
            .trace
            .text_lines
            .iter()
            .filter(|line| grids_after(line, game) <= 1);
        let lines: Vec<String> = last_lines
            .map(|line| line.line.text.trim().to_owned())
            .filter(|line| line.contains(char::is_alphabetic) && !routine.contains(&words_of(line)))
            .collect();
        let announced = game
            .trace
            .announcement
            .as_ref()
            .map(|announcement| announcement.ending);
        let is_certain = game.trace.ending().is_some() || game.finding.rounds == 0;
        Self {
            outcome,
            game: index,
            words: lines.iter().map(|line| words_of(line)).collect(),
            lines,
            is_known_to_be_right: is_certain && announced == Some(PrintedEnding::Outcome(outcome)),
        }
    }

    fn is_a_win(&self) -> bool {
        matches!(self.outcome, Outcome::OrcsWin | Outcome::ElvesWin)
    }

    fn mark(&self, all: &[Self]) -> Mark {
        let situation_here = situation(self.outcome);
        if self.is_known_to_be_right {
            return Mark::Pass;
        }
        if self.lines.is_empty() {
            let reason =
                format!("With {situation_here} your program ends with no message that says so.");
            return Mark::Fail(Fault::seen_in(self.game, reason));
        }
        let mut same_words = all.iter().filter(|other| self.has_the_words_of(other, all));
        let is_repeated = same_words.clone().any(Self::is_a_win);
        if let Some(owner) = same_words
            .find(|other| other.likelihood_of_being_right() > self.likelihood_of_being_right())
        {
            let reason = format!(
                "With {situation_here} your program ends with the same words as with {}.",
                situation(owner.outcome)
            );
            return Mark::Fail(Fault {
                details: self.lines.iter().map(|line| format!("  {line}")).collect(),
                ..Fault::seen_in(self.game, reason)
            });
        }
        if !self.is_a_win() {
            return Mark::Pass;
        }
        let words = format!(
            "\"{}\"",
            console::truncate_str(&self.lines.join(" / "), LONGEST_QUOTE, "...")
        );
        let warning = if is_repeated {
            " It is printed whichever side wins, so it is wrong for one of them."
        } else {
            ""
        };
        Mark::Unchecked(Unchecked {
            reason: format!(
                "We cannot tell whether this says that the {} win: {words}{warning}",
                if self.outcome == Outcome::OrcsWin {
                    "orcs"
                } else {
                    "elves"
                }
            ),
            words: Some(if is_repeated {
                format!("{words} (the same for both sides)")
            } else {
                words
            }),
        })
    }

    /// Whether this ending prints the same words as a different ending, `other`.
    fn has_the_words_of(&self, other: &Self, all: &[Self]) -> bool {
        // A win may add a list of survivors that an empty map lacks.
        let is_the_same = self.words == other.words
            || (other.is_a_win() && !self.is_a_win() && self.words.is_subset(&other.words));
        // Messages such as "Orcs: 0, elves: 2" have the same words at every ending, and differ in their numbers.
        let is_a_score =
            self.lines != other.lines && all.iter().all(|message| message.words == self.words);
        other.outcome != self.outcome && is_the_same && !is_a_score
    }

    /// When two endings print the same words, the one that scores lower here fails. The two wins
    /// score the same, because only a reader can tell which side the words name as the winner.
    fn likelihood_of_being_right(&self) -> impl Ord + use<> {
        let is_a_ceasefire = self.outcome == Outcome::Ceasefire;
        (self.is_known_to_be_right, self.is_a_win(), is_a_ceasefire)
    }
}

fn situation(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::OrcsWin => "only orcs left",
        Outcome::ElvesWin => "only elves left",
        Outcome::Draw => "no one left",
        Outcome::Ceasefire => "ten quiet turns",
    }
}
