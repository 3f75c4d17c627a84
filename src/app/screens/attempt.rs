//! The user's set-up of a puzzle.
//!
//! A puzzle locks most of its game and leaves a few values free. A free value is either a point on
//! the board or a player's place in the order of play. They are numbered in one sequence, with the
//! points first.

use std::sync::Arc;

use crate::editor::{EditCursor, editable};
use crate::game::Game;
use crate::game::puzzle::{FreePoint, FreeValues, Movable, Puzzle};
use crate::input::{Role, Scenario};
use crate::scene::{Area, Roster, Scene, Sentence, Team, sentence};
use crate::sim::{Cell, Side};
use crate::text::exact;

pub struct Attempt {
    pub puzzle: Arc<Puzzle>,
    pub values: FreeValues,
    /// The number of the free value that the arrow keys change.
    selected: usize,
}

impl Attempt {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        Self {
            values: puzzle.opening_values(),
            puzzle,
            selected: 0,
        }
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

    pub fn select_next(&mut self, step: i8) {
        let all = self.free_value_count();
        self.selected = (self.selected + all).saturating_add_signed(step.into()) % all;
    }

    pub fn select_player(&mut self, id: usize) {
        self.selected = (0..self.free_value_count())
            .find(|&number| self.player_of(number) == Some(id))
            .unwrap_or(self.selected);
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

    /// Draws the starting position as the editor would, and adds what the user may move and where.
    pub fn scene(&self, game: &Game) -> Scene {
        let cell = self.cell_of(self.selected, game);
        let mut scene = editable(game).scene(&EditCursor {
            cell,
            ..EditCursor::default()
        });
        scene.board.focus = cell;
        scene.board.cursor = Some(cell);
        let name = self.name_of_selection(game);
        let mut story = match self.selected_point() {
            Some(&FreePoint {
                corners: [first, last],
                ..
            }) => {
                scene.board.free_area = Some(Area {
                    columns: first.column..last.column + 1,
                    rows: first.row..last.row + 1,
                });
                sentence![
                    "The arrows or a click move ",
                    name,
                    format!(
                        " within columns {}-{} and rows {}-{}.",
                        first.column, last.column, first.row, last.row
                    )
                ]
            }
            None => sentence![
                "← makes ",
                name,
                " act earlier, and → later. Its number is its place in the order."
            ],
        };
        if self.free_value_count() > 1 {
            story = story.then(" Tab takes the next.");
        }
        if let Game::Play(scenario) = game {
            story = sentence![story, " ", Sentence::muted(speeds(scenario))];
        }
        // The editor's notes explain painting, which a puzzle does not allow, so show the rules.
        if let Roster::Armies { notes, .. } = &mut scene.roster {
            *notes = [(Side::Orcs, '↘'), (Side::Elves, '↖')]
                .into_iter()
                .flat_map(|(side, way)| {
                    [
                        format!("{} marches {way} and", side.glyph()),
                        format!("  deals {}; {} HP", side.damage(), side.hit_points()),
                    ]
                })
                .collect();
        }
        scene.story = story;
        if self.selected_point().is_none() {
            scene.board.selected = self.player_of(self.selected);
        }
        scene
    }

    fn name_of_selection(&self, game: &Game) -> Sentence {
        let subject = self.selected_point().map(|free| free.subject);
        let (Some(player), Game::Play(scenario)) = (self.player_of(self.selected), game) else {
            return match subject {
                Some(Movable::Entity(Side::Orcs)) => Sentence::name(Team::Orcs, "this orc"),
                _ => Sentence::name(Team::Elves, "this elf"),
            };
        };
        let player = scenario.players[player];
        let team = Team::from(player.role);
        let name = Sentence::name(team, format!("{}{}", team.glyph(), player.index));
        let Some(Movable::PlayerPoint { point, .. }) = subject else {
            return name;
        };
        name.then(match player.points()[point].0 {
            "throw_to" => "'s target ◎",
            "stop" => "'s stop ◇",
            "intermediate" => "'s turning point ◇",
            _ => "",
        })
    }
}

fn speeds(scenario: &Scenario) -> String {
    let mut players = scenario.players.clone();
    players.sort_by_key(|player| player.index);
    let mut speeds: Vec<String> = players
        .iter()
        .map(|player| {
            format!(
                "{}{} {}",
                Team::from(player.role).glyph(),
                player.index,
                exact(player.speed)
            )
        })
        .collect();
    for player in players {
        if let Role::Quarterback { throw_speed, .. } = player.role {
            speeds.insert(0, format!("ball {}", exact(throw_speed)));
        }
    }
    format!("Cells a round: {}.", speeds.join(", "))
}
