//! A replay as an animated GIF.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::picture::{Ink, PALETTE, Painter, Picture};
use crate::replay::{Lens, Replay};

/// With more cells on a side, a glyph would be too small to read.
const MAX_CELLS_ON_A_SIDE: usize = 201;
const MAX_FRAMES: usize = 1000;
/// Browsers slow down any frame that is shorter than two hundredths of a second.
const MAX_FRAME_RATE: f64 = 50.0;
const HOLD_ON_THE_RESULT: u16 = 300;

pub fn encode(replay: &dyn Replay, rounds_per_second: f64) -> Result<Vec<u8>, String> {
    let board = replay.scene(0, Lens::default()).board;
    if board.columns.max(board.rows) > MAX_CELLS_ON_A_SIDE {
        return Err(format!(
            "the field is too large for a GIF: the limit for a width or height is {}",
            MAX_CELLS_ON_A_SIDE - 1
        ));
    }
    let last = replay.timeline().rounds();
    let rounds_per_frame = (rounds_per_second / MAX_FRAME_RATE).ceil() as usize;
    let rounds: Vec<usize> = (0..last).step_by(rounds_per_frame).chain([last]).collect();
    if rounds.len() > MAX_FRAMES {
        return Err(format!(
            "the GIF would have {} frames, and the limit is 1,000; a --speed above \
             {MAX_FRAME_RATE} skips rounds",
            rounds.len()
        ));
    }
    write_frames(replay, &Painter::new(&board), &rounds, rounds_per_second)
        .map_err(|error| error.to_string())
}

fn write_frames(
    replay: &dyn Replay,
    painter: &Painter,
    rounds: &[usize],
    rounds_per_second: f64,
) -> Result<Vec<u8>, EncodingError> {
    let (width, height) = painter.size();
    let mut encoder = Encoder::new(
        Vec::new(),
        width as u16,
        height as u16,
        PALETTE.as_flattened(),
    )?;
    encoder.set_repeat(Repeat::Infinite)?;
    // Times are rounded from the start, so that rounding errors do not add up.
    let hundredths = |round: usize| (round as f64 * 100.0 / rounds_per_second).round() as u64;
    let mut previous = None;
    for (place, &round) in rounds.iter().enumerate() {
        let scene = replay.scene(replay.timeline().end_of_round(round), Lens::default());
        let picture = painter.paint(
            &scene,
            &format!(
                "{} {round}/{}",
                replay.terms().round,
                replay.timeline().rounds()
            ),
        );
        let delay = rounds.get(place + 1).map_or(HOLD_ON_THE_RESULT, |&next| {
            (hundredths(next) - hundredths(round)).max(2) as u16
        });
        encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            ..changes(&picture, previous.as_ref())
        })?;
        previous = Some(picture);
    }
    encoder.into_inner()
}

/// The band of rows that changed, in which unchanged pixels are transparent and so compress well.
fn changes(picture: &Picture, previous: Option<&Picture>) -> Frame<'static> {
    let width = picture.width;
    let differs =
        |row: &usize| previous.is_none_or(|previous| previous.row(*row) != picture.row(*row));
    let top = (0..picture.height()).find(differs).unwrap_or(0);
    let bottom = (0..picture.height()).rfind(differs).unwrap_or(top);
    let band = top * width..(bottom + 1) * width;
    let mut pixels = picture.pixels[band.clone()].to_vec();
    for (pixel, before) in pixels
        .iter_mut()
        .zip(previous.map_or(&[][..], |previous| &previous.pixels[band]))
    {
        if pixel == before {
            *pixel = Ink::Unchanged as u8;
        }
    }
    Frame {
        top: top as u16,
        width: width as u16,
        height: (bottom + 1 - top) as u16,
        transparent: previous.map(|_| Ink::Unchanged as u8),
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    }
}
