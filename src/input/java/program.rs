//! An index of the classes and methods that a file declares.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use crate::input::java_tree::{children, descendants, has_modifier};

pub(super) type ClassId = usize;

#[derive(Default)]
pub(super) struct Class<'t> {
    pub outer: Option<ClassId>,
    pub is_public: bool,
    pub extends_another: bool,
    /// Whether the class extends or implements anything. If so, it may inherit fields and methods
    /// that the reader cannot see.
    pub inherits: bool,
    /// The bodies of an enum's constructors, which Java runs when it initializes the enum's static
    /// fields.
    pub enum_constructors: Vec<Node<'t>>,
    /// Field declarations and initializer blocks, in order.
    pub initializers: Vec<Initializer<'t>>,
}

#[derive(Clone, Copy)]
pub(super) struct Initializer<'t> {
    pub node: Node<'t>,
    pub is_static: bool,
}

/// A method or a constructor. A constructor's `name` is the name of its class.
#[derive(Clone)]
pub(super) struct Method<'t> {
    pub name: &'t str,
    pub class: ClassId,
    pub is_static: bool,
    pub parameters: Vec<Node<'t>>,
    pub body: Node<'t>,
}

impl Method<'_> {
    /// Whether the method can be called with this number of arguments.
    pub fn accepts(&self, arguments: usize) -> bool {
        self.parameters.len() == arguments
            || self
                .parameters
                .last()
                .is_some_and(|last| last.kind() == "spread_parameter")
    }
}

#[derive(Default)]
pub(super) struct Program<'t> {
    text: &'t str,
    pub package: Option<String>,
    pub imports_math: bool,
    /// The last word of each import from the JDK or a test library.
    pub library_imports: Vec<&'t str>,
    pub classes: Vec<Class<'t>>,
    pub class_named: HashMap<&'t str, ClassId>,
    pub methods_named: HashMap<&'t str, Vec<Method<'t>>>,
    /// The names of the methods that are called anywhere.
    pub called: HashSet<&'t str>,
    /// The names of the variables that change anywhere after their declaration.
    pub reassigned: HashSet<&'t str>,
}

impl<'t> Program<'t> {
    pub fn new(root: Node<'t>, text: &'t str) -> Self {
        let mut program = Self {
            text,
            ..Self::default()
        };
        // Class 0 stands for the file itself. It holds any methods that are written outside a
        // class.
        program.classes.push(Class::default());
        let mut bodies = vec![(0, root)];
        while let Some((class, body)) = bodies.pop() {
            for member in children(body) {
                if let Some(nested) = program.index_member(class, member) {
                    bodies.push(nested);
                }
            }
        }
        program.index_uses(root);
        program
    }

    pub fn text_of(&self, node: Node<'_>) -> &'t str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// Returns the text of the child that tree-sitter calls `field`, or `""` if `node` has no such
    /// child.
    pub fn text_in(&self, node: Node<'_>, field: &str) -> &'t str {
        node.child_by_field_name(field)
            .map_or("", |child| self.text_of(child))
    }

    /// The name of a type, without its package or its type arguments.
    pub fn simple_name(&self, mut written: Node<'_>) -> &'t str {
        if written.kind() == "generic_type" {
            written = written.named_child(0).unwrap_or(written);
        }
        self.text_of(children(written).last().copied().unwrap_or(written))
    }

    /// Returns the classes in which to look up a name: `class`, and then each class that encloses
    /// it. It stops after a class that inherits, because an inherited name could hide an outer one.
    pub fn outward_from(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&inner| {
            if self.classes[inner].inherits {
                None
            } else {
                self.classes[inner].outer
            }
        })
    }

    /// Adds one member of `class` to the index. If the member has members of its own, as a nested
    /// class does, returns their class and their parent node for the caller to index.
    fn index_member(&mut self, class: ClassId, member: Node<'t>) -> Option<(ClassId, Node<'t>)> {
        let name = self.text_in(member, "name");
        let body = member.child_by_field_name("body");
        match member.kind() {
            "package_declaration" => {
                self.package = children(member)
                    .last()
                    .map(|name| self.text_of(*name).split_whitespace().collect());
            }
            "import_declaration" => {
                let text = self.text_of(member);
                self.imports_math |= text.contains("java.lang.Math.");
                if [" java.", " javax.", " org."]
                    .iter()
                    .any(|library| text.contains(library))
                {
                    self.library_imports
                        .extend(text.trim_end_matches(';').rsplit('.').next().map(str::trim));
                }
            }
            "class_declaration"
            | "interface_declaration"
            | "enum_declaration"
            | "record_declaration" => {
                let extends_another = member.child_by_field_name("superclass").is_some();
                let inherits = extends_another
                    || children(member)
                        .iter()
                        .any(|part| part.kind().ends_with("_interfaces"));
                self.class_named.insert(name, self.classes.len());
                self.classes.push(Class {
                    outer: Some(class),
                    is_public: has_modifier(member, "public"),
                    extends_another,
                    inherits,
                    ..Class::default()
                });
                return Some((self.classes.len() - 1, body?));
            }
            "enum_body_declarations" => return Some((class, member)),
            "method_declaration" | "constructor_declaration" => {
                let parameters = children(member.child_by_field_name("parameters")?);
                let method = Method {
                    name,
                    class,
                    is_static: has_modifier(member, "static"),
                    parameters,
                    body: body?,
                };
                if member.kind() == "constructor_declaration"
                    && member
                        .parent()
                        .is_some_and(|body| body.kind() == "enum_body_declarations")
                {
                    self.classes[class].enum_constructors.push(method.body);
                }
                self.methods_named.entry(name).or_default().push(method);
            }
            kind @ ("static_initializer"
            | "constant_declaration"
            | "local_variable_declaration"
            | "field_declaration"
            | "block") => {
                let is_static = kind != "block"
                    && (kind != "field_declaration" || has_modifier(member, "static"));
                self.classes[class].initializers.push(Initializer {
                    node: member,
                    is_static,
                });
            }
            _ => {}
        }
        None
    }

    /// Fills in `called` and `reassigned`.
    fn index_uses(&mut self, root: Node<'t>) {
        for node in descendants(root) {
            match (node.kind(), node.named_child(0)) {
                ("method_invocation", _) => _ = self.called.insert(self.text_in(node, "name")),
                ("assignment_expression" | "update_expression", Some(target)) => {
                    // The grammar parses `(double) n++` as an increment of the whole cast, so we
                    // treat every name in the target as reassigned.
                    let names = descendants(target.child_by_field_name("field").unwrap_or(target));
                    self.reassigned.extend(
                        names
                            .filter(|name| name.kind() == "identifier")
                            .filter_map(|name| self.text.get(name.byte_range())),
                    );
                }
                _ => {}
            }
        }
    }
}
