//! Finding, reading, watching and saving games.

mod input_location;
mod listing;
mod open;
mod paths;
pub mod progress;
mod save;
mod watch;

pub use input_location::{Bytes, Origin};
pub use listing::{Listing, list};
pub use open::{OpenFile, Opened, PickError, Source, open, read_puzzle};
pub use paths::{dropped_file, with_home};
pub use save::{Replace, SaveError, recover, save};
pub use watch::FileWatch;
