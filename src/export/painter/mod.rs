//! Paints a still as a picture, for PNG and GIF files. This file lays out the page:
//!
//! ```text
//! title                                 counter
//! name of a board       name of the other board
//! board                 the other board, or a lesson's panels
//! its caption           its caption
//! the text about both boards
//! ```

mod board;
mod text;

use super::font::Font;
use super::picture::{Pen, Picture};
use super::still::Still;
use crate::replay::throw_map::ThrowMap;
use crate::scene::palette::{HIGHLIGHT, PAGE, Paint, TOKEN_TEXT};
use crate::scene::{Area, Scene, Sentence};
use text::{TextBox, panel_text};

/// The greatest width and height of a board, in pixels.
const GROUND: (f64, f64) = (1000.0, 640.0);
const LARGEST_CELL: f64 = 40.0;
/// The whole field is shown if its cells can be at least this many pixels wide. Otherwise only the
/// used part is.
const ROOMY_CELL: f64 = 24.0;
const MIN_WIDTH: i32 = 720;
const MIN_WIDTH_OF_EACH_OF_TWO: i32 = 480;
const PANELS_WIDTH: i32 = 480;
const MARGIN: i32 = 20;
/// The space above a board for its column numbers.
const LABELS: i32 = 26;
const GAP: i32 = 12;
const TITLE: Font = Font::bold(24);
const TEXT: Font = Font::regular(20);
const LABEL: Font = Font::regular(16);
/// Titles and other texts get as many lines as they need, up to these. Then they end in an ellipsis.
const MAX_TITLE_LINES: usize = 3;
const MAX_TEXT_LINES: usize = 16;

/// The settings for the page around the board.
#[derive(Clone, Copy, Default)]
pub struct Page<'a> {
    pub title: &'a str,
    pub is_light: bool,
    /// A throw map with which to tint the first board.
    pub throws: Option<&'a ThrowMap>,
}

pub struct Painter {
    /// The colour of the page, and of the text on it.
    background: Paint,
    ink: Paint,
    pub pen: Pen,
    view: Area,
    /// The side of a cell, in pixels.
    cell: f64,
    /// The top left corner of the board that is being painted. Between frames it is that of the first.
    left: i32,
    top: i32,
    /// The distance from the first board to the second.
    board_pitch: i32,
    /// The places of the texts. Those that each board has are given for the first.
    board_title: TextBox,
    panels: TextBox,
    caption: TextBox,
    shared_text: TextBox,
    /// The parts that are the same in every frame: the title, the board's background and its
    /// numbers.
    backdrop: Picture,
}

