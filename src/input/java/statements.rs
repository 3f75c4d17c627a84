//! Following statements. Code that runs exactly once is evaluated. Branches, loops and lambdas are
//! visited only to find out which values they make unknown.

use tree_sitter::Node;

use super::reader::Reader;
use super::value::{Uncertainty, Value, VariableScope};
use crate::input::error::ReadError;
use crate::input::java_tree::children;

impl<'t> Reader<'_, 't> {
    /// Follows `node` and returns true if it is a statement or other control flow. Otherwise
    /// returns false.
    pub fn statement(&mut self, node: Node<'t>) -> Result<bool, ReadError> {
        match node.kind() {
            "block" | "constructor_body" | "expression_statement" => {
                self.in_order(&children(node))?
            }
            "local_variable_declaration" => self.declare(node, None)?,
            "if_statement" => match self.visit_child(node, "condition")? {
                Value::Truth(truth) => {
                    let branch =
                        node.child_by_field_name(if truth { "consequence" } else { "alternative" });
                    self.in_order(branch.as_slice())?;
                }
                _ => self.follow_uncertain_block(
                    Uncertainty::new("the branch", node),
                    children(node).get(1..).unwrap_or_default(),
                )?,
            },
            "switch_expression" | "ternary_expression" | "assert_statement" | "catch_clause"
            | "labeled_statement" => {
                self.follow_uncertain_block(Uncertainty::new("the branch", node), &children(node))?;
            }
            "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" => {
                self.follow_uncertain_block(Uncertainty::new("the loop", node), &children(node))?;
            }
            "try_statement" | "try_with_resources_statement" => self.try_statement(node)?,
            "lambda_expression" | "class_body" => self.deferred(node, &children(node))?,
            "return_statement" => self.return_statement(node)?,
            "throw_statement" => {
                self.in_order(&children(node))?;
                self.may_have_exited = Some(Uncertainty::new("the `throw`", node));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Follows `nodes` one after another in a new scope, and stops at a `return`.
    fn in_order(&mut self, nodes: &[Node<'t>]) -> Result<(), ReadError> {
        self.frame.scopes.push(VariableScope::new());
        for &node in nodes {
            if self.frame.returned.is_none() {
                self.visit(node)?;
            }
        }
        self.frame.scopes.pop();
        Ok(())
    }

    /// Follows `nodes` in a new scope, as code that may run any number of times or not at all.
    fn follow_uncertain_block(
        &mut self,
        uncertainty: Uncertainty,
        nodes: &[Node<'t>],
    ) -> Result<(), ReadError> {
        self.frame.scopes.push(VariableScope::new());
        let followed = self.with_uncertainty(uncertainty.clone(), |reader| {
            reader.visit_untracked(nodes, &uncertainty)
        });
        self.frame.scopes.pop();
        followed
    }

    /// Follows code that is defined here and may run at any later time.
    fn deferred(&mut self, node: Node<'t>, body: &[Node<'t>]) -> Result<(), ReadError> {
        let may_have_returned = self.frame.may_have_returned.clone();
        self.as_deferred(|reader| {
            reader.follow_uncertain_block(Uncertainty::new("the lambda or inner class", node), body)
        })?;
        self.frame.may_have_returned = may_have_returned;
        Ok(())
    }

    fn try_statement(&mut self, node: Node<'t>) -> Result<(), ReadError> {
        let clauses = children(node);
        let mut context = self.context.clone();
        if clauses.iter().any(|clause| clause.kind() == "catch_clause") {
            context.caught = Some((self.clock, Uncertainty::new("the `try` and `catch`", node)));
        }
        let (finally, rest): (Vec<_>, Vec<_>) = clauses
            .iter()
            .partition(|clause| clause.kind() == "finally_clause");
        self.within(context, |reader| reader.in_order(&rest))?;
        // An exception that these `catch` clauses miss may still be caught by an enclosing `try`.
        if self.may_have_thrown.is_some() {
            self.may_throw();
        }
        let returned = self.frame.returned.take();
        self.in_order(&finally)?;
        self.frame.returned = self.frame.returned.take().or(returned);
        Ok(())
    }

    fn return_statement(&mut self, node: Node<'t>) -> Result<(), ReadError> {
        let value = match children(node).first() {
            Some(&expression) => self.visit(expression)?,
            None => Value::unknown("the `return`", node),
        };
        match self.uncertainty() {
            Some(uncertainty) => {
                self.lose_track_of(&value, &uncertainty, node);
                self.frame.may_have_returned = Some(uncertainty);
            }
            None => self.frame.returned = Some(value),
        }
        Ok(())
    }
}
