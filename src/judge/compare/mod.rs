//! Comparing a trace with the rules. The result is a [`Finding`], which `report` puts into words.

mod battle;
mod diagnosis;
mod expected_frames;
mod extra_grids;
mod finding;
mod hit_point_tracker;
mod judge_trace;
mod mistake_search;
mod model_fit;
mod play;
#[cfg(test)]
mod tests;
mod turn_search;
mod violation;

pub use diagnosis::{Diagnosis, Explanation, Fit};
pub use expected_frames::{expected, right_frames};
pub use extra_grids::allow_for_printing_style;
pub use finding::{Difference, Finding, Frames, Misplaced, Verdict};
pub use judge_trace::{diagnose_together, examine, exposes, judge};
pub use violation::{Violation, around, has_contact};
