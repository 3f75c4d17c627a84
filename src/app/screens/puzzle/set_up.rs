//! The user's set-up of a puzzle.
//!
//! A puzzle locks most of its game and leaves a few values free. A free value is either a point on
//! the board or a player's place in the order of play. They are numbered in one sequence, with the
//! points first.

use std::mem;
use std::sync::Arc;

use itertools::Itertools;

use crate::editor::{EditCursor, editable};
use crate::game::Game;
use crate::game::puzzle::{FreePoint, FreeValues, Movable, Puzzle};
use crate::replay::puzzle::ticks;
use crate::scene::{Area, Scene, Sentence, Team, sentence};
use crate::sim::Cell;

pub struct SetUp {
    pub puzzle: Arc<Puzzle>,
    pub values: FreeValues,
    /// The number of the free value that the arrow keys change.
    selected: usize,
    /// The earlier values that undo returns to, and the later ones for redo. The nearest are last.
    past: Vec<FreeValues>,
    future: Vec<FreeValues>,
}

impl SetUp {
    /// The puzzle must allow `values`.
    pub fn new(puzzle: Arc<Puzzle>, values: FreeValues) -> Self {
        let mut set_up = Self {
            values,
            puzzle,
            selected: 0,
            past: Vec::new(),
            future: Vec::new(),
        };
        set_up.selected = set_up.tab_order()[0];
        set_up
    }

    /// Makes the change from `before` to the present values a step that can be undone.
    pub fn add_undo_step(&mut self, before: FreeValues) {
        self.past.push(before);
        self.future.clear();
    }

    pub fn undo(&mut self) -> Result<(), String> {
        let values = self.past.pop().ok_or("There is nothing to undo.")?;
        self.future.push(mem::replace(&mut self.values, values));
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), String> {
        let values = self.future.pop().ok_or("There is nothing to redo.")?;
        self.past.push(mem::replace(&mut self.values, values));
        Ok(())
    }

    pub fn game(&self) -> Game {
        self.puzzle
            .game_with(&self.values)
            .expect("only allowed values are kept")
    }

    pub fn free_value_count(&self) -> usize {
        self.values.cells.len() + self.values.indices.len()
    }

    fn selected_point(&self) -> Option<&FreePoint> {
        self.puzzle.free_points.get(self.selected)
    }

    /// Returns the player that a free value belongs to, as an index into the scenario's players.
    fn player_of(&self, number: usize) -> Option<usize> {
        match self.puzzle.free_points.get(number).map(|free| free.subject) {
            Some(Movable::PlayerPoint { player, .. }) => Some(player),
            Some(Movable::Entity(_)) => None,
            None => Some(number - self.values.cells.len()),
        }
    }

    fn cell_of(&self, number: usize, game: &Game) -> Cell {
        match (self.player_of(number), game) {
            (Some(player), Game::Play(scenario)) if number >= self.values.cells.len() => {
                scenario.players[player].start.cell()
            }
            _ => self.values.cell(number),
        }
    }

    /// Returns the numbers of the free values as the screen lists them: the points, and then the
    /// players in their order of play.
    fn tab_order(&self) -> Vec<usize> {
        let points = self.values.cells.len();
        let players =
            (0..self.values.indices.len()).sorted_by_key(|&player| self.values.indices[player]);
        (0..points)
            .chain(players.map(|player| points + player))
            .collect()
    }

    pub fn select_next(&mut self, step: i8) {
        let order = self.tab_order();
        let place = order
            .iter()
            .position(|&number| number == self.selected)
            .unwrap_or(0);
        self.selected =
            order[(place + order.len()).saturating_add_signed(step.into()) % order.len()];
    }

    /// Selects the first free value on this one of the lines that `free_lines` returns.
    pub fn select_line(&mut self, line: usize) {
        self.selected = self.tab_order().get(line).copied().unwrap_or(self.selected);
    }

    pub fn select_the_target(&mut self) {
        self.selected = self.puzzle.free_target().unwrap_or(self.selected);
    }

    /// Handles an arrow key. A selected point moves that way to the next allowed cell. A selected
    /// player moves earlier or later in the order of play.
    pub fn nudge(&mut self, columns: i8, rows: i8) {
        let Some(&free) = self.selected_point() else {
            return self.reorder(columns + rows);
        };
        let mut cell = self.values.cell(self.selected);
        loop {
            let next = free.nearest(Cell::new(
                cell.column.saturating_add_signed(columns.into()),
                cell.row.saturating_add_signed(rows.into()),
            ));
            if next == cell || self.put(next) {
                return;
            }
            cell = next;
        }
    }

    fn reorder(&mut self, by: i8) {
        let (player, indices) = (
            self.selected - self.values.cells.len(),
            &mut self.values.indices,
        );
        let wanted = indices[player].checked_add_signed(by.into());
        if let Some(other) = indices.iter().position(|&index| Some(index) == wanted) {
            indices.swap(player, other);
        }
    }

