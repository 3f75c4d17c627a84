use std::ops::RangeInclusive;

/// The error for an argument that cannot be used to set up a game, such as a point off the field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{argument}: {problem}")]
pub struct SetupError {
    /// The argument's name. It is spelt like the key in a scenario file, so that the file reader
    /// can report the line and column of the bad value.
    pub(crate) argument: &'static str,
    pub(crate) problem: String,
}

impl SetupError {
    /// Returns the name of the argument that was refused.
    pub fn argument(&self) -> &'static str {
        self.argument
    }

    pub(crate) fn new(argument: &'static str, problem: impl Into<String>) -> Self {
        Self {
            argument,
            problem: problem.into(),
        }
    }

    /// Returns an error unless `value` is in the `allowed` range.
    pub(crate) fn check_range(
        argument: &'static str,
        value: usize,
        allowed: RangeInclusive<usize>,
    ) -> Result<(), Self> {
        if allowed.contains(&value) {
            return Ok(());
        }
        let (least, most) = allowed.into_inner();
        let problem = format!(
            "expected a whole number from {least} to the limit of {}, found {value}",
            with_commas(most)
        );
        Err(Self::new(argument, problem))
    }
}

/// Formats a number with commas between the thousands, as in `1,000`.
pub(crate) fn with_commas(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
