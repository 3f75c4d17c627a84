//! Getting a program's debug text: it is what a run with `d` prints beyond the same run without.

use itertools::Itertools;

use super::probe_maps::{self, Placing};
use crate::judge::compare::Difference;
use crate::judge::grading::{Checklist, Fault, GamePlayer, Mark, Requirement, TestedGame};
use crate::judge::jdk::JdkError;

/// The most lines of one turn that are kept as evidence.
const MAX_QUOTED_LINES: usize = 200;
/// Each map has shown what it is for after this many turns.
const TURNS_THAT_MATTER: usize = 5;

/// The lines of text after each pause, from the first one that was answered.
pub type Turns = Vec<Vec<String>>;

/// A run in which something was typed, set against the same run with only Enter.
pub struct DebugRun {
    /// The indices of the two runs among the tested games.
    pub typing: usize,
    pub plain: usize,
    /// The lines that only the run with typing has.
    pub added: Turns,
    /// All the lines of the run with typing.
    pub whole: Turns,
}

impl DebugRun {
    /// A failure, with the debug text of that turn as its evidence.
    pub fn fault(&self, turn: usize, reason: &str) -> Mark {
        let lines = self.added.get(turn).map_or(&[][..], Vec::as_slice);
        let heading = if lines.is_empty() {
            "In that turn it prints nothing more than usual."
        } else {
            "In that turn it adds:"
        };
        let mut details = vec![heading.to_owned()];
        details.extend(
            lines
                .iter()
                .take(MAX_QUOTED_LINES)
                .map(|line| format!("  {line}")),
        );
        if lines.len() > MAX_QUOTED_LINES {
            details.push(format!(
                "  (and {} more lines)",
                lines.len() - MAX_QUOTED_LINES
            ));
        }
        Mark::Fail(Fault {
            details,
            ..Fault::seen_in(self.typing, reason)
        })
    }
}

/// Plays maps with debug mode on and off, and marks the features that debug mode is part of.
pub struct DebugProbe<'p, 'r> {
    player: &'p mut GamePlayer<'r>,
    pub games: &'p mut Vec<TestedGame>,
    pub checklist: &'p mut Checklist,
    /// The pauses that are answered with Enter before anything is typed.
    pub skipped_pauses: usize,
    /// What turns debug mode on, once that is known.
    pub key: &'static str,
}

impl<'p, 'r> DebugProbe<'p, 'r> {
    pub fn new(
        player: &'p mut GamePlayer<'r>,
        games: &'p mut Vec<TestedGame>,
        checklist: &'p mut Checklist,
    ) -> Self {
        Self {
            player,
            games,
            checklist,
            skipped_pauses: 0,
            key: "d",
        }
    }

    /// Returns the index of the game, which is played only once.
    fn play(&mut self, placing: Placing<'_>, typed: &[&str]) -> Result<usize, JdkError> {
        let mut plan = probe_maps::plan_of(placing);
        if !typed.is_empty() {
            let keys = typed
                .iter()
                .map(|line| if line.is_empty() { "Enter" } else { line });
            plan.name = format!("{}, typing {}", plan.name, keys.format(", "));
        }
        if let Some(index) = self
            .games
            .iter()
            .position(|game| game.plan.name == plan.name)
        {
            return Ok(index);
        }
        self.games.push(self.player.play_one(plan, typed)?);
        Ok(self.games.len() - 1)
    }

    pub fn run(&mut self, placing: Placing<'_>, typed: &[&str]) -> Result<DebugRun, JdkError> {
        let typed = [&vec![""; self.skipped_pauses], typed].concat();
        let (plain, typing) = (self.play(placing, &[])?, self.play(placing, &typed)?);
        let (usual, whole) = (self.turns_of(plain), self.turns_of(typing));
        let added = whole
            .iter()
            .enumerate()
            .map(|(turn, lines)| without(lines, usual.get(turn).map_or(&[][..], Vec::as_slice)));
        Ok(DebugRun {
            typing,
            plain,
            added: added.collect(),
            whole,
        })
    }

    /// Runs a map with debug mode on from the first pause.
    pub fn run_in_debug_mode(&mut self, placing: Placing<'_>) -> Result<DebugRun, JdkError> {
        self.run(placing, &[self.key])
    }

    pub fn turns_of(&self, index: usize) -> Turns {
        let game = &self.games[index];
        let first = self.player.settings.map_input.opening.len() + self.skipped_pauses + 1;
        let mut turns = vec![Vec::new(); (game.run.reads.len() + 1).saturating_sub(first)];
        for line in &game.trace.text_lines {
            if let Some(turn) = line.reads_before.checked_sub(first) {
                turns[turn].push(line.line.text.trim().to_owned());
            }
        }
        turns
    }

    /// Marks a requirement by what `check` finds in the debug text of two runs.
    ///
    /// A missing fact fails the program only if we are sure that we would have seen it.
    pub fn mark_by(
        &mut self,
        requirement: Requirement,
        runs: [&DebugRun; 2],
        check: impl Fn(&Turns, &Turns) -> Mark,
    ) {
        let [first, second] = runs;
        let blocking_fault = self.fault_that_blocks(runs);
        let mark = match (check(&first.added, &second.added), blocking_fault) {
            (Mark::Pass, _) => return,
            (_, Some(cause)) => Mark::Blocked(cause),
            (Mark::Fail(_), _) if matches!(check(&first.whole, &second.whole), Mark::Pass) => {
                Mark::unchecked(
                    "Some of the facts that debug mode should give are in text that is printed with debug mode off too.",
                )
            }
            (Mark::Fail(_), _) if self.pauses_within_a_turn(first) => Mark::unchecked(
                "It waits more than once in a turn, so we cannot tell which debug text belongs together.",
            ),
            (mark, _) => mark,
        };
        self.checklist.mark(requirement, mark);
    }

    /// The fault that keeps these maps from being played as they were meant to be, if there is one.
    fn fault_that_blocks(&self, runs: [&DebugRun; 2]) -> Option<Requirement> {
        let went_wrong = |run: &DebugRun| {
            let plain = &self.games[run.plain];
            let is_impossible = matches!(
                plain.finding.difference,
                Some(Difference::Impossible(..) | Difference::Size(_))
            );
            let is_cut_short =
                plain.trace.frames.len() < plain.plan.expected.frames.min(TURNS_THAT_MATTER);
            is_impossible || is_cut_short || self.games[run.typing].trace.crash().is_some()
        };
        let with_games = self
            .checklist
            .faults()
            .filter(|(_, fault)| fault.reason.is_none());
        let cause = with_games
            .map(|(failed, _)| failed)
            .next()
            .or(self.checklist.first_failure());
        cause.filter(|_| runs.into_iter().any(went_wrong))
    }

    fn pauses_within_a_turn(&self, run: &DebugRun) -> bool {
        let plain = &self.games[run.plain];
        run.whole.len() > plain.plan.expected.frames * 3 / 2
    }
}

/// The items of `all` that are left once each item of `taken` has been removed once.
pub fn without<T: Clone + PartialEq>(all: &[T], taken: &[T]) -> Vec<T> {
    let mut left = all.to_vec();
    for item in taken {
        if let Some(index) = left.iter().position(|other| other == item) {
            left.remove(index);
        }
    }
    left
}
