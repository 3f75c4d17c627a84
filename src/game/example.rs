//! One game that is built into the program.

use super::Kind;

#[derive(Debug, PartialEq)]
pub struct Example {
    pub name: &'static str,
    pub kind: Kind,
    pub description: &'static str,
    pub text: &'static str,
    /// The name of the requirement that a game of the suite tests.
    pub requirement: Option<&'static str>,
}
