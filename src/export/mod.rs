//! Games as files for other programs.

pub mod gif;
pub mod java;
