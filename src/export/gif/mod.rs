//! A replay as an animated GIF.

pub mod encoder;

use gif::{Encoder, EncodingError, Repeat};

use super::painter::{Page, Painter, scene_of};
use crate::replay::{Replay, Speed};
use crate::scene::MAX_GLIDING_SPEED;
use encoder::FrameEncoder;

const MAX_FRAMES: usize = 1000;
/// Browsers slow down any frame that is shorter than two hundredths of a second.
const MAX_FRAME_RATE: f64 = 50.0;
const GLIDING_FRAME_RATE: f64 = 25.0;
/// How long the last frame stays up before the GIF loops, in hundredths of a second.
const LAST_FRAME_DELAY: u16 = 300;

pub struct Animation<'a> {
    replay: &'a dyn Replay,
    rounds_per_second: f64,
    /// The rounds that get a frame. Rounds are skipped at high speeds, but the last is always
    /// included.
    rounds: Vec<usize>,
    /// The number of frames in each round. It is more than one when tokens slide between rounds.
    frames_per_round: usize,
}

impl<'a> Animation<'a> {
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

    pub fn encode(&self, page: Page<'_>, progress: impl Fn()) -> Result<Vec<u8>, EncodingError> {
        let mut painter = Painter::new(page, &scene_of(self.replay, 0));
        let frames = FrameEncoder::of(|frames_out| {
            self.paint_frames(&mut painter, frames_out, page.round_word, progress)
        });

        let (width, height) = painter.size();
        let mut encoder = Encoder::new(
            Vec::new(),
            width as u16,
            height as u16,
            painter.palette.colours.as_flattened(),
        )?;
        encoder.set_repeat(Repeat::Infinite)?;
        for frame in &frames {
            encoder.write_lzw_pre_encoded_frame(frame)?;
        }
        encoder.into_inner()
    }

    fn paint_frames(
        &self,
        painter: &mut Painter,
        frames_out: &mut FrameEncoder,
        round_word: &str,
        progress: impl Fn(),
    ) {
        let mut scene = scene_of(self.replay, 0);
        for (index, &round) in self.rounds.iter().enumerate() {
            let counter = format!("{round_word} {round}/{}", self.replay.timeline().rounds());
            let Some(&next_round) = self.rounds.get(index + 1) else {
                frames_out.add(painter.paint(&scene, None, &counter), LAST_FRAME_DELAY);
                break;
            };
            let next = scene_of(self.replay, next_round);
            // Times are rounded from the start, so that rounding errors do not add up.
            let hundredths = |frame: usize| {
                let rounds = round as f64
                    + ((next_round - round) * frame) as f64 / self.frames_per_round as f64;
                (rounds * 100.0 / self.rounds_per_second).round() as u64
            };
            for frame in 0..self.frames_per_round {
                let glide = (&next, frame as f64 / self.frames_per_round as f64);
                frames_out.add(
                    painter.paint(&scene, Some(glide), &counter),
                    (hundredths(frame + 1) - hundredths(frame)).max(2) as u16,
                );
            }
            scene = next;
            progress();
        }
    }
}
