//! A game or a lesson as an animated GIF.

pub mod encoder;

use std::ops::RangeInclusive;

use gif::{Encoder, EncodingError, Repeat};

use super::painter::{Page, Painter};
use super::still::{Still, Subject};
use crate::game::lesson::{Lesson, Step};
use crate::replay::{Position, Speed};
use crate::scene::MAX_GLIDING_SPEED;
use encoder::FrameEncoder;

const MAX_FRAMES: usize = 1000;
/// Browsers slow down any frame that is shorter than two hundredths of a second.
const MAX_FRAME_RATE: f64 = 50.0;
const GLIDING_FRAME_RATE: f64 = 25.0;
/// How long the last frame stays up before the GIF loops, in hundredths of a second. A lesson's words
/// stay up as long, and longer for each of their letters.
const PAUSE: u16 = 300;
const PAUSE_FOR_A_LETTER: u16 = 4;

/// How fast a GIF plays, and whether its tokens slide.
#[derive(Clone, Copy)]
pub struct Pace {
    pub speed: Speed,
    pub glides: bool,
}

/// A position that gets a still of its own. The frames between two of these only slide the tokens.
#[derive(Clone, Copy)]
struct KeyFrame {
    position: Position,
    /// The time at which it appears, in rounds and not counting pauses.
    time: usize,
    /// In a lesson, the step that is being reached.
    step: Option<Step>,
    /// An extra wait, in hundredths of a second.
    pause: u16,
}

pub struct Animation<'a> {
    subject: Subject<'a>,
    lesson: Option<&'a Lesson>,
    rounds_per_second: f64,
    /// There is at least one.
    key_frames: Vec<KeyFrame>,
    /// The number of frames from one key frame to the next. It is more than one when tokens slide.
    frames_per_key: usize,
}

impl<'a> Animation<'a> {
    /// Rounds are skipped at high speeds, but the last is always included.
    pub fn of_rounds(
        subject: Subject<'a>,
        rounds: RangeInclusive<usize>,
        pace: Pace,
    ) -> Result<Self, String> {
        let (first, last) = rounds.into_inner();
        let rounds_per_frame = (pace.speed.per_second() / MAX_FRAME_RATE).ceil() as usize;
        let key_frame = |round| KeyFrame {
            position: subject.replay.timeline().end_of_round(round),
            time: round,
            step: None,
            pause: if round == last { PAUSE } else { 0 },
        };
        let rounds = (first..last).step_by(rounds_per_frame).chain([last]);
        Self::new(subject, None, rounds.map(key_frame).collect(), pace).map_err(|reason| {
            format!(
                "{reason}; a much higher --speed skips rounds, and --round A..B takes only some"
            )
        })
    }

    /// Plays the lesson through, and pauses at each question and caption for long enough to read it.
    pub fn of_lesson(subject: Subject<'a>, lesson: &'a Lesson, pace: Pace) -> Result<Self, String> {
        let timeline = subject.replay.timeline();
        let mut key_frames = Vec::new();
        let (mut position, mut time) = (0, 0);
        for step in lesson.steps() {
            let caption = &lesson.captions[step.caption];
            let letters = match &caption.question {
                Some(question) if step.is_question => question.wording.to_string().chars().count(),
                _ => caption.says.chars().count(),
            };
            let goal = timeline.position_of(step.at);
            loop {
                time += usize::from(position < goal);
                position = timeline
                    .end_of_round(timeline.rounds_played(position) + 1)
                    .min(goal);
                let pause = if position == goal {
                    PAUSE + PAUSE_FOR_A_LETTER * letters as u16
                } else {
                    0
                };
                key_frames.push(KeyFrame {
                    position,
                    time,
                    step: Some(step),
                    pause,
                });
                if position == goal {
                    break;
                }
            }
        }
        Self::new(subject, Some(lesson), key_frames, pace)
    }

    fn new(
        subject: Subject<'a>,
        lesson: Option<&'a Lesson>,
        key_frames: Vec<KeyFrame>,
        pace: Pace,
    ) -> Result<Self, String> {
        if key_frames.len() > MAX_FRAMES {
            return Err(format!(
                "the GIF would have {} frames, and the limit is 1,000",
                key_frames.len()
            ));
        }
        let rounds_per_second = pace.speed.per_second();
        let smooth = if pace.glides && rounds_per_second <= MAX_GLIDING_SPEED {
            (GLIDING_FRAME_RATE / rounds_per_second) as usize
        } else {
            1
        };
        let frames_per_key = smooth
            .min((MAX_FRAMES - 1) / (key_frames.len() - 1).max(1))
            .max(1);
        Ok(Self {
            subject,
            lesson,
            rounds_per_second,
            key_frames,
            frames_per_key,
        })
    }

    /// How many times [`encode`](Self::encode) reports progress.
    pub fn steps(&self) -> usize {
        self.key_frames.len()
    }

    fn still(&self, key_frame: KeyFrame) -> Still {
        match self.lesson.zip(key_frame.step) {
            Some((lesson, step)) => self.subject.lesson_still(lesson, step, key_frame.position),
            None => self.subject.still(key_frame.position, false),
        }
    }

    /// Returns a painter whose page has room for the first frame, and for each at which the GIF pauses.
    pub fn painter(&self, page: Page<'_>) -> Painter {
        let paused = self
            .key_frames
            .iter()
            .filter(|key_frame| key_frame.pause > 0);
        let stills: Vec<Still> = self.key_frames[..1]
            .iter()
            .chain(paused)
            .map(|&key_frame| self.still(key_frame))
            .collect();
        Painter::new(page, &stills)
    }

    pub fn encode(
        &self,
        painter: &mut Painter,
        progress: impl Fn(),
    ) -> Result<Vec<u8>, EncodingError> {
        let frames =
            FrameEncoder::of(|frames_out| self.paint_frames(painter, frames_out, progress));
        let (width, height) = painter.size();
        let mut encoder = Encoder::new(
            Vec::new(),
            width as u16,
            height as u16,
            painter.pen.palette.colours.as_flattened(),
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
        progress: impl Fn(),
    ) {
        let mut still = self.still(self.key_frames[0]);
        for (index, now) in self.key_frames.iter().enumerate() {
            if now.pause > 0 {
                frames_out.add(painter.paint(&still, None), now.pause);
            }
            let Some(&next) = self.key_frames.get(index + 1) else {
                break;
            };
            let next_still = self.still(next);
            // Times are rounded from the start, so that rounding errors do not add up.
            let hundredths = |frame: usize| {
                let rounds = now.time as f64
                    + ((next.time - now.time) * frame) as f64 / self.frames_per_key as f64;
                (rounds * 100.0 / self.rounds_per_second).round() as u64
            };
            let frames = if next.time > now.time {
                self.frames_per_key
            } else {
                0
            };
            for frame in 0..frames {
                let glide = (&next_still.scene, frame as f64 / frames as f64);
                frames_out.add(
                    painter.paint(&still, Some(glide)),
                    (hundredths(frame + 1) - hundredths(frame)).max(2) as u16,
                );
            }
            still = next_still;
            progress();
        }
    }
}
