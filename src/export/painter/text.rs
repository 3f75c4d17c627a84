//! Measures and paints the words around a board: its order of play, result banner and sentences.

use std::ops::Range;

use super::{MAX_TEXT_LINES, Painter};
use crate::export::font::{Font, TextLine, wrap};
use crate::export::picture::Picture;
use crate::scene::palette::{self, NEUTRAL, PAGE, Paint, TOKEN_TEXT};
use crate::scene::{OrderOfPlay, ResultBanner, Scene, Sentence, TextStyle, sentence};

const LINE_GAP: i32 = 4;
/// A GIF's page is laid out for only some of its frames. This leaves the others room for the order of
/// play and two lines of story.
const MIN_CAPTION_LINES: usize = 3;

/// A place for some lines of text.
#[derive(Clone, Copy)]
pub struct TextBox {
    left: i32,
    right: i32,
    top: i32,
    lines: usize,
    font: Font,
}

impl TextBox {
    /// Returns a box with no lines yet.
    pub fn new(columns: Range<i32>, top: i32, font: Font) -> Self {
        Self {
            left: columns.start,
            right: columns.end,
            top,
            lines: 0,
            font,
        }
    }

    /// Gives the box as many lines as the longest of `texts` needs.
    pub fn fitting(self, texts: impl IntoIterator<Item = Sentence>, most_lines: usize) -> Self {
        let needed = texts
            .into_iter()
            .map(|text| wrap(&text, self.letters(), most_lines).len());
        Self {
            lines: needed.max().unwrap_or(0),
            ..self
        }
    }

    /// Gives the box as many lines as the longest caption of `scenes` needs.
    pub fn fitting_captions<'a>(self, scenes: impl Iterator<Item = &'a Scene>) -> Self {
        let needed = scenes.map(|scene| {
            caption_lines(scene, self.letters())
                .iter()
                .map(Vec::len)
                .sum::<usize>()
        });
        Self {
            lines: needed.max().unwrap_or(0).max(MIN_CAPTION_LINES),
            ..self
        }
    }

    pub fn moved_right(self, by: i32) -> Self {
        Self {
            left: self.left + by,
            right: self.right + by,
            ..self
        }
    }

    pub fn bottom(self) -> i32 {
        self.top + self.lines as i32 * (self.font.height + LINE_GAP)
    }

    fn letters(self) -> usize {
        ((self.right - self.left) / self.font.letter_width()).max(1) as usize
    }

    /// Removes `lines` lines from the top of the box, and returns them as a box.
    fn take(&mut self, lines: usize) -> Self {
        let taken = Self {
            lines: lines.min(self.lines),
            ..*self
        };
        self.top = taken.bottom();
        self.lines -= taken.lines;
        taken
    }
}

/// Returns all of a scene's panels as one text.
pub fn panel_text(scene: &Scene) -> Sentence {
    let lines = scene.panels.iter().flat_map(|panel| {
        [Sentence::strong(&panel.heading)]
            .into_iter()
            .chain(panel.lines.clone())
    });
    Sentence::joined(lines, "\n")
}

/// Returns the lines of the order of play, of the banner and of the story.
fn caption_lines(scene: &Scene, letters: usize) -> [Vec<TextLine>; 3] {
    let order = scene.order.as_ref().map(|order| order_line(order, letters));
    let banner = scene.ending.as_ref().map(
        |ResultBanner {
             result, headline, ..
         }| {
            // The headline is never cut short, which could cut a number.
            let fits = result.len() + headline.len() + 4 <= letters;
            sentence![
                Sentence::strong(format!(" {result}")),
                fits.then(|| format!("  {headline}").into())
            ]
        },
    );
    [
        wrap(&order.into(), letters, 1),
        wrap(&banner.into(), letters, 2),
        wrap(&scene.story, letters, MAX_TEXT_LINES),
    ]
}

/// Writes as many names around the latest move as fit in one line.
fn order_line(order: &OrderOfPlay, letters: usize) -> Sentence {
    let all = order.names.len();
    let with_names = |count: usize| {
        let first = order
            .acted
            .saturating_sub(count.div_ceil(2))
            .min(all - count);
        let names = (first..first + count).map(|index| match &order.names[index] {
            name if index + 1 == order.acted => sentence![Sentence::strong("►"), name.clone()],
            name if index < order.acted => Sentence::muted(name.to_string()),
            name => name.clone(),
        });
        let more = |has_more: bool| has_more.then(|| Sentence::muted("…"));
        let parts = [Sentence::muted(order.heading)]
            .into_iter()
            .chain(more(first > 0 || order.has_more[0]))
            .chain(names)
            .chain(more(first + count < all || order.has_more[1]));
        Sentence::joined(parts, "  ")
    };
    let mut lines = (1..=all.min(letters / 4)).rev().map(with_names);
    lines
        .find(|line| line.to_string().chars().count() <= letters)
        .unwrap_or_default()
}

impl Painter {
    pub(super) fn paint_caption(
        &mut self,
        picture: &mut Picture,
        scene: &Scene,
        mut place: TextBox,
    ) {
        let [order, banner, _] = caption_lines(scene, place.letters());
        self.paint_lines(picture, &order, place.take(order.len()), None);
        if let Some(ending) = &scene.ending {
            let (bar, fill) = (
                place.take(banner.len()),
                ending.winner.map_or(NEUTRAL, palette::team),
            );
            let rows = bar.top - LINE_GAP / 2..bar.bottom() - LINE_GAP / 2;
            picture.fill(bar.left..bar.right, rows, self.pen.palette.index_of(fill));
            self.paint_lines(picture, &banner, bar, Some(fill));
        }
        self.paint_sentence(picture, &scene.story, place);
    }

    pub(super) fn paint_sentence(
        &mut self,
        picture: &mut Picture,
        sentence: &Sentence,
        place: TextBox,
    ) {
        self.paint_lines(
            picture,
            &wrap(sentence, place.letters(), place.lines),
            place,
            None,
        );
    }

    /// `fill` is the colour behind the text, if that is not the page's.
    fn paint_lines(
        &mut self,
        picture: &mut Picture,
        lines: &[TextLine],
        mut place: TextBox,
        fill: Option<Paint>,
    ) {
        for line in lines.iter().take(place.lines) {
            let (mut x, y) = (place.left, place.take(1).top);
            for run in line.chunk_by(|one, other| one.1 == other.1) {
                let style = run[0].1;
                let is_bold = !matches!(style, TextStyle::Plain | TextStyle::Muted);
                let inks = fill.map_or([self.ink_of(style), self.background], |fill| {
                    [TOKEN_TEXT, fill]
                });
                let text: String = run.iter().map(|(letter, _)| letter).collect();
                x = picture.write(
                    (x, y),
                    &text,
                    Font {
                        is_bold,
                        ..place.font
                    },
                    inks,
                    &mut self.pen,
                );
            }
        }
    }

    fn ink_of(&self, style: TextStyle) -> Paint {
        match style {
            TextStyle::Name(team) if self.background == PAGE => palette::team(team),
            // A team's colour is too pale for text on white.
            TextStyle::Name(team) => palette::team(team).mixed(TOKEN_TEXT, 0.45),
            TextStyle::Muted => self.ink.mixed(self.background, 0.4),
            TextStyle::Plain | TextStyle::Strong | TextStyle::Alarm => self.ink,
        }
    }
}
