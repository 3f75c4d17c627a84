//! Games as files for other programs.

mod font;
mod format;
pub mod gif;
pub mod java;
mod painter;
mod picture;
pub mod png;
mod screen;
mod still;

pub use format::{ExportFormat, source_text};
pub use painter::{Page, Painter};
pub use screen::ScreenExport;
pub use still::{Still, Subject};
