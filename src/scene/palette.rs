//! The board's colours, which the viewer and the GIF export share.

use ratatui::style::Color;

use super::{Ground, Path, PathKind, Piece, Team};
use crate::sim::Cell;

/// An RGB colour, and the colour to use in its place on a terminal that has only 256.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint {
    pub rgb: [u8; 3],
    pub indexed: u8,
}

const fn paint(rgb: u32, indexed: u8) -> Paint {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Paint {
        rgb: [red, green, blue],
        indexed,
    }
}

/// The colour of the letter on a token.
pub const TOKEN_TEXT: Paint = paint(0x101418, 16);
/// The colour of the selection, and of marks on the ground.
pub const HIGHLIGHT: Paint = paint(0xffffff, 231);
/// The colour of an ending with no winner, and of labels in a GIF.
pub const NEUTRAL: Paint = paint(0xb8c0c8, 250);
/// The background of a GIF.
pub const PAGE: Paint = paint(0x16191d, 234);
/// The background of a cell that differs between two boards.
pub const DIFFERENCE: Paint = paint(0xc2255c, 161);
/// The highlight on the entity that has just acted, and on the one that it attacked.
pub const ACTOR: Paint = paint(0xc8f560, 191);
pub const TARGET: Paint = paint(0xd9a0ff, 177);
/// The background of the cells to which a puzzle does not let the selection move.
pub const LOCKED: Paint = paint(0x08090b, 232);
/// The background of the cell under the editor's cursor.
pub const CURSOR: Paint = paint(0x5f8a6c, 65);

/// The backgrounds of the throw map, one for each way that a throw can end.
pub const CAUGHT: Paint = paint(0x2b7fd0, 26);
pub const INTERCEPTED: Paint = paint(0x6e3630, 52);
pub const TOO_LATE: Paint = paint(0x4a4038, 238);

impl Paint {
    /// Blends in `other`, where `part` runs from 0 to 1. Only the RGB value changes; the 256-colour
    /// fallback is kept.
    pub fn mixed(self, other: Self, part: f64) -> Self {
        let channel = |index: usize| {
            let (own, other) = (f64::from(self.rgb[index]), f64::from(other.rgb[index]));
            (own + (other - own) * part).round() as u8
        };
        Self {
            rgb: [channel(0), channel(1), channel(2)],
            ..self
        }
    }
}

/// Returns the two shades of the chequered ground. On a 256-colour terminal they are the same,
/// because it has no two greens that are close enough.
pub fn ground(ground: Ground) -> [Paint; 2] {
    match ground {
        Ground::Grass => [paint(0x1f5a32, 22), paint(0x1b512d, 22)],
        Ground::Squares => [paint(0x2b303b, 236), paint(0x252a34, 235)],
    }
}

/// The colours of one team.
pub struct Look {
    /// The colour of the team's tokens and paths on the board.
    pub token: Paint,
    /// The colour of the team's names in text, as an index into the 256-colour palette. It is a
    /// mid-tone, so that it is readable on both light and dark terminals.
    pub text: u8,
    /// The colour of the team's names on a terminal that has only 16 colours.
    pub basic_text: Color,
}

pub fn look(team: Team) -> Look {
    let (token, text, basic_text) = match team {
        Team::Quarterback => (paint(0xe2a6ff, 183), 134, Color::LightMagenta),
        Team::Receiver | Team::Elves => (paint(0x7cc7ff, 117), 33, Color::Cyan),
        Team::Defender | Team::Orcs => (paint(0xff8f7d, 210), 167, Color::LightRed),
        Team::Ball => (paint(0xffd84d, 221), 136, Color::Yellow),
        Team::Other(_) => (NEUTRAL, 244, Color::Reset),
    };
    Look {
        token,
        text,
        basic_text,
    }
}

/// Returns the colour of a team's tokens and paths.
pub fn team(team: Team) -> Paint {
    look(team).token
}

/// Returns the colour of a path. Trails are faint in a battle, so that attacks stand out.
pub fn path(path: &Path, ground: Ground, under: Paint) -> Paint {
    match (ground, path.kind) {
        (_, PathKind::Forecast) => team(path.team),
        (Ground::Squares, _) => Paint {
            indexed: 242,
            ..team(path.team).mixed(under, 0.55)
        },
        (Ground::Grass, PathKind::Route) => team(path.team).mixed(under, 0.3),
        (Ground::Grass, PathKind::Trail) => team(path.team),
    }
}

/// Returns a token's colour. It is duller when the entity is wounded, and duller still when it is
/// unconscious.
pub fn token(piece: &Piece) -> Paint {
    let dull = match piece.team {
        Team::Elves => paint(0x5f9cc9, 67),
        _ => paint(0xc06f66, 131),
    };
    match piece.wound() {
        None => team(piece.team),
        Some(health) if health.left > 0 => dull,
        Some(_) => dull.mixed(paint(0x606670, 0), 0.6),
    }
}

/// Darkens the tokens on alternate cells a little, so that neighbours in a crowd do not merge into
/// one block.
pub fn set_apart(token: Paint, cell: Cell) -> Paint {
    token.mixed(
        TOKEN_TEXT,
        if (cell.column + cell.row) % 2 == 1 {
            0.1
        } else {
            0.0
        },
    )
}