    /// Moves the selected point to `cell` if the puzzle allows that, and returns whether it did.
    fn put(&mut self, cell: Cell) -> bool {
        let mut values = self.values.clone();
        values.put(self.selected, cell);
        let is_allowed = self.puzzle.game_with(&values).is_some();
        if is_allowed {
            self.values = values;
        }
        is_allowed
    }

    /// Handles a click. If a free value is on that cell it is selected. Otherwise the selected point
    /// moves there.
    pub fn press(&mut self, cell: Cell) -> Result<(), String> {
        let game = self.game();
        let all = self.free_value_count();
        let mut from_the_selected = (self.selected..self.selected + all).map(|number| number % all);
        if let Some(number) = from_the_selected.find(|&number| self.cell_of(number, &game) == cell)
        {
            self.selected = number;
        } else if self.selected_point().is_none() {
            return Err("Click a player, and the arrows change when it acts.".into());
        } else if !self.put(cell) {
            return Err("It cannot go there. The lit cells show where it can.".into());
        }
        Ok(())
    }

    pub fn drag(&mut self, cell: Cell) {
        if let Some(nearest) = self.selected_point().map(|free| free.nearest(cell)) {
            self.put(nearest);
        }
    }

    /// The set-up with each player at the index that it opened with, so that it keeps its name.
    pub fn game_in_the_opening_order(&self) -> Game {
        let opening_order = FreeValues {
            indices: self.puzzle.opening_values().indices,
            ..self.values.clone()
        };
        self.puzzle
            .game_with(&opening_order)
            .expect("the opening order is allowed")
    }

    /// Draws the starting position as the editor would, and adds the ticks and what the user may move.
    pub fn scene(&self) -> Scene {
        let game = self.game_in_the_opening_order();
        let cell = self.cell_of(self.selected, &game);
        let mut scene = editable(&game).scene(&EditCursor {
            cell,
            ..EditCursor::default()
        });
        scene.order = None;
        let board = &mut scene.board;
        board.focus = cell;
        board.cursor = Some(cell);
        board.numbers_are_order = !self.puzzle.has_free_order;
        board.free_area = self.selected_point().map(
            |&FreePoint {
                 corners: [first, last],
                 ..
             }| Area {
                columns: first.column..last.column + 1,
                rows: first.row..last.row + 1,
            },
        );
        ticks::add(&game, cell, board);
        scene
    }

    /// Says how to change the selected value.
    pub fn instructions(&self) -> Sentence {
        let name = self.name_of(self.selected);
        match self.selected_point() {
            Some(&FreePoint {
                corners: [first, last],
                ..
            }) => sentence![
                "Move ",
                name,
                format!(
                    " within columns {}-{} and rows {}-{}.",
                    first.column, last.column, first.row, last.row
                )
            ],
            None => sentence!["← makes ", name, " act earlier, and → later."],
        }
    }

    /// Returns a line for each free point, and then one for the order of play if that is free.
    pub fn free_lines(&self) -> Vec<Sentence> {
        let pointer = |is_selected: bool| Sentence::strong(if is_selected { "» " } else { "  " });
        let points = self.values.cells.len();
        let mut lines = (0..points)
            .map(|number| sentence![pointer(number == self.selected), self.name_of(number)])
            .collect_vec();
        if self.puzzle.has_free_order {
            let names = self.tab_order().into_iter().skip(points).map(|number| {
                match self.name_of(number) {
                    name if number == self.selected => sentence!["[", name, "]"],
                    name => name,
                }
            });
            lines.push(sentence![
                pointer(self.selected >= points),
                "order: ",
                Sentence::joined(names, " ")
            ]);
        }
        lines
    }

    /// Names a free value, as in "Q0's target ◎ (7, 6)".
    fn name_of(&self, number: usize) -> Sentence {
        let subject = self.puzzle.free_points.get(number).map(|free| free.subject);
        if let Some(Movable::Entity(side)) = subject {
            let Cell { column, row } = self.values.cell(number);
            let name = format!("{} in row {row}, column {column}", side.glyph());
            return Sentence::name(side.into(), name);
        }
        let Some((scenario, player)) = self.puzzle.start.scenario().zip(self.player_of(number))
        else {
            return Sentence::default();
        };
        let player = scenario.players[player];
        let team = Team::from(player.role);
        let name = Sentence::name(team, format!("{}{}", team.glyph(), player.index));
        let Some(Movable::PlayerPoint { point, .. }) = subject else {
            return name;
        };
        let what = match player.points()[point].0 {
            "throw_to" => "target ◎",
            "stop" => "stop ◇",
            "intermediate" => "cut ◇",
            key => key,
        };
        let Cell { column, row } = self.values.cell(number);
        sentence![
            name,
            format!("'s {what} "),
            Sentence::unbroken(format!("({column}, {row})"))
        ]
    }
}
