//! Marking feature 2: `d` and `D` turn debug mode on and off, and any other line only goes on.

use super::debug_messages::ORC_MARCHES;
use super::debug_text::{DebugProbe, DebugRun};
use crate::judge::grading::Mark;
use crate::judge::grading::Requirement::{self, *};
use crate::judge::jdk::JdkError;
use crate::judge::transcript::words_of;

/// The features that cannot be marked without debug text.
const NEED_DEBUG_MODE: [Requirement; 6] =
    [DebugToggle, OrcsMarch, ElvesMarch, Hold, Attack, Ceasefire];
/// Debug mode is on for two turns, and then off. One more turn shows that it stays off.
const TURNS_NEEDED: usize = 4;

fn is_silent(turns: &[Vec<String>]) -> bool {
    turns.iter().all(Vec::is_empty)
}

impl DebugProbe<'_, '_> {
    /// Returns whether debug mode can be turned on.
    pub fn mark_toggle(&mut self) -> Result<bool, JdkError> {
        let repeated = self.run(ORC_MARCHES, &[""])?;
        let is_too_short = repeated.added.len() < TURNS_NEEDED;
        let is_stuck = self.checklist.fails(Pause) && self.games[repeated.plain].trace.never_ends();
        if (is_too_short || is_stuck)
            && let Some(cause) = self.checklist.first_failure()
        {
            self.mark_all(&Mark::Blocked(cause));
            return Ok(false);
        }
        if is_too_short || !is_silent(&repeated.added) {
            self.mark_all(&Mark::unchecked(
                "We cannot tell its debug text, since it prints something else each time or does not read from System.in.",
            ));
            return Ok(false);
        }
        // The first pause may be a "Press Enter to begin", which comes before any turn.
        if is_silent(&self.run(ORC_MARCHES, &["d"])?.added) {
            self.skipped_pauses = 1;
        }

        let (mut working_key, mut faults) = (None, Vec::new());
        for key in ["d", "D"] {
            let run = self.run(ORC_MARCHES, &[key, "", key])?;
            faults.extend(self.fault_in_toggling(&run, key));
            if !is_silent(&run.added) {
                working_key = working_key.or(Some(key));
            }
        }
        let other = self.run(ORC_MARCHES, &["x", "done"])?;
        // It may remark on each of the two lines, but nothing may be different afterwards.
        if !self.reads_as_often(&other) || !is_silent(&other.added[2.min(other.added.len())..]) {
            let reason = "After `x` or `done` your program does not just go on. Only `d` and `D` should do anything else.";
            faults.push(other.fault(2, reason));
        }
        if let Some(fault) = faults.into_iter().next() {
            self.checklist.mark(DebugToggle, fault);
        }
        match working_key {
            Some(key) => self.key = key,
            None => self.mark_all(&Mark::Blocked(DebugToggle)),
        }
        Ok(working_key.is_some())
    }

    /// In `run`, `key` was typed at the first pause and at the third.
    fn fault_in_toggling(&self, run: &DebugRun, key: &str) -> Option<Mark> {
        let turn = |index: usize| run.added.get(index).map_or(&[][..], Vec::as_slice);
        // What it says of being turned on is in the first turn of debug text, and not in the second.
        let second_turn: Vec<String> = turn(1).iter().map(|line| words_of(line)).collect();
        let says_on = turn(0)
            .iter()
            .any(|line| !second_turn.contains(&words_of(line)));
        let says_off = !turn(2).is_empty();
        let prompt_of = |index: usize| Some(words_of(self.turns_of(index).first()?.last()?));
        let shows_it_in_the_prompt = prompt_of(run.plain) != prompt_of(run.typing);
        let crashes = |index: usize| self.games[index].trace.crash().is_some();

        let (turn, reason) = if crashes(run.typing) && !crashes(run.plain) {
            (0, format!("Your program crashes once `{key}` is typed."))
        } else if turn(0).is_empty() && turn(1).is_empty() {
            (
                0,
                format!("Typing `{key}` at a pause changes nothing. It should turn debug mode on."),
            )
        } else if !self.reads_as_often(run) {
            (
                0,
                format!("After `{key}` your program does not go on with the next turn."),
            )
        } else if !is_silent(run.added.get(3..).unwrap_or_default()) {
            (3, format!("A second `{key}` does not turn debug mode off."))
        } else if !says_on && !shows_it_in_the_prompt {
            (
                0,
                "Your program does not say that debug mode is on.".to_owned(),
            )
        } else if !says_off && !shows_it_in_the_prompt {
            (
                2,
                "Your program does not say that debug mode is off.".to_owned(),
            )
        } else {
            return None;
        };
        Some(run.fault(turn, &reason))
    }

    fn reads_as_often(&self, run: &DebugRun) -> bool {
        self.games[run.plain].run.reads.len() == self.games[run.typing].run.reads.len()
    }

    fn mark_all(&mut self, mark: &Mark) {
        for requirement in NEED_DEBUG_MODE {
            self.checklist.mark(requirement, mark.clone());
        }
    }
}
