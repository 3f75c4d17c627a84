//! The drawable contents of a board: its size, pieces, paths and markers.

use std::ops::Range;

use super::Team;
use crate::sim::{Cell, Entity, Point};

#[derive(Clone)]
pub struct Board {
    pub ground: Ground,
    pub columns: usize,
    pub rows: usize,
    /// The columns and rows of this game's own field. `columns` and `rows` are greater than this
    /// when the board is padded to match a larger board beside it.
    pub field: (usize, usize),
    /// The rectangle that holds every cell used at any time in the game. It does not change during
    /// a replay.
    pub in_use: Area,
    /// The cell that the camera follows when the view is zoomed in.
    pub focus: Cell,
    /// The pieces on the board. When two share a cell, the later one is drawn on top.
    pub pieces: Vec<Piece>,
    pub paths: Vec<Path>,
    pub markers: Vec<Marker>,
    pub attacks: Vec<AttackArrow>,
    /// The id of the selected piece. The id stays the same after that piece leaves the board.
    pub selected: Option<usize>,
    /// The id of the piece that made the latest move, when a single move is being shown.
    pub acted: Option<usize>,
    /// The id of the piece that ended the play. It is set only once the play is over.
    pub decider: Option<usize>,
    /// The ids of the pieces that the caption mentions. Their numbers are drawn even when cells are
    /// tiny.
    pub named: Vec<usize>,
    /// Whether the players' numbers give their order of play. In a puzzle that changes the order they
    /// are only names.
    pub numbers_are_order: bool,
    /// A message to write across the board when there are no pieces to show.
    pub message: Option<&'static str>,
    /// The cell under the editor's cursor.
    pub cursor: Option<Cell>,
    /// In a lesson, the cell that the user is choosing or has chosen as an answer.
    pub guess: Option<Cell>,
    /// In a puzzle, the area in which the user may place the selected piece.
    pub free_area: Option<Area>,
    /// When two games are side by side, the cells whose contents differ between them.
    pub differences: Vec<Cell>,
}

impl Board {
    pub fn empty(ground: Ground, columns: usize, rows: usize) -> Self {
        Self {
            ground,
            columns,
            rows,
            field: (columns, rows),
            in_use: Area {
                columns: 0..columns,
                rows: 0..rows,
            },
            focus: Cell::default(),
            pieces: Vec::new(),
            paths: Vec::new(),
            markers: Vec::new(),
            attacks: Vec::new(),
            selected: None,
            acted: None,
            decider: None,
            named: Vec::new(),
            cursor: None,
            guess: None,
            free_area: None,
            numbers_are_order: true,
            message: None,
            differences: Vec::new(),
        }
    }

    pub fn whole(&self) -> Area {
        Area {
            columns: 0..self.columns,
            rows: 0..self.rows,
        }
    }

    pub fn is_on_the_field(&self, cell: Cell) -> bool {
        cell.column < self.field.0 && cell.row < self.field.1
    }

    pub fn piece(&self, id: usize) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == id)
    }

    pub fn ball_holder(&self) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.has_ball)
    }

    /// Returns the cell of the ball. A board read from printed output does not say who holds the
    /// ball, so if no ball is visible the quarterback's cell is used.
    fn ball_cell(&self) -> Option<Cell> {
        let first_of = |team: Team| self.pieces.iter().find(|piece| piece.team == team);
        self.ball_holder()
            .or_else(|| first_of(Team::Ball))
            .or_else(|| first_of(Team::Quarterback))
            .map(Piece::cell)
    }

    /// Returns the pieces in drawing order, so that later ones cover earlier ones. The order is
    /// that of the plain text, with two exceptions. The piece that just acted or ended the play
    /// comes later, and the pieces in the ball's cell come last, so that no neighbour hides them
    /// when cells are tiny.
    pub fn pieces_bottom_up(&self) -> impl DoubleEndedIterator<Item = &Piece> {
        let featured = self.decider.or(self.acted);
        let others = self
            .pieces
            .iter()
            .filter(move |piece| Some(piece.id) != featured);
        let all = others.chain(featured.and_then(|id| self.piece(id)));
        let ball_cell = self.ball_cell();
        let is_with_the_ball = move |piece: &&Piece| Some(piece.cell()) == ball_cell;
        all.clone()
            .filter(move |piece| !is_with_the_ball(piece))
            .chain(all.filter(is_with_the_ball))
    }

    /// Returns the piece that a click selects among those that pass `is_in_pile`. The first click
    /// selects the top piece, and each further click selects the next one down, wrapping round to
    /// the top.
    pub fn next_in_pile(&self, is_in_pile: impl Fn(&Piece) -> bool) -> Option<&Piece> {
        let pile: Vec<&Piece> = self
            .pieces_bottom_up()
            .rev()
            .filter(|piece| is_in_pile(piece))
            .collect();
        let selected = pile
            .iter()
            .position(|piece| Some(piece.id) == self.selected);
        let below = selected.and_then(|index| pile.get(index + 1));
        below.or(pile.first()).copied()
    }
}

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Area {
    /// Returns the bounding box of `cells` plus a margin of one cell, clipped to a board of
    /// `columns` by `rows`.
    pub fn around(
        cells: impl IntoIterator<Item = Cell> + Clone,
        columns: usize,
        rows: usize,
    ) -> Self {
        let span = |coordinate: fn(Cell) -> usize, all: usize| {
            let values = || cells.clone().into_iter().map(coordinate);
            let first = values().min().map_or(0, |first| first.saturating_sub(1));
            first.min(all - 1)..values().max().map_or(all, |last| all.min(last + 2))
        };
        Self {
            columns: span(|cell| cell.column, columns),
            rows: span(|cell| cell.row, rows),
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.columns.contains(&cell.column) && self.rows.contains(&cell.row)
    }

    pub fn corners(&self) -> [Cell; 2] {
        [
            Cell::new(self.columns.start, self.rows.start),
            Cell::new(self.columns.end - 1, self.rows.end - 1),
        ]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|row| {
            self.columns
                .clone()
                .map(move |column| Cell::new(column, row))
        })
    }
}

