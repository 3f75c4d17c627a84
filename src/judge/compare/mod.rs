//! From a game and a trace to a typed finding. No words are written here.

mod battle;
mod diagnosis;
mod examine;
mod extra_grids;
mod finding;
mod hit_point_tracker;
mod mistake_search;
mod model_fit;
mod play;
mod right_game;
mod turn_search;
mod violation;

pub use diagnosis::{Diagnosis, Explanation, Fit};
pub use examine::{diagnose_together, examine, exposes, judge};
pub use extra_grids::allow_for_printing_style;
pub use finding::{Difference, Finding, Frames, Misplaced, Verdict};
pub use right_game::{expected, right_frames};
pub use violation::Violation;
