//! A scene as a picture, framed on the ground in use.

use noto_sans_mono_bitmap::FontWeight::{Bold, Regular};
use noto_sans_mono_bitmap::RasterHeight::{Size16, Size20, Size24};

use super::picture::{Font, Palette, Picture};
use crate::replay::{Replay, SceneOptions};
use crate::scene::palette::{self, HIGHLIGHT, NEUTRAL, PAGE, Paint, TOKEN_TEXT};
use crate::scene::{
    Area, AttackArrow, Board, Marker, MarkerKind, Overlaps, PathKind, Piece, ResultBanner, Scene,
    Sentence, Team, TextStyle, TokenBounds, Visibility, between,
};
use crate::sim::{Cell, Point};
use std::ops::Range;

/// The most pixels that the ground may take, and that a cell may.
const GROUND: (f64, f64) = (1000.0, 640.0);
const LARGEST_CELL: f64 = 40.0;
/// A field is shown whole if that leaves its cells this large.
const ROOMY_CELL: f64 = 24.0;
/// A player's token stays this large, so that its letter can be read.
const SMALLEST_PLAYER: i32 = 17;
const MIN_WIDTH: i32 = 720;
const MIN_PANEL_WIDTH: i32 = 480;
const DIAGNOSIS_HEIGHT: i32 = 84;
const MARGIN: i32 = 20;
const TOP: i32 = 72;
const BOTTOM: i32 = 84;
const TITLE: Font = Font(Bold, Size24);
const TEXT: Font = Font(Regular, Size20);
const LABEL: Font = Font(Regular, Size16);

/// What a picture is drawn on.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub title: &'a str,
    /// What the game calls a round.
    pub round_word: &'a str,
    pub is_light: bool,
}

pub fn scene_of(replay: &dyn Replay, round: usize) -> Scene {
    replay.scene(
        replay.timeline().end_of_round(round),
        SceneOptions {
            trails: true,
            ..SceneOptions::default()
        },
    )
}

pub struct Painter {
    /// The colour of the page, and of the text on it.
    background: Paint,
    ink: Paint,
    /// The top of the ground, and the width of the part of the picture that each board has.
    top: i32,
    panel_width: i32,
    pub palette: Palette,
    view: Area,
    /// The side of a cell, in pixels.
    cell: f64,
    left: i32,
    /// What never changes: the title, the ground and its labels.
    backdrop: Picture,
}

impl Painter {
    pub fn new(
        Page {
            title, is_light, ..
        }: Page<'_>,
        scene: &Scene,
    ) -> Self {
        let (board, boards) = (&scene.board, scene.each().count() as i32);
        let (background, ink) = if is_light {
            (HIGHLIGHT, TOKEN_TEXT)
        } else {
            (PAGE, HIGHLIGHT)
        };
        let fitting = |area: &Area| {
            (GROUND.0 / f64::from(boards).sqrt() / area.columns.len() as f64)
                .min(GROUND.1 / area.rows.len() as f64)
        };
        let view = if fitting(&board.whole()) >= ROOMY_CELL {
            board.whole()
        } else {
            board.in_use.clone()
        };
        let cell = fitting(&view).min(LARGEST_CELL);
        let cell = if cell >= 2.0 { cell.floor() } else { cell };
        let ground_width = (view.columns.len() as f64 * cell).ceil() as i32;
        let panel_width = (ground_width + 5 * MARGIN).max(if boards > 1 {
            MIN_PANEL_WIDTH
        } else {
            MIN_WIDTH
        });
        let width = boards * panel_width;
        // Two boards have a title each, and a line on how they differ.
        let top = TOP + (boards - 1) * 32;
        let height = top
            + (view.rows.len() as f64 * cell).ceil() as i32
            + BOTTOM
            + (boards - 1) * DIAGNOSIS_HEIGHT;
        let mut palette = Palette::default();
        let pixels = vec![palette.index_of(background); (width * height) as usize];
        let mut backdrop = Picture {
            width: width as usize,
            pixels,
        };
        let room =
            (width - 2 * MARGIN - TITLE.width_of(" Round 00000/00000")) / TITLE.width_of("m");
        let title: String = title.chars().take(room as usize).collect();
        backdrop.write((MARGIN, 12), &title, TITLE, [ink, background], &mut palette);
        let mut painter = Self {
            palette,
            view,
            cell,
            left: (panel_width - ground_width) / 2,
            backdrop,
            background,
            ink,
            top,
            panel_width,
        };
        for each in scene.each() {
            painter.paint_ground(&each.board);
            painter.left += panel_width;
        }
        painter.left -= width;
        painter
    }

