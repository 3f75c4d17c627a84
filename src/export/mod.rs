//! Games as files for other programs.

pub mod gif;
pub mod java;
pub mod painter;
pub mod picture;
pub mod png;

pub use painter::Page;