/// The kind of background that a board has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    /// The field of a play. Positions are fractional, and are rounded to cells for display.
    Grass,
    /// The squares of a battle.
    Squares,
}

/// A player, a ball or a fighter on the board. Its drawn shape is called a token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub id: usize,
    pub team: Team,
    /// The player's index in the line-up. Balls and fighters have none.
    pub number: Option<usize>,
    /// The piece's exact position, before it is rounded to a cell.
    pub point: Point,
    /// Where the token is drawn. This is the piece's cell, except while it is animated between two
    /// rounds.
    pub shown_at: Point,
    pub health: Option<Health>,
    pub has_ball: bool,
}

impl Piece {
    /// The id given to a piece that is known only as a letter in another program's output. Such a
    /// piece cannot be tracked between rounds or selected.
    pub const ANONYMOUS: usize = usize::MAX;

    pub fn new(id: usize, team: Team, point: Point) -> Self {
        Self {
            id,
            team,
            number: None,
            point,
            shown_at: point.cell().into(),
            health: None,
            has_ball: false,
        }
    }

    pub fn cell(&self) -> Cell {
        self.point.cell()
    }

    pub fn known_id(&self) -> Option<usize> {
        (self.id != Self::ANONYMOUS).then_some(self.id)
    }

    /// Returns the piece's health if it has lost any hit points.
    pub fn wound(&self) -> Option<Health> {
        self.health.filter(|health| health.left < health.full)
    }
}

impl From<Entity> for Piece {
    fn from(entity: Entity) -> Self {
        let health = Health {
            left: entity.hit_points,
            full: entity.side.hit_points(),
        };
        Self {
            health: Some(health),
            ..Self::new(entity.id, entity.side.into(), entity.square.into())
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Health {
    pub left: i32,
    pub full: i32,
}

/// A straight line drawn on the board to show movement.
#[derive(Clone, Copy)]
pub struct Path {
    pub kind: PathKind,
    pub team: Team,
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PathKind {
    /// Where a piece has already moved.
    Trail,
    /// Where a piece is going to move next.
    Route,
    /// The editor's preview of where a piece will move when the game is played.
    Forecast,
    /// In a puzzle, where a piece went in the last run.
    LastRun,
}

/// A symbol drawn in a cell, such as the throw's target.
#[derive(Clone, Copy)]
pub struct Marker {
    pub kind: MarkerKind,
    pub team: Team,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkerKind {
    Waypoint,
    Target,
    /// A numbered point of the selected player's route, which can be dragged in the editor.
    Handle(u8),
    Fallen,
    /// Where the play is decided, or in the editor where an entity first meets an enemy.
    Decisive,
    /// The square in which the selected fighter was knocked out.
    FallenSelection,
    /// In a puzzle, the round in which a piece gets to this cell.
    Tick(usize),
    /// In a puzzle, where the last run was decided.
    LastRunEnd,
}

/// An arrow from an attacker to its target. `team` is the attacker's.
#[derive(Clone, Copy)]
pub struct AttackArrow {
    pub team: Team,
    pub from: Cell,
    pub to: Cell,
}

impl AttackArrow {
    /// Returns the direction as a column step and a row step, each -1, 0 or 1.
    pub fn direction(self) -> (i32, i32) {
        (
            self.to.column.cmp(&self.from.column) as i32,
            self.to.row.cmp(&self.from.row) as i32,
        )
    }
}
