//! Numbered lines of another program's output, which may never end.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use crate::input::Lines;

/// Reading stops once this many lines, or this many bytes, have gone by without a frame.
const MAX_IDLE_LINES: usize = 200_000;
const MAX_IDLE_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    /// The text without ANSI escape sequences, which some programs use for colours or to clear the
    /// screen.
    pub fn without_colours(&self) -> Cow<'_, str> {
        if memchr::memchr(0x1b, self.text.as_bytes()).is_none() {
            return Cow::Borrowed(&self.text);
        }
        console::strip_ansi_codes(&self.text)
    }
}

pub struct Transcript {
    lines: Lines<Box<dyn BufRead>>,
    lines_read: usize,
    pub bytes_read: usize,
    put_back: Option<Line>,
    /// The values of `lines_read` and `bytes_read` when the last frame was found.
    last_progress: (usize, usize),
    is_abandoned: bool,
    pub error: Option<io::Error>,
}

impl Transcript {
    pub fn new(mut reader: impl Read + 'static) -> Self {
        let mut opening = Vec::new();
        let error = reader.by_ref().take(4).read_to_end(&mut opening).err();
        // Detect UTF-16 that has no byte-order mark: in ASCII text every second byte is then zero.
        let missing_mark: &[u8] = match opening[..] {
            [1..=127, 0, 1..=127, 0] => &[0xff, 0xfe],
            [0, 1..=127, 0, 1..=127] => &[0xfe, 0xff],
            _ => &[],
        };
        let whole = Cursor::new([missing_mark, &opening].concat()).chain(reader);
        Self {
            lines: Lines::new(Box::new(BufReader::with_capacity(1 << 16, whole))),
            lines_read: 0,
            bytes_read: 0,
            put_back: None,
            last_progress: (0, 0),
            is_abandoned: false,
            error,
        }
    }

    /// Returns `None` at the end of the output, after a read error, or once reading has been
    /// abandoned.
    pub fn next_line(&mut self) -> Option<Line> {
        let (lines, bytes) = self.last_progress;
        self.is_abandoned |=
            self.lines_read - lines >= MAX_IDLE_LINES || self.bytes_read - bytes >= MAX_IDLE_BYTES;
        if self.put_back.is_some() || self.error.is_some() || self.is_abandoned {
            return self.put_back.take();
        }
        match self.lines.next()? {
            Ok(text) => {
                self.lines_read += 1;
                self.bytes_read += text.len();
                Some(Line {
                    number: self.lines_read,
                    text,
                })
            }
            Err(error) => {
                self.error = Some(error);
                None
            }
        }
    }

    pub fn put_back(&mut self, line: Line) {
        self.put_back = Some(line);
    }

    /// Records that a frame was found, which restarts the limit on text without frames. The caller
    /// must limit the number of frames, or endless output would be read for ever.
    pub fn note_progress(&mut self) {
        self.last_progress = (self.lines_read, self.bytes_read);
    }

    pub fn abandon(&mut self) {
        self.is_abandoned = true;
        self.put_back = None;
    }

    pub fn is_abandoned(&self) -> bool {
        self.is_abandoned
    }
}
