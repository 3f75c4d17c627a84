//! Every style on the screen.
//!
//! The board paints its own background. The panels use the terminal's background, so their text
//! colours are mid-tones from the fixed part of the 256-colour palette, which are readable on both
//! light and dark.

use ratatui::style::{Color, Style};

use super::capabilities::{Capabilities, Charset, Colours};
use crate::scene::palette::{self, Paint};
use crate::scene::{Team, TextStyle};

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub colours: Colours,
    pub charset: Charset,
}

impl Theme {
    pub fn new(Capabilities { colours, charset }: Capabilities) -> Self {
        Self { colours, charset }
    }

    /// Whether the terminal has enough colours for a coloured background and filled tokens. If not,
    /// pieces are plain letters.
    pub fn paints(self) -> bool {
        self.colours >= Colours::Indexed
    }

    /// Whether half-block characters can be used to draw two pixels in one character, one above the
    /// other.
    pub fn has_half_rows(self) -> bool {
        self.paints() && self.charset == Charset::Unicode
    }

    pub fn paint(self, paint: Paint) -> Color {
        let [red, green, blue] = paint.rgb;
        match self.colours {
            Colours::Full => Color::Rgb(red, green, blue),
            Colours::Indexed => Color::Indexed(paint.indexed),
            Colours::Sixteen | Colours::None => Color::Reset,
        }
    }

    fn foreground(self, index: u8, among_sixteen: Color) -> Style {
        match self.colours {
            Colours::None => Style::new(),
            Colours::Sixteen => Style::new().fg(among_sixteen),
            Colours::Indexed | Colours::Full => Style::new().fg(Color::Indexed(index)),
        }
    }

    pub fn team(self, team: Team) -> Style {
        let look = palette::look(team);
        self.foreground(look.text, look.basic_text)
    }

    /// Returns the style of a label whose background is the team's colour, or grey if there is no
    /// team.
    pub fn chip(self, team: Option<Team>) -> Style {
        if self.paints() {
            let fill = team.map_or(palette::NEUTRAL, palette::team);
            return Style::new()
                .fg(self.paint(palette::TOKEN_TEXT))
                .bg(self.paint(fill));
        }
        team.map_or(Style::new(), |team| self.team(team)).reversed()
    }

    pub fn tone(self, tone: TextStyle) -> Style {
        match tone {
            TextStyle::Plain => Style::new(),
            TextStyle::Strong => Style::new().bold(),
            TextStyle::Muted => self.muted(),
            TextStyle::Alarm => self.bad().bold(),
            TextStyle::Name(team) => self.team(team).bold(),
        }
    }

    pub fn muted(self) -> Style {
        self.foreground(244, Color::Reset)
    }

    pub fn heading(self) -> Style {
        self.muted().bold()
    }

    pub fn grass(self) -> Style {
        self.foreground(65, Color::Green)
    }

    pub fn accent(self) -> Style {
        self.foreground(30, Color::Cyan)
    }

    pub fn key(self) -> Style {
        self.accent().bold()
    }

    pub fn bad(self) -> Style {
        self.foreground(166, Color::Red)
    }
}
