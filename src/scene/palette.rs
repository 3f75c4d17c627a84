//! The board's colours, which the viewer and the GIF export share.

use ratatui::style::Color;

use super::{Ground, Path, PathKind, Piece, Team};
use crate::sim::GameResultEnum;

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
/// The colour of marks that belong to no team.
pub const HIGHLIGHT: Paint = paint(0xffffff, 231);
/// The colour of an ending with no winner, and of labels in a GIF.
pub const NEUTRAL: Paint = paint(0xb8c0c8, 250);
/// The background of a GIF.
pub const PAGE: Paint = paint(0x16191d, 234);
/// The background of the cells to which a puzzle does not let the selection move.
pub const LOCKED: Paint = paint(0x08090b, 232);
/// The background of the cell under the editor's cursor.
pub const CURSOR: Paint = paint(0x5f8a6c, 65);

/// The backgrounds of the throw map, one for each way that a throw can end.
pub const CAUGHT: Paint = paint(0x2b7fd0, 26);
const INTERCEPTED: Paint = paint(0xb0602c, 95);
const TOO_LATE: Paint = paint(0x4a4038, 238);

/// Returns the colour with which the throw map tints a cell. An incompletion leaves the ground bare.
pub fn throw_tint(result: GameResultEnum) -> Option<Paint> {
    match result {
        GameResultEnum::Incompletion => None,
        GameResultEnum::Reception => Some(CAUGHT),
        GameResultEnum::Interception => Some(INTERCEPTED),
        _ => Some(TOO_LATE),
    }
}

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
        Team::Quarterback => (paint(0xb57aff, 141), 134, Color::LightMagenta),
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
        (_, PathKind::LastRun) | (Ground::Squares, PathKind::Trail) => Paint {
            indexed: 242,
            ..team(path.team).mixed(under, 0.55)
        },
        (_, PathKind::Route) => team(path.team).mixed(under, 0.3),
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

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// How linear RGB looks with protanopia and with deuteranopia (Machado, Oliveira and Fernandes,
    /// 2009).
    const COLOUR_BLINDNESS: [[[f64; 3]; 3]; 2] = [
        [
            [0.152, 1.053, -0.205],
            [0.115, 0.786, 0.099],
            [-0.004, -0.048, 1.052],
        ],
        [
            [0.367, 0.861, -0.228],
            [0.280, 0.673, 0.047],
            [-0.012, 0.043, 0.969],
        ],
    ];
    const RGB_TO_XYZ: [[f64; 3]; 3] = [
        [0.434, 0.376, 0.190],
        [0.213, 0.715, 0.072],
        [0.018, 0.109, 0.873],
    ];

    /// Returns the CIELAB coordinates of `paint` as it is seen through `eyes`.
    fn seen(paint: Paint, eyes: [[f64; 3]; 3]) -> [f64; 3] {
        let apply = |matrix: [[f64; 3]; 3], colour: [f64; 3]| {
            matrix.map(|row| {
                (0..3)
                    .map(|i| row[i] * colour[i])
                    .sum::<f64>()
                    .clamp(0.0, 1.0)
            })
        };
        let linear = paint.rgb.map(|value| (f64::from(value) / 255.0).powf(2.2));
        let [x, y, z] = apply(RGB_TO_XYZ, apply(eyes, linear)).map(f64::cbrt);
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    #[test]
    fn colours_that_share_a_board_stay_apart_with_red_green_colour_blindness() {
        let (grass, squares) = (ground(Ground::Grass)[0], ground(Ground::Squares)[0]);
        let players = [
            Team::Quarterback,
            Team::Receiver,
            Team::Defender,
            Team::Ball,
        ]
        .map(team);
        let boards = [
            [&players[..], &[grass]].concat(),
            vec![team(Team::Orcs), team(Team::Elves), squares],
            vec![CAUGHT, INTERCEPTED, grass],
        ];
        for (colours, eyes) in boards.iter().cartesian_product(COLOUR_BLINDNESS) {
            for (&one, &other) in colours.iter().tuple_combinations() {
                let (a, b) = (seen(one, eyes), seen(other, eyes));
                let distance = (0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f64>().sqrt();
                assert!(distance >= 15.0, "{one:x?} and {other:x?}: {distance}");
            }
        }
    }
}
