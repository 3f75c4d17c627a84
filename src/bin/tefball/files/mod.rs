//! Everything that touches the file system.

mod listing;
mod open;
mod save;
mod watch;

pub use listing::{Listing, list};
pub use open::{OpenFile, Opened, Origin, Source, open};
pub use save::{Replace, SaveError, recover, save};
pub use watch::Watch;
