//! Finding, reading, watching and saving games.

mod listing;
mod names;
mod open;
mod origin;
mod save;
mod traces;
mod watch;

pub use listing::{Listing, list};
pub use names::{dropped_file, with_home};
pub use open::{OpenFile, Opened, Source, open, run};
pub use origin::{Bytes, Origin};
pub use save::{Replace, SaveError, recover, save};
pub use traces::read_traces;
pub use watch::Watch;
