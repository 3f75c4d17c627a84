//! Control flow. A straight line is followed; anything else is followed only to see what it may change.

use tree_sitter::Node;

use super::reader::{Context, Reader};
use super::syntax::parts;
use super::value::{Doubt, Value};
use super::variables::Scope;
use crate::input::error::Fault;

impl<'t> Reader<'_, 't> {
    /// Follows `node` if it is control flow, and tells whether it was.
    pub fn statement(&mut self, node: Node<'t>) -> Result<bool, Fault> {
        match node.kind() {
            "block" | "constructor_body" | "expression_statement" => self.in_order(&parts(node))?,
            "local_variable_declaration" => self.declare(node, None)?,
            "if_statement" => match self.visit_field(node, "condition")? {
                Value::Truth(truth) => {
                    let branch =
                        node.child_by_field_name(if truth { "consequence" } else { "alternative" });
                    self.in_order(branch.as_slice())?;
                }
                _ => self.perhaps(
                    Doubt::new("the branch", node),
                    parts(node).get(1..).unwrap_or_default(),
                )?,
            },
            "switch_expression" | "ternary_expression" | "assert_statement" | "catch_clause"
            | "labeled_statement" => {
                self.perhaps(Doubt::new("the branch", node), &parts(node))?;
            }
            "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" => {
                self.perhaps(Doubt::new("the loop", node), &parts(node))?;
            }
            "try_statement" | "try_with_resources_statement" => self.try_statement(node)?,
            "lambda_expression" | "class_body" => self.deferred(node, &parts(node))?,
            "return_statement" => self.return_statement(node)?,
            "throw_statement" => {
                self.in_order(&parts(node))?;
                self.may_have_exited = Some(Doubt::new("the `throw`", node));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn in_order(&mut self, nodes: &[Node<'t>]) -> Result<(), Fault> {
        self.frame.scopes.push(Scope::new());
        for &node in nodes {
            if self.frame.returned.is_none() {
                self.visit(node)?;
            }
        }
        self.frame.scopes.pop();
        Ok(())
    }

    fn perhaps(&mut self, doubt: Doubt, nodes: &[Node<'t>]) -> Result<(), Fault> {
        self.frame.scopes.push(Scope::new());
        let followed = self.unsure(doubt.clone(), |reader| reader.hand_over(nodes, &doubt));
        self.frame.scopes.pop();
        followed
    }

    /// Follows code that is defined here and may run at any later time.
    fn deferred(&mut self, node: Node<'t>, body: &[Node<'t>]) -> Result<(), Fault> {
        let may_have_returned = self.frame.may_have_returned.clone();
        let context = Context {
            deferred: true,
            ..self.context.clone()
        };
        self.within(context, |reader| {
            reader.perhaps(Doubt::new("the lambda or inner class", node), body)
        })?;
        self.frame.may_have_returned = may_have_returned;
        Ok(())
    }

    fn try_statement(&mut self, node: Node<'t>) -> Result<(), Fault> {
        let clauses = parts(node);
        let mut context = self.context.clone();
        if clauses.iter().any(|clause| clause.kind() == "catch_clause") {
            context.caught = Some((self.clock, Doubt::new("the `try` and `catch`", node)));
        }
        let (finally, rest): (Vec<_>, Vec<_>) = clauses
            .iter()
            .partition(|clause| clause.kind() == "finally_clause");
        self.within(context, |reader| reader.in_order(&rest))?;
        // What these clauses do not catch goes on to any `try` around them.
        if self.may_have_thrown.is_some() {
            self.may_throw();
        }
        let returned = self.frame.returned.take();
        self.in_order(&finally)?;
        self.frame.returned = self.frame.returned.take().or(returned);
        Ok(())
    }

    fn return_statement(&mut self, node: Node<'t>) -> Result<(), Fault> {
        let value = match parts(node).first() {
            Some(&expression) => self.visit(expression)?,
            None => Value::unknown("the `return`", node),
        };
        match self.doubt() {
            Some(doubt) => {
                self.lose_track_of(&value, &doubt, node);
                self.frame.may_have_returned = Some(doubt);
            }
            None => self.frame.returned = Some(value),
        }
        Ok(())
    }
}
