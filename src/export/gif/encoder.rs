//! Turning pictures into compressed frames, on all cores, while the next ones are being painted.

use std::borrow::Cow;
use std::ops::Range;
use std::panic;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use gif::{DisposalMethod, Frame};
use rayon::prelude::*;

use crate::export::picture::{Picture, UNCHANGED};

/// The painter waits when it is this many frames ahead, which bounds the memory.
const BACKLOG: usize = 16;

pub struct FrameEncoder {
    compressor: SyncSender<Frame<'static>>,
    previous: Option<Picture>,
    /// The newest frame. It is not sent yet, because its delay grows if the next picture is identical.
    latest: Option<Frame<'static>>,
}

impl FrameEncoder {
    /// Calls `paint_frames` with an encoder, and returns the compressed frames of the pictures that
    /// it added, in order.
    pub fn of(paint_frames: impl FnOnce(&mut Self)) -> Vec<Frame<'static>> {
        let (compressor, frames) = mpsc::sync_channel(BACKLOG);
        thread::scope(|scope| {
            let compressing = scope.spawn(|| compress(frames.into_iter()));
            let mut frames_out = Self {
                compressor,
                previous: None,
                latest: None,
            };
            paint_frames(&mut frames_out);
            frames_out.send_latest();
            drop(frames_out);
            compressing
                .join()
                .unwrap_or_else(|panic| panic::resume_unwind(panic))
        })
    }

    /// Adds a picture that is shown for `delay` hundredths of a second.
    pub fn add(&mut self, picture: Picture, delay: u16) {
        if let Some(frame) = changes(&picture, self.previous.as_ref()) {
            self.send_latest();
            self.latest = Some(frame);
        }
        if let Some(frame) = &mut self.latest {
            frame.delay = frame.delay.saturating_add(delay);
        }
        self.previous = Some(picture);
    }

    fn send_latest(&mut self) {
        if let Some(frame) = self.latest.take() {
            // Sending fails only if the compressing thread has panicked, and joining that thread
            // reports the panic.
            _ = self.compressor.send(frame);
        }
    }
}

/// Compresses the frames in parallel, one batch at a time, and returns them in their original
/// order.
fn compress(mut frames: impl Iterator<Item = Frame<'static>>) -> Vec<Frame<'static>> {
    let mut compressed = Vec::new();
    loop {
        let done = compressed.len();
        compressed.extend(frames.by_ref().take(BACKLOG));
        if compressed.len() == done {
            return compressed;
        }
        compressed[done..]
            .par_iter_mut()
            .for_each(Frame::make_lzw_pre_encoded);
    }
}

/// Returns a frame of just the rectangle that changed since `previous`, or `None` if nothing did.
/// Unchanged pixels in it are transparent, which compresses well.
fn changes(picture: &Picture, previous: Option<&Picture>) -> Option<Frame<'static>> {
    let (columns, rows) = match previous {
        Some(previous) => changed_area(picture, previous)?,
        None => (0..picture.width, 0..picture.height()),
    };
    let mut pixels = Vec::with_capacity(columns.len() * rows.len());
    for row in rows.clone() {
        let now = &picture.row(row)[columns.clone()];
        match previous {
            Some(previous) => {
                let pairs = now.iter().zip(&previous.row(row)[columns.clone()]);
                pixels.extend(
                    pairs.map(|(&now, &before)| if now == before { UNCHANGED } else { now }),
                );
            }
            None => pixels.extend(now),
        }
    }
    Some(Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        transparent: previous.map(|_| UNCHANGED),
        dispose: DisposalMethod::Keep,
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    })
}

/// Returns the columns and rows of the smallest rectangle that contains every changed pixel.
fn changed_area(picture: &Picture, previous: &Picture) -> Option<(Range<usize>, Range<usize>)> {
    let differs = |row: &usize| previous.row(*row) != picture.row(*row);
    let rows = (0..picture.height()).find(differs)?..(0..picture.height()).rfind(differs)? + 1;
    let mut by_column = vec![0; picture.width];
    for row in rows.clone() {
        let pairs = picture.row(row).iter().zip(previous.row(row));
        for (bits, (now, before)) in by_column.iter_mut().zip(pairs) {
            *bits |= now ^ before;
        }
    }
    let has_changed = |bits: &u8| *bits != 0;
    let columns =
        by_column.iter().position(has_changed)?..by_column.iter().rposition(has_changed)? + 1;
    Some((columns, rows))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_has_only_what_changed() {
        let picture = |pixels: [u8; 12]| Picture {
            width: 4,
            pixels: pixels.into(),
        };
        let (before, after) = (
            picture([1; 12]),
            picture([1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 3]),
        );
        let frame = changes(&after, Some(&before)).unwrap();
        assert_eq!(
            (frame.left, frame.top, frame.width, frame.height),
            (1, 1, 3, 2)
        );
        assert_eq!(
            *frame.buffer,
            [2, UNCHANGED, UNCHANGED, UNCHANGED, UNCHANGED, 3]
        );
        assert_eq!(*changes(&after, None).unwrap().buffer, after.pixels);
        assert!(changes(&after, Some(&after)).is_none());
    }
}