impl Painter {
    /// Lays out a page that has room for the words of each of `stills`. They must be of one game, and
    /// there must be at least one.
    pub fn new(page: Page<'_>, stills: &[Still]) -> Self {
        let scenes = || stills.iter().map(|still| &still.scene);
        let second_games = || scenes().filter_map(|scene| scene.second_game.as_ref());
        let first = &stills[0].scene;
        let boards = first.each().count() as i32;
        let (view, cell) = view_and_cell(first);
        let [ground_width, ground_height] =
            [view.columns.len(), view.rows.len()].map(|cells| (cells as f64 * cell).ceil() as i32);
        let panels_width = if scenes().any(|scene| !scene.panels.is_empty()) {
            PANELS_WIDTH
        } else {
            0
        };
        let least = if boards > 1 {
            MIN_WIDTH_OF_EACH_OF_TWO
        } else {
            MIN_WIDTH - panels_width
        };
        let board_pitch = (ground_width + 5 * MARGIN).max(least);
        let width = boards * board_pitch + panels_width;
        let left = (board_pitch - ground_width) / 2;

        let counter_width = stills
            .iter()
            .map(|still| TITLE.width_of(&still.counter))
            .max();
        let title_text = Sentence::strong(page.title);
        let title = TextBox::new(
            MARGIN..width - 2 * MARGIN - counter_width.unwrap_or(0),
            GAP,
            TITLE,
        )
        .fitting([title_text.clone(), " ".into()], MAX_TITLE_LINES);
        let board_title = TextBox::new(left..board_pitch - MARGIN, title.bottom() + GAP / 2, TEXT)
            .fitting(
                second_games().flat_map(|second| second.names.clone().map(Sentence::strong)),
                MAX_TITLE_LINES,
            );
        let top = board_title.bottom() + LABELS;
        let panels = TextBox::new(boards * board_pitch..width - MARGIN, top - LABELS, TEXT)
            .fitting(scenes().map(panel_text), MAX_TEXT_LINES);
        let caption_width = if boards > 1 { board_pitch } else { width };
        let caption = TextBox::new(
            MARGIN..caption_width - MARGIN,
            (top + ground_height).max(panels.bottom()) + GAP,
            TEXT,
        )
        .fitting_captions(scenes().flat_map(Scene::each));
        let shared_text = TextBox::new(MARGIN..width - MARGIN, caption.bottom() + GAP / 2, TEXT)
            .fitting(
                second_games().map(|second| second.shared_text()),
                MAX_TEXT_LINES,
            );

        let (background, ink) = if page.is_light {
            (HIGHLIGHT, TOKEN_TEXT)
        } else {
            (PAGE, HIGHLIGHT)
        };
        let mut pen = Pen::default();
        let pixels =
            vec![pen.palette.index_of(background); (width * (shared_text.bottom() + GAP)) as usize];
        let backdrop = Picture {
            width: width as usize,
            pixels,
        };
        let mut painter = Self {
            background,
            ink,
            pen,
            view,
            cell,
            left,
            top,
            board_pitch,
            board_title,
            panels,
            caption,
            shared_text,
            backdrop,
        };
        let mut with_title = painter.backdrop.clone();
        painter.paint_sentence(&mut with_title, &title_text, title);
        painter.backdrop = with_title;
        for (index, each) in first.each().enumerate() {
            painter.paint_ground(&each.board, page.throws.filter(|_| index == 0));
            painter.left += board_pitch;
        }
        painter.left = left;
        painter
    }

    pub fn size(&self) -> (usize, usize) {
        (self.backdrop.width, self.backdrop.height())
    }

    /// Returns a warning if the font lacked any of the letters that have been painted.
    pub fn warning(&self) -> Option<String> {
        self.pen.rasteriser.warning()
    }

    /// Paints one frame. `glide` gives the next scene and the fraction of the round that has
    /// passed, to draw tokens between the two scenes.
    pub fn paint(
        &mut self,
        Still { scene, counter }: &Still,
        glide: Option<(&Scene, f64)>,
    ) -> Picture {
        let mut picture = self.backdrop.clone();
        let corner = (picture.width as i32 - MARGIN - TITLE.width_of(counter), GAP);
        let inks = [self.ink.mixed(self.background, 0.3), self.background];
        picture.write(corner, counter, TITLE, inks, &mut self.pen);
        self.paint_sentence(&mut picture, &panel_text(scene), self.panels);
        if let Some(second) = &scene.second_game {
            self.paint_sentence(&mut picture, &second.shared_text(), self.shared_text);
        }
        let first_left = self.left;
        for (index, each) in scene.each().enumerate() {
            let offset = index as i32 * self.board_pitch;
            self.left = first_left + offset;
            match glide.and_then(|(next, time)| Some((next.each().nth(index)?, time))) {
                Some((next, time)) => {
                    self.paint_board(&mut picture, &each.board.gliding_to(&next.board, time))
                }
                None => self.paint_board(&mut picture, &each.board),
            }
            if let Some(second) = &scene.second_game {
                self.paint_sentence(
                    &mut picture,
                    &Sentence::strong(&second.names[index]),
                    self.board_title.moved_right(offset),
                );
            }
            self.paint_caption(&mut picture, each, self.caption.moved_right(offset));
        }
        self.left = first_left;
        picture
    }
}

/// Returns the cells to show of each of the scene's boards, and the side of a cell in pixels.
fn view_and_cell(scene: &Scene) -> (Area, f64) {
    let boards = scene.each().count() as f64;
    let fitting = |area: &Area| {
        (GROUND.0 / boards.sqrt() / area.columns.len() as f64)
            .min(GROUND.1 / area.rows.len() as f64)
    };
    let whole = scene.board.whole();
    let view = if fitting(&whole) >= ROOMY_CELL {
        whole
    } else {
        scene.board.in_use.clone()
    };
    let cell = fitting(&view).min(LARGEST_CELL);
    (view, if cell >= 2.0 { cell.floor() } else { cell })
}
