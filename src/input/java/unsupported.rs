//! Checks on a whole file. They refuse code in which the reader could be wrong about what a name
//! refers to, or about where the program starts.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::program::{ClassId, Method, Program};
use crate::input::error::{ReadError, excerpt};
use crate::input::java_tree::{children, descendants};

const CLASSES: [&str; 4] = [
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
];
const REFLECTION: [&str; 5] = [
    "forName",
    "getMethod",
    "getDeclaredMethod",
    "getDeclaredField",
    "getDeclaredMethods",
];
/// Classes that a test can use without an import, and that never play a game.
const KNOWN_CLASSES: &str = "System Math StrictMath String StringBuilder StringBuffer Object Integer Long Short Byte Double Float \
    Boolean Character Thread Runtime Assert Assertions GameResultEnum";

impl<'t> Program<'t> {
    /// Returns the `main` method that Java would start. If there are several, it prefers a
    /// top-level class, then a public class, and then a `main` with a parameter.
    pub fn main(&self) -> Result<Option<&Method<'t>>, ReadError> {
        let can_start = |method: &&Method<'t>| match method.parameters[..] {
            [] => {
                !method.is_static
                    || self.classes[method.class]
                        .outer
                        .is_none_or(|outer| outer == 0)
            }
            [parameter] => self.text_of(parameter).contains("String"),
            _ => false,
        };
        let mut mains: Vec<&Method<'t>> = self
            .methods_named
            .get("main")
            .into_iter()
            .flatten()
            .filter(can_start)
            .collect();
        let rank = |method: &Method<'t>| {
            let class = &self.classes[method.class];
            (
                class.outer.is_some_and(|outer| outer != 0),
                !class.is_public,
                method.parameters.is_empty(),
            )
        };
        mains.sort_by_key(|method| rank(method));
        match mains[..] {
            [first, second, ..] if rank(first) == rank(second) => Err(ReadError::unsure(
                second.body.start_byte(),
                "there are several `main` methods, and no public class to choose between them",
            )),
            _ => Ok(mains.first().copied()),
        }
    }

    /// Refuses ambiguous names of fields and classes, initializer blocks with side effects, and
    /// reflection.
    pub fn check_names_are_unambiguous(&self, root: Node<'t>) -> Result<(), ReadError> {
        let refuse = |node: Node<'t>, what: &str| {
            Err(ReadError::unsure(
                node.start_byte(),
                format!("`{}` {what}", excerpt(self.text_of(node))),
            ))
        };
        let inherits = self.classes.iter().any(|class| class.inherits);
        let mut fields = HashSet::new();
        for name in (0..self.classes.len()).flat_map(|class| self.field_names(class)) {
            if !fields.insert(self.text_of(name)) && inherits {
                return refuse(
                    name,
                    "names several fields, and inheritance decides which is meant",
                );
            }
        }
        let mut classes = HashSet::new();
        for node in descendants(root) {
            let name = node.child_by_field_name("name");
            let is_a_component = || {
                node.parent()
                    .and_then(|list| list.parent())
                    .is_some_and(|owner| owner.kind() == "record_declaration")
            };
            let hides = name.is_some_and(|name| fields.contains(self.text_of(name)));
            match (node.kind(), name) {
                (kind, Some(name))
                    if CLASSES.contains(&kind) && !classes.insert(self.text_of(name)) =>
                {
                    return refuse(name, "names several classes");
                }
                ("enum_constant" | "instanceof_expression" | "resource", Some(name)) if hides => {
                    return refuse(name, "hides a field");
                }
                ("formal_parameter", Some(name)) if hides && is_a_component() => {
                    return refuse(name, "hides a field");
                }
                ("static_initializer" | "block", _) if is_an_initializer_block(node) => {
                    let is_a_change = |inner: &Node<'t>| {
                        [
                            "assignment_expression",
                            "update_expression",
                            "method_invocation",
                        ]
                        .contains(&inner.kind())
                    };
                    if let Some(change) = descendants(node).find(is_a_change) {
                        return refuse(change, "is in an initializer block");
                    }
                }
                ("method_invocation", Some(name)) if REFLECTION.contains(&self.text_of(name)) => {
                    return refuse(name, "may reach any method or field");
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Refuses static initializers whose result depends on when they run, because the reader does
    /// not know exactly when Java initializes a class. These are initializers that call the file's
    /// own code, or use another class's field that is reassigned.
    pub fn check_initializers_are_independent(&self, first: ClassId) -> Result<(), ReadError> {
        let mut owners: HashMap<&str, Vec<ClassId>> = HashMap::new();
        for class in 0..self.classes.len() {
            self.field_names(class)
                .for_each(|name| owners.entry(self.text_of(name)).or_default().push(class));
        }
        for (id, class) in self
            .classes
            .iter()
            .enumerate()
            .filter(|(id, _)| ![0, first].contains(id))
        {
            let statics = class
                .initializers
                .iter()
                .filter(|member| member.is_static)
                .map(|member| member.node);
            for node in statics
                .chain(class.enum_constructors.iter().copied())
                .flat_map(descendants)
            {
                let name = self.text_of(node);
                let changes_elsewhere = || {
                    owners
                        .get(name)
                        .is_some_and(|owners| owners.iter().any(|&owner| owner != id))
                        && self.reassigned.contains(name)
                };
                let runs_code = match node.kind() {
                    "method_invocation" => {
                        self.methods_named.contains_key(self.text_in(node, "name"))
                            || self.text_in(node, "name").starts_with("add")
                            || self.text_in(node, "name") == "playBall"
                    }
                    "object_creation_expression" => {
                        self.class_named.contains_key(self.text_in(node, "type"))
                    }
                    _ => false,
                };
                if runs_code || (node.kind() == "identifier" && changes_elsewhere()) {
                    return Err(ReadError::unsure(
                        node.start_byte(),
                        format!(
                            "`{}` depends on when its class is first used",
                            excerpt(name)
                        ),
                    ));
                }
            }
        }
        Ok(())
    }

    fn field_names(&self, class: ClassId) -> impl Iterator<Item = Node<'t>> {
        let declarators = self.classes[class]
            .initializers
            .iter()
            .flat_map(|member| children(member.node));
        declarators
            .filter(|part| part.kind() == "variable_declarator")
            .filter_map(|part| part.child_by_field_name("name"))
    }

    /// Whether `name` may be one of the student's classes from another file. Such a class could
    /// play games that the reader cannot see.
    pub fn may_be_another_files_class(&self, name: &str) -> bool {
        let is_imported = self
            .library_imports
            .iter()
            .any(|last| *last == name || *last == "*");
        let is_a_class = name.starts_with(char::is_uppercase)
            && name.contains(char::is_lowercase)
            && !name.contains(['.', '(']);
        is_a_class
            && !is_imported
            && !KNOWN_CLASSES.split(' ').any(|known| known == name)
            && !name.ends_with("Exception")
            && !name.ends_with("Error")
    }
}

fn is_an_initializer_block(node: Node<'_>) -> bool {
    node.parent()
        .is_some_and(|parent| ["class_body", "enum_body_declarations"].contains(&parent.kind()))
}
