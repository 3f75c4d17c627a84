//! The comments that Java has, and that scenarios borrow.

use super::error::ReadError;

/// The length of the comment that `text` starts with, if it starts with one. `text` is at `offset` in
/// its file.
pub(super) fn comment_length(text: &str, offset: usize) -> Result<Option<usize>, ReadError> {
    if text.starts_with("//") {
        return Ok(Some(text.find('\n').unwrap_or(text.len())));
    }
    let Some(body) = text.strip_prefix("/*") else {
        return Ok(None);
    };
    let end = body
        .find("*/")
        .ok_or_else(|| ReadError::at(offset, "this comment never ends; expected `*/`"))?;
    Ok(Some(end + "/**/".len()))
}

/// White space with as many bytes and lines as `text`.
pub(super) fn blanks(text: &str) -> impl Iterator<Item = char> {
    text.bytes()
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
}
