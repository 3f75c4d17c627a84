//! The course's rules on polymorphism, checked in the source.

use std::collections::HashMap;

use tree_sitter::Node;

use super::Warning;
use crate::input::java_tree::{children, has_modifier};
use crate::judge::java_file::{JavaFile, TYPES};

pub const PLAYER_CLASSES: [&str; 3] = ["Quarterback", "Receiver", "Defender"];

#[derive(Default)]
pub struct DesignFindings {
    /// A sentence for each broken rule. It starts with the file and the line, where there is one.
    pub violations: Vec<String>,
    /// Code that looks like something that the course forbids. We cannot be sure from the source,
    /// so these are notes and fail no one.
    pub warnings: Vec<Warning>,
}

pub fn check(sources: &[&JavaFile]) -> DesignFindings {
    let nodes: Vec<(&JavaFile, Node<'_>)> = sources
        .iter()
        .flat_map(|&file| file.nodes().into_iter().map(move |node| (file, node)))
        .collect();
    let types: HashMap<&str, (&JavaFile, Node<'_>)> = nodes
        .iter()
        .filter(|(_, node)| TYPES.contains(&node.kind()))
        .map(|&(file, node)| (file.name_of(node), (file, node)))
        .collect();
    let mut findings = DesignFindings::default();

    for class in PLAYER_CLASSES {
        let Some(&(file, node)) = types.get(class) else {
            findings
                .violations
                .push(format!("There is no class {class}."));
            continue;
        };
        if !descends_from_player(class, &types, types.len()) {
            findings.violations.push(format!(
                "{} declares {class}, which does not descend from Player.",
                file.place_of(node)
            ));
        } else if !file
            .methods_of(node)
            .into_iter()
            .any(|method| file.name_of(method) == "performMove")
        {
            findings.violations.push(format!(
                "{} declares {class} with no performMove of its own.",
                file.place_of(node)
            ));
        }
    }
    match types.get("GameResultEnum") {
        Some(&(file, node)) if file.types != ["GameResultEnum"] => {
            findings.violations.push(format!(
                "{} declares GameResultEnum, which should have a file of its own.",
                file.place_of(node)
            ))
        }
        None => findings
            .violations
            .push("There is no GameResultEnum.".into()),
        Some(_) => {}
    }

    // The methods that return a Quarterback, Receiver or Defender. A `var` that is set from one of
    // them has that type.
    let factories: HashMap<&str, &str> = nodes
        .iter()
        .filter(|(_, node)| node.kind() == "method_declaration")
        .filter_map(|&(file, node)| {
            Some((
                file.name_of(node),
                player_class_in(file, node.child_by_field_name("type")?)?,
            ))
        })
        .collect();
    let letter_constants: Vec<&str> = nodes
        .iter()
        .filter(|&&(file, node)| is_a_constant_for_a_kind(file, node))
        .map(|&(file, node)| file.name_of(node))
        .collect();
    for &(file, node) in &nodes {
        if let Some(what) = violation_at(file, node, &factories) {
            findings
                .violations
                .push(format!("{} {what}.", file.place_of(node)));
        } else if let Some(what) = warning_at(file, node, &letter_constants) {
            let brief = format!("{} {what}", file.place_of(node));
            findings.warnings.push(Warning {
                note: format!("{brief}. The course forbids that, but we cannot be sure, so it does not fail you."),
                brief,
            });
        }
    }
    findings.violations.dedup();
    findings.warnings.dedup();
    findings
}

fn descends_from_player(
    class: &str,
    types: &HashMap<&str, (&JavaFile, Node<'_>)>,
    steps_left: usize,
) -> bool {
    let (Some(&(file, node)), 1..) = (types.get(class), steps_left) else {
        return false;
    };
    let clauses = children(node).into_iter().filter(|child| {
        ["superclass", "super_interfaces", "extends_interfaces"].contains(&child.kind())
    });
    let mut parents = clauses.flat_map(|clause| {
        file.text_of(clause)
            .split(|c: char| !c.is_alphanumeric() && c != '_')
    });
    parents.any(|parent| {
        parent == "Player"
            || (parent != class && descends_from_player(parent, types, steps_left - 1))
    })
}

/// Returns Quarterback, Receiver or Defender if the type mentions it, also as in `Receiver[]` or
/// `List<Receiver>`.
fn player_class_in(file: &JavaFile, written_type: Node<'_>) -> Option<&'static str> {
    // Only the last part of a dotted name counts, so a nested type such as `Receiver.Leg` is
    // allowed.
    let mut names = file
        .text_of(written_type)
        .split(|c: char| !c.is_alphanumeric() && !"_.".contains(c))
        .filter_map(|name| name.trim_end_matches('.').rsplit('.').next());
    names.find_map(|name| PLAYER_CLASSES.into_iter().find(|class| *class == name))
}

fn violation_at(
    file: &JavaFile,
    node: Node<'_>,
    factories: &HashMap<&str, &str>,
) -> Option<String> {
    let class_of = |field: &str| player_class_in(file, node.child_by_field_name(field)?);
    let first_part = || player_class_in(file, *children(node).first()?);
    Some(match node.kind() {
        "cast_expression" => format!("casts a Player to {}", class_of("type")?),
        "instanceof_expression" => format!("tests for a {} with instanceof", class_of("right")?),
        "type_pattern" | "record_pattern" => {
            format!("tests for a {} with a type pattern", first_part()?)
        }
        "class_literal" => format!("tests for a {} by its class", first_part()?),
        "string_literal"
            if file.mentions.contains("getClass") && is_compared_with_a_class_name(file, node) =>
        {
            "tests for a kind of player by the name of its class".into()
        }
        "field_declaration" | "constant_declaration" => {
            format!("declares a field of type {}", class_of("type")?)
        }
        "formal_parameter" => format!("declares a parameter of type {}", class_of("type")?),
        "spread_parameter" => format!("declares a parameter of type {}", first_part()?),
        "array_creation_expression" => format!("makes an array of {}", class_of("type")?),
        "object_creation_expression"
            if node.child_by_field_name("type")?.kind() == "generic_type" =>
        {
            format!("makes a collection of {}", class_of("type")?)
        }
        "local_variable_declaration"
            if file.text_of(node.child_by_field_name("type")?) == "var" =>
        {
            let value = node
                .child_by_field_name("declarator")?
                .child_by_field_name("value")?;
            let class = match value.kind() {
                "method_invocation" => factories.get(file.name_of(value))?,
                _ => player_class_in(file, value.child_by_field_name("type")?)?,
            };
            format!("declares a variable whose type, by var, is {class}")
        }
        "local_variable_declaration" | "enhanced_for_statement" => {
            format!("declares a variable of type {}", class_of("type")?)
        }
        _ => return None,
    })
}

fn is_compared_with_a_class_name(file: &JavaFile, literal: Node<'_>) -> bool {
    let call = std::iter::successors(literal.parent(), Node::parent)
        .take(2)
        .last();
    PLAYER_CLASSES.contains(&file.text_of(literal).trim_matches('"'))
        && call.is_some_and(|call| file.text_of(call).contains("getClass"))
}

/// Whether the node is a literal such as `'D'`, `"D"` or `"defender"`.
fn names_a_kind(file: &JavaFile, node: Node<'_>) -> bool {
    let text = file.text_of(node).trim_matches(['"', '\'']);
    ["character_literal", "string_literal"].contains(&node.kind())
        && PLAYER_CLASSES
            .iter()
            .any(|class| text == &class[..1] || text.eq_ignore_ascii_case(class))
}

fn is_a_constant_for_a_kind(file: &JavaFile, node: Node<'_>) -> bool {
    node.kind() == "variable_declarator"
        && node
            .parent()
            .is_some_and(|field| has_modifier(field, "static"))
        && node
            .child_by_field_name("value")
            .is_some_and(|value| names_a_kind(file, value))
}

/// Whether the value is a `case`, or one side of `==`, `!=` or a call such as `equals`.
fn is_compared(file: &JavaFile, value: Node<'_>) -> bool {
    const COMPARISONS: [&str; 6] = [
        "equals",
        "equalsIgnoreCase",
        "contentEquals",
        "compareTo",
        "startsWith",
        "contains",
    ];
    let mut users = std::iter::successors(value.parent(), Node::parent);
    let user = users.find(|user| !["argument_list", "field_access"].contains(&user.kind()));
    user.is_some_and(|user| match user.kind() {
        "switch_label" => true,
        "method_invocation" => COMPARISONS.contains(&file.name_of(user)),
        _ => user
            .child_by_field_name("operator")
            .is_some_and(|sign| ["==", "!="].contains(&sign.kind())),
    })
}

fn warning_at(file: &JavaFile, node: Node<'_>, letter_constants: &[&str]) -> Option<&'static str> {
    let text = file.text_of(node);
    let is_a_letter = names_a_kind(file, node)
        || (node.kind() == "identifier" && letter_constants.contains(&text));
    match node.kind() {
        _ if is_a_letter && is_compared(file, node) => Some("may branch on a player's letter"),
        "field_declaration"
            if text.contains(['<', '['])
                && ["receivers", "defenders"]
                    .iter()
                    .any(|name| text.to_lowercase().contains(name)) =>
        {
            Some("may keep a list for one kind of player")
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These forms need a newer Java than the solutions in `tests/` may use, so they are only parsed.
    #[test]
    fn a_type_pattern_or_a_var_of_one_kind_of_player_breaks_the_rules() {
        let source = "class Field {
            Receiver make() { return null; }
            void play(Player player) {
                var made = make();
                switch (player) { case Defender defender -> {} default -> {} }
            }
        }";
        let file = JavaFile::parse("Field.java".as_ref(), source.into());
        let violations = check(&[&file]).violations.join("\n");
        for expected in [
            "declares a variable whose type, by var, is Receiver",
            "tests for a Defender with a type pattern",
        ] {
            assert!(violations.contains(expected), "{violations}");
        }
    }

    #[test]
    fn a_letter_is_a_warning_wherever_it_is_compared_and_nowhere_else() {
        let warns = |statement: &str| {
            let source =
                format!("class F {{ static final char QB = 'Q'; void f() {{ {statement} }} }}");
            let file = JavaFile::parse("F.java".as_ref(), source);
            !check(&[&file]).warnings.is_empty()
        };
        for statement in [
            "b = c == 'D';",
            "b = s.equals(\"D\");",
            "b = \"Receiver\".equalsIgnoreCase(s);",
            "b = c != F.QB;",
            "switch (s) { case \"Q\": }",
        ] {
            assert!(warns(statement), "{statement}");
        }
        for statement in ["s = s + 'D';", "print(\"D\");", "b = c == 'B';", "c = QB;"] {
            assert!(!warns(statement), "{statement}");
        }
    }
}
