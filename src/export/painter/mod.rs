//! Paints a scene as a picture, for PNG and GIF files. This file lays out the page.

mod board;
mod caption;

use noto_sans_mono_bitmap::FontWeight::{Bold, Regular};
use noto_sans_mono_bitmap::RasterHeight::{Size16, Size20, Size24};

use super::picture::{Font, Palette, Picture};
use crate::replay::{Replay, SceneOptions};
use crate::scene::palette::{HIGHLIGHT, PAGE, Paint, TOKEN_TEXT};
use crate::scene::{Area, Scene, Sentence};

/// The greatest width and height of a board, in pixels.
const GROUND: (f64, f64) = (1000.0, 640.0);
const LARGEST_CELL: f64 = 40.0;
/// The whole field is shown if its cells can be at least this many pixels wide. Otherwise only the
/// used part is.
const ROOMY_CELL: f64 = 24.0;
const MIN_WIDTH: i32 = 720;
const MIN_PANEL_WIDTH: i32 = 480;
const DIAGNOSIS_HEIGHT: i32 = 84;
const MARGIN: i32 = 20;
const TOP: i32 = 72;
const BOTTOM: i32 = 84;
const TITLE: Font = Font(Bold, Size24);
const TEXT: Font = Font(Regular, Size20);
const LABEL: Font = Font(Regular, Size16);

/// The settings for the page around the board.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub title: &'a str,
    /// The game's word for a round: "Round" or "Turn".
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
    /// The pixel row at which the boards start. `panel_width` is the width that each board gets,
    /// with its margins.
    top: i32,
    panel_width: i32,
    pub palette: Palette,
    view: Area,
    /// The side of a cell, in pixels.
    cell: f64,
    left: i32,
    /// The parts that are the same in every frame: the title, the board's background and its
    /// numbers.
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
        // Two boards need extra height for their titles and for the explanation of how they differ.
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

    /// Paints one frame. `glide` gives the next scene and the fraction of the round that has
    /// passed, to draw tokens between the two scenes.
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
}
