//! A way to ask a long computation to stop early.

/// Wraps a function that returns true once the work should stop. A long computation calls `is_requested` regularly, and
/// returns early if the answer is true.
#[derive(Clone, Copy)]
pub struct Cancel<'a>(pub &'a (dyn Fn() -> bool + Sync));

impl Cancel<'_> {
    pub const NEVER: Cancel<'static> = Cancel(&|| false);

    pub fn is_requested(self) -> bool {
        self.0()
    }
}
