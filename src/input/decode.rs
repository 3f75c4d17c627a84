//! Decoding files into text. It accepts UTF-8, UTF-16 with a byte-order mark and Windows-1252, and
//! converts all line endings to `\n`.

use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8, WINDOWS_1252};
use memchr::memchr2;

/// Decodes a whole file.
pub(super) fn decode(bytes: &[u8]) -> String {
    // If the file has a byte-order mark, `Encoding::decode` uses that and ignores this guess.
    let encoding = if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    };
    encoding
        .decode(bytes)
        .0
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// An iterator over the lines of a stream, in the encodings that [`load`](super::load) accepts.
///
/// Each line is returned as soon as it has arrived. A line longer than 64 KiB is split into
/// several, which limits the memory used.
pub struct Lines<R> {
    reader: R,
    /// Unless the stream has a byte-order mark, this decodes Windows-1252, which loses no bytes.
    /// `take_line` then decodes a line again if its bytes are valid UTF-8.
    decoder: Decoder,
    has_ended: bool,
    text: String,
    /// The number of bytes at the start of `text` that have already been returned.
    returned: usize,
    after_carriage_return: bool,
}

impl<R: BufRead> Lines<R> {
    const LONGEST: usize = 1 << 16;

    /// The lines of `reader`.
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            decoder: WINDOWS_1252.new_decoder(),
            has_ended: false,
            text: String::new(),
            returned: 0,
            after_carriage_return: false,
        }
    }

    /// Returns the next line of the text decoded so far, or `None` if no whole line has arrived.
    fn take_line(&mut self) -> Option<String> {
        if self.after_carriage_return && self.returned < self.text.len() {
            self.returned += usize::from(self.text[self.returned..].starts_with('\n'));
            self.after_carriage_return = false;
        }
        let rest = &self.text[self.returned..];
        let most = (0..=rest.len().min(Self::LONGEST)).rfind(|&end| rest.is_char_boundary(end))?;
        let line = match memchr2(b'\n', b'\r', &rest.as_bytes()[..most]) {
            Some(end) => {
                self.after_carriage_return = rest[end..].starts_with('\r');
                self.returned += 1;
                &rest[..end]
            }
            None if rest.len() >= Self::LONGEST || (self.has_ended && !rest.is_empty()) => {
                &rest[..most]
            }
            None => return None,
        };
        self.returned += line.len();
        if line.is_ascii() || self.decoder.encoding() != WINDOWS_1252 {
            return Some(line.to_owned());
        }
        let bytes = WINDOWS_1252.encode(line).0;
        Some(str::from_utf8(&bytes).unwrap_or(line).to_owned())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(line) = self.take_line() {
                return Some(Ok(line));
            }
            if self.has_ended {
                return None;
            }
            self.text.drain(..std::mem::take(&mut self.returned));
            match self.reader.fill_buf() {
                Ok(bytes) => {
                    self.has_ended = bytes.is_empty();
                    self.text.reserve(Self::LONGEST);
                    let (_, read, _) =
                        self.decoder
                            .decode_to_string(bytes, &mut self.text, self.has_ended);
                    self.reader.consume(read);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Some(Err(error)),
            }
        }
    }
}
