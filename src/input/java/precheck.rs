//! A scan of a Java file before it is parsed. It refuses very deep nesting and very long
//! statements, which would make the parser slow.
//!
//! It also reports an unclosed bracket, string or comment at the place where it starts, which the
//! parser cannot do.

use crate::input::comments::{blanks, comment_length};
use crate::input::error::ReadError;

pub(super) const MAX_DEPTH: usize = 200;
/// The greatest length of a statement in characters, not counting strings, comments and spaces.
const MAX_STATEMENT: usize = 20_000;

/// Checks `text`, and returns it with its comments replaced by spaces so that no offset changes.
pub(super) fn without_comments(text: &str) -> Result<String, ReadError> {
    check_unicode_escapes(text)?;
    let mut code = String::with_capacity(text.len());
    let mut brackets = Brackets::default();
    while let Some(first) = text[code.len()..].chars().next() {
        let offset = code.len();
        let rest = &text[offset..];
        if let Some(length) = comment_length(rest, offset)? {
            code.extend(blanks(&rest[..length]));
            continue;
        }
        let length = match first {
            '"' | '\'' => literal_length(rest).ok_or_else(|| {
                ReadError::at(
                    offset,
                    format!("invalid Java: this `{first}` is never closed"),
                )
            })?,
            _ => first.len_utf8(),
        };
        brackets.add(first, offset)?;
        code.push_str(&rest[..length]);
    }
    match brackets.open.pop() {
        Some((bracket, offset)) => Err(ReadError::at(
            offset,
            format!("invalid Java: this `{bracket}` is never closed"),
        )),
        None => Ok(code),
    }
}

#[derive(Default)]
struct Brackets {
    /// The brackets that are open, with their offsets.
    open: Vec<(char, usize)>,
    statement_length: usize,
    /// The number of unmatched `<` in the current statement. They count as nesting, because the
    /// parser treats each as a possible start of type arguments.
    open_angles: usize,
}

impl Brackets {
    fn add(&mut self, character: char, offset: usize) -> Result<(), ReadError> {
        let refuse = |cause: String| Err(ReadError::at(offset, cause));
        match character {
            '(' | '[' | '{' => self.open.push((character, offset)),
            ')' | ']' | '}' => match (self.open.pop(), character) {
                (Some(('(', _)), ')') | (Some(('[', _)), ']') | (Some(('{', _)), '}') => {}
                (Some((bracket, _)), _) => {
                    return refuse(format!(
                        "invalid Java: found `{character}` while a `{bracket}` is open"
                    ));
                }
                (None, _) => {
                    return refuse(format!("invalid Java: this `{character}` closes nothing"));
                }
            },
            _ => {}
        }
        match character {
            ';' | '{' | '}' => {
                self.statement_length = 0;
                self.open_angles = 0;
            }
            '<' => self.open_angles += 1,
            '>' => self.open_angles = self.open_angles.saturating_sub(1),
            _ => {}
        }
        self.statement_length += usize::from(!character.is_whitespace());
        if self.open.len() + self.open_angles > MAX_DEPTH {
            return Err(too_deep(offset));
        }
        if self.statement_length > MAX_STATEMENT {
            return refuse("this statement is longer than the limit of 20,000 characters".into());
        }
        Ok(())
    }
}

pub(super) fn too_deep(offset: usize) -> ReadError {
    ReadError::unsure(
        offset,
        format!("the code is nested past the limit of {MAX_DEPTH} levels"),
    )
}

/// Returns the length of the string, text block or character literal at the start of `text`, or
/// `None` if it is never closed.
fn literal_length(text: &str) -> Option<usize> {
    let quote = if text.starts_with("\"\"\"") {
        &text.as_bytes()[..3]
    } else {
        &text.as_bytes()[..1]
    };
    let mut end = quote.len();
    loop {
        match text.as_bytes().get(end..)? {
            rest if rest.starts_with(quote) => return Some(end + quote.len()),
            [b'\n', ..] if quote.len() == 1 => return None,
            [b'\\', ..] => end += 2,
            _ => end += 1,
        }
    }
}

/// Refuses a Unicode escape for a newline, a quote, a backslash, `*` or `/`. Java expands escapes
/// before it looks for comments and strings, but our parser does not, so the two could disagree
/// about what is code.
fn check_unicode_escapes(text: &str) -> Result<(), ReadError> {
    for (offset, _) in text.match_indices("\\u") {
        let backslashes_before = text[..offset]
            .bytes()
            .rev()
            .take_while(|&byte| byte == b'\\')
            .count();
        let digits = text[offset + 1..].trim_start_matches('u').get(..4);
        let code = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok());
        if backslashes_before % 2 == 0 && code.is_some_and(|code| b"\n\r\"'\\*/".contains(&code)) {
            return Err(ReadError::unsure(
                offset,
                "this Unicode escape may change what is code",
            ));
        }
    }
    Ok(())
}
