//! The one decoder in front of every file: any usual encoding and line end in, `\n` text out.

use std::borrow::Cow;
use std::io::{self, BufRead};

use encoding_rs::{Decoder, Encoding, UTF_8, WINDOWS_1252};
use memchr::memchr;

/// Decodes a whole file.
pub(super) fn decode(bytes: &[u8]) -> String {
    let mut text = Vec::with_capacity(bytes.len());
    let mut transcoder = Transcoder::default();
    transcoder.feed(bytes, &mut text);
    transcoder.finish(&mut text);
    utf8_or_windows_1252(&text).into_owned()
}

fn utf8_or_windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(
        |_| WINDOWS_1252.decode_without_bom_handling(bytes).0,
        Cow::from,
    )
}

/// Drops a byte-order mark, turns UTF-16 into UTF-8, and turns each line end into `\n`.
#[derive(Default)]
struct Transcoder {
    /// The first bytes, held back while they could still become a byte-order mark.
    opening: Vec<u8>,
    encoding_known: bool,
    utf16: Option<Decoder>,
    after_carriage_return: bool,
}

impl Transcoder {
    fn feed(&mut self, bytes: &[u8], text: &mut Vec<u8>) {
        if self.encoding_known {
            return self.transcode(bytes, false, text);
        }
        self.opening.extend_from_slice(bytes);
        if matches!(self.opening[..], [] | [0xEF | 0xFE | 0xFF] | [0xEF, 0xBB]) {
            return;
        }
        let opening = std::mem::take(&mut self.opening);
        let (encoding, mark_length) = Encoding::for_bom(&opening).unwrap_or((UTF_8, 0));
        self.utf16 = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
        self.encoding_known = true;
        self.transcode(&opening[mark_length..], false, text);
    }

    fn finish(mut self, text: &mut Vec<u8>) {
        let held_back = std::mem::take(&mut self.opening);
        self.transcode(&held_back, true, text);
    }

    fn transcode(&mut self, bytes: &[u8], is_last: bool, text: &mut Vec<u8>) {
        let mut decoded = String::new();
        if let Some(decoder) = &mut self.utf16 {
            // With this much room, the decoder takes all of its input.
            decoded.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
            let _ = decoder.decode_to_string(bytes, &mut decoded, is_last);
        }
        let mut rest = if self.utf16.is_some() {
            decoded.as_bytes()
        } else {
            bytes
        };
        while !rest.is_empty() {
            if self.after_carriage_return {
                rest = rest.strip_prefix(b"\n").unwrap_or(rest);
            }
            let carriage_return = memchr(b'\r', rest);
            text.extend_from_slice(&rest[..carriage_return.unwrap_or(rest.len())]);
            text.extend(carriage_return.map(|_| b'\n'));
            rest = carriage_return.map_or(&[], |place| &rest[place + 1..]);
            self.after_carriage_return = carriage_return.is_some();
        }
    }
}

/// The lines of a stream, decoded as [`load`](super::load) decodes a file, in bounded memory.
///
/// Each line is given as soon as it has arrived. One longer than 64 KiB comes in pieces.
pub struct Lines<R> {
    reader: R,
    /// `None` after the end of the stream.
    transcoder: Option<Transcoder>,
    text: Vec<u8>,
    /// How much of `text` has been given out.
    given: usize,
}

impl<R: BufRead> Lines<R> {
    const LONGEST: usize = 1 << 16;

    /// The lines of `reader`.
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            transcoder: Some(Transcoder::default()),
            text: Vec::new(),
            given: 0,
        }
    }

    fn take_line(&mut self) -> Option<String> {
        let rest = &self.text[self.given..];
        let rest = &rest[..rest.len().min(Self::LONGEST)];
        let is_all_there_is =
            rest.len() == Self::LONGEST || (self.transcoder.is_none() && !rest.is_empty());
        let length = memchr(b'\n', rest).or(is_all_there_is.then_some(rest.len()))?;
        self.given += rest.len().min(length + 1);
        Some(utf8_or_windows_1252(&rest[..length]).into_owned())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(line) = self.take_line() {
                return Some(Ok(line));
            }
            let transcoder = self.transcoder.as_mut()?;
            self.text.drain(..std::mem::take(&mut self.given));
            match self.reader.fill_buf() {
                Ok([]) => self.transcoder.take()?.finish(&mut self.text),
                Ok(bytes) => {
                    let length = bytes.len().min(Self::LONGEST);
                    transcoder.feed(&bytes[..length], &mut self.text);
                    self.reader.consume(length);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Some(Err(error)),
            }
        }
    }
}
