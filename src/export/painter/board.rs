//! Paints a board: its ground, paths, markers, tokens and attacks.

use itertools::Itertools;

use super::{LABEL, Painter};
use crate::export::font::Font;
use crate::export::picture::Picture;
use crate::replay::throw_map::ThrowMap;
use crate::scene::palette::{self, HIGHLIGHT, NEUTRAL, Paint, TOKEN_TEXT};
use crate::scene::{
    AttackArrow, Board, Marker, MarkerKind, Overlaps, PathKind, Piece, Team, TokenBounds,
    Visibility, between,
};
use crate::sim::{Cell, Point};

/// The smallest size of a player's token in pixels, at which its letter is still readable.
const SMALLEST_PLAYER: i32 = 17;

impl Painter {
    pub(super) fn paint_board(&mut self, picture: &mut Picture, board: &Board) {
        let ground_colour = palette::ground(board.ground)[0];
        for path in &board.paths {
            let spacing = if path.kind == PathKind::Route { 9 } else { 1 };
            let colour = self.pen.palette.index_of(
                palette::path(path, board.ground, ground_colour).mixed(ground_colour, 0.2),
            );
            picture.line(
                self.pixel(path.from),
                self.pixel(path.to),
                (self.cell as i32 / 12).max(2),
                spacing,
                colour,
            );
        }
        for marker in &board.markers {
            self.paint_marker(picture, marker, ground_colour);
        }
        let side = (self.cell as i32).max(SMALLEST_PLAYER) + 2;
        for &cell in &board.differences {
            picture.frame(
                self.pixel(cell.into()),
                side,
                1,
                self.pen.palette.index_of(NEUTRAL),
            );
        }
        let featured = board.decider.or(board.acted).and_then(|id| board.piece(id));
        for point in featured
            .map(|piece| piece.shown_at)
            .into_iter()
            .chain(board.guess.map(Point::from))
        {
            picture.frame(
                self.pixel(point),
                side,
                3,
                self.pen.palette.index_of(HIGHLIGHT),
            );
        }
        for piece in board.pieces_bottom_up() {
            self.paint_piece(picture, piece);
        }
        for attack in &board.attacks {
            self.paint_attack(picture, *attack);
        }
        self.paint_shared_signs(picture, board);
    }

    /// Draws a `+` in the corner of each token that hides others.
    fn paint_shared_signs(&mut self, picture: &mut Picture, board: &Board) {
        let bounds = |piece: &Piece| {
            let ((x, y), side) = (self.pixel(piece.shown_at), self.token_side(piece));
            // The bounds are larger than the token, because a letter is unreadable even when only
            // partly covered.
            let reach = side * 2 / 3;
            TokenBounds {
                columns: x - reach..x + reach + 1,
                rows: y - reach..y + reach + 1,
                letter: (x, y),
            }
        };
        let top_down = || board.pieces_bottom_up().rev();
        let size = (picture.width as i32, picture.height() as i32);
        let overlaps = Overlaps::new(board, size, top_down().map(|piece| (piece, bounds(piece))));
        for (piece, visibility) in top_down().zip(overlaps.visibility) {
            if visibility != Visibility::HidesOthers {
                continue;
            }
            let ((x, y), side) = (self.pixel(piece.shown_at), self.token_side(piece));
            let (x, y, arm) = (x + side / 2, y + side / 2, side / 10 + 2);
            let [ink, background] =
                [HIGHLIGHT, TOKEN_TEXT].map(|paint| self.pen.palette.index_of(paint));
            picture.patch((x, y), 2 * arm + 6, arm, background);
            picture.fill(x - arm - 1..x + arm + 1, y - 1..y + 1, ink);
            picture.fill(x - 1..x + 1, y - arm - 1..y + arm + 1, ink);
        }
    }

    pub fn token_side(&self, piece: &Piece) -> i32 {
        match piece.health {
            Some(_) => ((self.cell * 0.8) as i32).max(1),
            None => ((self.cell * 0.9) as i32).max(SMALLEST_PLAYER),
        }
    }

    /// Converts a board position to a pixel. During painting this refers to the current board, and
    /// otherwise to the first.
    pub fn pixel(&self, point: Point) -> (i32, i32) {
        let along = |at: f64, first: usize| ((at - first as f64 + 0.5) * self.cell).floor() as i32;
        (
            self.left + along(point.column, self.view.columns.start),
            self.top + along(point.row, self.view.rows.start),
        )
    }

