//! Converting a file to strict JSON. Comments and trailing commas are replaced by spaces and not
//! removed, so that error positions still match the original file.

use crate::input::comments::{blanks, comment_length};
use crate::input::error::ReadError;

pub(in crate::input) struct Strict {
    pub text: String,
    pub had_comments: bool,
}

pub(in crate::input) fn to_strict_json(text: &str) -> Result<Strict, ReadError> {
    let mut strict = Strict {
        text: String::with_capacity(text.len()),
        had_comments: false,
    };
    let mut after_value = false;
    let mut comma_after_value = None;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let offset = strict.text.len();
        let comment = comment_length(rest, offset)?;
        let length = comment.unwrap_or_else(|| {
            if first == '"' {
                string_length(rest)
            } else {
                first.len_utf8()
            }
        });
        let (token, after) = rest.split_at(length);
        rest = after;
        // Text pasted from a web page is often indented with no-break spaces.
        if comment.is_some() || first.is_whitespace() {
            strict.had_comments |= comment.is_some();
            strict.text.extend(blanks(token));
            continue;
        }
        if let (Some(comma), ']' | '}') = (comma_after_value, first) {
            strict.text.replace_range(comma..=comma, " ");
        }
        comma_after_value = (first == ',' && after_value).then_some(offset);
        after_value = !matches!(first, ',' | ':' | '[' | '{');
        strict.text.push_str(token);
    }
    Ok(strict)
}

/// Returns the length of the string literal at the start of `text`, including its quotes. An
/// unclosed string takes the rest of the text, and the JSON parser reports it later.
fn string_length(text: &str) -> usize {
    let mut escaped = false;
    for (offset, byte) in text.bytes().enumerate().skip(1) {
        if byte == b'"' && !escaped {
            return offset + 1;
        }
        escaped = byte == b'\\' && !escaped;
    }
    text.len()
}
