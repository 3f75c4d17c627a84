//! Editing a play. A player's id is its position in the scenario's list.

use super::play_queries::{NO_SELECTION, clamp_to_field, order_of_play};
use super::{Edit, EditCursor, Editable, FormError, FormField, FormKind, play_forms, play_scene};
use crate::input::{PlayerSetup, Scenario};
use crate::scene::{Scene, Team};
use crate::sim::{PlayingField, Point};

/// The index of `throw_to` among a quarterback's points.
const TARGET: usize = 2;

impl Editable for Scenario {
    fn scene(&self, edit_cursor: &EditCursor) -> Scene {
        play_scene::of(self, edit_cursor)
    }

    fn point_at_selection(&self, edit_cursor: &mut EditCursor) {
        if let Some(player) = edit_cursor.selected.and_then(|id| self.players.get(id)) {
            edit_cursor.cell = player.start.cell();
        }
    }

    fn apply(&mut self, edit: Edit, edit_cursor: &mut EditCursor) -> Result<(), String> {
        let selection = edit_cursor
            .selected
            .filter(|&id| id < self.players.len())
            .ok_or(NO_SELECTION);
        let cursor = Point::from(edit_cursor.cell);
        match edit {
            Edit::Add(team) => edit_cursor.selected = Some(add(self, team, cursor)?),
            Edit::PickOrPaint => edit_cursor.selected = under_cursor(self, edit_cursor),
            Edit::Aim => match quarterback_to_aim(self, edit_cursor) {
                Some(id) => {
                    edit_cursor.selected = Some(id);
                    edit_cursor.dragged_point = Some(TARGET);
                    set_point(&mut self.players[id], TARGET, cursor)?;
                }
                None => start_drag(self, edit_cursor),
            },
            Edit::Press => start_drag(self, edit_cursor),
            Edit::Drag => {
                if let (Ok(id), Some(point)) = (selection, edit_cursor.dragged_point) {
                    set_point(&mut self.players[id], point, cursor)?;
                }
            }
            Edit::Remove => {
                let id = selection.ok().or_else(|| under_cursor(self, edit_cursor));
                remove(self, id.ok_or(NO_SELECTION)?, edit_cursor);
            }
            Edit::Erase => {
                if let Some(id) = under_cursor(
                    self,
                    &EditCursor {
                        selected: None,
                        ..*edit_cursor
                    },
                ) {
                    remove(self, id, edit_cursor);
                }
            }
            Edit::SetPoint(point) => set_point(&mut self.players[selection?], point, cursor)?,
            Edit::Nudge(columns, rows) => {
                let Point { column, row } = self.players[selection?].start;
                let nudged = Point::new(sum(column, columns.into()), sum(row, rows.into()));
                self.players[selection?].start = clamp_to_field(self, nudged);
                self.point_at_selection(edit_cursor);
            }
            Edit::ChangeSpeed(tenths) => {
                let player = &mut self.players[selection?];
                let speed = sum(player.speed, f64::from(tenths) / 10.0);
                if speed <= 0.0 {
                    return Err(
                        "A speed must stay above zero. Press v to type a smaller speed.".into(),
                    );
                }
                player.speed = speed;
            }
            Edit::Reorder(by) => edit_cursor.selected = Some(reorder(self, selection?, by)),
        }
        Ok(())
    }

    fn entries(
        &self,
        form_kind: FormKind,
        edit_cursor: &EditCursor,
    ) -> Result<Vec<FormField>, String> {
        play_forms::entries(self, form_kind, edit_cursor)
    }

    fn submit(
        &mut self,
        form_kind: FormKind,
        entries: &[FormField],
        edit_cursor: &mut EditCursor,
    ) -> Result<Option<String>, FormError> {
        play_forms::submit(self, form_kind, entries, edit_cursor)
    }
}

/// Adds two numbers and rounds away the floating-point error, so that 0.2 + 0.1 is saved as 0.3.
fn sum(value: f64, change: f64) -> f64 {
    let decimals = value
        .to_string()
        .split_once('.')
        .map_or(0, |(_, fraction)| fraction.len());
    format!("{:.*}", decimals.max(1), value + change)
        .parse()
        .unwrap_or(value + change)
}

