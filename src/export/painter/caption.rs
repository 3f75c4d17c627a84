//! Paints the result banner and the sentences around a board.

use std::ops::Range;

use noto_sans_mono_bitmap::FontWeight::Bold;
use noto_sans_mono_bitmap::RasterHeight::Size20;

use super::{Painter, TEXT, TITLE};
use crate::export::picture::{Font, Picture};
use crate::scene::palette::{self, NEUTRAL, PAGE, TOKEN_TEXT};
use crate::scene::{ResultBanner, Scene, Sentence, TextStyle};

impl Painter {
    pub(super) fn paint_caption(
        &mut self,
        picture: &mut Picture,
        scene: &Scene,
        (columns, rows): (Range<i32>, Range<i32>),
    ) {
        let (left, right) = (columns.start, columns.end);
        let mut y = rows.start;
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

    pub(super) fn paint_sentence(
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
