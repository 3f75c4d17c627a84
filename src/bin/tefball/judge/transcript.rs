//! Numbered lines of another program's output, which may never end.

use std::io::{self, BufRead};

use tefball::input::Lines;

use crate::words::visible;

/// How much may pass without a field or a grid before reading stops.
const MAX_IDLE_LINES: usize = 200_000;
const MAX_IDLE_BYTES: usize = 16 << 20;

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

/// Up to a line's worth of `text`, in quotes so that spaces at its ends show.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 100;
    let start: String = text.chars().take(LONGEST).collect();
    format!(
        "\"{}\"{}",
        visible(&start),
        if start.len() < text.len() { "..." } else { "" }
    )
}

pub struct Transcript {
    lines: Lines<Box<dyn BufRead>>,
    lines_read: usize,
    put_back: Option<Line>,
    idle_lines: usize,
    idle_bytes: usize,
    has_text: bool,
    error: Option<io::Error>,
}

impl Transcript {
    pub fn new(reader: impl BufRead + 'static) -> Self {
        let lines = Lines::new(Box::new(reader) as Box<dyn BufRead>);
        Self {
            lines,
            lines_read: 0,
            put_back: None,
            idle_lines: 0,
            idle_bytes: 0,
            has_text: false,
            error: None,
        }
    }

    /// `None` at the end, after an error, or once too much has passed without progress.
    pub fn next_line(&mut self) -> Option<Line> {
        if self.put_back.is_some() || self.error.is_some() || self.is_abandoned() {
            return self.put_back.take();
        }
        let text = self
            .lines
            .next()?
            .map_err(|error| self.error = Some(error))
            .ok()?;
        self.lines_read += 1;
        self.idle_lines += 1;
        self.idle_bytes += text.len();
        self.has_text |= !text.trim().is_empty();
        Some(Line {
            number: self.lines_read,
            text,
        })
    }

    pub fn put_back(&mut self, line: Line) {
        self.put_back = Some(line);
    }

    /// The caller must do this a bounded number of times, so that reading ends.
    pub fn note_progress(&mut self) {
        (self.idle_lines, self.idle_bytes) = (0, 0);
    }

    pub fn error(&self) -> Option<&io::Error> {
        self.error.as_ref()
    }

    pub fn is_blank(&self) -> bool {
        !self.has_text
    }

    pub fn why_abandoned(&self) -> Option<String> {
        let last = self.lines_read;
        self.is_abandoned().then(|| {
            format!(
                "The output does not seem to end: reading stopped at line {last}, after a \
             long stretch that led nowhere."
            )
        })
    }

    fn is_abandoned(&self) -> bool {
        self.idle_lines >= MAX_IDLE_LINES || self.idle_bytes >= MAX_IDLE_BYTES
    }
}
