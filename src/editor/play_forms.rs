//! The forms in which the user types the exact values of a player or of the field.

use super::play_queries::{NO_SELECTION, clamp_to_field, player_entries};
use super::{EditCursor, FormError, FormField, FormKind};
use crate::input::{PlayerSetup, Scenario};
use crate::sim::PlayingField;
use crate::text::count;

pub fn entries(
    scenario: &Scenario,
    form_kind: FormKind,
    edit_cursor: &EditCursor,
) -> Result<Vec<FormField>, String> {
    Ok(match form_kind {
        FormKind::Selection => player_entries(
            *edit_cursor
                .selected
                .and_then(|id| scenario.players.get(id))
                .ok_or(NO_SELECTION)?,
        ),
        FormKind::Field => vec![
            FormField::new("width", scenario.width),
            FormField::new("height", scenario.height),
            FormField::new("name", scenario.name.as_deref().unwrap_or_default()),
            FormField::new(
                "description",
                scenario.description.as_deref().unwrap_or_default(),
            ),
            FormField::new("num_players", scenario.num_players),
        ],
    })
}

pub fn submit(
    scenario: &mut Scenario,
    form_kind: FormKind,
    entries: &[FormField],
    edit_cursor: &EditCursor,
) -> Result<Option<String>, FormError> {
    let mut changed = scenario.clone();
    let remark = match form_kind {
        FormKind::Selection => {
            let player = edit_cursor
                .selected
                .and_then(|id| changed.players.get_mut(id));
            set_player(
                player.ok_or(FormError {
                    label: None,
                    message: NO_SELECTION.into(),
                })?,
                entries,
            )?;
            None
        }
        FormKind::Field => set_field(&mut changed, entries)?,
    };
    changed.to_field()?;
    *scenario = changed;
    Ok(remark)
}

fn set_player(player: &mut PlayerSetup, entries: &[FormField]) -> Result<(), FormError> {
    let mut entries = entries.iter();
    for ((_, point), entry) in player.points_mut().into_iter().zip(&mut entries) {
        *point = entry.point()?;
    }
    for ((_, speed), entry) in player.speeds_mut().into_iter().zip(&mut entries) {
        *speed = entry.number()?;
    }
    player.index = entries
        .next()
        .map_or(Ok(player.index), FormField::whole_number)?;
    Ok(())
}

/// Applies the field's form. Points that are outside the new size are moved onto the field, and the
/// returned message says so.
fn set_field(scenario: &mut Scenario, entries: &[FormField]) -> Result<Option<String>, FormError> {
    scenario.width = entries[0].whole_number()?;
    scenario.height = entries[1].whole_number()?;
    scenario.name = entries[2].optional_text();
    scenario.description = entries[3].optional_text();
    scenario.num_players = entries[4].whole_number()?;
    PlayingField::new(scenario.num_players, scenario.width, scenario.height)?;

    let mut players = std::mem::take(&mut scenario.players);
    let mut moved = 0;
    for (_, point) in players.iter_mut().flat_map(PlayerSetup::points_mut) {
        let inside = clamp_to_field(scenario, *point);
        if *point != inside {
            *point = inside;
            moved += 1;
        }
    }
    scenario.players = players;
    Ok((moved > 0).then(|| {
        format!(
            "Moved {} onto the smaller field; u undoes it.",
            count(moved, "point")
        )
    }))
}
