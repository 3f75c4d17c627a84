//! Parsing Java with tree-sitter, and walking the syntax tree. The reader of Java tests and the
//! judge both use this module.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

/// Parses `text`. The tree may contain error nodes.
///
/// Recovering from syntax errors in arbitrary bytes can take very long. So the parser gives up, and
/// this returns `None`, after `time_limit` or as soon as `should_stop` returns true.
pub(crate) fn parse(
    text: &str,
    time_limit: Duration,
    mut should_stop: impl FnMut(&ParseState) -> bool,
) -> Option<Tree> {
    let mut parser = Parser::new();
    parser
        .set_language(&tree_sitter_java::LANGUAGE.into())
        .expect("the grammar's version suits the parser");
    let began = Instant::now();
    let mut progress = |state: &ParseState| {
        if should_stop(state) || began.elapsed() > time_limit {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let options = ParseOptions::new().progress_callback(&mut progress);
    let mut read = |offset: usize, _| text.as_bytes().get(offset..).unwrap_or_default();
    parser.parse_with_options(&mut read, None, Some(options))
}

/// Returns a node's children, leaving out keywords, punctuation and comments.
pub(crate) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk())
        .filter(|child| !child.kind().ends_with("comment"))
        .collect()
}

/// Returns a node and all the nodes inside it, in the order in which they appear in the text.
pub(crate) fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut pending = vec![node];
    std::iter::from_fn(move || {
        let node = pending.pop()?;
        pending.extend(children(node).into_iter().rev());
        Some(node)
    })
}

/// Whether a declaration has a modifier, such as `public` or `static`.
pub(crate) fn has_modifier(declaration: Node<'_>, modifier: &str) -> bool {
    declaration.named_child(0).is_some_and(|list| {
        list.kind() == "modifiers"
            && list
                .children(&mut list.walk())
                .any(|word| word.kind() == modifier)
    })
}