    pub fn size(&self) -> (usize, usize) {
        (self.backdrop.width, self.backdrop.height())
    }

    /// `board` is the scene's, perhaps in mid-glide.
    /// With `glide`, the tokens have come that part of the way to the next scene.
    pub fn paint(&mut self, scene: &Scene, glide: Option<(&Scene, f64)>, counter: &str) -> Picture {
        let mut picture = self.backdrop.clone();
        let right = picture.width as i32 - MARGIN;
        picture.write(
            (right - TITLE.width_of(counter), 12),
            counter,
            TITLE,
            [self.ink.mixed(self.background, 0.3), self.background],
            &mut self.palette,
        );
        let ground_bottom = self.top + (self.view.rows.len() as f64 * self.cell).ceil() as i32;
        let mut bottom = picture.height() as i32;
        if let Some(other) = &scene.second_game {
            let whole = (MARGIN..right, bottom - DIAGNOSIS_HEIGHT + 28..bottom);
            bottom = whole.1.start;
            self.paint_sentence(&mut picture, &other.diagnosis, whole);
        }
        for (index, each) in scene.each().enumerate() {
            let columns = index as i32 * self.panel_width + MARGIN
                ..(index as i32 + 1) * self.panel_width - MARGIN;
            let next = glide.and_then(|(next, time)| Some((next.each().nth(index)?, time)));
            self.paint_board(
                &mut picture,
                &next.map_or_else(
                    || each.board.clone(),
                    |(next, time)| each.board.gliding_to(&next.board, time),
                ),
            );
            if let Some(other) = &scene.second_game {
                self.paint_sentence(
                    &mut picture,
                    &Sentence(other.titles[index].0[..1].into()),
                    (self.left..columns.end, TOP - 24..TOP),
                );
            }
            self.paint_caption(&mut picture, each, (columns, ground_bottom + 12..bottom));
            self.left += self.panel_width;
        }
        self.left -= picture.width as i32;
        picture
    }

