//! Compiling a batch of edits in as few builds as javac allows.

use super::edit_list::{Edit, EditList};
use super::switched_source::{SWITCH, SwitchedSource};
use crate::judge::jdk::{JdkError, Runner};

/// Every error is wanted, since each names an edit to drop. The old way of joining strings is much quicker to load.
const OPTIONS: &str = "-Xmaxerrs 100000 -XDstringConcat=inline";

/// The groups of edits that are still to be compiled.
pub struct Builds<'a> {
    list: &'a EditList,
    /// The last is compiled first.
    pending: Vec<Vec<Edit>>,
}

impl<'a> Builds<'a> {
    pub fn of(list: &'a EditList, batch: &[Edit]) -> Self {
        let (switched, alone): (Vec<_>, Vec<_>) =
            batch.iter().cloned().partition(|edit| edit.site.is_some());
        // A switch in a static field makes the harness load the classes again for each game, which would slow the rest.
        let (once, usual) = switched.into_iter().partition(|edit| runs_once(list, edit));
        let mut pending: Vec<_> = alone.into_iter().rev().map(|edit| vec![edit]).collect();
        pending.extend([once, usual]);
        Self { list, pending }
    }

    /// Compiles the next build into `runner`, and returns its edits in the order of their numbers. Edits that do not
    /// compile are dropped.
    pub fn compile_next(&mut self, runner: &mut Runner<'_>) -> Result<Option<Vec<Edit>>, JdkError> {
        while let Some(mut edits) = self.pending.pop() {
            if edits.is_empty() {
                continue;
            }
            let source = SwitchedSource::new(self.list, &edits);
            let blamed = match runner.compile_with(&source.files, OPTIONS) {
                Ok(()) => return Ok(Some(edits)),
                Err(JdkError::DoesNotCompile(errors)) => source.edits_blamed_by(&errors),
                Err(error) => return Err(error),
            };
            if !blamed.is_empty() {
                let kept = edits
                    .into_iter()
                    .enumerate()
                    .filter(|(number, _)| !blamed.contains(number));
                self.pending.push(kept.map(|(_, edit)| edit).collect());
            } else if edits.len() > 1 {
                edits.sort_by_key(|edit| edit.site);
                self.pending.push(edits.split_off(edits.len() / 2));
                self.pending.push(edits);
            }
        }
        Ok(None)
    }
}

pub fn runs_once(list: &EditList, edit: &Edit) -> bool {
    edit.site.is_some_and(|site| list.sites[site].runs_once)
}

/// Makes the following games run with this edit of the build, or with none. With none, `Switch.java` also notes what
/// code is run.
pub fn switch_to(runner: &mut Runner<'_>, number: Option<usize>) {
    let number = number.map_or("-1".into(), |number| number.to_string());
    runner.launcher = vec![SWITCH.into(), number];
}

/// The numbers of the edits whose sites were reached by the last game that ran with no edit. It is `None` if the game
/// had to be killed.
pub fn take_numbers_reached(runner: &Runner<'_>) -> Option<Vec<usize>> {
    let path = runner.folder().join("asked");
    let text = std::fs::read_to_string(&path).ok()?;
    std::fs::remove_file(path).ok()?;
    Some(
        text.split(['{', ',', ' ', '}'])
            .filter_map(|word| word.parse().ok())
            .collect(),
    )
}
