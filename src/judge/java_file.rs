//! What a Java file declares and mentions, from its syntax tree. It may have errors; javac has the last word.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tree_sitter::{Node, Tree};

use super::jdk::SourceFile;
use crate::input::Lines;
use crate::input::java_tree::{self, children, descendants, has_modifier};

pub const TYPES: [&str; 5] = [
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
    "annotation_type_declaration",
];
/// Recovering from errors in arbitrary bytes can take very long.
const PARSING_TIME: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct JavaFile {
    /// From the submission's folder.
    pub path: PathBuf,
    pub text: String,
    pub package: Option<String>,
    /// Without white space.
    pub imports: Vec<String>,
    /// The top-level ones.
    pub types: Vec<String>,
    /// Every name in it.
    pub mentions: HashSet<String>,
    tree: Option<Tree>,
}

pub fn decoded(bytes: &[u8]) -> String {
    Lines::new(bytes)
        .map_while(Result::ok)
        .map(|line| line + "\n")
        .collect()
}

impl JavaFile {
    pub fn parse(path: &Path, text: String) -> Self {
        let tree = java_tree::parse(&text, PARSING_TIME, |_| false);
        let file = Self {
            path: path.to_owned(),
            text,
            package: None,
            imports: Vec::new(),
            types: Vec::new(),
            mentions: HashSet::new(),
            tree,
        };

        let declared = |kind: &str, keyword: &str| -> Vec<String> {
            let nodes = file
                .top_level()
                .into_iter()
                .filter(|node| node.kind() == kind);
            nodes
                .map(|node| {
                    file.text_of(node)
                        .trim_start_matches(keyword)
                        .trim_end_matches(';')
                        .split_whitespace()
                        .collect()
                })
                .collect()
        };
        let mut types: Vec<String> = file
            .type_nodes()
            .into_iter()
            .map(|node| file.name_of(node).to_owned())
            .collect();
        // A compact source file declares a class of its own name, and so, most likely, does a broken one.
        if types.is_empty() || file.is_compact() {
            types = vec![file.stem()];
        }
        let names = file
            .nodes()
            .into_iter()
            .filter(|node| node.kind().ends_with("identifier") && node.child_count() == 0);
        let mentions = names.map(|node| file.text_of(node).to_owned()).collect();
        Self {
            package: declared("package_declaration", "package").pop(),
            imports: declared("import_declaration", "import"),
            types,
            mentions,
            ..file
        }
    }

    pub fn stem(&self) -> String {
        self.path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    pub fn text_of(&self, node: Node<'_>) -> &str {
        &self.text[node.byte_range()]
    }

    pub fn name_of(&self, node: Node<'_>) -> &str {
        node.child_by_field_name("name")
            .map_or("", |name| self.text_of(name))
    }

    /// `Receiver.java:18`.
    pub fn place_of(&self, node: Node<'_>) -> String {
        let line = node
            .child_by_field_name("name")
            .unwrap_or(node)
            .start_position()
            .row
            + 1;
        format!(
            "{}:{line}",
            self.path.file_name().unwrap_or_default().display()
        )
    }

    /// All of them, in the order of the text.
    pub fn nodes(&self) -> Vec<Node<'_>> {
        let root = self.tree.iter().map(Tree::root_node);
        root.flat_map(descendants).collect()
    }

    fn top_level(&self) -> Vec<Node<'_>> {
        self.tree
            .as_ref()
            .map(|tree| children(tree.root_node()))
            .unwrap_or_default()
    }

    fn type_nodes(&self) -> Vec<Node<'_>> {
        self.top_level()
            .into_iter()
            .filter(|node| TYPES.contains(&node.kind()))
            .collect()
    }

    fn is_compact(&self) -> bool {
        self.top_level().into_iter().any(|node| self.is_main(node))
    }

    fn is_main(&self, node: Node<'_>) -> bool {
        node.kind() == "method_declaration" && self.name_of(node) == "main"
    }

    /// The methods that a type declares itself.
    pub fn methods_of<'t>(&self, declaration: Node<'t>) -> Vec<Node<'t>> {
        let members = declaration
            .child_by_field_name("body")
            .map(children)
            .unwrap_or_default();
        members
            .into_iter()
            .filter(|member| member.kind() == "method_declaration")
            .collect()
    }

    pub fn public_type(&self) -> Option<&str> {
        self.type_nodes()
            .into_iter()
            .find(|&node| has_modifier(node, "public"))
            .map(|node| self.name_of(node))
    }

    /// The top-level classes with a `main`: the public one first, and then the one that the file is named after.
    pub fn main_classes(&self) -> Vec<String> {
        if self.is_compact() {
            return self.types.clone();
        }
        let mains = self.type_nodes().into_iter().filter(|&node| {
            self.methods_of(node)
                .into_iter()
                .any(|method| self.is_main(method))
        });
        let mut names: Vec<String> = mains.map(|node| self.name_of(node).to_owned()).collect();
        // A syntax error can hide a `main` from the parser, and javac should be the one to report it.
        if names.is_empty()
            && self.mentions.contains("main")
            && self
                .tree
                .as_ref()
                .is_some_and(|tree| tree.root_node().has_error())
        {
            names.push(self.stem());
        }
        names.sort_by_key(|name| {
            (
                Some(name.as_str()) != self.public_type(),
                *name != self.stem(),
            )
        });
        names
    }

    pub fn qualified(&self, class: &str) -> String {
        self.package
            .as_ref()
            .map_or(class.to_owned(), |package| format!("{package}.{class}"))
    }

    /// As javac gets it. JUnit is not here, so an import of it is blanked; a use of it still fails.
    pub fn to_source(&self) -> SourceFile {
        let mut text = self.text.clone();
        for import in self.top_level().into_iter().filter(|&node| {
            node.kind() == "import_declaration" && self.text_of(node).contains("junit")
        }) {
            let blanks: String = self
                .text_of(import)
                .bytes()
                .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
                .collect();
            text.replace_range(import.byte_range(), &blanks);
        }
        // A browser or a file manager has named such a copy, and not the student.
        let stem = self.stem();
        let stem = stem
            .split([' ', '(', '-', '\t', '\n', '\r'])
            .next()
            .unwrap_or_default();
        SourceFile {
            file_name: format!("{stem}.java"),
            shown_as: self.path.display().to_string(),
            text,
        }
    }
}
