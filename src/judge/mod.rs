//! Judging a program that someone else wrote. `docs/judge.md` follows one solution through these
//! modules.
//!
//! A *frame* is one printed field or grid. A *trace* is everything that a program printed for one
//! game, and a *finding* is the result of comparing a trace with the rules.

pub mod compare;
pub mod grading;
pub mod java_file;
pub mod jdk;
pub mod locate;
pub mod mistakes;
pub mod read_output;
pub mod report;
pub mod run_java_test;
pub mod submission;
pub mod transcript;
