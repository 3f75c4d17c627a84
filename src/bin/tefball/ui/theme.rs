//! Every style on the screen.
//!
//! The colours are mid-tones from the fixed part of the 256-colour palette. They read on light and
//! dark backgrounds alike, and need no true colour. Nothing is told by colour alone.

use ratatui::style::{Color, Style};

#[derive(Clone, Copy)]
pub struct Theme {
    pub colour: bool,
}

impl Theme {
    /// For measuring text, which no style changes.
    pub const PLAIN: Self = Self { colour: false };

    fn ink(self, index: u8) -> Style {
        if self.colour {
            Style::new().fg(Color::Indexed(index))
        } else {
            Style::new()
        }
    }

    /// The colour of whoever has this glyph, if anyone does.
    pub fn team(self, glyph: char) -> Option<Style> {
        Some(self.ink(match glyph {
            'Q' => 134,
            'R' | 'E' => 33,
            'D' | 'O' => 167,
            'B' => 136,
            _ => return None,
        }))
    }

    pub fn glyph(self, glyph: char) -> Style {
        self.team(glyph).unwrap_or_default().bold()
    }

    pub fn muted(self) -> Style {
        self.ink(244)
    }

    pub fn turf(self) -> Style {
        self.ink(65)
    }

    pub fn accent(self) -> Style {
        self.ink(30)
    }

    pub fn good(self) -> Style {
        self.ink(28).bold()
    }

    pub fn bad(self) -> Style {
        self.ink(166)
    }
}
