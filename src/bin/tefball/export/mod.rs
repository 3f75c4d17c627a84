//! Games as files.

pub mod gif;
pub mod java;
pub mod map;
mod picture;
pub mod scenario;
