//! Parsing a Java test, and reporting its first syntax error.

use std::time::Duration;

use tree_sitter::{Node, Tree};

use crate::input::error::{ReadError, excerpt};
use crate::input::java_tree;

/// We stop the parser after it has called its progress callback this many times while recovering
/// from a syntax error. Recovery locates the error, but on arbitrary bytes it can take very long.
const MAX_RECOVERY_CALLBACKS: usize = 50;
const PARSING_TIME: Duration = Duration::from_secs(1);

/// Parses `text`, and fails if it has a syntax error. `precheck` must already have removed its
/// comments.
pub(super) fn parse(text: &str) -> Result<Tree, ReadError> {
    let source = without_placeholders(text);
    let mut recovering_at = Vec::new();
    let tree = java_tree::parse(&source, PARSING_TIME, |state| {
        if state.has_error() {
            recovering_at.push(state.current_byte_offset());
        }
        recovering_at.len() > MAX_RECOVERY_CALLBACKS
    });
    match tree {
        Some(tree) if tree.root_node().has_error() => Err(first_error(tree.root_node(), text)),
        Some(tree) => Ok(tree),
        None => Err(match recovering_at.first() {
            Some(&offset) => {
                ReadError::unsure(offset, "cannot read the Java at or before this place")
            }
            None => ReadError::unsure(0, "parsing timed out after a second"),
        }),
    }
}

/// The course's tests have the placeholder `<uniqname>` in their package name. This replaces the
/// angle brackets with `_`, so that the file parses and no offset changes.
fn without_placeholders(text: &str) -> String {
    let fix_line = |line: &str| {
        let names_a_package = ["package ", "import "]
            .iter()
            .any(|word| line.trim_start().starts_with(word));
        let end = if names_a_package {
            line.find(';').unwrap_or(0)
        } else {
            0
        };
        line[..end].replace(['<', '>'], "_") + &line[end..]
    };
    text.split_inclusive('\n').map(fix_line).collect()
}

fn first_error(root: Node<'_>, text: &str) -> ReadError {
    let mut node = root;
    while let Some(inner) = node.children(&mut node.walk()).find(Node::has_error) {
        node = inner;
    }
    // The message does not call the Java invalid, because it may only be newer than our grammar.
    let cause = if node.is_missing() {
        format!(
            "cannot read the Java here, where `{}` was expected",
            node.kind()
        )
    } else {
        format!(
            "cannot read the Java at `{}`",
            excerpt(text.get(node.byte_range()).unwrap_or_default())
        )
    };
    ReadError::unsure(node.start_byte(), cause)
}
