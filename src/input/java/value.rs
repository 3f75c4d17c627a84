use std::collections::HashMap;
use std::fmt;

use tree_sitter::Node;

use super::number::{Number, Primitive};
use super::program::ClassId;

/// What the reader knows of an expression.
#[derive(Clone, Debug)]
pub(super) enum Value {
    Number(Number),
    /// Only whether a line-up is valid, since every test branches on that.
    Truth(bool),
    /// The `PlayingField` of the play with this number. With a doubt, no set-up may go through it.
    Field(usize, Option<Uncertainty>),
    /// One of the file's own classes, or an object of it.
    Class(ClassId),
    Unknown(Uncertainty),
}

impl Value {
    pub fn unknown(what: impl Into<String>, node: Node<'_>) -> Self {
        Self::Unknown(Uncertainty::new(what, node))
    }

    /// The number, or else why there is none, given that the value is that of `node`.
    pub fn number(&self, node: Node<'_>) -> Result<Number, Uncertainty> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Unknown(uncertainty) => Err(uncertainty.clone()),
            Self::Truth(_) | Self::Field(..) | Self::Class(_) => {
                Err(Uncertainty::new("an object in place of a number", node))
            }
        }
    }
}

impl From<Result<Number, Uncertainty>> for Value {
    fn from(result: Result<Number, Uncertainty>) -> Self {
        result.map_or_else(Self::Unknown, Self::Number)
    }
}

pub(super) struct Argument<'t> {
    pub value: Value,
    pub node: Node<'t>,
}

pub(super) type VariableScope<'t> = HashMap<&'t str, Variable>;

pub(super) struct Variable {
    pub value: Value,
    pub primitive: Option<Primitive>,
    pub born: usize,
    /// Set if code that the reader cannot place in time may change it, so that no assignment is final.
    pub unstable: Option<Uncertainty>,
}

impl Variable {
    pub fn new(value: Value, primitive: Option<Primitive>, born: usize) -> Self {
        Self {
            value,
            primitive,
            born,
            unstable: None,
        }
    }
}

/// Why something cannot be known by reading. It displays as `the loop at line 5`.
#[derive(Clone, Debug)]
pub(super) struct Uncertainty {
    what: String,
    line: usize,
}

impl Uncertainty {
    pub fn new(what: impl Into<String>, node: Node<'_>) -> Self {
        Self {
            what: what.into(),
            line: node.start_position().row + 1,
        }
    }
}

impl fmt::Display for Uncertainty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at line {}", self.what, self.line)
    }
}
