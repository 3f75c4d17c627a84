//! The arithmetic of the selected object's last move.

use tefball::{Cell, Goal, PlayEvent, PlayingField, Stride};

use super::narration::goal_in_words;
use super::{Digits, Names, positions};
use crate::replay::Inspector;

/// `last_move` comes with the round that it was made in.
pub fn of(
    field: &PlayingField,
    names: &Names,
    id: usize,
    last_move: Option<(usize, PlayEvent)>,
    digits: Digits,
) -> Option<Inspector> {
    let position = *positions(field).get(id)?;
    let name = names.of_unit(id);
    let mut inspector = Inspector::new(match last_move {
        Some((round, _)) => format!("{name}: its move in round {round}"),
        None => format!("{name}: no move yet"),
    });
    let mut digits = digits;
    match last_move {
        Some((_, PlayEvent::Move { goal, stride, .. })) => {
            digits = digits.for_stride(&stride);
            add_arithmetic(&mut inspector, goal, &stride, digits);
        }
        Some((_, event)) => inspector.add("move", names.sentence(&event, digits)),
        None => {}
    }
    let Cell { column, row } = position.cell();
    inspector.add("position", digits.point(position));
    let others = field
        .units()
        .filter(|unit| unit.id != id && unit.position.cell() == position.cell());
    let others: Vec<String> = others.take(8).map(|unit| names.of_unit(unit.id)).collect();
    let company = if others.is_empty() {
        String::new()
    } else {
        format!(", with {}", others.join(" "))
    };
    inspector.add("cell", format!("({column}, {row}){company}"));
    Some(inspector)
}

fn add_arithmetic(inspector: &mut Inspector, goal: Goal, stride: &Stride, digits: Digits) {
    let (distance, speed) = (digits.number(stride.distance), digits.number(stride.speed));
    inspector.add("from", digits.point(stride.from));
    inspector.add(
        "destination",
        format!(
            "{} {}",
            digits.point(stride.destination),
            goal_in_words(goal)
        ),
    );
    inspector.add("distance", distance.clone());
    if stride.distance < stride.speed {
        inspector.add("step", format!("{distance}, short of speed {speed}"));
    } else {
        inspector.add("step", format!("{speed}, its full speed"));
    }
    let left = digits.number(stride.to.distance_to(stride.destination));
    inspector.add(
        "arrived",
        if stride.arrived() {
            "yes, stopped there".to_owned()
        } else {
            format!("no, {left} to go")
        },
    );
}
