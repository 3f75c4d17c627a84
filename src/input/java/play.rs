//! What the reader knows about one `PlayingField` that the Java program creates.

use crate::PlayingField;
use crate::input::Scenario;
use crate::input::error::ReadError;

pub(super) struct Play {
    pub label: String,
    /// The field checks each value as it is added. The first refusal stays.
    pub setup: Result<(Scenario, PlayingField), ReadError>,
    /// Whether it is sure that `new` runs exactly once.
    pub is_made_once: bool,
    pub may_be_played: bool,
    pub born: usize,
    pub played: bool,
}

impl Play {
    pub fn refuse(&mut self, error: ReadError) {
        if self.setup.is_ok() {
            self.setup = Err(error);
        }
    }
}
