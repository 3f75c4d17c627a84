//! One game that is built into the program.

use super::Kind;

#[derive(Debug, PartialEq)]
pub struct Example {
    pub name: &'static str,
    pub kind: Kind,
    pub description: &'static str,
    pub text: &'static str,
    /// For a game of the test suite, the name of the assignment's requirement that it tests.
    pub requirement: Option<&'static str>,
}
