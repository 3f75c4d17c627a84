//! Finding out whether a second `PlayingField` in the same program still works.
//!
//! The course's tests make one field each, so they pass a solution that keeps a play's state in `static` variables.
//! We pass it too, but point to the variables.

use tree_sitter::Node;

use super::{GameOrigin, GamePlayer, TestedGame, Warning};
use crate::input::java_tree::{children, has_modifier};
use crate::judge::java_file::JavaFile;
use crate::judge::jdk::{JdkError, Run};

const MAX_VARIABLES_NAMED: usize = 3;

/// Plays a passing game twice in one program, and warns if the second time differs from the first.
pub fn check(
    player: &mut GamePlayer<'_>,
    games: &[TestedGame],
    sources: &[&JavaFile],
) -> Result<Option<Warning>, JdkError> {
    let suspects = static_variables(sources);
    let played = games.iter().filter(|game| {
        game.plan.origin == GameOrigin::Suite && game.passes() && game.trace.accepts_line_up
    });
    let (Some(game), Some((place, _))) = (
        played.max_by_key(|game| game.plan.game.population()),
        suspects.first(),
    ) else {
        return Ok(None);
    };
    let once = game.run.text();
    // The line of welcome is printed only once.
    let twice = once.clone() + once.split_once('\n').unwrap_or_default().1;
    let launch = game.launch.clone().played_twice();
    let is_right = |run: Run| run.text() == twice;
    if is_right(player.runner.run_in_harness(&launch)?)
        || is_right(player.runner.launch(&launch, true)?)
    {
        return Ok(None);
    }
    let named = suspects.iter().take(MAX_VARIABLES_NAMED);
    let named: Vec<String> = named
        .map(|(place, name)| format!("`{name}` at {place}"))
        .collect();
    Ok(Some(Warning {
        brief: format!("{place} is static and a second field goes wrong"),
        note: format!(
            "A second PlayingField in the same program goes wrong. All fields share a static variable, such as {}. \
             The course's tests make only one field, so this does not fail you.",
            named.join(" or ")
        ),
    }))
}

/// The place and name of each static variable that is assigned to after its declaration. If there is none, those that
/// hold an object, such as a list, whose contents may change.
fn static_variables<'a>(sources: &[&'a JavaFile]) -> Vec<(String, &'a str)> {
    let nodes = || {
        sources
            .iter()
            .flat_map(|&file| file.nodes().into_iter().map(move |node| (file, node)))
    };
    let assigned: Vec<&str> = nodes()
        .filter_map(|(file, node)| assigned_name(file, node))
        .collect();
    let (mut changed, mut objects) = (Vec::new(), Vec::new());
    for (file, field) in nodes()
        .filter(|&(_, node)| node.kind() == "field_declaration" && has_modifier(node, "static"))
    {
        let holds_an_object = field.child_by_field_name("type").is_some_and(|held| {
            ["generic_type", "array_type", "type_identifier"].contains(&held.kind())
                && file.text_of(held) != "String"
        });
        for variable in children(field)
            .into_iter()
            .filter(|node| node.kind() == "variable_declarator")
        {
            let found = (file.place_of(variable), file.name_of(variable));
            if assigned.contains(&found.1) && !has_modifier(field, "final") {
                changed.push(found);
            } else if holds_an_object {
                objects.push(found);
            }
        }
    }
    if changed.is_empty() { objects } else { changed }
}

/// For `count++` or `Field.count = 1`, it is `count`.
fn assigned_name<'a>(file: &'a JavaFile, node: Node<'_>) -> Option<&'a str> {
    let is_a_change = ["assignment_expression", "update_expression"].contains(&node.kind());
    let target = node.named_child(0).filter(|_| is_a_change)?;
    file.text_of(target).rsplit('.').next()
}
