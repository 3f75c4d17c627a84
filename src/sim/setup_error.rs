use std::ops::RangeInclusive;

/// An argument with which no game can be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{argument}: {problem}")]
pub struct SetupError {
    /// Spelt as the key of a scenario file, so that a reader can point at the value.
    pub(crate) argument: &'static str,
    pub(crate) problem: String,
}

impl SetupError {
    /// The name of the argument at fault.
    pub fn argument(&self) -> &'static str {
        self.argument
    }

    pub(crate) fn new(argument: &'static str, problem: impl Into<String>) -> Self {
        Self {
            argument,
            problem: problem.into(),
        }
    }

    pub(crate) fn unless_within(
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

/// Limits are named as the manual writes them: `1,000`.
pub(crate) fn with_commas(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