    fn paint_board(&mut self, picture: &mut Picture, board: &Board) {
        let turf = palette::ground(board.ground)[0];
        for path in &board.paths {
            let spacing = if path.kind == PathKind::Route { 9 } else { 1 };
            let colour = self
                .palette
                .index_of(palette::path(path, board.ground, turf).mixed(turf, 0.2));
            picture.line(
                self.pixel(path.from),
                self.pixel(path.to),
                (self.cell as i32 / 12).max(2),
                spacing,
                colour,
            );
        }
        for marker in &board.markers {
            self.paint_marker(picture, marker, turf);
        }
        if let Some(cell) = board
            .decider
            .and_then(|id| board.piece(id))
            .map(Piece::cell)
        {
            let side = (self.cell as i32).max(SMALLEST_PLAYER) + 6;
            picture.patch(
                self.pixel(cell.into()),
                side,
                side / 5,
                self.palette.index_of(HIGHLIGHT),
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

    /// A `+` in the corner of each token that hides others.
    fn paint_shared_signs(&mut self, picture: &mut Picture, board: &Board) {
        let bounds = |piece: &Piece| {
            let ((x, y), side) = (self.pixel(piece.shown_at), self.token_side(piece));
            // A letter is unreadable a little before its middle is covered.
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
            let [ink, paper] = [HIGHLIGHT, TOKEN_TEXT].map(|paint| self.palette.index_of(paint));
            picture.patch((x, y), 2 * arm + 6, arm, paper);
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

    /// Where a point lies on the board that is being painted, or else on the first.
    pub fn pixel(&self, point: Point) -> (i32, i32) {
        let along = |at: f64, first: usize| ((at - first as f64 + 0.5) * self.cell).floor() as i32;
        (
            self.left + along(point.column, self.view.columns.start),
            self.top + along(point.row, self.view.rows.start),
        )
    }

    fn paint_ground(&mut self, board: &Board) {
        let shades = palette::ground(board.ground).map(|shade| self.palette.index_of(shade));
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
            self.backdrop
                .fill(left..right, top..bottom, shades[shade % 2]);
            let inks = [self.ink.mixed(self.background, 0.45), self.background];
            if row == view.rows.start && column % step == 0 {
                let text = column.to_string();
                self.backdrop.write(
                    (x - LABEL.width_of(&text) / 2, self.top - 20),
                    &text,
                    LABEL,
                    inks,
                    &mut self.palette,
                );
            }
            if column == view.columns.start && row % step == 0 {
                let text = row.to_string();
                self.backdrop.write(
                    (left - 8 - LABEL.width_of(&text), y - 8),
                    &text,
                    LABEL,
                    inks,
                    &mut self.palette,
                );
            }
        }
    }

    fn paint_marker(&mut self, picture: &mut Picture, marker: &Marker, turf: Paint) {
        let (x, y) = self.pixel(marker.cell.into());
        let [colour, ground] =
            [palette::team(marker.team), turf].map(|paint| self.palette.index_of(paint));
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
            MarkerKind::Decisive => {}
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
            self.palette.index_of(paint),
        );
        let font = Font(Bold, if side >= 30 { Size20 } else { Size16 });
        let figures = piece
            .wound()
            .map(|health| format!(":{}", health.left))
            .or(piece.number.map(|number| number.to_string()));
        let labels = [
            format!("{}{}", piece.team.glyph(), figures.unwrap_or_default()),
            piece.team.glyph().to_string(),
        ];
        if let Some(label) = labels
            .iter()
            .find(|label| font.width_of(label) <= side && side >= 12)
        {
            picture.write(
                (x - font.width_of(label) / 2, y - font.height() / 2),
                label,
                font,
                [TOKEN_TEXT, paint],
                &mut self.palette,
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
                    self.palette.index_of(paint),
                );
            }
        }
    }

    /// A wedge from the attacker's edge to a point at its target's, to one side so that a blow back shows too.
    fn paint_attack(&mut self, picture: &mut Picture, attack: AttackArrow) {
        const STEPS: i32 = 12;
        let (across, down) = attack.direction();
        let aside = self.cell as i32 / 8;
        for (outline, paint) in [
            (2, TOKEN_TEXT),
            (0, palette::team(attack.team).mixed(HIGHLIGHT, 0.6)),
        ] {
            let colour = self.palette.index_of(paint);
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

    fn paint_caption(
        &mut self,
        picture: &mut Picture,
        scene: &Scene,
        (columns, rows): (Range<i32>, Range<i32>),
    ) {
        let (
            Range {
                start: left,
                end: right,
            },
            mut y,
        ) = (columns.clone(), rows.start);
        if let Some(ResultBanner {
            result,
            headline,
            winner,
        }) = &scene.ending
        {
            let font = if TITLE.width_of(result) + 24 <= right - left {
                TITLE
            } else {
                Font(Bold, Size20)
            };
            let fill = winner.map_or(NEUTRAL, palette::team);
            picture.fill(left..right, y..y + 34, self.palette.index_of(fill));
            let x = picture.write(
                (left + 12, y + 5),
                result,
                font,
                [TOKEN_TEXT, fill],
                &mut self.palette,
            );
            if x + 20 + TEXT.width_of(headline) <= right {
                picture.write(
                    (x + 20, y + 8),
                    headline,
                    TEXT,
                    [TOKEN_TEXT, fill],
                    &mut self.palette,
                );
            }
            y += 40;
        }
        self.paint_sentence(picture, &scene.story, (columns, y..rows.end));
    }

    fn paint_sentence(
        &mut self,
        picture: &mut Picture,
        sentence: &Sentence,
        (columns, rows): (Range<i32>, Range<i32>),
    ) {
        let (mut x, mut y) = (columns.start, rows.start);
        // A team's colour is too pale for text on white.
        let darkening = if self.background == PAGE { 0.0 } else { 0.45 };
        for span in &sentence.0 {
            let (font, ink) = match span.tone {
                TextStyle::Name(team) => (
                    Font(Bold, Size20),
                    palette::team(team).mixed(TOKEN_TEXT, darkening),
                ),
                TextStyle::Strong => (Font(Bold, Size20), self.ink),
                _ => (TEXT, self.ink.mixed(self.background, 0.1)),
            };
            for word in span.text.split_inclusive(' ') {
                if x + font.width_of(word.trim_end()) > columns.end {
                    x = columns.start;
                    y += 24;
                }
                if y + font.height() <= rows.end {
                    x = picture.write(
                        (x, y),
                        word,
                        font,
                        [ink, self.background],
                        &mut self.palette,
                    );
                }
            }
        }
    }
}
