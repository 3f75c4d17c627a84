//! Builds the inspector for a play, which shows the arithmetic of one piece's last move.

use super::{PlayerNames, Precision, positions};
use crate::scene::play_event_words::goal_in_words;
use crate::scene::{Inspector, Sentence, sentence};
use crate::sim::{Goal, PlayEvent, PlayingField, Stride};

/// The inspector names at most this many other pieces in the same cell.
const MAX_CELL_MATES: usize = 8;

/// Builds the inspector for piece `id`. `last_move` is the round and the event of its latest move.
pub fn of(
    field: &PlayingField,
    names: &PlayerNames,
    id: usize,
    last_move: Option<(usize, PlayEvent)>,
    mut digits: Precision,
) -> Option<Inspector> {
    let position = *positions(field).get(id)?;
    let mut inspector = Inspector::new(names.name(id).then(match last_move {
        Some((round, _)) => format!(" in round {round}"),
        None => ": no move yet".to_owned(),
    }));
    match last_move {
        Some((_, PlayEvent::Move { goal, stride, .. })) => {
            digits = digits.for_stride(&stride);
            add_arithmetic(&mut inspector, goal, &stride, digits);
        }
        Some((_, event)) => inspector.add("move", names.sentence(&event, digits)),
        None => {}
    }
    inspector.add("now", digits.point(position));
    let others = field
        .units()
        .filter(|unit| unit.id != id && unit.position.cell() == position.cell());
    let others = Sentence::joined(
        others.take(MAX_CELL_MATES).map(|unit| names.name(unit.id)),
        " ",
    );
    let company = (!others.is_empty()).then(|| sentence![", with ", others]);
    inspector.add("cell", digits.point(position.cell().into()).then(company));
    Some(inspector)
}

fn add_arithmetic(inspector: &mut Inspector, goal: Goal, stride: &Stride, digits: Precision) {
    let distance = digits.number(stride.distance);
    let speed = digits.number(stride.speed);
    inspector.add("from", digits.point(stride.from));
    inspector.add(
        "toward",
        sentence![
            digits.point(stride.destination),
            " ",
            Sentence::muted(goal_in_words(goal))
        ],
    );
    inspector.add("distance", distance.clone());
    if stride.distance < stride.speed {
        inspector.add("step", format!("{distance} of speed {speed}"));
    } else {
        inspector.add("step", format!("{speed}, full speed"));
    }
    if stride.arrived() {
        inspector.add("arrived", "yes");
    } else {
        let left = digits.number(stride.to.distance_to(stride.destination));
        inspector.add("arrived", format!("no, {left} to go"));
    }
}
