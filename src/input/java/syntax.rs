//! From text to a syntax tree without errors.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

use crate::input::error::{ReadError, excerpt};

/// How many of the parser's progress reports may pass while it recovers from an error.
/// Recovery tells where the error is, but on arbitrary bytes it can take very long.
const RECOVERY_PATIENCE: usize = 50;
const PARSING_TIME: Duration = Duration::from_secs(1);

/// `text` has been through the scan, and so has no comments.
pub(super) fn parse(text: &str) -> Result<Tree, ReadError> {
    let source = without_placeholders(text);
    let mut parser = Parser::new();
    parser
        .set_language(&tree_sitter_java::LANGUAGE.into())
        .map_err(|error| ReadError::unplaced(error.to_string()))?;

    let began = Instant::now();
    let mut recovering_at = Vec::new();
    let mut progress = |state: &ParseState| {
        if state.has_error() {
            recovering_at.push(state.current_byte_offset());
        }
        if recovering_at.len() > RECOVERY_PATIENCE || began.elapsed() > PARSING_TIME {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let options = ParseOptions::new().progress_callback(&mut progress);
    let mut read = |offset: usize, _| source.as_bytes().get(offset..).unwrap_or_default();
    match parser.parse_with_options(&mut read, None, Some(options)) {
        Some(tree) if tree.root_node().has_error() => Err(first_error(tree.root_node(), text)),
        Some(tree) => Ok(tree),
        None => Err(match recovering_at.first() {
            Some(&offset) => {
                ReadError::unsure(offset, "cannot read the Java at or before this place")
            }
            None => ReadError::unsure(0, "parsing was cut off after a second"),
        }),
    }
}

/// A node's children, less keywords and punctuation.
pub(super) fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).collect()
}

/// A node and all under it, in the order of the text.
pub(super) fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut pending = vec![node];
    std::iter::from_fn(move || {
        pending
            .pop()
            .inspect(|node| pending.extend(parts(*node).into_iter().rev()))
    })
}

/// Turns the course's `<uniqname>` into an identifier of the same length.
fn without_placeholders(text: &str) -> String {
    let mend = |line: &str| {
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
    text.split_inclusive('\n').map(mend).collect()
}

fn first_error(root: Node<'_>, text: &str) -> ReadError {
    let mut node = root;
    while let Some(inner) = node.children(&mut node.walk()).find(Node::has_error) {
        node = inner;
    }
    // It may be a slip, or Java that is newer than the grammar.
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
