//! A board as data: its size, pieces, paths and markers.

use std::ops::Range;

use super::Team;
use crate::sim::{Cell, Entity, Point};

#[derive(Clone)]
pub struct Board {
    pub ground: Ground,
    pub columns: usize,
    pub rows: usize,
    /// The columns and rows of its own field. Beside a larger board, it is padded to the size of that.
    pub field: (usize, usize),
    /// All the ground that the game ever uses. It is the same at every moment.
    pub in_use: Area,
    /// The cell that a zoomed view keeps in sight.
    pub focus: Cell,
    /// In a shared cell a later piece covers an earlier one.
    pub pieces: Vec<Piece>,
    pub paths: Vec<Path>,
    pub markers: Vec<Marker>,
    pub attacks: Vec<AttackArrow>,
    /// The id of a piece. One that has left the board is not replaced by whoever has its cell now.
    pub selected: Option<usize>,
    /// Mid-round, the id of the piece that has just acted.
    pub acted: Option<usize>,
    /// The id of the piece that it attacked.
    pub target: Option<usize>,
    /// At the end, the id of the piece that decided the play.
    pub decider: Option<usize>,
    /// The ids of the pieces that the story names, which must be found on the board at any scale.
    pub named: Vec<usize>,
    /// Written across a board that has nothing to show.
    pub message: Option<&'static str>,
    /// The editor's.
    pub cursor: Option<Cell>,
    /// Where a puzzle lets the selection go.
    pub free_area: Option<Area>,
    /// The cells in which the other board has something else.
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
            target: None,
            decider: None,
            named: Vec::new(),
            cursor: None,
            free_area: None,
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

    /// A printed board does not say who holds the ball, so there it is with the quarterback until it shows.
    fn ball_cell(&self) -> Option<Cell> {
        let first_of = |team: Team| self.pieces.iter().find(|piece| piece.team == team);
        self.ball_holder()
            .or_else(|| first_of(Team::Ball))
            .or_else(|| first_of(Team::Quarterback))
            .map(Piece::cell)
    }

    /// In a shared cell the last shows: as in the plain text, unless one has just acted or decided the play.
    /// The ball's cell comes after all the others, so that no neighbour covers it at a small scale.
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

    /// What a click on a pile selects: the top piece, on each further click the one under it, and
    /// then round again.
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
    /// The least that holds all of `cells` with one cell to spare, within a board of this size.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    /// Open ground, on which a cell is only where a position rounds to.
    Grass,
    /// The squares of a battle.
    Squares,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub id: usize,
    pub team: Team,
    /// A player's index.
    pub number: Option<usize>,
    /// Exactly where it is.
    pub point: Point,
    /// Where its token is drawn: in its cell, unless it is gliding.
    pub shown_at: Point,
    pub health: Option<Health>,
    pub has_ball: bool,
}

impl Piece {
    /// The id of a letter that another program printed, which cannot be followed or selected.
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

impl Health {
    pub fn fraction(self) -> f64 {
        f64::from(self.left.max(0)) / f64::from(self.full)
    }
}

/// A straight line.
#[derive(Clone, Copy)]
pub struct Path {
    pub kind: PathKind,
    pub team: Team,
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PathKind {
    /// Ground that has been covered.
    Trail,
    /// Ground that is still to be.
    Route,
    /// In the editor, ground that will be covered when the game is played.
    Forecast,
}

/// A sign on the ground.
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
    /// In the editor, the selected player's point with this number.
    Handle(u8),
    Fallen,
    /// Where the play is decided, or in the editor where an entity first meets an enemy.
    Decisive,
    /// Where the selected entity fell.
    FallenSelection,
}

/// An attack by one of `team`.
#[derive(Clone, Copy)]
pub struct AttackArrow {
    pub team: Team,
    pub from: Cell,
    pub to: Cell,
}

impl AttackArrow {
    /// Each part is -1, 0 or 1.
    pub fn direction(self) -> (i32, i32) {
        (
            self.to.column.cmp(&self.from.column) as i32,
            self.to.row.cmp(&self.from.row) as i32,
        )
    }
}