    pub(super) fn paint_ground(&mut self, board: &Board, throws: Option<&ThrowMap>) {
        let shades = palette::ground(board.ground);
        let step = [1, 2, 5, 10, 20, 50, 100]
            .into_iter()
            .find(|&step| step as f64 * self.cell >= 32.0)
            .unwrap_or(200);
        let view = self.view.clone();
        for Cell { column, row } in view.cells().filter(|&cell| board.is_on_the_field(cell)) {
            let corner =
                |offset: f64| self.pixel(Point::new(column as f64 + offset, row as f64 + offset));
            let ((left, top), (x, y), (right, bottom)) = (corner(-0.5), corner(0.0), corner(0.5));
            let shade = if self.cell >= 12.0 {
                column + row
            } else {
                row / step
            };
            let ground = shades[shade % 2];
            let tint =
                throws.and_then(|map| palette::throw_tint(map.result(Cell::new(column, row))));
            let colour = self
                .pen
                .palette
                .index_of(tint.map_or(ground, |tint| tint.mixed(ground, 0.2)));
            self.backdrop.fill(left..right, top..bottom, colour);
            let inks = [self.ink.mixed(self.background, 0.45), self.background];
            if row == view.rows.start && column % step == 0 {
                let text = column.to_string();
                self.backdrop.write(
                    (x - LABEL.width_of(&text) / 2, self.top - 20),
                    &text,
                    LABEL,
                    inks,
                    &mut self.pen,
                );
            }
            if column == view.columns.start && row % step == 0 {
                let text = row.to_string();
                self.backdrop.write(
                    (left - 8 - LABEL.width_of(&text), y - 8),
                    &text,
                    LABEL,
                    inks,
                    &mut self.pen,
                );
            }
        }
    }

    fn paint_marker(&mut self, picture: &mut Picture, marker: &Marker, ground_colour: Paint) {
        let (x, y) = self.pixel(marker.cell.into());
        let [colour, ground] = [palette::team(marker.team), ground_colour]
            .map(|paint| self.pen.palette.index_of(paint));
        let size = (self.cell as i32 / 5).max(3);
        match marker.kind {
            MarkerKind::Target => {
                for (radius, colour) in [
                    (size + 5, colour),
                    (size + 2, ground),
                    (size / 2 + 1, colour),
                ] {
                    picture.patch((x, y), 2 * radius, radius, colour);
                }
            }
            MarkerKind::Fallen | MarkerKind::FallenSelection => {
                for slope in [-size, size] {
                    picture.line(
                        (x - size, y - slope),
                        (x + size, y + slope),
                        (size / 2).max(1),
                        1,
                        colour,
                    );
                }
            }
            MarkerKind::Decisive | MarkerKind::Tick(_) | MarkerKind::LastRunEnd => {}
            MarkerKind::Waypoint | MarkerKind::Handle(_) => {
                picture.patch((x, y), size + 1, size / 2, colour)
            }
        }
    }

    fn paint_piece(&mut self, picture: &mut Picture, piece: &Piece) {
        let (x, y) = self.pixel(piece.shown_at);
        let side = self.token_side(piece);
        let paint = palette::token(piece);
        picture.patch(
            (x, y),
            side,
            if piece.team == Team::Ball {
                side / 2
            } else {
                side / 5
            },
            self.pen.palette.index_of(paint),
        );
        let fonts = [Font::bold(if side >= 30 { 20 } else { 16 }), Font::bold(16)];
        let figures = piece
            .wound()
            .map(|health| format!(":{}", health.left))
            .or(piece.number.map(|number| number.to_string()));
        let labels = [
            format!("{}{}", piece.team.glyph(), figures.unwrap_or_default()),
            piece.team.glyph().to_string(),
        ];
        if let Some((label, font)) = labels
            .iter()
            .cartesian_product(fonts)
            .find(|(label, font)| font.width_of(label) <= side && side >= 12)
        {
            picture.write(
                (x - font.width_of(label) / 2, y - font.height / 2),
                label,
                font,
                [TOKEN_TEXT, paint],
                &mut self.pen,
            );
        }
        if piece.has_ball {
            for (size, paint) in [
                (side / 3 + 6, TOKEN_TEXT),
                (side / 3 + 2, palette::team(Team::Ball)),
            ] {
                picture.patch(
                    (x + side * 2 / 5, y - side * 2 / 5),
                    size,
                    size / 2,
                    self.pen.palette.index_of(paint),
                );
            }
        }
    }

    /// Draws an attack as a wedge that points at the target. It is offset sideways, so that two
    /// fighters who attack each other both have a visible wedge.
    fn paint_attack(&mut self, picture: &mut Picture, attack: AttackArrow) {
        const STEPS: i32 = 12;
        let (across, down) = attack.direction();
        let aside = self.cell as i32 / 8;
        for (outline, paint) in [
            (2, TOKEN_TEXT),
            (0, palette::team(attack.team).mixed(HIGHLIGHT, 0.6)),
        ] {
            let colour = self.pen.palette.index_of(paint);
            for step in 0..STEPS {
                let (x, y) = self.pixel(between(
                    attack.from.into(),
                    attack.to.into(),
                    0.36 + 0.3 * f64::from(step) / f64::from(STEPS),
                ));
                let side = 1
                    + self.cell as i32 / 5 * (STEPS - step) / STEPS
                    + outline * i32::from(aside > 1);
                picture.patch(
                    (x - down * aside, y + across * aside),
                    side,
                    side / 2,
                    colour,
                );
            }
        }
    }
}
