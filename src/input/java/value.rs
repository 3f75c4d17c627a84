use std::collections::HashMap;
use std::fmt;

use tree_sitter::Node;

use super::number::{Number, Primitive};
use super::program::ClassId;

/// What the reader knows about the value of an expression.
#[derive(Clone, Debug)]
pub(super) enum Value {
    Number(Number),
    /// A known boolean. The reader tracks these because every test branches on
    /// `checkIsValidGame()`.
    Truth(bool),
    /// A `PlayingField`, as an index into `Reader::plays`. If there is an `Uncertainty`, the
    /// reference came through a method's parameter, and adding a player through it is refused.
    Field(usize, Option<Uncertainty>),
    /// One of the file's own classes, or an object of it.
    Class(ClassId),
    Unknown(Uncertainty),
}

impl Value {
    pub fn unknown(what: impl Into<String>, node: Node<'_>) -> Self {
        Self::Unknown(Uncertainty::new(what, node))
    }

    /// Returns the value as a number, or the reason why it is not a known number. `node` is the
    /// expression that produced the value.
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

/// One argument of a call: its value, and its syntax node for error messages.
pub(super) struct Argument<'t> {
    pub value: Value,
    pub node: Node<'t>,
}

/// The variables of one block or class, by name.
pub(super) type VariableScope<'t> = HashMap<&'t str, Variable>;

pub(super) struct Variable {
    pub value: Value,
    /// The variable's declared type, if that is a numeric type.
    pub primitive: Option<Primitive>,
    /// The value of `Reader::clock` when the variable was declared.
    pub created_at: usize,
    /// Set if the variable may change at a time that the reader cannot know, for example in a
    /// lambda. Its value is then unknown after any later assignment.
    pub unstable: Option<Uncertainty>,
}

impl Variable {
    pub fn new(value: Value, primitive: Option<Primitive>, created_at: usize) -> Self {
        Self {
            value,
            primitive,
            created_at,
            unstable: None,
        }
    }
}

/// The piece of code that stops the reader from knowing something. `Display` writes it as in `the
/// loop at line 5`.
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
