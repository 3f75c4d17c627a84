//! A replay as an animated GIF.

mod painter;
mod picture;

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rayon::prelude::*;

use crate::replay::{Lens, Replay, Speed};
use crate::scene::{MAX_GLIDING_SPEED, Scene};
use painter::Painter;
use picture::{Picture, UNCHANGED};

const MAX_FRAMES: usize = 1000;
/// Browsers slow down any frame that is shorter than two hundredths of a second.
const MAX_FRAME_RATE: f64 = 50.0;
const GLIDING_FRAME_RATE: f64 = 25.0;
const HOLD_ON_THE_RESULT: u16 = 300;
/// Frames are painted in order, and compressed this many at a time on all cores.
const BATCH: usize = 16;

pub struct Film<'a> {
    replay: &'a dyn Replay,
    rounds_per_second: f64,
    /// The rounds that are shown, the last included.
    rounds: Vec<usize>,
    /// More than one if the tokens glide.
    frames_per_round: usize,
}

impl<'a> Film<'a> {
    pub fn new(replay: &'a dyn Replay, speed: Speed, glides: bool) -> Result<Self, String> {
        let (last, rounds_per_second) = (replay.timeline().rounds(), speed.per_second());
        let rounds_per_frame = (rounds_per_second / MAX_FRAME_RATE).ceil() as usize;
        let rounds: Vec<usize> = (0..last).step_by(rounds_per_frame).chain([last]).collect();
        if rounds.len() > MAX_FRAMES {
            return Err(format!(
                "the GIF would have {} frames, and the limit is 1,000; a --speed above {MAX_FRAME_RATE} skips rounds",
                rounds.len()
            ));
        }
        let smooth = if glides && rounds_per_second <= MAX_GLIDING_SPEED {
            (GLIDING_FRAME_RATE / rounds_per_second) as usize
        } else {
            1
        };
        let frames_per_round = smooth.min((MAX_FRAMES - 1) / last.max(1)).max(1);
        Ok(Self {
            replay,
            rounds_per_second,
            rounds,
            frames_per_round,
        })
    }

    /// How many times [`encode`](Self::encode) reports progress.
    pub fn steps(&self) -> usize {
        self.rounds.len()
    }

    /// `round_word` is what the game calls a round.
    pub fn encode(
        &self,
        title: &str,
        round_word: &str,
        progress: impl Fn(),
    ) -> Result<Vec<u8>, EncodingError> {
        let mut scene = self.scene(0);
        let mut painter = Painter::new(title, &scene.board);
        let mut reel = Reel::default();
        for (place, &round) in self.rounds.iter().enumerate() {
            let counter = format!("{round_word} {round}/{}", self.replay.timeline().rounds());
            let Some(&next_round) = self.rounds.get(place + 1) else {
                reel.add(
                    painter.paint(&scene, &scene.board, &counter),
                    HOLD_ON_THE_RESULT,
                );
                break;
            };
            let next = self.scene(next_round);
            // Times are rounded from the start, so that rounding errors do not add up.
            let hundredths = |frame: usize| {
                let rounds = round as f64
                    + ((next_round - round) * frame) as f64 / self.frames_per_round as f64;
                (rounds * 100.0 / self.rounds_per_second).round() as u64
            };
            for frame in 0..self.frames_per_round {
                let board = scene
                    .board
                    .gliding_to(&next.board, frame as f64 / self.frames_per_round as f64);
                reel.add(
                    painter.paint(&scene, &board, &counter),
                    (hundredths(frame + 1) - hundredths(frame)).max(2) as u16,
                );
            }
            scene = next;
            progress();
        }
        reel.compress();

        let (width, height) = painter.size();
        let mut encoder = Encoder::new(
            Vec::new(),
            width as u16,
            height as u16,
            painter.palette.colours.as_flattened(),
        )?;
        encoder.set_repeat(Repeat::Infinite)?;
        for frame in &reel.frames {
            encoder.write_lzw_pre_encoded_frame(frame)?;
        }
        encoder.into_inner()
    }

    fn scene(&self, round: usize) -> Scene {
        self.replay.scene(
            self.replay.timeline().end_of_round(round),
            Lens {
                trails: true,
                ..Lens::default()
            },
        )
    }
}

#[derive(Default)]
struct Reel {
    frames: Vec<Frame<'static>>,
    /// How many of them are compressed.
    done: usize,
    previous: Option<Picture>,
}

impl Reel {
    fn add(&mut self, picture: Picture, delay: u16) {
        match (
            changes(&picture, self.previous.as_ref()),
            self.frames.last_mut(),
        ) {
            (Some(frame), _) => self.frames.push(Frame { delay, ..frame }),
            (None, Some(last)) => last.delay += delay,
            (None, None) => {}
        }
        self.previous = Some(picture);
        if self.frames.len() - self.done == BATCH {
            self.compress();
        }
    }

    fn compress(&mut self) {
        self.frames[self.done..]
            .par_iter_mut()
            .for_each(Frame::make_lzw_pre_encoded);
        self.done = self.frames.len();
    }
}

/// The band of rows that changed, in which unchanged pixels are transparent and so compress well.
fn changes(picture: &Picture, previous: Option<&Picture>) -> Option<Frame<'static>> {
    let differs =
        |row: &usize| previous.is_none_or(|previous| previous.row(*row) != picture.row(*row));
    let top = (0..picture.height()).find(differs)?;
    let bottom = (0..picture.height()).rfind(differs)?;
    let band = top * picture.width..(bottom + 1) * picture.width;
    let now = &picture.pixels[band.clone()];
    let pixels = match previous {
        Some(previous) => now
            .iter()
            .zip(&previous.pixels[band])
            .map(|(&now, &before)| if now == before { UNCHANGED } else { now })
            .collect(),
        None => now.to_vec(),
    };
    Some(Frame {
        top: top as u16,
        width: picture.width as u16,
        height: (bottom + 1 - top) as u16,
        transparent: previous.map(|_| UNCHANGED),
        dispose: DisposalMethod::Keep,
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    })
}
