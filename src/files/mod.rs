//! Finding, reading, watching and saving games.

mod listing;
mod open;
mod origin;
mod paths;
mod save;
mod watch;

pub use listing::{Listing, list};
pub use open::{OpenFile, Opened, PickError, Source, open};
pub use origin::{Bytes, Origin};
pub use paths::{dropped_file, with_home};
pub use save::{Replace, SaveError, recover, save};
pub use watch::FileWatch;
