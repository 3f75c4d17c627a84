//! Evaluating expressions. Calls are handled in `calls.rs`.

use std::f64::consts;

use tree_sitter::Node;

use super::number::{Number, Primitive};
use super::reader::Reader;
use super::value::{Uncertainty, Value};
use super::variables::Place;
use crate::input::error::{ReadError, excerpt};
use crate::input::java_tree::children;

/// Kinds of node that the reader does not evaluate, but whose children are certain to run once each
/// and in order.
const SEQUENTIAL_KINDS: [&str; 11] = [
    "argument_list",
    "array_access",
    "array_creation_expression",
    "array_initializer",
    "dimensions_expr",
    "finally_clause",
    "instanceof_expression",
    "resource",
    "resource_specification",
    "static_initializer",
    "synchronized_statement",
];

/// Kinds of expression that can throw an exception at run time.
const THROWING_KINDS: [&str; 3] = [
    "array_access",
    "array_creation_expression",
    "cast_expression",
];

impl<'t> Reader<'_, 't> {
    pub fn expression(&mut self, node: Node<'t>) -> Result<Value, ReadError> {
        let text = self.program.text_of(node);
        let value = match node.kind() {
            kind if kind.ends_with("integer_literal") => {
                self.known(Number::integer_literal(text), node)
            }
            "decimal_floating_point_literal" => self.known(Number::floating_literal(text), node),
            "true" | "false" => Value::Truth(text == "true"),
            "this" => Value::Class(self.frame.class),
            "identifier" | "field_access" => self.name(node)?,
            "parenthesized_expression" => self.visit(inside_parentheses(node))?,
            "cast_expression" => self.cast(node)?,
            "unary_expression" => match self.visit_child(node, "operand")? {
                Value::Number(operand) => {
                    self.known(operand.unary(self.program.text_in(node, "operator")), node)
                }
                Value::Truth(truth) => Value::Truth(!truth),
                other => other.number(node).into(),
            },
            "binary_expression" => self.binary(node)?,
            "assignment_expression" => self.assignment(node)?,
            "update_expression" => self.update(node)?,
            "method_invocation" => self.call(node)?,
            "method_reference" => self.method_reference(node)?,
            "object_creation_expression" => self.creation(node)?,
            "explicit_constructor_invocation" => self.constructor_call(node)?,
            kind => {
                let uncertainty = self.not_evaluated(node);
                if SEQUENTIAL_KINDS.contains(&kind) || self.context.unsure.is_some() {
                    self.visit_untracked(&children(node), &uncertainty)?;
                } else {
                    self.with_uncertainty(uncertainty.clone(), |reader| {
                        reader.visit_untracked(&children(node), &uncertainty)
                    })?;
                }
                Value::Unknown(uncertainty)
            }
        };
        let can_fail = || {
            let operator = self.program.text_in(node, "operator");
            THROWING_KINDS.contains(&node.kind()) || operator.starts_with(['/', '%'])
        };
        if matches!(value, Value::Unknown(_)) && can_fail() {
            self.may_throw();
        }
        Ok(value)
    }

    /// Follows `nodes`, whose values are used in a way that the reader does not track. If one of
    /// them is a `PlayingField` that has not been played yet, its play is refused.
    pub fn visit_untracked(
        &mut self,
        nodes: &[Node<'t>],
        uncertainty: &Uncertainty,
    ) -> Result<(), ReadError> {
        for &node in nodes {
            let value = self.visit(node)?;
            self.lose_track_of(&value, uncertainty, node);
        }
        Ok(())
    }

    /// Returns the uncertainty for an expression that the reader cannot evaluate.
    fn not_evaluated(&self, node: Node<'t>) -> Uncertainty {
        Uncertainty::new(
            format!(
                "the unknown value of `{}`",
                excerpt(self.program.text_of(node))
            ),
            node,
        )
    }

    /// Returns `number` as a value, or an unknown value that blames `node` if there is no number.
    fn known(&self, number: Option<Number>, node: Node<'t>) -> Value {
        number.ok_or_else(|| self.not_evaluated(node)).into()
    }

    /// Evaluates a name, which may be a variable, one of the file's classes, `Math.PI` or `Math.E`.
    fn name(&mut self, node: Node<'t>) -> Result<Value, ReadError> {
        if let Some(variable) = self.place(node)?.and_then(|place| self.variable(place)) {
            return Ok(variable.value.clone());
        }
        let name = self
            .program
            .text_of(node.child_by_field_name("field").unwrap_or(node));
        if let Some(&class) = self.program.class_named.get(name) {
            return Ok(Value::Class(class));
        }
        let constant = match name {
            "PI" if self.is_math(node) => Some(consts::PI),
            "E" if self.is_math(node) => Some(consts::E),
            _ => None,
        };
        Ok(self.known(constant.map(Number::Double), node))
    }

    /// Whether a name or a call that the file does not declare is a member of `java.lang.Math`.
    pub fn is_math(&self, node: Node<'t>) -> bool {
        match self.program.text_in(node, "object") {
            "" => self.program.imports_math,
            "Math" => !self.program.class_named.contains_key("Math"),
            other => matches!(other, "java.lang.Math" | "StrictMath"),
        }
    }

    /// Returns the variable that an expression refers to, if the reader tracks that variable.
    fn place(&mut self, node: Node<'t>) -> Result<Option<Place<'t>>, ReadError> {
        match node.kind() {
            "identifier" => self.find(self.program.text_of(node)),
            "field_access" => match self.visit_child(node, "object")? {
                Value::Class(class) => self.find_field(class, self.program.text_in(node, "field")),
                other => {
                    self.lose_track_of(&other, &self.not_evaluated(node), node);
                    Ok(None)
                }
            },
            _ => self.visit(node).map(|_| None),
        }
    }

    fn cast(&mut self, node: Node<'t>) -> Result<Value, ReadError> {
        let primitive = Primitive::named(self.program.text_in(node, "type"));
        Ok(match self.visit_child(node, "value")? {
            Value::Number(number) => {
                self.known(primitive.map(|primitive| number.cast(primitive)), node)
            }
            other => other,
        })
    }

    fn binary(&mut self, node: Node<'t>) -> Result<Value, ReadError> {
        let operator = self.program.text_in(node, "operator");
        let left = self.visit_child(node, "left")?;
        let right = if matches!(operator, "&&" | "||") {
            self.with_uncertainty(Uncertainty::new("the condition", node), |reader| {
                reader.visit_child(node, "right")
            })?
        } else {
            self.visit_child(node, "right")?
        };
        Ok(match (&left, operator, &right) {
            (Value::Truth(left), "==" | "!=", Value::Truth(right)) => {
                Value::Truth((left == right) == (operator == "=="))
            }
            _ => self.operate(&left, operator, &right, node).into(),
        })
    }

    fn operate(
        &self,
        left: &Value,
        operator: &str,
        right: &Value,
        node: Node<'t>,
    ) -> Result<Number, Uncertainty> {
        left.number(node)?
            .binary(operator, right.number(node)?)
            .ok_or_else(|| self.not_evaluated(node))
    }

    fn assignment(&mut self, node: Node<'t>) -> Result<Value, ReadError> {
        let target = node.child_by_field_name("left").unwrap_or(node);
        let operator = self.program.text_in(node, "operator").trim_end_matches('=');
        let (_, new) = self.change(target, operator, |reader| reader.visit_child(node, "right"))?;
        Ok(new)
    }

    fn update(&mut self, node: Node<'t>) -> Result<Value, ReadError> {
        let target = children(node).first().copied().unwrap_or(node);
        let is_prefix = node.start_byte() < target.start_byte();
        let text = self.program.text_of(node);
        let adds = if is_prefix {
            text.starts_with('+')
        } else {
            text.ends_with('+')
        };
        let (old, new) = self.change(target, if adds { "+" } else { "-" }, |_| {
            Ok(Value::Number(Number::Int(1)))
        })?;
        Ok(if is_prefix { new } else { old })
    }

    /// Follows the assignment `target operator= operand` in the order in which Java evaluates it.
    /// `operator` is empty for a plain `=`. Returns the target's old and new values.
    fn change(
        &mut self,
        target: Node<'t>,
        operator: &str,
        operand: impl FnOnce(&mut Self) -> Result<Value, ReadError>,
    ) -> Result<(Value, Value), ReadError> {
        let target = inside_parentheses(target);
        if !["identifier", "field_access", "array_access"].contains(&target.kind()) {
            let cause = format!(
                "cannot tell what changes in `{}`",
                excerpt(self.program.text_of(target.parent().unwrap_or(target)))
            );
            return Err(ReadError::unsure(target.start_byte(), cause));
        }
        let place = self.place(target)?;
        let before = place
            .and_then(|place| self.variable(place))
            .map(|found| (found.value.clone(), found.primitive));
        let mut new = operand(self)?;
        let (Some(place), Some((old, primitive))) = (place, before) else {
            let uncertainty = self.not_evaluated(target);
            self.lose_track_of(&new, &uncertainty, target);
            let name = self
                .program
                .text_of(target.child_by_field_name("field").unwrap_or(target));
            self.forget_fields_named(name, target)?;
            return Ok((
                Value::Unknown(uncertainty.clone()),
                Value::Unknown(uncertainty),
            ));
        };
        if !operator.is_empty() {
            let result = self.operate(&old, operator, &new, target);
            new = result
                .map(|number| primitive.map_or(number, |primitive| number.cast(primitive)))
                .into();
        }
        Ok((old, self.assign(place, new, target)))
    }
}

fn inside_parentheses(mut node: Node<'_>) -> Node<'_> {
    while node.kind() == "parenthesized_expression"
        && let Some(&inner) = children(node).first()
    {
        node = inner;
    }
    node
}
