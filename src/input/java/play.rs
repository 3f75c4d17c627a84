//! What the reader knows about one `PlayingField` that the Java program creates.

use crate::PlayingField;
use crate::input::Scenario;
use crate::input::error::ReadError;

pub(super) struct Play {
    pub label: String,
    /// The play so far, or the first error found in it. The `PlayingField` is kept beside the
    /// scenario to check each player as it is added.
    pub setup: Result<(Scenario, PlayingField), ReadError>,
    /// Whether the `new PlayingField` expression is certain to run exactly once.
    pub is_made_once: bool,
    /// Whether the reader has seen any call of `playBall` on this field.
    pub may_be_played: bool,
    /// The value of `Reader::clock` when the field was created.
    pub created_at: usize,
    /// Whether `playBall` has been called already. A call in a lambda does not count, as it may
    /// come later.
    pub played: bool,
}

impl Play {
    /// Marks the play as unreadable, unless it already has an error.
    pub fn refuse(&mut self, error: ReadError) {
        if self.setup.is_ok() {
            self.setup = Err(error);
        }
    }
}
