//! Judging another program: its transcript becomes a trace, traces become a finding, and words come last.

pub mod compare;
pub mod grading;
mod java_file;
pub mod jdk;
pub mod mistakes;
pub mod read_output;
pub mod report;
pub mod run_java_test;
pub mod submission;
pub mod transcript;
