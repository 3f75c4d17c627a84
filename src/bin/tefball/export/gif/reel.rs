//! Turning pictures into compressed frames, on all cores, while the next ones are being painted.

use std::borrow::Cow;
use std::sync::mpsc::{self, SyncSender};
use std::{panic, thread};

use gif::{DisposalMethod, Frame};
use rayon::prelude::*;

use super::picture::{Picture, UNCHANGED};

/// The painter waits when it is this many frames ahead, which bounds the memory.
const BACKLOG: usize = 16;

pub struct Reel {
    compressor: SyncSender<Frame<'static>>,
    previous: Option<Picture>,
    /// It is held back, since it stays up longer if the next picture is the same.
    latest: Option<Frame<'static>>,
}

impl Reel {
    /// The compressed frames of the pictures that `shoot` adds, in order.
    pub fn of(shoot: impl FnOnce(&mut Self)) -> Vec<Frame<'static>> {
        let (compressor, frames) = mpsc::sync_channel(BACKLOG);
        thread::scope(|scope| {
            let compressing = scope.spawn(|| compress(frames.into_iter()));
            let mut reel = Self {
                compressor,
                previous: None,
                latest: None,
            };
            shoot(&mut reel);
            reel.pass_on();
            drop(reel);
            compressing
                .join()
                .unwrap_or_else(|panic| panic::resume_unwind(panic))
        })
    }

    /// `delay` is in hundredths of a second.
    pub fn add(&mut self, picture: Picture, delay: u16) {
        if let Some(frame) = changes(&picture, self.previous.as_ref()) {
            self.pass_on();
            self.latest = Some(frame);
        }
        if let Some(frame) = &mut self.latest {
            frame.delay += delay;
        }
        self.previous = Some(picture);
    }

    fn pass_on(&mut self) {
        if let Some(frame) = self.latest.take() {
            // Only a panic ends the compressor early, and joining it reports that.
            _ = self.compressor.send(frame);
        }
    }
}

fn compress(frames: impl Iterator<Item = Frame<'static>> + Send) -> Vec<Frame<'static>> {
    let mut numbered: Vec<_> = frames
        .enumerate()
        .par_bridge()
        .update(|(_, frame)| frame.make_lzw_pre_encoded())
        .collect();
    numbered.sort_unstable_by_key(|(number, _)| *number);
    numbered.into_iter().map(|(_, frame)| frame).collect()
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