/// Adds a player at `start`, and returns its id. The player gets the lowest index that is not in
/// use.
fn add(scenario: &mut Scenario, team: Team, start: Point) -> Result<usize, String> {
    let is_free = |index: &usize| scenario.players.iter().all(|player| player.index != *index);
    let index = match (0..PlayingField::MAX_PLAYERS).find(is_free) {
        Some(index) if scenario.players.len() < PlayingField::MAX_PLAYERS => index,
        _ => {
            return Err(format!(
                "The limit is {} players.",
                PlayingField::MAX_PLAYERS
            ));
        }
    };
    let Some(template) = team.role() else {
        return Err(format!("A play has no `{}`.", team.glyph()));
    };
    // A template's points are offsets from the player's start.
    let mut player = PlayerSetup::new(index, Point::default(), 1.0, template);
    for (_, point) in player.points_mut() {
        let moved = Point::new(start.column + point.column, start.row + point.row);
        *point = clamp_to_field(scenario, moved);
    }
    scenario.players.push(player);
    scenario.num_players = scenario.num_players.max(index + 1);
    Ok(scenario.players.len() - 1)
}

/// Removes a player, and lowers the higher indices by one to close the gap. No index changes if the
/// removed index was out of range, or if another player also has it.
fn remove(scenario: &mut Scenario, id: usize, edit_cursor: &mut EditCursor) {
    let gone = scenario.players.remove(id).index;
    if gone < scenario.num_players && scenario.players.iter().all(|player| player.index != gone) {
        scenario.num_players -= 1;
        scenario
            .players
            .iter_mut()
            .filter(|player| player.index > gone)
            .for_each(|player| player.index -= 1);
    }
    edit_cursor.selected = None;
}

fn set_point(player: &mut PlayerSetup, number: usize, to: Point) -> Result<(), String> {
    let kind = player.role.name();
    let (_, point) = player
        .points_mut()
        .into_iter()
        .nth(number)
        .ok_or_else(|| format!("A {kind} has no point {}.", number + 1))?;
    *point = to;
    Ok(())
}

/// Swaps the player with the one who acts just before or just after it, and returns the player's
/// new id.
fn reorder(scenario: &mut Scenario, id: usize, by: i8) -> usize {
    let order = order_of_play(scenario);
    let turn = order
        .iter()
        .position(|&found| found == id)
        .and_then(|turn| turn.checked_add_signed(by.into()));
    let Some(&other) = turn.and_then(|turn| order.get(turn)) else {
        return id;
    };
    let players = &mut scenario.players;
    let own_index = players[id].index;
    players[id].index = players[other].index;
    players[other].index = own_index;
    players.swap(id, other);
    other
}

/// Returns the id of the player at the cursor. If several share the cell, it returns the one drawn
/// below the selected player, so that repeated clicks go through them all.
fn under_cursor(scenario: &Scenario, edit_cursor: &EditCursor) -> Option<usize> {
    let board = play_scene::of(scenario, edit_cursor).board;
    board
        .next_in_pile(|piece| piece.cell() == edit_cursor.cell)
        .map(|piece| piece.id)
}

/// Returns the quarterback whose target a click at the cursor should move. It returns `None` if the
/// click should instead start a drag, because it is on a player or on a point of the selected
/// player.
///
/// If the quarterback is selected, a click on any cell but its own moves the target.
fn quarterback_to_aim(scenario: &Scenario, cursor: &EditCursor) -> Option<usize> {
    let is_a_quarterback = |&id: &usize| Team::from(scenario.players[id].role) == Team::Quarterback;
    let selected = cursor.selected.filter(|&id| id < scenario.players.len());
    if let Some(id) = selected.filter(is_a_quarterback) {
        return (scenario.players[id].start.cell() != cursor.cell).then_some(id);
    }
    let points = selected
        .map(|id| scenario.players[id].points())
        .unwrap_or_default();
    if points.iter().any(|(_, point)| point.cell() == cursor.cell)
        || under_cursor(scenario, cursor).is_some()
    {
        return None;
    }
    (0..scenario.players.len()).find(is_a_quarterback)
}

/// Starts dragging the player at the cursor. If there is none, starts dragging a point of a route
/// in that cell.
fn start_drag(scenario: &Scenario, edit_cursor: &mut EditCursor) {
    if let Some(id) = under_cursor(scenario, edit_cursor) {
        edit_cursor.selected = Some(id);
        edit_cursor.dragged_point = Some(0);
        return;
    }
    let selected = edit_cursor
        .selected
        .filter(|&id| id < scenario.players.len());
    edit_cursor.dragged_point = None;
    for id in selected.into_iter().chain(0..scenario.players.len()) {
        let points = scenario.players[id].points();
        if let Some(point) = points
            .iter()
            .rposition(|(_, point)| point.cell() == edit_cursor.cell)
        {
            edit_cursor.selected = Some(id);
            edit_cursor.dragged_point = Some(point);
            return;
        }
    }
}
