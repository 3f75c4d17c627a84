//! Editing a play. A player's id is its place in the scenario's list.

use tefball::input::{PlayerSetup, Role, Scenario};
use tefball::{Cell, PlayingField, Point};

use super::{Draft, Edit, Entry, Hand, Sheet, SheetError, play_forms, play_scene};
use crate::replay::Scene;

pub const NO_SELECTION: &str = "Select a player first, with Tab, Enter or a click.";

impl Draft for Scenario {
    fn size(&self) -> (usize, usize) {
        (self.width + 1, self.height + 1)
    }

    fn scene(&self, hand: &Hand) -> Scene {
        play_scene::of(self, hand)
    }

    fn point_at_selection(&self, hand: &mut Hand) {
        if let Some(player) = hand.selected.and_then(|id| self.players.get(id)) {
            hand.cursor = player.start.cell();
        }
    }

    fn apply(&mut self, edit: Edit, hand: &mut Hand) -> Result<(), String> {
        let selected = hand.selected.filter(|&id| id < self.players.len());
        let under_cursor = |after| {
            play_scene::of(self, hand)
                .board
                .next_piece_at(hand.cursor, after)
        };
        match edit {
            Edit::Add(glyph) => hand.selected = Some(add(self, glyph, hand.cursor.into())?),
            Edit::Touch => hand.selected = under_cursor(selected),
            Edit::Press => {
                (hand.selected, hand.grip) =
                    grip(self, hand.cursor, selected, under_cursor(selected))
            }
            Edit::Drag => {
                if let Some((id, point)) = selected.zip(hand.grip) {
                    set_point(&mut self.players[id], point, hand.cursor.into())?;
                }
            }
            Edit::Remove => remove(
                self,
                selected
                    .or_else(|| under_cursor(None))
                    .ok_or(NO_SELECTION)?,
                hand,
            ),
            Edit::Erase => under_cursor(None)
                .into_iter()
                .for_each(|id| remove(self, id, hand)),
            Edit::SetPoint(point) => set_point(
                &mut self.players[selected.ok_or(NO_SELECTION)?],
                point,
                hand.cursor.into(),
            )?,
            Edit::Nudge(columns, rows) => {
                let id = selected.ok_or(NO_SELECTION)?;
                let Point { column, row } = self.players[id].start;
                self.players[id].start = onto_field(
                    self,
                    Point::new(sum(column, columns.into()), sum(row, rows.into())),
                );
                self.point_at_selection(hand);
            }
            Edit::Hasten(tenths) => {
                let player = &mut self.players[selected.ok_or(NO_SELECTION)?];
                let speed = sum(player.speed, f64::from(tenths) / 10.0);
                player.speed = Some(speed)
                    .filter(|&speed| speed > 0.0)
                    .ok_or("A speed must stay above zero; v types a lower one.")?;
            }
            Edit::Reorder(by) => {
                hand.selected = Some(reorder(self, selected.ok_or(NO_SELECTION)?, by))
            }
        }
        Ok(())
    }

    fn entries(&self, sheet: Sheet, hand: &Hand) -> Result<Vec<Entry>, String> {
        play_forms::entries(self, sheet, hand)
    }

    fn submit(
        &mut self,
        sheet: Sheet,
        entries: &[Entry],
        hand: &Hand,
    ) -> Result<Option<String>, SheetError> {
        play_forms::submit(self, sheet, entries, hand)
    }
}

/// The players' ids, in the order in which they act.
pub fn order_of_play(scenario: &Scenario) -> Vec<usize> {
    let mut ids: Vec<usize> = (0..scenario.players.len()).collect();
    ids.sort_by_key(|&id| scenario.players[id].index);
    ids
}

pub fn onto_field(scenario: &Scenario, point: Point) -> Point {
    Point::new(
        point.column.clamp(0.0, scenario.width as f64),
        point.row.clamp(0.0, scenario.height as f64),
    )
}

/// Adds as on paper, so that 0.2 and 0.1 make 0.3 in the saved file.
fn sum(value: f64, change: f64) -> f64 {
    let decimals = value
        .to_string()
        .split_once('.')
        .map_or(0, |(_, fraction)| fraction.len());
    format!("{:.*}", decimals.max(1), value + change)
        .parse()
        .unwrap_or(value + change)
}

/// A new player fills a gap in the line-up if there is one, and otherwise acts last.
fn add(scenario: &mut Scenario, glyph: char, start: Point) -> Result<usize, String> {
    let is_free = |index: &usize| scenario.players.iter().all(|player| player.index != *index);
    let index = (0..PlayingField::MAX_PLAYERS)
        .find(is_free)
        .filter(|_| scenario.players.len() < PlayingField::MAX_PLAYERS);
    let index =
        index.ok_or_else(|| format!("The limit is {} players.", PlayingField::MAX_PLAYERS))?;
    // The first route leads downfield, so that its points are apart and can be dragged.
    let along = |columns: f64, rows: f64| {
        onto_field(
            scenario,
            Point::new(start.column + columns, start.row + rows),
        )
    };
    let role = match glyph {
        'Q' => Role::Quarterback {
            stop: along(0.0, -1.0),
            throw_to: along(0.0, 4.0),
            throw_speed: 3.0,
        },
        'R' => Role::Receiver {
            intermediate: along(0.0, 2.0),
            stop: along(2.0, 4.0),
        },
        _ => Role::Defender,
    };
    scenario
        .players
        .push(PlayerSetup::new(index, start, 1.0, role));
    scenario.num_players = scenario.num_players.max(index + 1);
    Ok(scenario.players.len() - 1)
}

/// The later players close ranks, unless the index was one too many in the first place.
fn remove(scenario: &mut Scenario, id: usize, hand: &mut Hand) {
    let gone = scenario.players.remove(id).index;
    if gone < scenario.num_players && scenario.players.iter().all(|player| player.index != gone) {
        scenario.num_players -= 1;
        scenario
            .players
            .iter_mut()
            .filter(|player| player.index > gone)
            .for_each(|player| player.index -= 1);
    }
    hand.selected = None;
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

/// Swaps the player with its neighbour in the order of play, and gives its new id.
fn reorder(scenario: &mut Scenario, id: usize, by: i8) -> usize {
    let order = order_of_play(scenario);
    let place = order
        .iter()
        .position(|&found| found == id)
        .and_then(|place| place.checked_add_signed(by.into()));
    let Some(&other) = place.and_then(|place| order.get(place)) else {
        return id;
    };
    let players = &mut scenario.players;
    (players[id].index, players[other].index) = (players[other].index, players[id].index);
    players.swap(id, other);
    other
}

/// The selection and the point that a press at `cell` takes hold of: a player, or else a point of a route.
fn grip(
    scenario: &Scenario,
    cell: Cell,
    selected: Option<usize>,
    player_there: Option<usize>,
) -> (Option<usize>, Option<usize>) {
    if player_there.is_some() {
        return (player_there, Some(0));
    }
    let point_there = |id: usize| {
        scenario.players[id]
            .points()
            .iter()
            .rposition(|(_, point)| point.cell() == cell)
    };
    let mut ids = selected.into_iter().chain(0..scenario.players.len());
    ids.find_map(|id| Some((Some(id), Some(point_there(id)?))))
        .unwrap_or((selected, None))
}
