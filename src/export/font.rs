//! The letters of a picture: measuring them, wrapping them into lines, and turning them into pixels.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, ScaleFont, point};
use foldhash::HashMap;
use textwrap::core::display_width;

use crate::scene::{Sentence, TextStyle};
use crate::text::visible;

/// The regular face, and the bold one.
static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()]
        .map(|bytes| FontRef::try_from_slice(bytes).expect("the font is part of the program"))
});
/// The glyph that every font has for a letter that it lacks. It looks like a box.
const BOX: GlyphId = GlyphId(0);

/// A size and a weight of a font in which all letters have the same width.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Font {
    /// The height of a line, in pixels.
    pub height: i32,
    pub is_bold: bool,
}

impl Font {
    pub const fn regular(height: i32) -> Self {
        Self {
            height,
            is_bold: false,
        }
    }

    pub const fn bold(height: i32) -> Self {
        Self {
            height,
            is_bold: true,
        }
    }

    pub fn letter_width(self) -> i32 {
        (self.height + 1) / 2
    }

    pub fn width_of(self, text: &str) -> i32 {
        text.chars().filter(|&letter| takes_room(letter)).count() as i32 * self.letter_width()
    }
}

/// An accent that is typed as a character of its own takes no room. It is drawn over the letter before it.
pub fn takes_room(letter: char) -> bool {
    display_width(letter.encode_utf8(&mut [0; 4])) > 0
}

/// A pixel of a letter: its offset from the letter's top left, and how much of it is covered, from 0 to 1.
pub type LetterPixel = (i32, i32, f32);

/// Turns letters into pixels, and remembers which ones the font lacks.
#[derive(Default)]
pub struct Rasteriser {
    cache: HashMap<(char, Font), Vec<LetterPixel>>,
    missing: BTreeSet<char>,
}

impl Rasteriser {
    pub fn pixels_of(&mut self, letter: char, font: Font) -> &[LetterPixel] {
        self.cache.entry((letter, font)).or_insert_with(|| {
            // The bold face has fewer letters, so the regular one stands in for it.
            let faces = [&FACES[usize::from(font.is_bold)], &FACES[0]];
            let found = faces
                .into_iter()
                .map(|face| (face, face.glyph_id(letter)))
                .find(|&(_, id)| id != BOX);
            let (face, id) = match found {
                Some(found) if !needs_joining(letter) => found,
                _ => {
                    self.missing.insert(letter);
                    (&FACES[0], BOX)
                }
            };
            let scaled = face.as_scaled(font.height as f32);
            let glyph =
                id.with_scale_and_position(scaled.scale, point(0.0, scaled.ascent().round()));
            let mut pixels = Vec::new();
            if let Some(outline) = face.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, covered| {
                    pixels.push((
                        corner.x as i32 + x as i32,
                        corner.y as i32 + y as i32,
                        covered,
                    ))
                });
            }
            pixels
        })
    }

    /// Returns a warning that names the letters that were drawn as boxes, if there were any.
    pub fn warning(&self) -> Option<String> {
        const MAX_NAMED: usize = 10;
        let name = |&letter: &char| format!("{letter} (U+{:04X})", u32::from(letter));
        let mut names: Vec<String> = self.missing.iter().take(MAX_NAMED).map(name).collect();
        if self.missing.len() > MAX_NAMED {
            names.push(format!("{} more", self.missing.len() - MAX_NAMED));
        }
        (!names.is_empty()).then(|| {
            format!(
                "the picture's font cannot write {}, so a box stands for each",
                names.join(", ")
            )
        })
    }
}

/// The font has Arabic letters, but we would draw them backwards and unjoined, which misspells a word.
fn needs_joining(letter: char) -> bool {
    matches!(letter, '\u{600}'..='\u{6ff}' | '\u{fb50}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// One line of wrapped text, as its letters with their styles.
pub type TextLine = Vec<(char, TextStyle)>;

/// Wraps `sentence` to lines of `width` letters. If it needs more than `most_lines`, the last ends in an ellipsis.
pub fn wrap(sentence: &Sentence, width: usize, most_lines: usize) -> Vec<TextLine> {
    let length = |letters: &[(char, TextStyle)]| {
        letters
            .iter()
            .filter(|(letter, _)| takes_room(*letter))
            .count()
    };
    let mut lines: Vec<TextLine> = Vec::new();
    for paragraph in sentence.lines() {
        let mut line = TextLine::new();
        for span in &paragraph.0 {
            // Any more would be cut off, and a description may be a megabyte long.
            let text: String = span
                .text
                .chars()
                .take(2 * width * (most_lines + 1))
                .collect();
            let is_unbroken = span.is_unbroken && text.len() < width;
            for letter in visible(&text).chars() {
                line.push((
                    if letter == ' ' && is_unbroken {
                        '\u{a0}'
                    } else {
                        letter
                    },
                    span.tone,
                ));
                if length(&line) > width {
                    let space = line.iter().rposition(|(letter, _)| *letter == ' ');
                    let rest = line.split_off(space.map_or(line.len() - 1, |space| space + 1));
                    lines.push(std::mem::replace(&mut line, rest));
                }
            }
        }
        if !line.is_empty() {
            lines.push(line);
        }
    }
    if lines.len() > most_lines {
        lines.truncate(most_lines);
        if let Some(last) = lines.last_mut() {
            while length(last) >= width || last.last().is_some_and(|(letter, _)| *letter == ' ') {
                last.pop();
            }
            last.push(('…', TextStyle::Plain));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, width: usize, most_lines: usize) -> Vec<String> {
        let lines = wrap(&text.into(), width, most_lines).into_iter();
        lines
            .map(|line| {
                line.iter()
                    .map(|(letter, _)| letter)
                    .collect::<String>()
                    .trim_end()
                    .to_owned()
            })
            .collect()
    }

    #[test]
    fn text_is_wrapped_at_spaces_and_line_breaks_and_a_cut_is_marked() {
        assert_eq!(
            wrapped("one two three\r\nfour", 9, 5),
            ["one two", "three", "four"]
        );
        assert_eq!(wrapped("one two three four", 7, 2), ["one two", "three…"]);
        assert_eq!(wrapped(&"x".repeat(1000), 4, 2), ["xxxx", "xxx…"]);
        assert_eq!(wrapped("e\u{301}e\u{301}", 2, 1), ["e\u{301}e\u{301}"]);
        assert_eq!(wrapped("\u{1b}", 9, 1), [r"\u{1b}"]);
    }

    #[test]
    fn european_letters_are_drawn_and_others_are_named() {
        let mut rasteriser = Rasteriser::default();
        for font in [Font::regular(20), Font::bold(24)] {
            for letter in "’“”–—…€łŻęőșİßΩάЖїé◎◇→►✓├└".chars()
            {
                assert!(!rasteriser.pixels_of(letter, font).is_empty(), "{letter}");
            }
        }
        assert_eq!(rasteriser.warning(), None);
        for letter in "漢\u{645}".chars() {
            rasteriser.pixels_of(letter, Font::regular(20));
        }
        assert!(
            rasteriser
                .warning()
                .unwrap()
                .contains("(U+0645), 漢 (U+6F22)")
        );
    }
}
