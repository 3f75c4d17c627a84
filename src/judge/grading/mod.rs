//! Testing a solution: playing games with it, and marking each requirement by what it did.

pub mod battle;
mod blame;
mod design_rules;
mod games;
pub mod generated_plays;
mod hidden_games;
mod mistake_coverage;
mod own_tests;
mod play_marks;
mod requirement;
mod second_field;
mod shared_fault;
mod summary;
mod table;
mod test_solution;

pub use games::{GameOrigin, GamePlayer, PlannedGame, RunMode, RunSettings, TestedGame};
pub use mistake_coverage::Coverage;
pub use requirement::{Checklist, Fault, Mark, Requirement, Unchecked};
pub use summary::{Summary, checklist_lines};
pub use table::{FolderVerdict, SolutionRow, write_csv, write_table};
pub use test_solution::{Only, TestPlan, TestResults, Warning, test};
